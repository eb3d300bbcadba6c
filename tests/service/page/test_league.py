"""Standings on the club page, from an evening's files or from one file with several matches."""

from playwright.sync_api import expect

from tests.helpers import EXAMPLES
from tests.samples import BY_DATE, saved_workbook
from tests.service.page.club_page import choose, drop, editor, paste, press, ruling


def test_a_correction_waits_for_a_check_and_survives_opening_another_file(page):
    drop(page, EXAMPLES / "club-night")
    press(page, "table-3.csv")
    ruling(page).to_contain_text("Farid wins")
    corrected = page.input_value("#log").replace("Farid", "Gus")
    page.fill("#log", corrected)
    expect(page.locator(".league")).to_have_count(0)
    press(page, "Check now")
    expect(page.locator(".league")).to_contain_text("Gus")
    press(page, "table-1.txt")
    ruling(page).to_contain_text("Anna wins")
    expect(page.locator(".league")).to_contain_text("Gus")
    press(page, "table-3.csv")
    editor(page).to_have_value(corrected)


def test_undo_brings_back_an_evening_that_an_example_replaced(page):
    drop(page, EXAMPLES / "club-night")
    expect(page.locator(".league")).to_be_visible()
    press(page, "An example")
    expect(page.locator(".league")).to_have_count(0)
    press(page, "Undo")
    expect(page.locator(".league")).to_contain_text("3 files counted.")


def test_an_evening_dropped_on_the_page(page):
    drop(page, EXAMPLES / "etori.csv", EXAMPLES / "club-night")
    players = page.locator(".league tbody th")
    expect(players).to_have_text(["Emi", "Cleo", "Farid", "Ben", "Anna", "Dev"])
    expect(page.get_by_role("button", name="etori.csv")).to_contain_text("Left out")
    page.get_by_role("group", name="Rank by").get_by_text("wins").click()
    expect(players.nth(1)).to_have_text("Farid")
    with page.expect_download() as download:
        press(page, "Download CSV")
    assert download.value.path().read_text().splitlines()[2] == "1,Farid,155,2,1,8,0,0"
    press(page, "table-3.csv")
    ruling(page).to_contain_text("Farid wins with 102.")
    paste(page, page.locator("#log").input_value().replace("Farid", "Gus"))
    expect(page.locator(".league")).to_contain_text("Gus")


def test_a_workbook_with_two_matches_and_a_correction_to_one(page):
    page.get_by_label("Game", exact=True).select_option("pik-dame")
    choose(page, two_ods=saved_workbook("two.ods"))
    expect(page.locator(".league")).to_contain_text("2 matches counted.")
    press(page, "two.ods, match 2 · 13 March")
    ruling(page).to_contain_text("Anna wins with 87.")
    paste(page, page.locator("#log").input_value().replace("Emi", "Gus"))
    players = page.locator(".league tbody th")
    expect(players).to_have_text(["Anna", "Ben", "Dev", "Gus", "Cleo"])
    ruling(page).to_contain_text("Anna wins with 87.")


def test_a_pasted_sheet_with_two_matches(page):
    paste(page, BY_DATE)
    expect(page.locator("#status")).to_contain_text("This has 2 matches.")
    press(page, "match 2 · 13 March")
    ruling(page).to_contain_text("B wins with 40.")
    paste(page, BY_DATE.rpartition("13 March")[0])
    ruling(page).to_contain_text("B wins with 71.")


def test_the_standings_say_how_many_illegal_plays_are_in_doubt(page):
    swapped = (EXAMPLES / "pik-dame.txt").read_bytes().replace(b"6. 9C AC", b"6. AC 9C")
    sheet = (EXAMPLES / "club-night/table-3.csv").read_bytes()
    choose(page, a_txt=swapped, b_csv=sheet)
    expect(page.locator(".league td small")).to_have_text(["1 in doubt"] * 2)


def test_later_files_join_the_evening_or_replace_files_of_the_same_name(page):
    drop(page, EXAMPLES / "club-night")
    expect(page.locator(".league")).to_be_visible()
    sheet = (EXAMPLES / "club-night/table-3.csv").read_bytes()
    choose(page, **{"table-3_csv": sheet.replace(b"Farid", b"Gus")})
    expect(page.locator(".league")).to_contain_text("Gus")
    expect(page.locator(".league")).to_contain_text("3 files counted.")
    choose(page, **{"table-3_csv": sheet, "table-4_csv": sheet.replace(b"Farid", b"Haru")})
    expect(page.locator("#status")).to_contain_text("1 added, 1 replaced.")
    expect(page.locator(".league")).to_contain_text("4 files counted.")
    expect(page.locator(".league")).not_to_contain_text("Gus")
    press(page, "Clear")
    choose(page, a_csv=sheet)
    ruling(page).to_contain_text("Farid wins")
    expect(page.locator(".league")).to_have_count(0)
