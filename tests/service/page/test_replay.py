"""The replay shows each moment whole, with its explanation and its buttons."""

import json
import random
import re

import pytest
from playwright.sync_api import expect

from tests import croupier, helpers
from tests.helpers import EXAMPLES
from tests.referee.finding_examples import MESSAGES
from tests.samples import LOG
from tests.service.page.club_page import cards, check, paste, press
from tests.service.page.sample_logs import NAMES, PIK_DAME
from tests.service.page.screen_checks import LAPTOP, PHONE, VIEWPORTS, layout_flaws, resize

TWO_PACKS = {"packs": 2, "equal_cards": "last"}
TABLES = [
    *((game, seats, {}) for game, seats in croupier.TABLES),
    *(("kaali-teeri", seats, TWO_PACKS) for seats in (4, 5, 6, 7, 8, 12)),
]
# Steps through the whole replay, and measures how far the Next button moves up or down.
MEASURE_MOVEMENT = """async (next) => {
  const heights = new Set();
  for (let step = 0; step <= document.getElementById("moment").max; step++) {
    heights.add(next.getBoundingClientRect().top);
    await next.click();
  }
  return Math.max(...heights) - Math.min(...heights);
}"""


def exhibits(page):
    return {
        figure.locator("figcaption").inner_text(): cards(figure.locator(".card"))
        for figure in page.locator(".callout figure").all()
    }


