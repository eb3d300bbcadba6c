"""Random hands with a slip in them: how often it is repaired, and what is true of every repair."""

import copy
import json
import random
from math import sqrt

import pytest

from benchmarks import slips as benchmark
from notation.defaults import Defaults
from service.usecases.repairing import Repairer
from tests import croupier, mistakes
from tests.helpers import check, faults, upload
from tests.seeded_hands import every_table, forms, random_hands
from tests.sweeps import sweep

# For each kind of slip and each outcome, the lowest and the highest share of trials.
TARGETS = {
    "One `?`": {"scored": (1, 1), "scored wrongly": (0, 0)},
    "Two `?`": {"scored": (0.85, 1), "scored wrongly": (0, 0)},
    "Three `?`": {"scored": (0.78, 1), "scored wrongly": (0, 0)},
    "Swap": {
        "every accusation doubtful": (1, 1),
        "true repair first": (0.75, 1),
        "in the first three": (0.95, 1),
    },
    "Seat order": {"every accusation doubtful": (1, 1), "true repair first": (0.9, 1)},
    "Card left out": {"true repair offered": (0.98, 1), "in the first three": (0.9, 1)},
    "Two mistyped": {"true repair offered": (0.85, 1)},
    "A real revoke": {"doubtful": (0, 0.45)},
}
MISTAKES = [mistakes.swap, mistakes.leave_out, mistakes.mistype]


@pytest.mark.parametrize("slip", TARGETS)
@sweep(quick=10, full=40)
def test_slips_are_recognised_and_repaired_often_enough(slip, count):
    """A small sample may miss by two standard errors. The benchmark has a large one."""
    counts = benchmark.measure(slip, count)
    for outcome, (least, most) in TARGETS[slip].items():
        outcomes = counts[outcome]["all"]
        least_seen = least - 2 * sqrt(least * (1 - least) / outcomes.total())
        assert least_seen <= benchmark.share(outcomes) <= most, outcome


def accusations(verdict):
    return [finding for finding in verdict["findings"] if finding["kind"] == "illegal"]


def with_hand(record, hand):
    return record | {"hands": [hand]}


@every_table
def test_a_repair_gives_its_scores_and_leaves_fewer_findings(game, seats):
    rng, offered = random.Random(0), 0
    for hand in random_hands(game, seats, 12):
        claimed = (
            {"claimed": check(hand.record())["hands"][0]["scores"]} if rng.random() < 0.5 else {}
        )
        mistake = rng.choice(MISTAKES + [mistakes.seat_order] * (game != "chinese-ten"))
        written = mistakes.as_record(hand, mistake(hand, rng), rng.random() < 0.3, **claimed)
        verdict = check(written, "replay")
        repairs = verdict["hands"][0].get("repairs", [])
        assert len({repair["id"] for repair in repairs}) == len(repairs) <= 6
        for repair in repairs:
            again = check(with_hand(written, repair["hand"]))
            assert again["hands"][0]["scores"] == repair["scores"] is not None
            if verdict["hands"][0]["status"] == "complete":
                assert len(faults(again)) < len(faults(verdict))
        if claimed and repairs and mistake is not mistakes.mistype:
            assert repairs[0]["scores"] == claimed["claimed"]
        offered += len(repairs)
    assert offered


@every_table
def test_a_swap_anywhere_in_a_list_of_moves_puts_every_accusation_in_doubt(game, seats):
    rng, accused = random.Random(0), 0
    for hand in random_hands(game, seats, 20):
        index = rng.randrange(len(hand.moves) - 1)
        hand.moves[index : index + 2] = hand.moves[index + 1], hand.moves[index]
        illegal = accusations(check(hand.record("moves"), "summary"))
        assert all(finding["doubtful"] for finding in illegal)
        accused += bool(illegal)
    assert accused or game == "chinese-ten"  # where a swap is mostly a contradiction


@pytest.mark.parametrize(("game", "seats"), croupier.TRICK_TABLES)
def test_names_or_the_deal_leave_no_doubt_of_a_revoke(game, seats):
    for hand in random_hands(game, seats, 5, revoke=True):
        for written in (hand.record(deal=True), hand.record("named"), hand.record("columns")):
            verdict = check(written)
            assert not any(finding["doubtful"] for finding in accusations(verdict))
            assert not verdict["hands"][0].get("repairs")


