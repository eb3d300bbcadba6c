"""The option `card_values`, and the totals, pars and bids that follow from it."""

import random

import pytest

from referee.rules import division
from tests import croupier
from tests.croupier import NAMES
from tests.helpers import check, faults, record, refused, scores

ACES = {"AH": 10, "AD": 10}


def points(*figures):
    return {"points": dict(zip(NAMES, figures, strict=False))}


@pytest.mark.parametrize(
    "text",
    [
        *("AH 10 AD 10", "AH 10, AD 10", "ah=10; ad=10", "A♥: 10, A♦: +10", "AH,10,AD,10"),
        "A♥ 10 / A♦ 10",
        "AH+10 AD+10",
        *("ace of hearts 10, ace of diamonds 10", "Herz Ass 10 Karo Ass 10", "紅心A 10，方塊A 10"),
    ],
)
def test_a_log_or_a_sheet_may_write_the_values_in_any_usual_way(text):
    log = f"Game: Chinese Ten\nPlayers: Anna, Ben\nOptions: card values {text}, hands 1\n"
    sheet = f"Game,Chinese Ten\nOptions,card_values,{text},hands,1\nHand,Anna,Ben\n1,100,90\n"
    for written in (log + "Points: Anna 100, Ben 90\n", sheet):
        verdict = check(written)
        assert (verdict["options"]["card_values"], verdict["options"]["hands"]) == (ACES, 1)
        assert (faults(verdict), scores(verdict)) == ([], [5, -5])


@pytest.mark.parametrize(
    ("values", "code", "place"),
    [
        ({"2S": 5}, "value_not_in_pack", ""),
        ({"XX": 5}, "not_a_card", "/XX"),
        ({"QS": "many"}, "not_a_number", "/QS"),
        ({"QS": -1001}, "number_too_large", "/QS"),
        ({"QS": -30, "Q♠": -20}, "card_valued_twice", ""),
        ("QS", "not_a_card_value", ""),
        ("-30 QS", "not_a_card_value", ""),
        (["QS"], "wrong_type", ""),
    ],
)
def test_bad_values_are_refused_at_their_place(values, code, place):
    (error,) = refused(record("pik-dame", options={"card_values": values})).errors()
    assert (error["code"], error["pointer"]) == (code, f"/options/card_values{place}")


def test_a_file_can_undo_the_values_that_come_from_outside_it():
    data = record("pik-dame", points(-50, 117, 0, 0), options={"card_values": "none"})
    assert faults(check(data, options="card_values QS -30")) == []


def test_the_highest_bid_follows_the_pack_unless_it_is_set():
    values = {"card_values": dict.fromkeys(["AS", "AH", "AD", "AC"], 35)}
    hand = {"bidder": "Anna", "bid": 350, "partners": [], "side_points": 350}
    assert faults(check(record("kaali-teeri", hand, options=values))) == []
    capped = record("kaali-teeri", hand, options=values | {"max_bid": 300})
    assert faults(check(capped)) == [("bid_too_high", "Anna")]
    assert check(record("kaali-teeri", options=values | {"packs": 2}))["options"]["max_bid"] == 700


def test_a_card_with_a_value_is_never_left_out():
    verdict = check(record("kaali-teeri", {}, seats=5, options={"card_values": {"2C": 5}}))
    assert {*croupier.FULL_PACK} - {*verdict["hands"][0]["next"]["pack"]} == {"2D", "2H"}
    crowded = {"card_values": dict.fromkeys(croupier.FULL_PACK, 5)}
    (error,) = refused(record("kaali-teeri", {}, seats=5, options=crowded)).errors()
    assert error["code"] == "too_few_worthless"


def test_results_are_checked_against_the_values():
    options = {"card_values": {"QS": -30}}
    verdict = check(record("pik-dame", points(-50, 137, 0, 0), options=options))
    assert faults(verdict) == [("points_total", None)]
    verdict = check(record("pik-dame", points(-20, -20, 70, 57), options=options))
    assert faults(verdict) == [("score_impossible", None)]


@pytest.mark.parametrize(("queen", "totals"), [(-30, [57, 117, 0, 0]), (-200, [-400, 234, 0, 0])])
def test_totals_alone_are_checked_against_the_values(queen, totals):
    def with_totals(figures):
        data = record("pik-dame", options={"card_values": {"QS": queen}})
        return check(data | {"totals": dict(zip(NAMES, figures, strict=False))})

    assert faults(with_totals(totals)) == []
    assert faults(with_totals([*totals[:3], 1])) == [("totals_impossible", None)]


def test_a_penalty_beside_totals_alone_is_placed_by_the_values():
    log = "Game: Pik Dame\nPlayers: Anna, Ben, Cleo, Dev\nOptions: card_values QS -30\n"
    log += "Totals: Anna 77, Ben 0, Cleo 0, Dev 0\nAdjustment: Anna -10\n"
    assert check(log)["totals"]["Anna"] == 77  # 87, less the penalty that it already includes


def test_a_pack_of_odd_values_is_not_searched_without_end(monkeypatch):
    searches, search = [], division._Search
    monkeypatch.setattr(division, "_Search", lambda: searches.append(search()) or searches[-1])
    values = random.Random(0).sample(range(2, 1000, 2), 52)  # no even cards make an odd pile
    assert division.can_divide(values, [6001, 7001, sum(values) - 13002])
    assert max(one.steps for one in searches) == division.MAX_STEPS + 1
