"""The director answers a file's questions under Matches, or in its grid."""

from playwright.sync_api import expect

from tests.service.page.club_page import choose, press, ruling
from tests.service.page.league.league_page import add, follow, section, total_of, visit

FIRST = b"Game,Pik Dame\nHand,Anna,Ben,Cleo,Dev\n1,20,31,-12,28\nPenalty,,10,,\n"
SECOND = b"Game,Pik Dame\nHand,Anna,Ben,Cleo,Dev\n1,0,67,0,0\n2,67,0,0,0\nPenalty,,5,,\n"


def answer_the_first(page):
    section(page, "Needs attention").get_by_role("button", name="Points subtracted").first.click()
    expect(page.locator(".answers")).to_have_count(0)
    follow(page, "Standings")
    total_of(page, "Ben").to_have_text("83")


def test_one_answer_counts_both_files_of_a_stored_league(page, league):
    visit(page, league, "director", "matches")
    add(page, {"a.csv": FIRST, "b.csv": SECOND})
    expect(section(page, "Needs attention").locator("li")).to_have_count(2)
    answer_the_first(page)


def test_an_unsaved_league_keeps_its_answers_when_it_is_stored(page, server):
    page.goto(server.url)
    choose(page, a_csv=FIRST, b_csv=SECOND)
    follow(page, "See why")
    answer_the_first(page)
    press(page, "Keep as a league")
    expect(page.get_by_role("link", name="History")).to_be_visible()
    total_of(page, "Ben").to_have_text("83")


def test_an_answer_in_the_editor_is_saved_with_the_file(page, league):
    league.put("a.csv", FIRST)
    visit(page, league, "director", "matches")
    follow(page, "See the file")
    expect(page.locator("#grid")).to_be_visible()
    press(page, "Points counted as written Anna")
    ruling(page).to_contain_text("wins")
    press(page, "Save")
    expect(page.locator("#news")).to_contain_text("Saved to the league.")
    assert league.totals()["Ben"] == 41
