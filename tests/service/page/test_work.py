"""Typed text is never lost, and every change can be undone."""

import re

import pytest
from playwright.sync_api import expect

from referee.games import GAMES
from tests.helpers import EXAMPLES, workbook
from tests.samples import LOG, ROWS
from tests.service.page.club_page import (
    answer,
    button,
    check,
    choose,
    editor,
    link,
    paste,
    press,
    ruling,
    saved,
    set_house_rules,
    type_at_end,
)
from tests.service.page.sample_logs import PIK_DAME, REPAIR, SLIP
from tests.service.page.screen_checks import PHONE
from tests.service.page.waiting import HeldRequest

BLOCK_STORAGE = """for (const place of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, place, {get() { throw new DOMException("", "SecurityError") }});
}"""


def texts_by_undoing(page):
    texts = []
    while button(page, "Undo").is_enabled():
        press(page, "Undo")
        texts.append(page.input_value("#log"))
    return texts


def start_an_example(page, game):
    page.get_by_label("Game", exact=True).select_option(game)
    press(page, "An example")
    expect(page.locator(".about")).to_contain_text(GAMES[game].name)
    editor(page).to_have_value(re.compile(f"^Game: {GAMES[game].name}"))


@pytest.mark.parametrize("how", ["reload", "logo", "new tab"])
def test_the_work_outlives_the_page(page, server, how):
    page.get_by_label("Game", exact=True).select_option("etori")
    set_house_rules(page, target=3)
    type_at_end(page, "Players: Anna, 山田\nHand 1")
    if how == "reload":
        page.reload()
    elif how == "logo":
        page.get_by_role("link", name="Cardref").click()
    else:
        page, old = page.context.new_page(), page
        old.close()
        page.goto(server.url)
    editor(page).to_have_value("Players: Anna, 山田\nHand 1")
    expect(page.locator(".stated")).to_have_text("Target: 3")
    expect(page.get_by_label("Game", exact=True)).to_have_value("etori")


def test_undo_finds_every_text_after_examples_more_typing_and_a_reload(page):
    type_at_end(page, "mine")
    start_an_example(page, "etori")
    type_at_end(page, "# newer")
    newer = page.input_value("#log")
    start_an_example(page, "pik-dame")
    while page.input_value("#log") != "mine":
        press(page, "Undo")
    type_at_end(page, " too")  # an ordinary editor would forget the undone steps here
    page.reload()
    editor(page).to_have_value("mine too")
    assert {newer, "mine", ""} <= set(texts_by_undoing(page))


def test_undo_and_redo_by_key_go_a_line_at_a_time(page):
    type_at_end(page, "one\ntwo")
    for _ in "two":
        page.keyboard.press("Backspace")
    keys = ["Control+z", "Control+z", "Control+z", "Control+y", "Control+Shift+z"]
    for key, text in zip(keys, ["one\ntwo", "one\n", "one", "one\n", "one\ntwo"], strict=True):
        page.keyboard.press(key)
        editor(page).to_have_value(text)


def test_earlier_texts_are_kept_until_they_are_deleted(page, server):
    page.fill("#log", LOG)
    page.fill("#log", "Game: Etori\nPlayers: Emi, Farid, Gita, Haru")
    start_an_example(page, "chinese-ten")
    tab = page.context.new_page()
    tab.goto(server.url)
    press(tab, "Clear")
    tab.get_by_text("Your earlier texts (2)").click()
    press(tab, "Game: Pik Dame · Players: Anna")
    editor(tab).to_have_value(LOG)
    press(tab, "Delete Game: Etori")
    answer(tab, "Delete")
    expect(page.get_by_text("Your earlier texts (1)")).to_be_visible()


def test_two_tabs_do_not_write_over_each_other(page, server):
    page.fill("#log", PIK_DAME)
    tab = page.context.new_page()
    tab.goto(server.url)
    type_at_end(tab, "# second")
    type_at_end(page, "# first")
    tab.reload()
    editor(tab).to_have_value(PIK_DAME + "# second")
    tab.get_by_text("Your earlier texts (1)").click()
    press(tab, "3 lines")
    editor(tab).to_have_value(PIK_DAME + "# first")


@pytest.mark.parametrize(
    ("route", "ask"),
    [
        ("verdicts", lambda page: press(page, "Check it")),
        ("repairs", lambda page: press(page, REPAIR)),
        ("texts", lambda page: choose(page, a_xlsx=workbook(ROWS))),
    ],
)
def test_typing_while_a_request_is_under_way_stays(page, route, ask):
    check(page, SLIP)
    held = HeldRequest(page, route)
    ask(page)
    held.wait()
    type_at_end(page, "# more")
    held.release()
    editor(page).to_have_value(SLIP + "# more")
    expect(page.locator("#status")).to_contain_text("was stopped, as you made a change.")
    expect(page.locator(".ruling")).to_have_count(0)


