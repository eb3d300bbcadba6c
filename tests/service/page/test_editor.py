"""The text box and its help."""

import re

import pytest
from playwright.sync_api import expect

from referee.games import GAMES
from tests.samples import LOG
from tests.service.page.club_page import check, press
from tests.service.page.sample_logs import PIK_DAME
from tests.service.page.screen_checks import PHONE, VIEWPORTS

LONG = PIK_DAME + "".join(f"# remark {n}{' that runs on' * (n % 12)}\n" for n in range(80))
IS_IN_THE_BOX = """line => {
  const box = document.getElementById("log").getBoundingClientRect();
  const { top, bottom } = line.getBoundingClientRect();
  return box.top <= top && bottom <= box.bottom;
}"""


@pytest.mark.parametrize("viewport", VIEWPORTS)
def test_lines_wrap_and_their_numbers_keep_level(page, viewport):
    page.set_viewport_size(VIEWPORTS[viewport])
    page.fill(
        "#log", LONG + "山田太郎さん\tश्रीनिवासन عبد الرحمن " * 9 + "x" * 200 + " " * 90 + "\n"
    )
    page.locator("#log").press("Control+Home")
    page.keyboard.type("one\n\ntwo")
    sizes = "box => [box.scrollHeight, box.scrollWidth <= box.clientWidth]"
    height, wraps = page.locator("#log").evaluate(sizes)
    assert wraps and page.locator("#lines").evaluate(sizes)[0] == height
    assert page.locator("#lines > div").all_text_contents() == page.input_value("#log").split("\n")


def test_the_editor_is_roomy_on_a_laptop_and_can_be_dragged_larger(page):
    box = page.locator("#log").bounding_box()
    assert box["width"] > 450 and box["height"] > 350
    x, y = box["x"] + box["width"] - 4, box["y"] + box["height"] - 4
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x, y + 100)
    page.mouse.up()
    assert page.locator("#log").bounding_box()["height"] == box["height"] + 100


@pytest.mark.parametrize("trick", ["1. QS AS 7X 8S", "1. QS AS 7H 8S\n2. KS 9S 10S JS"])
def test_the_editor_scrolls_to_the_line_at_fault(page, trick):
    page.set_viewport_size(PHONE)
    check(page, LONG + f"Dealer: Dev\n{trick}\n" + "#\n" * 60)
    faulty = page.locator("#lines .faulty")
    expect(faulty).to_have_text(trick.split("\n")[0])
    page.wait_for_function(IS_IN_THE_BOX, arg=faulty.element_handle())
    page.locator("#log").evaluate("box => box.scrollTo(0, 0)")
    press(page, "Line 84")
    expect(faulty).to_be_in_viewport()
    expect(page.locator("#log")).to_be_focused()


def test_fixing_one_fault_leaves_the_others_listed(page):
    text = LOG.replace("7H", "7X").replace("9S", "9Z")
    check(page, text)
    page.fill("#log", "# a new line\n" + text.replace("7X", "7H"))
    expect(page.locator(".finding .source")).to_have_text(["Line 82. KS 9Z 10S JS"])


@pytest.mark.parametrize("game", GAMES)
def test_help_has_the_rules_of_the_chosen_game(page, server, game):
    described = server.get(f"/v1/games/{game}").json()
    page.get_by_label("Game", exact=True).select_option(game)
    press(page, "Help")
    rules = page.locator("#rules details[open]")
    expect(rules.locator("dt")).to_have_text(
        [rule["label"] for rule in described["options"].values()]
    )
    expect(rules).to_contain_text(described["how_to_play"][0])


def test_every_line_that_help_shows_is_understood(page, server):
    press(page, "Help")
    lines = page.locator("#help > details dt").all_text_contents()
    assert lines
    for line in lines:
        answer = server.post(data=f"{PIK_DAME}{line}").json()
        codes = {error["code"] for error in answer.get("errors", ())}
        assert codes <= {"unknown_player", "out_of_sequence", "wrong_player_count"}, line
    sheet = page.locator("#help > details pre").text_content()
    assert server.post(data=sheet).json()["valid"]


@pytest.mark.parametrize("game", GAMES)
def test_every_games_example_and_blank(page, game):
    page.get_by_label("Game", exact=True).select_option(game)
    press(page, "An example")
    expect(page.locator(".ruling")).to_contain_text(re.compile(" 1 (illegal play|play in doubt)"))
    press(page, "Blank score sheet")
    expect(page.locator("#status")).to_contain_text("Fill it in")
    assert page.locator("#log").input_value().startswith(f"Game,{GAMES[game].name}\n")
