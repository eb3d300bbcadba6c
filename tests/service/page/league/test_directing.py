"""A director's season, and what the members see of it."""

import re

import pytest
from playwright.sync_api import expect

from tests.helpers import EXAMPLES
from tests.samples import BY_DATE
from tests.service.page.club_page import (
    AUTHORIZATION,
    answer,
    drop,
    editor,
    enter,
    fill_in_rules,
    news,
    press,
    ruling,
)
from tests.service.page.league.league_page import (
    add,
    follow,
    listed,
    section,
    table_link,
    total_of,
    visit,
)
from tests.service.page.screen_checks import PHONE
from tests.service.storage.league_client import CORRECTED, NIGHT, SHEET, League, numbered_match


def test_a_league_is_made_in_one_step_and_the_director_is_told_to_keep_its_link(
    page, server, browser
):
    page.goto(server.url)
    follow(page, "Leagues")
    page.get_by_label("Name", exact=True).fill("<b>Winter</b>")
    page.get_by_label("Game").select_option("pik-dame")
    fill_in_rules(page, hands=0)
    press(page, "Make the league")
    news(page).to_contain_text("Hands: ")
    fill_in_rules(page, hands=4)
    press(page, "Make the league")
    link = page.get_by_label("The director’s link").input_value()
    assert "key=" in link and "key=" not in page.url
    page.reload()
    press(page, "I have kept it")
    drop(page, EXAMPLES / "club-night")
    news(page).to_contain_text("3 files added.")
    page.reload()
    expect(page.locator(".title")).to_have_text("<b>Winter</b>")
    expect(page.locator(".keep")).to_have_count(0)
    for address, tabs in ((page.url, 2), (link, 7)):
        with browser.new_context() as elsewhere:
            (other_page := elsewhere.new_page()).goto(address)
            expect(other_page.locator(".tabs a")).to_have_count(tabs)


def test_a_game_can_be_chosen_with_the_keyboard(page, server):
    # Unlike `select_option`, a real key press lets the page redraw between `input` and `change`.
    page.goto(f"{server.url}/league")
    page.get_by_role("option", name="Etori").wait_for(state="attached")
    page.get_by_label("Game").press("E")
    expect(page.get_by_label("Target")).to_be_visible()
    expect(page.get_by_label("Game")).to_have_value("etori")


def test_bad_files_do_not_stop_good_ones_and_can_be_corrected_in_place(page, league):
    visit(page, league, "director")
    bad_files = {
        "a.pdf": b"%PDF-1.7",
        "b.txt": b"x" * (3 << 20),
        "c.csv": (EXAMPLES / "etori.csv").read_bytes(),
    }
    add(page, bad_files | NIGHT | {"table-3.csv": SHEET.replace(b"17,0", b"1x7,0")})
    news(page).to_contain_text("4 files added. 2 not added.")
    expect(section(page, "Not added").locator("li")).to_have_text(
        [re.compile("PDF"), re.compile("2 MiB")]
    )
    expect(page.locator("#view .findings").first).to_contain_text("It is Etori")
    section(page, "Needs attention").get_by_role("button", name="Remove").first.click()
    expect(section(page, "Needs attention").locator("li").first).to_contain_text("1x7")
    follow(page, "Fix")
    ruling(page).to_have_text("This can’t be read yet.")
    enter(page, page.input_value("#log").replace("1x7", "17"))
    page.reload()
    press(page, "Save")
    ruling(page).to_contain_text("Farid wins")
    follow(page, "Matches")
    expect(section(page, "Matches").locator("li")).to_have_count(3)
    assert league.files("table-3.csv")[1] == SHEET


def test_a_corrected_file_does_not_overwrite_somebody_elses(page, league):
    first = league.put("t3", SHEET)
    visit(page, league, "director", "matches")
    follow(page, "Fix")
    editor(page).to_have_value(SHEET.decode())
    league.put("t3", CORRECTED, over=first)
    enter(page, mine := SHEET.decode().replace("Farid", "Gus"))
    press(page, "Save")
    expect(page.locator("dialog")).to_contain_text("Somebody else has changed this match")
    expect(page.locator("dialog")).to_contain_text("Ben 18 → 17")
    page.locator("dialog").get_by_role("button", name="Cancel").click()
    news(page).to_contain_text("Your version wasn’t saved")
    editor(page).to_have_value(mine)
    assert league.files("t3") == [SHEET, CORRECTED]
    press(page, "Save")
    press(page, "Replace")
    ruling(page).to_contain_text("Gus wins")
    assert league.files("t3") == [SHEET, CORRECTED, mine.encode()]


