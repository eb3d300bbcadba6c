"""The director decides with buttons, and answers what needs attention with one press."""

from playwright.sync_api import expect

from tests.helpers import EXAMPLES, workbook
from tests.service.page.club_page import press
from tests.service.page.league.league_page import add, follow, listed, section, total_of, visit
from tests.service.page.waiting import wait_until
from tests.service.storage.league_client import HANDS, League, pik_dame, points

DATED = {"date": "2026-11-13"}
ROWS = b"Date,2026-11-13\nHand,Anna,Ben,Cleo,Dev\n1,20,31,-12,28\n2,-9,40,25,11\n3,30,15,20,2\n"


def test_an_appeal_and_an_award_are_made_and_taken_back_with_buttons(page, league):
    league.put("t1", (EXAMPLES / "pik-dame.txt").read_bytes())
    visit(page, league, "director", "match&name=t1")
    press(page, "Appeal")
    page.get_by_label("Reason").fill("The card was misread")
    press(page, "Uphold the appeal")
    expect(section(page, "Findings")).to_contain_text("Withdrawn")
    before = league.totals()
    press(page, "Award")
    page.locator("dialog [name=score]").first.fill("67")
    page.get_by_label("Reason").fill("Cards were lost")
    press(page, "Award these scores")
    decisions = section(page, "Your decisions").locator(".decision")
    expect(decisions).to_have_count(2)
    assert league.totals() != before
    decisions.last.get_by_role("button").click()
    expect(decisions).to_have_count(1)
    expect(decisions).to_contain_text("The card was misread")
    assert league.totals() == before


def test_each_entry_has_a_one_press_answer_and_the_marks_go(page, server):
    league = League.make(server, options="hands 3")
    league.put("sums", b"Figures,points\n" + ROWS.replace(b"40", b"41"))
    league.put("short", pik_dame(points(67), meta={"date": "2026-11-20"}))
    league.put("copy", pik_dame(points(67), meta={"date": "2026-11-20"}))
    league.put("undated", pik_dame(points(1, 66), points(2, 65), points(3, 64)))
    visit(page, league, "director")
    entries = section(page, "Needs attention").locator(".finding")
    expect(page.locator("#view > section").first).to_have_attribute("aria-label", "Needs attention")
    expect(page.locator(".league .attention")).to_have_count(4)
    for answer, left in (
        ("It is a copy", 3),
        ("Count it as written", 2),
        ("Count it as it stands", 1),
    ):
        press(page, answer)
        wait_until(page, lambda left=left: len(league.warnings(evenings="true")) == left)
        expect(page.get_by_role("button", name=answer)).to_have_count(0)
    press(page, "Another day…")
    page.get_by_label("It was played on").fill("2026-11-06")
    press(page, "Save")
    expect(entries).to_have_count(0)
    expect(page.locator(".league .attention")).to_have_count(0)
    total_of(page, "Anna").to_have_text("114")


def test_a_replacement_shows_what_differs_and_the_history_undoes_only_that(page, league):
    league.put("night.csv", ROWS)
    visit(page, league, "director", "matches")
    add(page, {"night.csv": ROWS.replace(b"30,15,20,2", b"30,16,20,1")})
    expect(page.locator("dialog")).to_contain_text("Hand 3: Ben 15 → 16, Dev 2 → 1")
    press(page, "It replaces it")
    wait_until(page, lambda: league.totals()["Ben"] == 87)
    league.put_hand("night.csv", 4, points(0, 67))
    follow(page, "History")
    listed(page, "Hand 3: Ben 15 → 16").get_by_role("button", name="Undo").click()
    expect(listed(page, "Hand 3: Ben 16 → 15")).to_be_visible()
    assert league.totals()["Ben"] == 86 + 67


def test_a_rematch_with_the_same_result_counts_once_the_director_says_so(page, league):
    league.put("first", pik_dame(*HANDS, meta=DATED))
    visit(page, league, "director", "matches")
    add(page, {"second.csv": ROWS})
    press(page, "It is another match")
    wait_until(page, lambda: league.totals()["Ben"] == 172)


def test_a_workbook_that_was_mended_downloads_as_csv(page, league):
    saved = league.put("night.xlsx", workbook([["Hand", *HANDS[0]["points"]], [1, 67, 0, 0, 0]]))
    league.put("night.xlsx", ROWS, over=saved)
    visit(page, league, "director", "versions&name=night.xlsx")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").first.click()
    assert download.value.suggested_filename == "night.csv"
