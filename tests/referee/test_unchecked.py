"""Every ruling says what couldn't be checked."""

import pytest

from referee.games import GAMES
from tests.croupier import TRICK_TABLES
from tests.helpers import check, record
from tests.seeded_hands import random_hands

WON = {"points": {"Anna": 67}}
PIK, KAALI = dict(GAMES["pik-dame"].example), dict(GAMES["kaali-teeri"].example)
NO_AUCTION = KAALI | {"bids": None, "bidder": "Anna", "bid": 165}


def with_tricks(*changed):
    return PIK | {"tricks": [*changed, *PIK["tricks"][len(changed) :]]}


@pytest.mark.parametrize(
    ("played", "expected"),
    [
        (record("pik-dame", PIK), []),
        (record("pik-dame", {}), []),
        (record("pik-dame", {"misdeal": True}), []),
        (record("pik-dame", with_tricks("JH ? KH 7H")), []),
        (record("pik-dame", WON, {"scores": {"Ben": 67}}), [("cards", [1, 2])]),
        (record("pik-dame", PIK, {"awarded": {"Ben": 5}}), [("cards", [2])]),
        (record("pik-dame", with_tricks("JH JH KH 7H")), [("contradiction", [1])]),
        (record("pik-dame", {"moves": "7H 8H"}), [("unfinished", [1])]),
        (record("pik-dame", with_tricks("JH ? KH 7H", "9S ? QS AS")), [("unknown_cards", [1])]),
        (record("two-ten-jack", dict(GAMES["two-ten-jack"].example)), [("stock", [1])]),
        (record("kaali-teeri", NO_AUCTION), [("auction", [1])]),
        (
            record("pik-dame", {"points": {"Anna": 1}}, claimed={"Anna": 5}),
            [("cards", [1]), ("totals", [])],
        ),
    ],
)
def test_each_gap(played, expected):
    verdict = check(played, "summary")
    assert [(entry["code"], entry["hands"]) for entry in verdict["unchecked"]] == expected
    assert verdict["ruling"].endswith(" ".join(entry["message"] for entry in verdict["unchecked"]))
    assert not (expected and "No illegal play was found" in verdict["ruling"])


def test_the_hands_are_named_unless_it_is_all_of_them_or_too_many():
    def message(*hands):
        return check(record("pik-dame", *hands))["unchecked"][0]["message"]

    sentence = "The cards played weren't recorded, so the play couldn't be checked."
    assert message(WON, WON) == sentence
    assert message(PIK, WON, WON) == f"Hands 2 and 3: {sentence}"
    assert message(PIK, *[WON] * 6) == f"In 6 of the hands: {sentence}"


@pytest.mark.parametrize(("game", "seats"), TRICK_TABLES)
def test_a_ruling_that_admits_no_gap_misses_no_revoke(game, seats):
    for hand in random_hands(game, seats, 10, revoke=True):
        for upto in (None, hand.revoke[1] + 1):
            for deal in (False, True):
                verdict = check(hand.record(deal=deal, upto=upto), "summary")
                assert verdict["unchecked"] or not verdict["valid"]