def test_names_are_reused_every_week_and_a_correction_finds_its_own_original(page, league):
    first = b"Game,Pik Dame\nDate,6.3.2026\nHand,Ben,Dev,Emi,Farid\n1,9,11,17,30\n"
    second, corrected = (
        sheet.replace(b"Table,3", b"Date,13.3.2026") for sheet in (SHEET, CORRECTED)
    )
    league.put("t.csv", first)
    visit(page, league, "director")
    add(page, {"t.csv": second})
    news(page).to_contain_text("1 file added.")
    add(page, {"t.csv": corrected})
    expect(page.locator("dialog h2")).to_have_text("Does t.csv replace the league’s t (2).csv?")
    expect(page.locator("dialog p").nth(1)).to_contain_text("Mar 13, 2026 · Ben, Dev, Emi, Farid")
    answer(page, "It replaces it")
    news(page).to_contain_text("1 replaced.")
    add(page, {"t.csv": second, "u.csv": first})
    news(page).to_contain_text("0 files added. 2 already there.")
    assert [league.files(name) for name in league.names()] == [[first], [second, corrected]]

    add(page, {"t.csv": first.replace(b"9,11", b"11,9").replace(b"30", b"31")})
    expect(page.locator("dialog h2")).to_have_text("Does t.csv replace the league’s t.csv?")
    answer(page, "Skip it")
    news(page).to_contain_text("1 not added")
    add(page, {"final.csv": corrected.replace(b"Farid", b"Gus")})
    answer(page, "It is another match")
    news(page).to_contain_text("1 file added.")
    assert league.names() == ["t.csv", "t (2).csv", "final.csv"]
    expect(page.locator("#view")).not_to_contain_text("another version")


@pytest.mark.parametrize("first", ["look-alike", "namesake"])
def test_an_answer_for_all_files_applies_only_to_the_same_kind_of_question(page, league, first):
    week = "Game,Pik Dame\nHand,A,B,C,D\n1,{},0,0\n".format
    names = ["a.csv", "b.csv"] if first == "look-alike" else ["b.csv", "a.csv"]
    league.put(names[0], SHEET)
    league.put(names[1], week("9,58"))
    visit(page, league, "director")
    add(page, {names[0]: CORRECTED, names[1]: week("40,27").encode()})
    page.get_by_label("the same for any other").check()
    choices = ["It replaces it", "It is another match"][:: 1 if first == "look-alike" else -1]
    answer(page, choices[0])
    expect(page.locator("dialog h2")).to_contain_text("Does b.csv replace")
    answer(page, choices[1])
    news(page).to_contain_text("1 file added. 1 replaced.")
    assert league.totals().items() >= {"Ben": 79, "A": 49}.items()


def test_a_longer_sheet_can_replace_a_shorter_one_but_not_the_reverse(page, league):
    one_evening = BY_DATE.partition("13 March")[0].encode()
    league.put("march.csv", one_evening)
    visit(page, league, "scorer")
    add(page, {"season.csv": BY_DATE.encode()})
    answer(page, "It replaces it")
    news(page).to_contain_text("1 replaced.")
    add(page, {"copy.csv": one_evening + b"\n"})
    expect(page.locator("dialog h2")).to_have_text("copy.csv looks like match 1 of march.csv")
    expect(page.locator("dialog button")).to_have_text(["Add it all the same", "Skip it"])


def test_a_look_alike_is_removed_and_history_restores_it_and_a_version(page, league):
    league.put("t3", CORRECTED, over=league.put("t3", SHEET))
    league.put("again", SHEET.replace(b"Farid", b"Gus"))
    visit(page, league, "director", "matches")
    press(page, "It replaces t3")
    news(page).to_contain_text("t3 is removed")
    add(page, {"t3": SHEET})
    expect(section(page, "Not added")).to_contain_text("which the director removed")
    press(page, "OK")
    follow(page, "History")
    expect(page.locator(".finding").first).to_contain_text("The director removed t3")
    press(page, "Restore it")
    news(page).to_contain_text("restored")
    follow(page, "Versions")
    section(page, "Versions").get_by_role("button", name="Restore").click()
    expect(page.locator("dialog")).to_contain_text("Ben 18 → 17")
    page.locator("dialog").get_by_role("button", name="Restore").click()
    news(page).to_contain_text("the file of version 1 again")
    assert (league.names(), league.files("t3")) == (["t3", "again"], [SHEET, CORRECTED, SHEET])


def test_house_rules_are_applied_to_earlier_matches_and_taken_back(page, league):
    league.put("t3", SHEET)
    visit(page, league, "director", "settings")
    fill_in_rules(page, hands=3)
    page.get_by_label("Apply them").check()
    press(page, "Save")
    answer(page, "Apply them")
    news(page).to_contain_text("Saved.")
    assert league.totals()["Ben"] == 49
    follow(page, "History")
    press(page, "Undo")
    news(page).to_contain_text("the rules that it had before")
    assert league.totals()["Ben"] == 78


