"""The scorer's screens, on a phone and a laptop: no number is hidden, and all is accessible."""

import pytest
from playwright.sync_api import expect

from tests.croupier import NAMES
from tests.service.page import sample_logs
from tests.service.page.scorer.scorer_page import FOUR
from tests.service.page.screen_checks import (
    LANDSCAPE,
    VIEWPORTS,
    accessibility_violations,
    layout_flaws,
)


def revoke(scorer):
    scorer.start("pik-dame", dealer="Dev")
    scorer.play("7S AS 8S 9S AH KD 8H 9H 7H 10H")
    scorer.news.to_be_visible()


def capture(scorer):
    scorer.start("chinese-ten", sample_logs.NAMES[:3], dealer=sample_logs.NAMES[0])
    scorer.play("3S 3H KD 9C KS 7H")
    expect(scorer.page.locator(".question")).to_be_visible()


def twelve(scorer):
    scorer.start("kaali-teeri", [*sample_logs.NAMES, *NAMES[:8]], "result", packs=2, bidder_wins=20)
    scorer.press("Ben", 300, "Anna", "Next", "Yes", "Cleo")
    scorer.has_totals(0, 0, 0, 0, 300, 6000, *[0] * 6)


def shares(scorer):
    scorer.start("kaali-teeri", NAMES[:6], "result", share_per_call=True, sweep=300)
    scorer.press("Anna", 160, "Dev", "Dev")


def saved_rules(scorer):
    scorer.fill_in("kaali-teeri", card_values="3S 50")
    scorer.page.get_by_label("What your club calls them").fill("Friday")
    scorer.press("Keep the set")


def count(scorer):
    scorer.start("pik-dame", sample_logs.NAMES, "result")
    scorer.count(117, -50, 0)
    scorer.has_totals(117, -50, 0, 0)
    scorer.connect(False)
    scorer.type(20)


def impossible(scorer):
    scorer.start("pik-dame", sample_logs.NAMES, "result")
    scorer.type(-50, -50, 117)
    expect(scorer.page.locator(".remainder.wrong")).to_be_visible()


def the_end(scorer):
    scorer.start("kakeya-toranpu", FOUR, "result", stones=1)
    scorer.press(12, "Save the hand")
    scorer.prompt.to_have_text("The match is over")


SCREENS = {
    "setting up": saved_rules,
    "shares": shares,
    "side points": lambda scorer: (shares(scorer), scorer.press("Next")),
    "revoke": revoke,
    "hand": lambda scorer: (revoke(scorer), scorer.press("Fix")),
    "capture": capture,
    "twelve": twelve,
    "count": count,
    "impossible": impossible,
    "penalty": lambda scorer: (the_end(scorer), scorer.press("Menu", "Penalty")),
    "the end": the_end,
}


@pytest.mark.usefixtures("fonts")
@pytest.mark.parametrize("screen", SCREENS)
def test_nothing_is_hidden_or_inaccessible(scorer, page, axe, screen):
    SCREENS[screen](scorer)
    for viewport in (*VIEWPORTS.values(), LANDSCAPE):
        page.set_viewport_size(viewport)
        assert accessibility_violations(page, axe) == []
        if page.locator("#popup[open]").count() == 0 and screen != "setting up":
            for part in (".totals", ".keys"):
                assert layout_flaws(page, part) == []
            expect(page.locator(".pad > footer")).to_be_in_viewport(ratio=1)
            for key in page.locator(".keys button:visible").all()[::3]:
                expect(key).to_be_in_viewport(ratio=0.99)
            expect(page.locator(".totals")).to_be_in_viewport(ratio=1)
        assert page.evaluate("document.documentElement.scrollWidth") == viewport["width"]


@pytest.mark.parametrize("screen", [revoke, capture])
def test_a_notice_leaves_the_trick_in_view(scorer, page, screen):
    screen(scorer)
    for part in (".trick", ".notices section"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_the_last_hands_scores_are_in_view_beside_the_keypad(scorer, page):
    scorer.start("pik-dame", FOUR, "result")
    scorer.count(117, -50, 0)
    expect(page.locator(".totals i")).to_have_text(["+117", "−50", "±0", "±0"])
    for part in (".totals", ".steps", ".keypad"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
