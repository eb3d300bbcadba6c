"""What is asked after a card that nobody saw."""

import random

import pytest

from tests import croupier
from tests.helpers import check, faults, notices, record
from tests.referee.live.playing import asked, dealt, next_of, offered
from tests.referee.records import PIK_DEAL

A, B, C, D = croupier.NAMES[:4]


def test_the_leader_is_asked_for_when_an_unknown_card_hides_the_winner():
    hand = {"dealer": D, "moves": ["8S", "?", "10S", "7S"]}
    (ask,) = next_of(record("pik-dame", hand))["asks"]
    assert (ask["kind"], {choice["player"] for choice in ask["choices"]}) == ("lead", {B, C})
    hand["moves"].append(next(choice for choice in ask["choices"] if choice["player"] == C))
    turn = next_of(record("pik-dame", hand))
    assert (turn["player"], turn["last_winner"], turn["asks"][0]["kind"]) == (D, C, "card")


def test_the_leader_is_asked_for_once_even_when_the_search_is_cut_short():
    moves = [*["?"] * 5, "2H", "3H", "4H", {"player": C, "card": "2D"}, "3D", "4D", "AD", "2C"]
    verdict = check(record("etori", {"dealer": D, "leader": A, "moves": moves[:8]}))
    assert "search_cut_short" in notices(verdict)
    assert verdict["hands"][0]["next"]["asks"][0]["kind"] == "lead"
    assert next_of(record("etori", {"dealer": D, "leader": A, "moves": moves}))["player"] == C


def test_the_deal_still_says_what_is_legal():
    live = record("pik-dame", {"dealer": D, "deal": PIK_DEAL, "moves": "7S ? ?"})
    assert (next_of(live)["player"], asked(live)) == (D, [("moves", ["10S", "JS"])])


@pytest.mark.parametrize(("game", "seats"), croupier.TABLES)
@pytest.mark.parametrize("seen", [0, 2])
def test_with_the_deal_two_early_unknown_cards_are_worked_through(game, seats, seen):
    played = croupier.play(game, seats, random.Random(3))
    hand = played.hand("moves", deal=True)
    *moves, following = hand["moves"].split()[:4]
    hand["moves"] = [move if index == seen else "?" for index, move in enumerate(moves)]
    verdict = check(played.record() | {"hands": [hand]})
    assert (faults(verdict), "search_cut_short" in notices(verdict)) == ([], False)
    choices = verdict["hands"][0]["next"]["asks"][0]["choices"]
    assert following in choices or {"player": played.moves[3][0], "card": following} in choices


def test_a_search_that_is_cut_short_hides_no_turn_in_the_first_trick():
    hand = {"dealer": D, "bidder": A, "bid": 150, "trump": "S", "called": ["AS"]}
    verdict = check(record("kaali-teeri", hand | {"moves": "? ? ? ? ?"}, seats=6))
    assert "search_cut_short" in notices(verdict)
    assert verdict["hands"][0]["next"]["player"] == "Farid"


def test_a_search_that_is_cut_short_offers_nothing_from_deep_in_the_stock():
    hand = dealt("two-ten-jack", 2, {}, random.Random(1)) | {"dealer": B, "moves": "? ? ? ? ?"}
    verdict = check(record("two-ten-jack", hand))
    assert "search_cut_short" in notices(verdict)
    cards = {choice["card"] for choice in verdict["hands"][0]["next"]["asks"][0]["choices"]}
    assert cards & {*hand["stock"]} == {*hand["stock"][:4]}


def test_a_card_must_capture_if_it_could_whatever_the_unknown_card_was():
    def ways(layout):
        return offered(record("chinese-ten", {"dealer": B, "layout": layout, "moves": "?"}), "2S")

    assert ways("8H 8D 8C KH") == ["2Sx8S", "2Sx8H", "2Sx8D", "2Sx8C"]
    assert ways("8H 3D 3C KH")[-1] == "2S"
