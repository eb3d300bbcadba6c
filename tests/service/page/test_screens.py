"""Every screen, on a phone and a laptop: nothing is hidden, and axe-core finds nothing serious."""

import random

import pytest
from playwright.sync_api import expect

from tests import croupier
from tests.helpers import EXAMPLES
from tests.referee.finding_examples import MESSAGES
from tests.samples import LOG
from tests.service.page.club_page import check, choose, paste, press, ruling
from tests.service.page.sample_logs import (
    ALPHABETICAL,
    DOUBT,
    FOREIGN,
    NAMES,
    NO_MINUS,
    PIK_DAME,
    REPAIR,
    REPAIRED_RULING,
    SLIP,
    STONES,
)
from tests.service.page.screen_checks import (
    PHONE,
    VIEWPORTS,
    accessibility_violations,
    layout_flaws,
    resize,
    unfold,
)

TWELVE = croupier.play(
    "kaali-teeri", 12, random.Random(3), True, players=[*NAMES, *croupier.NAMES[:8]], packs=2
)


def leave_unchecked(page):
    check(page, LOG.replace("7H", "7X"))
    page.fill("#log", SLIP)
    page.fill("#log", LOG.replace("7H", "7X") + "#")


def lose_the_connection(page):
    page.context.set_offline(True)
    paste(page, LOG)
    expect(page.locator("#news p")).to_be_visible()


def repair(page):
    check(page, SLIP)
    press(page, REPAIR)
    ruling(page).to_have_text(REPAIRED_RULING)


def drop_an_evening(page):
    log = (EXAMPLES / "pik-dame.txt").read_text("utf-8")
    for old, name in zip(croupier.NAMES, NAMES, strict=False):
        log = log.replace(old, name)
    start = PIK_DAME + "Scores: Anna 67\nAdjustment: Ben -123456, all\n"
    choose(page, a_txt=log.encode(), b_txt=start.encode(), c_txt=LOG.encode(), d_txt=b"?")
    expect(page.locator(".league")).to_be_visible()


SCREENS = {
    "welcome": lambda page: None,
    "help": lambda page: press(page, "Help"),
    "faults": lambda page: check(page, LOG.replace("7H", "7X")),
    "unchecked": leave_unchecked,
    "trouble": lose_the_connection,
    "repairs": lambda page: check(page, SLIP),
    "repaired": repair,
    "doubt": lambda page: check(page, DOUBT),
    "seating": lambda page: check(page, ALPHABETICAL),
    "sign": lambda page: check(page, NO_MINUS),
    "stones": lambda page: check(page, STONES),
    "foreign names": lambda page: check(page, FOREIGN),
    "twelve": lambda page: check(page, TWELVE.record(deal=True)),
    "fishing": lambda page: check(page, MESSAGES["missed_capture"][0]),
    "league": drop_an_evening,
}


@pytest.mark.usefixtures("fonts")
@pytest.mark.parametrize("screen", SCREENS)
def test_nothing_is_hidden_or_inaccessible(page, axe, screen):
    page.set_viewport_size(PHONE)
    SCREENS[screen](page)
    for name, viewport in VIEWPORTS.items():
        resize(page, viewport)
        unfold(page.locator("details"))
        assert layout_flaws(page) == [], name
        assert accessibility_violations(page, axe) == [], name


@pytest.mark.parametrize(
    ("part", "style", "flaw"),
    [
        (".tally", {"overflow": "hidden", "width": "4px"}, "0 in “0 points” is cut"),
        (".played", {"position": "absolute", "left": "0"}, "0 in “0 points” is covered"),
        (".held .card + .card", {"marginLeft": "-15px"}, "king of spades is covered"),
        (".scores", {"width": "900px"}, "the page scrolls sideways"),
    ],
)
def test_layout_flaws_are_detected(page, part, style, flaw):
    page.set_viewport_size(PHONE)
    check(page, LOG)
    press(page, "Start")
    spoil = "(all, style) => all.forEach((node) => Object.assign(node.style, style))"
    page.locator(part).evaluate_all(spoil, style)
    assert flaw in layout_flaws(page)


def test_the_page_can_be_used_by_keyboard_alone(page):
    def tab_to(text):
        for _ in range(40):
            page.keyboard.press("Tab")
            if text in page.evaluate("document.activeElement.textContent"):
                return page.keyboard.press("Enter")
        return pytest.fail(f"Tab never reaches {text}")

    tab_to("An example")
    expect(page.locator(".findings")).to_contain_text("written the wrong way round?")
    tab_to("Watch it")
    expect(page.locator(".replay")).to_be_focused()
    tab_to("Start")
    expect(page.locator(".caption")).to_have_text("The cards are dealt.")


def test_markup_in_a_name_is_shown_as_text(page):
    names = ["<script>alert(1)</script>", "<img src=x onerror=alert(1)>"]
    log = (EXAMPLES / "pik-dame.txt").read_text()
    paste(page, log.replace("Anna", names[0]).replace("Ben", names[1]))
    expect(page.locator(".scores thead th")).to_have_text(["Hand", *names, "Cleo", "Dev"])
    expect(page.locator("main script, main img")).to_have_count(0)


def test_the_systems_dark_theme_is_followed(page):
    brightness = "Number(/\\d+/.exec(getComputedStyle(document.body).backgroundColor))"
    assert page.evaluate(brightness) > 200
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(brightness) < 50


def test_larger_text_is_followed_and_hides_nothing(page):
    page.set_viewport_size(PHONE)
    check(page, SLIP)
    sizes = "all => all.map((node) => Number.parseFloat(getComputedStyle(node).fontSize))"
    parts = page.locator("p, h2, button, td, textarea")
    before = parts.evaluate_all(sizes)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    after, flaws = parts.evaluate_all(sizes), layout_flaws(page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    assert {round(large / small, 1) for small, large in zip(before, after, strict=True)} == {1.5}
    assert flaws == []
