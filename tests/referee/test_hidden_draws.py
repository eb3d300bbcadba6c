"""Two-Ten-Jack with no stock on record, where a card may have been drawn."""

import random

from tests import croupier
from tests.helpers import check, record
from tests.referee.records import DUEL, late_revoke


def test_playing_more_undealt_cards_than_were_drawn_is_a_contradiction():
    hand = {"dealer": "Ben", "deal": DUEL, "moves": "AC 7H"}
    assert check(record("two-ten-jack", hand))["findings"][0]["code"] == "card_not_held"


def test_a_card_of_a_suit_that_a_player_lacked_needs_a_later_draw():
    # Ben shows out of clubs and trumps, then plays one a trick: possible, by lucky draws.
    honest = {"dealer": "Ben", "tricks": ["AC 3D", "KC 3C", "QC 4C"]}
    assert check(record("two-ten-jack", honest))["valid"]
    # After the stock has gone, there is no draw to explain a card.
    late = late_revoke()
    (finding,) = check(late.record())["findings"]
    assert (finding["code"], finding["player"]) == ("revoke_implied", late.revoke[0])
    assert finding["trick"] == (late.revoke[1] + 1) // 2


def duel(tricks, **hand):
    rows = [trick.split() for trick in tricks.split(",")]
    return check(record("two-ten-jack", {"dealer": "Ben", "tricks": rows, **hand}), "replay")


def test_a_card_dealt_to_the_other_player_was_not_drawn():
    (finding,) = duel("AC 2H, KC", deal=DUEL)["findings"]
    assert (finding["code"], finding["params"]["because"]) == ("card_not_held", "dealt")


def test_cards_of_a_suit_that_a_player_lacked_may_have_been_drawn_since():
    deal = {"Anna": "AC KC QC JC AD KD", "Ben": "3D 4D 5D 6D 7D 3S"}
    assert duel("AC 3D, KC 4D, QC 3C, JC 4C", deal=deal)["valid"]


def test_a_revoke_is_proved_by_a_card_played_after_the_stock_has_gone():
    hand = late_revoke()
    (player, move), cards = hand.revoke, [card for _, card in hand.moves]
    written = hand.record()
    written["hands"][0]["tricks"] = [trick.split() for trick in written["hands"][0]["tricks"]]
    (finding,) = check(written)["findings"]
    params = finding["params"]
    assert finding["pointer"] == f"/hands/0/tricks/{move // 2 - 1}/1"
    assert (params["played"], params["caveat"]["assumes"]) == (cards[move - 1], "order")
    assert set(hand.choices[move - 1]) <= {held["card"] for held in params["later"]}
    for held in params["later"]:
        trick = hand.moves[2 * held["trick"] - 2 : 2 * held["trick"]]
        assert (player, held["card"]) in trick
    assert params["earlier"] == sorted(t for t in params["earlier"] if t < finding["trick"]) != []


def test_the_viewer_deals_no_card_that_may_have_been_drawn():
    seats = duel("AC 3C, KC 4C")["hands"][0]["replay"]["seats"]
    assert [seat["cards"] for seat in seats] == [[], []]


def test_an_implied_revoke_says_why_no_draw_explains_it():
    rng, reasons = random.Random(1), set()
    for _ in range(150):
        hand = croupier.play("two-ten-jack", 2, rng, revoke=True)
        for finding in check(hand.record())["findings"]:
            params, message = finding["params"], finding["message"]
            if params["earlier"]:
                reasons.add(why := "so this play or an earlier one was a revoke.")
            else:
                reasons.add(why := "held one at the time." if params["later"][1:] else "held it at")
            assert why in message and "but later had" in message
    assert len(reasons) > 1
