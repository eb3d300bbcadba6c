"""Files that are dropped on the page, corrected and saved."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.helpers import EXAMPLES, workbook
from tests.samples import LOG
from tests.service.page.club_page import (
    check,
    choose,
    drop,
    editor,
    enter,
    news,
    paste,
    press,
    ruling,
    saved,
)
from tests.service.page.league.league_page import follow, listed
from tests.service.page.sample_logs import REPAIR, REPAIRED_RULING, SLIP

BYTE_ORDER_MARK = "\ufeff"
SHEET = "Game,Pik Dame\nHand,{},Ben,Cleo,Dev\n1,20,{},-12,28\n"


def with_crlf(text):
    return text.replace("\n", "\r\n")


def in_a_workbook(text):
    return workbook([line.split(",") for line in text.splitlines()])


@pytest.mark.parametrize(
    ("name", "player", "written", "rewritten"),
    [
        ("a_xlsx", "Jürgen", in_a_workbook, lambda text: (BYTE_ORDER_MARK + text).encode()),
        (
            "a_csv",
            "Jürgen",
            lambda text: text.encode("cp1252"),
            lambda text: (BYTE_ORDER_MARK + text).encode(),
        ),
        (
            "a_csv",
            "山田さん",
            lambda text: text.encode("cp932"),
            lambda text: (BYTE_ORDER_MARK + text).encode(),
        ),
        (
            "a_csv",
            "陳大文",
            lambda text: text.encode("big5"),
            lambda text: (BYTE_ORDER_MARK + text).encode(),
        ),
        ("a_csv", "山田", *[lambda text: with_crlf(text).encode("utf-16")] * 2),
        ("a_csv", "Jürgen", *[lambda text: with_crlf(BYTE_ORDER_MARK + text).encode()] * 2),
        ("a_csv", "Jürgen", str.encode, str.encode),
        ("a_csv", "Anna", str.encode, str.encode),
    ],
    ids=["xlsx", "cp1252", "shift-jis", "big5", "utf-16", "marked", "unmarked", "ascii"],
)
def test_a_sheet_with_a_bad_cell_is_shown_corrected_and_saved(
    page, name, player, written, rewritten
):
    choose(page, **{name: written(SHEET.format(player, "3l"))})
    ruling(page).to_have_text("This can’t be read yet.")
    editor(page).to_have_value(SHEET.format(player, "3l"))
    paste(page, SHEET.format(player, 31))
    ruling(page).to_contain_text("Ben wins with 31.")
    assert saved(page) == ("a.csv", rewritten(SHEET.format(player, 31)))


def test_an_unchanged_file_is_saved_byte_for_byte(page):
    content = SHEET.format("Jürgen", "3l").replace("\n", "\r\n", 1).encode("cp1252")
    choose(page, a_csv=content)
    ruling(page).to_have_text("This can’t be read yet.")
    assert saved(page) == ("a.csv", content)


def test_a_repaired_log_differs_by_one_letter_even_in_a_new_tab(page, server):
    content = with_crlf(SLIP).encode()
    choose(page, night_log=content)
    ruling(page).to_contain_text("Hand 3 can't be scored")
    press(page, REPAIR)
    ruling(page).to_have_text(REPAIRED_RULING)
    tab = page.context.new_page()
    tab.goto(server.url)
    name, repaired = saved(tab)
    changes = [bytes(pair) for pair in zip(content, repaired, strict=True) if pair[0] != pair[1]]
    assert (name, changes) == ("night.log", [b"HC"])


def test_a_typed_text_is_saved_without_the_server(page):
    text = "Game,Pik Dame\nRound,A,B,C,D\nHand 1,67,0,0,0\n"
    page.context.set_offline(True)
    enter(page, text)
    assert saved(page) == ("game.csv", (BYTE_ORDER_MARK + text).encode())


def test_another_game_pasted_over_a_file_does_not_take_its_name(page):
    choose(page, table_txt=SLIP.encode())
    ruling(page).to_contain_text("can't be scored")
    enter(page, (EXAMPLES / "kaali-teeri.txt").read_text("utf-8"))
    assert saved(page)[0] == "game.txt"


def test_nothing_is_saved_from_an_empty_editor(page):
    press(page, "Save")
    expect(page.locator("#status")).to_have_text("There is nothing to save yet.")


@pytest.mark.parametrize(
    ("content", "heading"),
    [
        (b"%PDF-1.7", "a.txt can’t be opened."),
        (b"", "a.txt can’t be opened."),
        (b"x" * (9 << 20), "It is over 2 MiB"),
    ],
    ids=["pdf", "empty", "huge"],
)
def test_a_file_with_no_text_leaves_the_editor_alone(page, content, heading):
    check(page, LOG)
    choose(page, a_txt=content)
    news(page).to_contain_text(heading)
    editor(page).to_have_value(LOG)


def test_files_that_change_on_disk_stay_as_they_were_dropped(page, tmp_path):
    folder = shutil.copytree(EXAMPLES / "club-night", tmp_path / "night")
    drop(page, *folder.iterdir())
    follow(page, "Matches")
    (folder / "table-3.csv").write_text("changed")
    listed(page, "table-3.csv").get_by_text("Ruling and replay").click()
    ruling(page).to_contain_text("Farid wins with 102.")


def test_a_folder_gives_its_logs_and_sheets_or_says_that_it_has_none(page, tmp_path):
    folder = tmp_path / "season"
    folder.mkdir()
    for stray in ("photo.jpg", "~$lock.xlsx", "._table.csv"):
        (folder / stray).write_text("x")
    drop(page, folder)
    news(page).to_contain_text("That folder has no logs or sheets.")
    shutil.copytree(EXAMPLES / "club-night", folder / "march")
    drop(page, folder)
    follow(page, "Matches")
    expect(listed(page, "march – table-")).to_have_count(3)


def test_a_file_that_cannot_be_read_is_named(page, tmp_path):
    drop(page, tmp_path / "gone.csv")
    news(page).to_contain_text("gone.csv can’t be read.")


@pytest.mark.parametrize(
    "content", [b"A,B,C,D\n0,67,0,0\n", workbook([[*"ABCD"], [0, 67, 0, 0]])], ids=range(2)
)
def test_choosing_the_game_that_a_sheet_lacks_checks_it_again(page, content):
    choose(page, a=content)
    expect(page.locator(".findings")).to_contain_text("The game isn't named.")
    page.get_by_label("Game", exact=True).select_option("pik-dame")
    ruling(page).to_contain_text("B wins with 67.")