def assert_fits_and_keeps_still(page, hand):
    if hand.revoke:
        press(page, "Watch it")
        for part in (".felt", "#next"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        assert layout_flaws(page, "#replay") == []
    for moment in (0, len(hand.deal), len(hand.deal) + 1, len(hand.moves)):
        page.locator("#moment").fill(str(moment))
        assert layout_flaws(page, "#replay") == []
    page.locator("#moment").fill("0")
    page.locator("#replay").evaluate("panel => panel.scrollIntoView()")
    assert page.locator("#next").evaluate(MEASURE_MOVEMENT) <= 1  # scrolling rounds to a pixel


@pytest.mark.parametrize(("game", "seats", "options"), TABLES, ids=lambda value: str(value)[:12])
def test_every_table_fits_hides_nothing_and_keeps_still(page, game, seats, options):
    players, revokes = [*NAMES, *croupier.NAMES][:seats], game != "chinese-ten"
    hand = croupier.play(game, seats, random.Random(3), revokes, players=players, **options)
    assert bool(hand.revoke) == revokes
    page.set_viewport_size(PHONE)
    check(page, hand.record(deal=True))
    assert_fits_and_keeps_still(page, hand)
    resize(page, LAPTOP)
    assert_fits_and_keeps_still(page, hand)


@pytest.mark.parametrize("viewport", VIEWPORTS)
def test_the_returned_queen_leaves_the_minus_in_view(page, viewport):
    page.set_viewport_size(VIEWPORTS[viewport])
    check(page, PIK_DAME + "Dealer: Anna\n1. QS AS 7S 8S")
    for _ in range(5):
        press(page, "Next")
    ben = page.get_by_role("group", name="Ben")
    expect(ben).to_contain_text("−50 points")
    assert (cards(ben.locator(".returned")), layout_flaws(page)) == (["QS"], [])


@pytest.mark.parametrize(
    ("code", "at_fault", "due"),
    [
        ("missed_capture", {"Played": ["6S"]}, ["4C", "4D"]),
        ("invalid_capture", {"Played": ["9S"], "Took": ["4D"]}, ["AS", "AH"]),
    ],
)
def test_a_capture_fault_shows_what_had_to_be_taken(page, code, at_fault, due):
    check(page, MESSAGES[code][0])
    assert exhibits(page) == {**at_fault, "Had to take one of": due}
    assert sorted(cards(page.locator(".face-up .needed"))) == sorted(due)
    assert {*cards(page.locator(".felt .illegal"))} == {card for (card,) in at_fault.values()}


def test_an_implied_revoke_marks_its_card_and_the_proof(page):
    check(page, MESSAGES["revoke_implied"][0])
    assert exhibits(page) == {"Played": ["3D"], "Held": ["2H"]}
    assert cards(page.locator(".felt .illegal")) == ["3D"]


def test_an_implied_revoke_that_may_be_an_earlier_one_is_not_marked_as_sure(page):
    hands = (croupier.play("two-ten-jack", 2, random.Random(n), revoke=True) for n in range(99))
    verdicts = ((hand, helpers.check(hand.record())) for hand in hands)
    hand, finding = next(
        (hand, finding)
        for hand, verdict in verdicts
        for finding in verdict["findings"][:1]
        if finding["params"].get("earlier")
    )
    check(page, hand.record())
    assert cards(page.locator(".felt .doubtful")) == [finding["params"]["played"]]
    assert set(exhibits(page)) == {"This or an earlier play", "Had later"}
    expect(page.locator(".callout")).to_contain_text("or earlier")


def test_kaali_teeris_called_cards_and_partners_are_shown(page):
    check(page, (EXAMPLES / "kaali-teeri.txt").read_text("utf-8"))
    contract = "Emi bid 160 and called Q♠ and 10♣. Partners: Anna and Dev."
    for part in ("#facts", ".scores"):
        expect(page.locator(part)).to_contain_text(contract)
    expect(page.locator(".scores")).to_contain_text("Ben bid 175. Partner: Emi.")
    expect(page.get_by_role("group", name="Dev")).to_contain_text("partner")


def test_a_finding_leads_to_its_line_and_to_its_moment_in_the_replay(page):
    paste(page, LOG)
    expect(page.locator(".said")).to_have_text("Cleo didn't follow spades in trick 1, but held 9♠.")
    press(page, "Line 6")
    selected = page.locator("#log").evaluate(
        "box => box.value.slice(box.selectionStart, box.selectionEnd)"
    )
    assert selected == "7H"
    page.get_by_label("Moment").fill("1")
    press(page, "End")
    press(page, "Watch it")
    expect(page.locator(".caption")).to_contain_text("Cleo plays 7♥.")
    expect(page.locator(".felt").get_by_label("7 of hearts, illegal")).to_be_visible()
    expect(
        page.get_by_role("group", name="Cleo").get_by_label("9 of spades, legal")
    ).to_be_visible()
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    expect(page.locator(".caption")).to_contain_text("A♠ sends Q♠ back to Anna.")
    anna = page.get_by_role("group", name="Anna")
    expect(anna.get_by_label("queen of spades, returned")).to_be_visible()
    expect(anna).to_contain_text("−50 points")


@pytest.mark.parametrize(("game", "seats"), croupier.TABLES)
def test_a_replay_on_a_phone_starts_with_the_deal_and_ends_with_the_piles(page, game, seats):
    hand = croupier.play(game, seats, random.Random(1))
    page.set_viewport_size(PHONE)
    paste(page, json.dumps(hand.record(deal=True)))
    expect(page.locator(".felt")).to_be_visible()
    for name, dealt in hand.deal.items():
        assert {*cards(page.get_by_role("group", name=name).locator(".held .card"))} == {*dealt}
    assert cards(page.locator(".face-up .card")) == hand.facts.get("layout", "").split()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    press(page, "End")
    for name, pile in hand.piles.items():
        assert {*cards(page.locator(".pile", has_text=name).locator(".card"))} == {*pile}


@pytest.mark.parametrize("seats", [4, 12])
def test_a_two_pack_replay_keeps_every_copy_and_marks_only_the_revokers_cards(page, seats):
    hand = croupier.play("kaali-teeri", seats, random.Random(3), True, packs=2, equal_cards="last")
    page.set_viewport_size(PHONE)
    paste(page, json.dumps(hand.record(deal=True)))
    revoker, move = hand.revoke
    expect(page.locator(".felt .illegal")).to_have_count(1)
    seat = page.locator(".felt").get_by_role("group", name=revoker)
    assert sorted(cards(seat.locator(".legal"))) == hand.choices[move - 1]
    assert page.locator(".felt .legal").count() == len(hand.choices[move - 1])
    unplayed = sorted(card for _, card in hand.moves[move:])
    assert sorted(cards(page.locator(".felt .held .card"))) == unplayed


def test_a_notice_about_a_whole_trick_opens_the_replay_at_that_trick(page):
    check(page, croupier.play("kaali-teeri", 4, random.Random(3), packs=2).record(deal=True))
    trick = re.search(r"Trick (\d+)", page.locator(".kind").first.inner_text())[1]
    press(page, "Watch it")
    expect(page.locator(".caption b")).to_have_text(f"Trick {trick}")


def test_the_replay_says_when_it_stops_short_of_a_finding(page):
    check(page, PIK_DAME + "Dealer: Dev\n1. QS AS 7S 8S\n2. KS QS")
    press(page, "Watch it")
    expect(page.locator(".callout")).to_contain_text("The replay stops here.")


def test_the_leader_and_the_order_of_play_are_shown(page):
    check(page, PIK_DAME + "Dealer: Ben\n1. 7S 8S 9S")
    press(page, "End")
    for name, order in (("Cleo", "1"), ("Dev", "2"), ("Anna", "3")):
        expect(page.get_by_role("group", name=name).locator(".order")).to_have_text(order)
    expect(page.locator(".caption")).to_contain_text("led by Cleo")


def test_names_that_begin_alike_keep_their_endings_on_a_phone(page):
    page.set_viewport_size(PHONE)
    players = ["Subramanian", "Subramaniam", "Cleo", "Dev"]
    check(page, croupier.play("etori", 4, random.Random(1), players=players).record(deal=True))
    for name in players[:2]:
        who = page.get_by_role("group", name=name).locator(".who")
        ending = who.locator(".short-name > :last-child")
        expect(ending).to_have_text(name[-2:])
        box, edge = ending.bounding_box(), who.bounding_box()
        assert box["x"] + box["width"] <= edge["x"] + edge["width"] + 1


def test_a_long_matchs_replay_is_above_its_sheet_whose_hands_link_to_it(page):
    page.set_viewport_size(PHONE)
    hands = [croupier.play("pik-dame", 4, random.Random(n), dealer=n % 4) for n in range(16)]
    check(page, hands[0].record() | {"hands": [hand.hand() for hand in hands]})
    expect(page.locator(".felt")).to_be_in_viewport()
    press(page, "Replay hand 12")
    expect(page.get_by_label("Hand", exact=True)).to_have_value("11")
    expect(page.locator(".felt")).to_be_in_viewport(ratio=0.99)


def test_the_ruling_and_the_place_in_the_replay_survive_a_reload(page):
    check(page, LOG)
    page.get_by_label("Moment").fill("7")
    caption = page.locator(".caption").text_content()
    page.reload()
    expect(page.locator(".caption")).to_have_text(caption)


def test_both_hands_are_shown_once_the_stock_is_empty(page):
    hand = croupier.play("two-ten-jack", 2, random.Random(1))
    check(page, hand.record())
    while page.get_by_text("Stock: 0").count() == 0:
        page.locator("#next").dispatch_event("click")
    assert sorted(cards(page.locator(".held .card"))) == sorted(
        card for _, card in hand.moves[-12:]
    )