def test_swapped_columns_are_offered_as_a_repair_but_put_no_accusation_in_doubt():
    offered = 0
    for hand in random_hands("etori", 4, 20):
        written, right = hand.record("columns"), hand.hand("columns")
        trick = written["hands"][0]["tricks"][6]
        trick["Anna"], trick["Ben"] = trick["Ben"], trick["Anna"]
        verdict = check(written)
        if accusations(verdict)[1:]:
            offered += 1
            assert not any(finding["doubtful"] for finding in accusations(verdict))
            assert right in [repair["hand"] for repair in verdict["hands"][0]["repairs"]]
    assert offered


def test_a_capture_that_was_not_written_down_is_doubted_where_it_trips_up_later_cards():
    doubted = 0
    for hand in random_hands("chinese-ten", 3, 10):
        right = json.dumps(hand.record())
        index = next(index for index, (_, move) in enumerate(hand.moves) if "x" in move)
        hand.moves[index] = hand.moves[index][0], hand.moves[index][1].split("x")[0]
        illegal = accusations(check(hand.record()))
        assert {finding["doubtful"] for finding in illegal[1:]} <= {True}
        if illegal[1:]:
            doubted += 1
            repairer = Repairer(upload(hand.record()), Defaults())
            assert repairer.apply(1, illegal[0]["doubt"]["repair"]) == right
    assert doubted


def test_a_slip_that_changes_the_losers_puts_the_next_hands_accusations_in_doubt():
    handed_on = 0
    for hand in random_hands("kakeya-toranpu", 4, 20):
        loser = min((scores := check(hand.record())["hands"][0]["scores"]), key=scores.get)
        written = mistakes.as_record(hand, mistakes.seat_order(hand)) | {"options": {"stones": 9}}
        written["hands"].append({"dealer": loser})
        verdict = check(written)
        if verdict["hands"][0].get("repairs"):
            assert all(finding["doubtful"] for finding in accusations(verdict))
            handed_on += any(finding["hand"] == 2 for finding in accusations(verdict))
    assert handed_on


def test_an_assumed_dealer_puts_every_accusation_in_columns_in_doubt():
    accused = 0
    for hand in random_hands("pik-dame", 4, 100):
        written = hand.record("columns")
        dealer = written["hands"][0].pop("dealer")
        verdict = check(written)
        if illegal := accusations(verdict):
            accused += 1
            assert all(finding["doubtful"] for finding in illegal)
            assert dealer in [
                repair["hand"].get("dealer") for repair in verdict["hands"][0]["repairs"]
            ]
    assert accused


@every_table
def test_doubt_is_the_same_at_every_detail(game, seats):
    rng = random.Random(0)
    for hand in random_hands(game, seats, 5):
        written = mistakes.as_record(hand, mistakes.swap(hand, rng))
        brief, full = check(written, "summary"), check(written)
        assert (brief["findings"], brief["ruling"]) == (full["findings"], full["ruling"])
        assert "repairs" not in brief["hands"][0]


def add_slips(hand, rng):
    """Makes one to four random slips in the hand."""
    moves = hand.moves
    for _ in range(rng.randint(1, 4)):
        index = rng.randrange(len(moves) - 1)
        name, move = moves[index]
        match rng.randrange(6):
            case 0:
                moves[index : index + 2] = moves[index + 1], moves[index]
            case 1:
                del moves[index]
            case 2:
                moves[index] = name, rng.choice(croupier.FULL_PACK)
            case 3:
                del moves[max(index, 6) :]
            case _:
                moves[index] = name, rng.choice(["?", "x".join(["?", *move.split("x")[1:]])])


@every_table
def test_any_mix_of_slips_gets_a_verdict_whose_repairs_can_be_read(game, seats):
    rng = random.Random(0)
    for hand in random_hands(game, seats, 8):
        add_slips(hand, rng)
        written = copy.deepcopy(rng.choice(forms(hand)))
        if game not in ("etori", "kakeya-toranpu") and rng.random() < 0.3:
            del written["hands"][0]["dealer"]
        if rng.random() < 0.3:
            written["claimed"] = {"Anna": 1}
        for repair in check(written, "replay")["hands"][0].get("repairs", [])[:2]:
            again = check(with_hand(written, repair["hand"]), "summary")
            assert again["hands"][0]["scores"] == repair["scores"]
