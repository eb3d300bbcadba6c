"""Several files open as an unsaved league, which has a stored league's screens."""

from playwright.sync_api import expect

from tests.helpers import EXAMPLES
from tests.samples import BY_DATE, saved_workbook
from tests.service.page.club_page import (
    answer,
    choose,
    drop,
    editor,
    enter,
    news,
    paste,
    press,
    ruling,
    set_house_rules,
)
from tests.service.page.league.league_page import add, follow, listed, section, total_of
from tests.service.storage.league_client import NIGHT, SHEET

PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
}"""
ANOTHER = "Game,Pik Dame\nHand,Gus,Haru,Ida,Jo\n1,67,0,0,0\n"


def open_a_night(page, server):
    page.goto(server.url)
    page.locator("#log").wait_for()
    drop(page, EXAMPLES / "club-night")
    total_of(page, "Farid").to_have_text("155")


def players(page):
    return expect(page.locator(".league tbody th"))


def start_fixing(page, name, old, new):
    follow(page, "Matches")
    listed(page, name).get_by_role("link", name="Fix").first.click()
    expect(page.locator(".ruling")).to_be_visible()
    enter(page, page.input_value("#log").replace(old, new))


def test_dropped_files_are_ranked_and_downloaded(page, server):
    page.goto(server.url)
    page.locator("#log").wait_for()
    drop(page, EXAMPLES / "etori.csv", EXAMPLES / "club-night")
    players(page).to_have_text(["Emi", "Cleo", "Farid", "Ben", "Anna", "Dev"])
    page.get_by_role("group", name="Rank by").get_by_text("wins").click()
    expect(page.locator(".league tbody th").nth(1)).to_have_text("Farid")
    with page.expect_download() as download:
        press(page, "Download CSV")
    assert download.value.path().read_text().splitlines()[2].startswith("1,Farid,155,2,1,8,0,0")
    follow(page, "See why")
    expect(section(page, "Needs attention")).to_contain_text("etori.csv")


def test_a_fix_counts_when_it_is_saved_and_survives_a_reload_before_that(page, server):
    open_a_night(page, server)
    start_fixing(page, "table-3.csv", "Farid", "Gus")
    page.reload()
    editor(page).to_have_value(SHEET.decode().replace("Farid", "Gus"))
    follow(page, "Standings")
    total_of(page, "Farid").to_have_text("155")
    page.go_back()
    press(page, "Save")
    news(page).to_contain_text("Saved to the league.")
    follow(page, "Standings")
    total_of(page, "Gus").to_have_text("102")


def test_undo_after_a_reload_leaves_the_league_whole(page, server):
    open_a_night(page, server)
    start_fixing(page, "table-3.csv", "Farid", "Gus")
    page.reload()
    press(page, "Undo")
    editor(page).to_have_value(SHEET.decode())
    follow(page, "Check a game")
    editor(page).to_have_value("")
    page.keyboard.press("Control+z")
    follow(page, "Open your unsaved league")
    total_of(page, "Farid").to_have_text("155")


def test_a_pasted_sheet_is_counted(page, server):
    open_a_night(page, server)
    page.evaluate(PASTE, ANOTHER)
    editor(page).to_have_value(ANOTHER)
    press(page, "Save")
    news(page).to_contain_text("1 file added.")
    follow(page, "Check a game")
    paste(page, ANOTHER.replace("Gus", "Kim").replace("Haru", "Lee"))
    press(page, "Add this text to it")
    total_of(page, "Kim").to_have_text("67")
    total_of(page, "Gus").to_have_text("67")


def test_later_files_are_added_or_replace_a_file_of_the_same_name(page, server):
    open_a_night(page, server)
    add(page, {"table-3.csv": SHEET.replace(b"Farid", b"Kim"), "table-4.csv": ANOTHER.encode()})
    answer(page, "It replaces it")
    news(page).to_contain_text("1 file added. 1 replaced.")
    total_of(page, "Kim").to_have_text("102")
    total_of(page, "Farid").to_have_text("53")


def test_a_workbook_with_two_matches_and_a_fix_to_one(page, server):
    page.goto(server.url)
    page.get_by_label("Game", exact=True).select_option("pik-dame")
    choose(page, two_ods=saved_workbook("two.ods"))
    start_fixing(page, "two.ods, match 2", "Emi", "Gus")
    press(page, "Save")
    ruling(page).to_contain_text("Anna wins with 87.")
    follow(page, "Standings")
    press(page, "It is another match")  # both begin with the same hand
    players(page).to_have_text(["Anna", "Ben", "Dev", "Gus", "Cleo"])


def test_a_pasted_sheet_with_two_matches_shows_each_and_their_standings(page, server):
    page.goto(server.url)
    paste(page, BY_DATE)
    ruling(page).to_contain_text("B wins with 71.")
    page.get_by_label("Match", exact=True).select_option("2")
    ruling(page).to_contain_text("B wins with 40.")
    press(page, "Show their standings")
    total_of(page, "B").to_have_text("111")


def test_the_standings_say_how_many_illegal_plays_are_in_doubt(page, server):
    page.goto(server.url)
    swapped = (EXAMPLES / "pik-dame.txt").read_bytes().replace(b"6. 9C AC", b"6. AC 9C")
    choose(page, a_txt=swapped, b_csv=SHEET)
    expect(page.locator(".league td small")).to_have_text(["+1 in doubt"] * 2)


def test_one_press_keeps_the_league_with_its_fixes(page, server):
    page.goto(server.url)
    choose(page, a_csv=SHEET, b_txt=NIGHT["table-1.txt"], c_txt=b"x" * (9 << 20))
    expect(section(page, "Not added")).to_contain_text("It is over 2 MiB")
    start_fixing(page, "a.csv", "Farid", "Gus")
    press(page, "Save")
    press(page, "Keep as a league")
    news(page).to_contain_text("2 files added.")
    assert "unsaved" not in page.url
    total_of(page, "Gus").to_have_text("102")


def test_it_works_on_a_server_with_leagues_off(page, start_server):
    open_a_night(page, start_server(workers=1, CARDREF_USUAL_DATA="no"))
    expect(page.locator(".keep")).to_contain_text("This server keeps no leagues.")
    expect(page.locator(".keep button")).to_have_count(0)
    follow(page, "Farid")
    expect(section(page, "Head to head")).to_be_visible()


def test_keeping_asks_about_a_fix_or_a_setting_that_is_not_saved(page, server):
    open_a_night(page, server)
    follow(page, "Settings")
    page.get_by_label("Hands", exact=True).fill("3")
    for leave in (lambda: follow(page, "Matches"), lambda: press(page, "Keep as a league")):
        leave()
        answer(page, "Cancel")
    expect(page.get_by_label("Hands", exact=True)).to_have_value("3")
    press(page, "Save")
    news(page).to_contain_text("Saved.")
    start_fixing(page, "table-3.csv", "Farid", "Gus")
    follow(page, "Matches")
    expect(listed(page, "table-3.csv").first).to_contain_text("Your fix to this file isn’t saved")
    press(page, "Keep as a league")
    expect(page.locator("dialog")).to_contain_text("table-3.csv")
    (tab := page.context.new_page()).goto(server.url)
    editor(tab).to_have_value("")


def test_a_picture_is_not_added(page, server):
    open_a_night(page, server)
    add(page, {"photo.png": b"\x89PNG\r\n\x1a\n" + bytes(40)})
    news(page).to_contain_text("0 files added. 1 not added.")


def test_house_rules_for_another_game_are_not_taken_over(page, server):
    page.goto(server.url)
    page.get_by_label("Game", exact=True).select_option("kaali-teeri")
    set_house_rules(page, hands=1, packs=2)
    drop(page, EXAMPLES / "club-night")
    total_of(page, "Farid").to_have_text("155")
