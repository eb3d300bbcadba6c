"""Two-Ten-Jack with no stock on record, where a card may have been drawn."""

import random

from service.usecases.game_descriptions import describe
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
    assert len(params["later"]) > params["draws"]


def test_the_viewer_deals_no_card_that_may_have_been_drawn():
    seats = duel("AC 3C, KC 4C")["hands"][0]["replay"]["seats"]
    assert [seat["cards"] for seat in seats] == [[], []]


def test_the_proof_of_an_implied_revoke_cites_only_the_tricks_that_it_needs():
    rng, shapes = random.Random(1), set()
    for _ in range(400):
        hand = croupier.play("two-ten-jack", 2, rng, revoke=True)
        for finding in check(hand.record())["findings"]:
            params, trick = finding["params"], finding["trick"]
            first = min([trick, *params["earlier"]])
            assert params["draws"] == max(0, 21 - first) < len(params["later"])
            assert all(held["trick"] > first for held in params["later"])
            assert ("or earlier" in finding["summary"]) == bool(params["earlier"])
            if not params["earlier"]:  # this play is named alone, so it must be the revoke
                assert (hand.revoke[1] + 1) // 2 == trick
            shapes.add((bool(params["earlier"]), bool(params["draws"])))
    assert shapes == {(False, False), (False, True), (True, True)}


def test_the_example_is_proved_in_one_sentence():
    (finding,) = check(describe("two-ten-jack")["example"])["findings"]
    assert finding["proof"] == "Ben later plays 2♥, 4♥, 7♥ and J♥, but had only 3 draws left."
    assert (finding["trick"], finding["params"]["earlier"]) == (18, [])
