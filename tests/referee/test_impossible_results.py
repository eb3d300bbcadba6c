"""A result is possible only if the pack can be divided into all of its figures at once."""

import random
from itertools import product

import pytest

from referee.rules.division import can_divide
from tests import score_sheets
from tests.croupier import NAMES
from tests.helpers import check, record, scores
from tests.seeded_hands import every_table


def by_name(*figures):
    return dict(zip(NAMES, figures, strict=False))


def causes(verdict):
    return [(f["code"], f["kind"], f["params"].get("cause")) for f in verdict["findings"]]


@pytest.mark.parametrize("field", ["points", "scores"])
@pytest.mark.parametrize(
    "figures", [(-50, -50, 117, 50), (-20, -20, 50, 57), (1, 1, 1, 64), (116, -49, 0, 0)]
)
def test_pik_dame_results_that_no_deal_gives_count_but_are_not_valid(field, figures):
    verdict = check(record("pik-dame", {field: by_name(*figures)}))
    assert (verdict["valid"], scores(verdict)) == (False, list(figures))
    assert {kind for _, kind, _ in causes(verdict)} == {"mismatch"}
    assert "The results add up" not in verdict["ruling"]


CONTRACT = {"bidder": "Anna", "bid": 150, "partners": []}
BONUS = {"red_fives_bonus": 10}


@pytest.mark.parametrize(
    ("game", "options", "hand", "cause"),
    [
        ("kaali-teeri", {}, CONTRACT | {"points": by_name(225, 5, 5, 5, 5, 5)}, "division"),
        ("chinese-ten", {}, {"points": by_name(2, 2, 2, 274)}, "division"),
        ("chinese-ten", {}, {"scores": by_name(-68, -68, -68, 204)}, "division"),
        ("chinese-ten", {"capture_optional": True}, {"points": by_name(109, 100)}, "division"),
        ("chinese-ten", BONUS, {"points": by_name(11, 199), "red_fives": "Anna"}, "red_fives"),
        ("chinese-ten", BONUS, {"scores": by_name(-84, 84), "red_fives": "Anna"}, "red_fives"),
    ],
)
def test_other_games(game, options, hand, cause):
    seats = len(hand.get("points") or hand["scores"])
    verdict = check(record(game, hand, seats=seats, options=options))
    assert causes(verdict)[0] == ("score_impossible", "mismatch", cause)
    assert (verdict["valid"], verdict["hands"][0]["status"]) == (False, "complete")


def test_a_side_with_impossible_points_is_not_valid():
    verdict = check(record("kaali-teeri", CONTRACT | {"side_points": 187}))
    assert causes(verdict) == [("count_impossible", "mismatch", None)]


@every_table
def test_a_result_that_was_really_played_is_possible(game, seats):
    match = score_sheets.scored_match(game, seats, random.Random(1), 25)
    as_scores = [{"scores": hand["scores"]} for hand in match.verdict["hands"]]
    for verdict in (match.verdict, check(record(game, *as_scores, seats=seats))):
        assert [finding for finding in verdict["findings"] if finding["kind"] == "mismatch"] == []


def test_division_agrees_with_trying_every_way_to_share_out_the_cards():
    values = [-50, 11, 11, 10, 4, 3, 3, 2]
    possible = set()
    for owners in product(range(3), repeat=len(values)):
        piles = (
            [v for v, owner in zip(values, owners, strict=True) if owner == n] for n in range(3)
        )
        possible.add(tuple(map(sum, piles)))
    for first, second in product(range(-52, 47), repeat=2):
        figures = first, second, sum(values) - first - second
        assert can_divide(values, figures) == (figures in possible), figures
