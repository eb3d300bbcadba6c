"""A whole match of every game on a phone, both ways, with a reload and an outage in the middle."""

import random

import pytest
from playwright.sync_api import expect

from tests.croupier import NAMES
from tests.helpers import check
from tests.referee.live.playing import play_out
from tests.service.page.scorer.scorer_page import SUITS, Scorer

TABLES = {
    "pik-dame": (4, {"hands": 2}),
    "two-ten-jack": (2, {"target": 9}),
    "kaali-teeri": (5, {"hands": 2, "bid_step": 5}),
    "etori": (4, {"target": 2}),
    "kakeya-toranpu": (6, {"stones": 2}),
    "chinese-ten": (3, {"hands": 2}),
}
OFFLINE = "No connection. Carry on: the totals will catch up."


def deal_and_play(record, rng):
    """Adds a legal hand to the record. The deal is left out, because a scorer doesn't know it."""
    record["hands"].append(hand := {})
    judged = check(record, "summary")["hands"][-1]
    if (ask := judged["next"]["asks"][0])["field"] == "dealer":
        hand["dealer"] = ask["choices"][0]
    cards, players = rng.sample(pack := judged["next"]["pack"], len(pack)), judged["players"]
    stock, layout = {"two-ten-jack": (40, 0), "chinese-ten": (24, 4)}.get(record["game"], (0, 0))
    hand["deal"] = {
        name: cards[stock + layout + seat :: len(players)] for seat, name in enumerate(players)
    }
    hand |= {"stock": cards[:stock]} if stock else {}
    hand |= {"layout": cards[stock : stock + layout]} if layout else {}
    play_out(record, rng)
    del hand["deal"]
    hand.pop("stock", None)


def two_hand_match(game):
    """The record and the verdict of a match that ends with its second hand."""
    seats, options = TABLES[game]
    for seed in range(100):
        record = {"game": game, "players": NAMES[:seats], "options": options, "hands": []}
        deal_and_play(record, rng := random.Random(seed))
        if not check(record)["ended"]:
            deal_and_play(record, rng)
            if (verdict := check(record))["ended"]:
                return record, verdict
    return pytest.fail("no match ends with its second hand")


def open_hand(scorer, hand):
    for name in filter(None, map(hand.get, ("dealer", "leader"))):
        scorer.press(name)
    for bid in hand.get("bids", ()):
        if bid == "pass":
            scorer.press("Pass")
        else:
            scorer.press("Another number")
            scorer.type(bid)
    if "trump" in hand:
        scorer.prompt.to_have_text("What are trumps?")
        scorer.press(SUITS[hand["trump"]])
    scorer.play([*hand.get("called", ()), *hand.get("layout", ())])


def say_who_took_the_aces(scorer, hand):
    scorer.press(SUITS[hand["trump"]])
    for ace in ("AS", "AH", "AD", "AC"):
        (winner,) = [trick["winner"] for trick in hand["tricks"] if ace in trick["cards"]]
        scorer.press(*(" and ".join(side) for side in hand["teams"] if winner in side))


def enter_result(scorer, game, hand):
    if game == "kaali-teeri":
        contract, (side, *_) = hand["contract"], hand["teams"]
        partners = [name for name in side if name != contract["bidder"]]
        made = sum(hand["points"][name] for name in side) >= contract["bid"]
        scorer.press(contract["bidder"], contract["bid"], *partners)
        scorer.press("Next" if partners else "Nobody", "Yes" if made else "No")
    elif hand["teams"]:
        scorer.top.locator(".steps [aria-current]").wait_for()  # as `count` doesn't wait
        for side in hand["teams"]:
            if scorer.top.locator(".steps [aria-current]", has_text=side[0]).count():
                scorer.press(sum(hand["points"][name] for name in side))
        if 8 in [sum(hand["points"][name] for name in side) for side in hand["teams"]]:
            say_who_took_the_aces(scorer, hand)
        else:
            scorer.press("Save the hand")
    else:
        scorer.count(*[*hand["points"].values()][:-1])


def assert_ends_as(scorer, verdict):
    scorer.prompt.to_have_text("The match is over")
    expect(scorer.page.locator(".end h2")).to_contain_text(verdict["winners"][0])
    scorer.has_totals(*verdict["totals"].values())
    name, saved = scorer.saved()
    assert (name[-4:], saved["valid"], saved["winners"]) == (".txt", True, verdict["winners"])
    assert [hand["scores"] for hand in saved["hands"]] == [h["scores"] for h in verdict["hands"]]
    return saved


@pytest.mark.parametrize("game", TABLES)
def test_a_whole_match_is_scored_by_card(scorer, game):
    record, verdict = two_hand_match(game)
    first, second = hands = record["hands"]
    scorer.start(game, record["players"], "card", **record["options"])
    open_hand(scorer, first)
    scorer.play(first["moves"][:9])
    scorer.reload()
    scorer.play_quickly(first["moves"][9:20])
    scorer.catch_up(hands)

    scorer.connect(False)
    scorer.play_quickly(first["moves"][20:])
    is_auction = "bids" in second  # only the service knows when an auction is over
    if not is_auction:
        open_hand(scorer, second)
    expect(scorer.page.locator(".status")).to_contain_text(OFFLINE)
    scorer.connect(True)
    scorer.catch_up(hands)
    scorer.has_totals(*verdict["hands"][0]["totals"].values())

    if is_auction:
        open_hand(scorer, second)
    scorer.play_quickly(second["moves"])
    scorer.catch_up(hands)
    saved = assert_ends_as(scorer, verdict)
    for part in ("tricks", "turns"):
        assert [hand.get(part) for hand in saved["hands"]] == [
            h.get(part) for h in verdict["hands"]
        ]


@pytest.mark.parametrize("game", TABLES)
def test_a_whole_match_is_scored_by_result(scorer, game):
    record, verdict = two_hand_match(game)
    first, second = verdict["hands"]
    scorer.fill_in(game, record["players"], "result", **record["options"])
    scorer.press("Start the match")
    enter_result(scorer, game, first)
    scorer.has_totals(*first["totals"].values())
    scorer.reload()
    scorer.connect(False)
    enter_result(scorer, game, second)
    expect(scorer.page.locator(".status")).to_contain_text("No connection.")
    scorer.connect(True)
    assert_ends_as(scorer, verdict)


def test_a_seventh_game_gets_a_scorer(page, seventh_game):
    scorer = Scorer(page, seventh_game.url)
    scorer.start("black-jacks", dealer="Dev", hands=2)
    scorer.play("2S 3S 4S 5S 2H 5H 6H 7H 8H 9H 10H JH")
    scorer.news.to_contain_text("Anna led 2♠ before trumps were broken")
    scorer.press("Menu", "Keep by result")
    scorer.count(20, 10, 15)
    scorer.count(0, 0, 30)
    expect(page.locator(".end h2")).to_have_text("Ben wins")
