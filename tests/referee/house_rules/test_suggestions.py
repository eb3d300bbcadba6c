"""`house_rule_likely` finds each scoring rule that a table played by and didn't write down."""

import pytest

from tests.croupier import NAMES
from tests.helpers import check, record

CONTRACT = {"bidder": "Anna", "bid": 160, "partners": ["Cleo"]}


def figures(field, *values, **more):
    return {field: dict(zip(NAMES, values, strict=False)), **more}


def suggested(data):
    notices = [f["params"] for f in check(data)["findings"] if f["code"] == "house_rule_likely"]
    return [rule for found in notices for rule in (found["options"], found["alternative"]) if rule]


@pytest.mark.parametrize(
    ("game", "hands", "rule"),
    [
        ("pik-dame", [figures("points", -30, 117, 0, 0)], {"card_values": {"QS": -30}}),
        ("pik-dame", [figures("scores", -13, 100, 17, 0)] * 2, {"card_values": {"QS": -13}}),
        ("chinese-ten", [figures("points", 100, 90)], {"card_values": {"AH": 10, "AD": 10}}),
        ("chinese-ten", [figures("points", 109, 99)], {"card_values": {"9H": 9, "9D": 9}}),
        ("chinese-ten", [figures("points", 200, 80)], {"black_aces": "both"}),
        (
            "chinese-ten",
            [figures("points", 0, 100, 90, 90) | figures("claimed", 140, -40, -50, -50)],
            {"nothing_collects": True},
        ),
        (
            "kaali-teeri",
            [figures("points", 100, 60, 70, 40, **CONTRACT)] * 2,
            {"card_values": {"3S": 50}},
        ),
        (
            "kaali-teeri",
            [figures("claimed", 0, 95, 0, 95, **CONTRACT, side_points=155)],
            {"opponents_score": "points"},
        ),
        (
            "kaali-teeri",
            [figures("scores", 0, 95, 0, 95, **CONTRACT)],
            {"opponents_score": "points"},
        ),
        (
            "kaali-teeri",
            [figures("claimed", 300, 0, 300, 0, **CONTRACT, side_points=250)],
            {"sweep": 300},
        ),
        (
            "kaali-teeri",
            [figures("scores", 160, 0, 320, 0, 0, bidder="Anna")],
            {"share_per_call": True},
        ),
        (
            "kaali-teeri",
            [
                figures("claimed", 160, 0, 320, 0, 0, **CONTRACT, made=True)
                | {"partners": ["Cleo"] * 2}
            ],
            {"share_per_call": True},
        ),
    ],
)
def test_each_scoring_rule_is_suggested_and_clears_the_faults(game, hands, rule):
    seats = max(len(value) for value in hands[0].values() if isinstance(value, dict))
    data = record(game, *hands, seats=seats)
    assert suggested(data) == [rule]
    assert check(data | {"options": rule})["findings"] == []


def test_a_sweep_is_found_from_the_totals_alone():
    hands = [CONTRACT | {"side_points": 250}, CONTRACT | {"side_points": 200}]
    data = record("kaali-teeri", *hands) | figures("claimed", 660, 0, 660, 0)
    assert suggested(data) == [{"sweep": 500}]


def test_where_two_rules_fit_both_are_named():
    data = record("kaali-teeri", figures("scores", 160, 0, 0, 320, 0, 0), seats=6)
    assert suggested(data)[0] == {"share_per_call": True}
    assert check(data)["findings"][-1]["message"] == (
        'The house rule "A share for each call: yes" would clear the wrong score. So would '
        '"Scoring: Double bidder".'
    )


@pytest.mark.parametrize(
    "hands",
    [
        [figures("points", -45, 117, 0, 0)],
        [figures("points", -30, 117, 0, 0), *[figures("points", -50, 117, 0, 0)] * 2],
    ],
)
def test_one_slip_in_a_sum_is_not_taken_for_a_rule(hands):
    assert suggested(record("pik-dame", *hands)) == []