def test_a_seasons_standings_are_one_table_with_fixed_names_and_all_of_it_is_printed(page, league):
    for day in range(1, 25):
        league.put(str(day), numbered_match(day) | {"meta": {"date": f"2026-03-{day:02}"}})
    page.set_viewport_size(PHONE)
    visit(page, league)
    expect(page.locator(".chart .hands span")).to_have_count(4)
    page.locator(".league .scroller").evaluate("(box) => box.scrollTo(9999, 0)")
    for cell in (page.locator("tbody th").first, page.locator("thead th").last):
        expect(cell).to_be_in_viewport(ratio=0.95)
    page.set_viewport_size({"width": 673, "height": 1000})  # A4, less its margins
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    fits = "all => all.every((box) => box.scrollWidth <= box.clientWidth)"
    assert page.locator(".scroller").evaluate_all(fits)
    assert page.locator("thead th", has_text="Mar").count() == 24


def test_matches_are_grouped_by_evening(page, league):
    for name, day in (("a", 6), ("b", 13), ("c", 6)):
        league.put(name, numbered_match(1) | {"meta": {"date": f"2026-03-{day:02}", "table": name}})
    visit(page, league, view="matches")
    evenings = section(page, "Matches").locator("h3")
    expect(evenings).to_have_text(["Friday, March 13, 2026", "Friday, March 6, 2026"])
    expect(section(page, "Matches").locator("ol").last.locator(".hint")).to_have_text(
        ["a · table a", "c · table c"]
    )


def test_a_new_code_comes_into_view(page, league):
    page.set_viewport_size(PHONE)
    table_link(page, league, "t1")
    expect(page.locator(".qr")).to_be_in_viewport(ratio=1)


def test_after_a_fix_next_weeks_sheet_does_not_replace_the_fixed_match(page, league):
    league.put("t3", SHEET)
    visit(page, league, "director", "matches")
    follow(page, "Fix")
    editor(page).to_have_value(SHEET.decode())
    enter(page, CORRECTED.decode())
    press(page, "Save")
    news(page).to_contain_text("Saved to the league.")
    follow(page, "Check a game")
    enter(page, NIGHT["table-1.txt"].decode())
    with page.expect_download():
        press(page, "Save")
    visit(page, league, "director", "matches")
    press(page, "Paste a match…")
    editor(page).to_have_value("")
    enter(page, NIGHT["table-1.txt"].decode())
    press(page, "Save")
    expect(listed(page, "Ruling and replay")).to_have_count(2)
    assert league.files("t3") == [SHEET, CORRECTED]


def test_two_spellings_are_merged_and_settings_restored(page, league):
    league.put("a", SHEET.replace(b"Farid", "Jürgen".encode()))
    league.put("b", SHEET.replace(b"Farid", b"Juergen").replace(b"Table,3", b"Table,4"))
    visit(page, league, "director", "matches")
    press(page, "It is another match")
    press(page, "Both are Jürgen")
    news(page).to_contain_text("now counts as")
    follow(page, "Settings")
    page.get_by_label("Rank by").select_option("wins,total")
    press(page, "Save")
    news(page).to_contain_text("Saved.")
    assert (league.totals()["Jürgen"], league.get().json()["rank_by"]) == (204, "wins,total")
    follow(page, "History")
    press(page, "Undo")
    news(page).to_contain_text("undone")
    assert (league.totals()["Jürgen"], league.get().json()["rank_by"]) == (204, "total")


def test_the_back_button_asks_before_it_drops_typed_settings(page, league):
    visit(page, league, "director")
    for _ in range(2):  # the second visit must be guarded as well as the first
        follow(page, "Settings")
        page.get_by_label("Hands needed to be ranked").fill("7")
        page.go_back()
        answer(page, "Cancel")
        expect(page.get_by_label("Hands needed to be ranked")).to_have_value("7")
        page.go_back()
        answer(page, "Discard")
        expect(page.locator("#view")).to_contain_text("No match counts yet.")

    follow(page, "Settings")
    page.get_by_label("Hands needed to be ranked").fill("7")
    press(page, "Save")
    news(page).to_contain_text("Saved.")
    page.go_back()
    expect(page.locator("#view")).to_contain_text("No match counts yet.")