def test_a_ruling_does_not_take_the_focus_from_the_editor(page):
    page.fill("#log", LOG)
    page.keyboard.press("Control+Enter")
    ruling(page).to_contain_text("Found 1 illegal play.")
    page.keyboard.type("3. AH")
    editor(page).to_have_value(LOG + "3. AH")


def test_a_repair_can_be_undone_from_where_it_is_announced(page):
    page.set_viewport_size(PHONE)
    check(page, SLIP)
    press(page, REPAIR)
    expect(page.get_by_text("Fixed hand 3.")).to_be_in_viewport()
    press(page, "Undo the fix")
    editor(page).to_have_value(SLIP)


def test_undo_brings_back_json_that_was_shown_as_a_log(page):
    written = (EXAMPLES / "two-ten-jack.json").read_text("utf-8")
    check(page, written)
    editor(page).to_have_value(re.compile("^Game: Two-Ten-Jack"))
    press(page, "Undo")
    editor(page).to_have_value(written)


def test_opening_a_link_loses_no_text_and_a_reload_keeps_later_edits(page):
    check(page, LOG)
    address = link(page)
    page.fill("#log", "mine")
    page.goto(address)
    editor(page).to_have_value(LOG)
    type_at_end(page, "# seen")
    page.reload()
    editor(page).to_have_value(LOG + "# seen")
    assert texts_by_undoing(page)[:2] == [LOG, "mine"]


@pytest.mark.parametrize("storage", ["blocked", "full"])
def test_without_storage_the_page_works_warns_and_asks_before_leaving(page, storage):
    if storage == "blocked":
        page.add_init_script(BLOCK_STORAGE)
    else:
        page.evaluate("""() => {
          for (let size = 1 << 22; size > 0; size >>= 1) {
            try { localStorage.setItem(size, "x".repeat(size)) } catch {}
          }
        }""")
    page.reload()
    check(page, LOG)
    ruling(page).to_contain_text("Found 1 illegal play.")
    press(page, "Clear")
    warning = expect(page.get_by_text("This browser won’t keep your text or files."))
    warning.to_be_visible()
    with page.expect_event("dialog") as asked:
        page.evaluate("void setTimeout(() => location.reload())")
    asked.value.dismiss()
    assert asked.value.type == "beforeunload"
    press(page, "Undo")
    assert saved(page) == ("game.txt", LOG.encode())
    warning.to_be_hidden()


def test_what_something_else_has_stored_is_ignored(page):
    page.evaluate("""() => {
      sessionStorage["cardref:editor:own"] = '{"work": {"draft": 3}}';
      sessionStorage["cardref:steps:own"] = '{"past": [null], "future": 1}';
      localStorage["cardref:text:a"] = "{";
    }""")
    page.reload()
    check(page, LOG)
    ruling(page).to_contain_text("Found 1 illegal play.")


def test_an_unreadable_log_shows_its_line_and_an_example_does_not_lose_it(page):
    typed = LOG.replace("7H", "7X")
    paste(page, typed)
    expect(page.get_by_role("button", name="Line 6")).to_contain_text("QS AS 7X 8S")
    press(page, "An example")
    expect(page.locator(".findings")).to_contain_text("written the wrong way round?")
    press(page, "Undo")
    expect(page.locator("#log")).to_have_value(typed)


def test_text_that_was_undone_outlives_the_tab(page, server):
    type_at_end(page, LOG)
    for _ in range(4):
        page.keyboard.press("Control+z")
    remainder, tab = page.input_value("#log"), page.context.new_page()
    page.close()
    tab.goto(server.url)
    editor(tab).to_have_value(remainder)
    tab.get_by_text("Your earlier texts (1)").click()
    press(tab, "6 lines")
    editor(tab).to_have_value(LOG)


def test_a_deleted_text_cannot_be_undone_back(page):
    type_at_end(page, "a secret")
    press(page, "Clear")
    page.get_by_text("Your earlier texts (1)").click()
    press(page, "Delete a secret")
    answer(page, "Delete")
    page.reload()
    assert not any(texts_by_undoing(page))


def test_typing_goes_on_where_a_redo_left_off(page):
    type_at_end(page, "Game: Pik")
    page.keyboard.press("Control+z")
    page.keyboard.press("Control+y")
    page.keyboard.type(" Dame")
    editor(page).to_have_value("Game: Pik Dame")


def test_a_double_click_on_a_blank_is_one_step(page):
    page.get_by_label("Game", exact=True).select_option("etori")
    type_at_end(page, "mine")
    button(page, "Blank log").dblclick(delay=100)
    editor(page).to_have_value(re.compile("Game: Etori"))
    press(page, "Undo")
    editor(page).to_have_value("mine")