def test_other_buttons_in_settings_keep_what_is_typed(page, league):
    league.put("1", numbered_match(1))
    visit(page, league, "director")
    follow(page, "Settings")
    (needed := page.get_by_label("Hands needed to be ranked")).fill("7")
    page.get_by_label("The spelling").fill("Ben")
    page.get_by_label("counts as").fill("Benjamin")
    press(page, "Merge them")
    news(page).to_contain_text("Ben now counts as Benjamin.")
    press(page, "Replace the link")
    answer(page, "Replace the link")
    answer(page, "Cancel")
    press(page, "Replace the members’ link")
    answer(page, "Replace the members’ link")
    news(page).to_contain_text("The old members’ link no longer works.")
    expect(needed).to_have_value("7")
    press(page, "Save")
    news(page).to_contain_text("Saved.")
    page.reload()
    expect(needed).to_have_value("7")
    page.go_back()  # the address has changed meanwhile, and one press must still be enough
    expect(page.locator("tbody")).to_contain_text("Benjamin")


def test_the_editor_applies_the_leagues_house_rules_to_its_game_and_no_other(page, league):
    league.patch(options="queen_returns no")
    league.put("other", (EXAMPLES / "kaali-teeri.txt").read_bytes(), keep=True)
    visit(page, league, "director", "matches")
    follow(page, "Fix")
    ruling(page).to_contain_text("Cleo wins with 335")
    press(page, "House rules…")
    page.get_by_label("Queen returns").select_option(label="No (default)")  # the league's rule
    press(page, "Apply")
    expect(page.locator(".stated")).to_have_text("Queen returns: No")
    enter(page, (EXAMPLES / "pik-dame.txt").read_text("utf-8"))
    press(page, "Check it")
    ruling(page).to_contain_text("Cleo wins with 127")


def test_a_league_is_exported_deleted_restored_and_imported(page, league):
    league.put("t3", SHEET)
    visit(page, league, "director", "settings")
    with page.expect_download() as download:
        press(page, "Download the export")
    press(page, "Delete")
    answer(page, "Delete")
    expect(page.locator("main")).to_contain_text("This league was deleted")
    page.reload()
    press(page, "Restore it")
    expect(page.locator(".tabs")).to_be_visible()
    follow(page, "Leagues")
    with page.expect_file_chooser() as chooser:
        press(page, "Choose an export")
    chooser.value.set_files(download.value.path())
    total_of(page, "Farid").to_have_text("102")
    assert league.id not in page.url


def test_opening_a_scorers_link_does_not_replace_the_directors_key(page, league):
    visit(page, league, "director")
    page.goto("about:blank")
    visit(page, league, "scorer")
    expect(page.locator(".tabs a")).to_have_count(7)
    league.request("POST", "/keys", json={"kind": "director"})
    page.reload()
    news(page).to_contain_text("Your key no longer works")
    expect(page.locator(".tabs a")).to_have_count(2)


def test_a_member_sees_the_standings_change_and_opens_a_player_and_a_replay(page, league):
    league.put("t3", SHEET.replace(b"Table,3", b"Date,2026-03-06"))
    page.clock.install()
    visit(page, league)
    total_of(page, "Ben").to_have_text("78")
    league.put("t1", NIGHT["table-1.txt"].replace(b"Table: 1", b"Date: 13.3.2026"))
    page.clock.fast_forward(5000)  # to the page's next poll
    total_of(page, "Ben").to_have_text(str(league.totals()["Ben"]))
    expect(page.locator(".league thead th")).to_contain_text(["Mar 13", "Mar 6"])
    expect(page.get_by_role("button", name="Add files")).to_have_count(0)
    with page.expect_download() as download:
        press(page, "Download CSV")
    assert download.value.path().read_text().splitlines()[0].endswith("2026-03-06,2026-03-13")
    follow(page, "Ben")
    expect(section(page, "Head to head").locator("tbody tr").first).to_contain_text("Dev2")
    follow(page, "Mar 13, 2026")
    ruling(page).to_contain_text("Anna wins")
    expect(page.locator(".replay")).to_be_visible()
    expect(page.locator("#entry")).to_be_hidden()


def test_a_server_with_api_keys_asks_for_one_only_to_make_a_league(page, server_with_key):
    league = League.make(server_with_key, AUTHORIZATION)
    league.put("slip", (EXAMPLES / "pik-dame-slip.txt").read_bytes())
    visit(page, league, "director", "matches")
    follow(page, "Fix")
    page.locator(".repairs .primary").first.click()
    expect(page.locator(".fixed")).to_be_visible()
    press(page, "Save")
    expect(page.locator("#news")).to_contain_text("Saved to the league.")
    assert league.get("/matches/slip").json()["valid"]


def test_a_pasted_match_that_is_skipped_stays_in_the_editor(page, league):
    league.put("t3", SHEET)
    visit(page, league, "director")
    press(page, "Paste a match…")
    enter(page, CORRECTED.decode())
    press(page, "Save")
    answer(page, "Skip it")
    news(page).to_contain_text("1 not added.")
    editor(page).to_have_value(CORRECTED.decode())
