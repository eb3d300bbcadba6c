"""Measure how Cardref judges a legal hand with a slip of the pen, and a hand with a real revoke."""

import random
import sys
from collections import Counter, defaultdict
from functools import partial

import orjson

from notation.uploads import Upload
from service.usecases import checking
from tests import croupier, mistakes

GAMES = list(dict(croupier.TRICK_TABLES))


def verdict_of(record):
    return checking.check(Upload(orjson.dumps(record)))


def accusations(verdict):
    return [finding for finding in verdict["findings"] if finding["kind"] == "illegal"]


def true_repair_rank(hand, verdict):
    """Return the position of the repair that restores the hand, from 1, or None if not offered."""

    def comparable(written):
        # A card that was left out comes back without its declaration.
        cards = [[move.split("=")[0] for move in trick.split()] for trick in written["tricks"]]
        return cards, {key: value for key, value in written.items() if key != "tricks"}

    original = comparable(hand.hand())
    offered = [comparable(repair["hand"]) for repair in verdict["hands"][0].get("repairs", ())]
    return offered.index(original) + 1 if original in offered else None


def unknown_cards(count, hand, rng):
    record = mistakes.as_record(hand, mistakes.forget(hand, rng, count))
    scores = verdict_of(record)["hands"][0]["scores"]
    right = verdict_of(hand.record())["hands"][0]["scores"]
    return {"scored": scores is not None, "scored wrongly": scores not in (None, right)}


def misordered(blunder, hand, rng):
    verdict = verdict_of(mistakes.as_record(hand, blunder(hand, rng)))
    if not (accused := accusations(verdict)):
        changed = verdict["totals"] != verdict_of(hand.record())["totals"]
        return {"accuses": False, "changes a score with no trace": changed}
    rank = true_repair_rank(hand, verdict)
    return {
        "accuses": True,
        "changes a score with no trace": False,
        "every accusation doubtful": all(finding["doubtful"] for finding in accused),
        "true repair first": rank == 1,
        "in the first three": rank in (1, 2, 3),
    }


def wrong_cards(blunder, hand, rng):
    rank = true_repair_rank(hand, verdict_of(mistakes.as_record(hand, blunder(hand, rng))))
    return {"true repair offered": rank is not None, "in the first three": rank in (1, 2, 3)}


def revoke(hand, rng):
    accused = accusations(verdict_of(hand.record()))
    outcome = {"found": hand.revoke[0] in [finding["player"] for finding in accused]}
    return outcome | ({"doubtful": accused[0]["doubtful"]} if accused else {})


SLIPS = {
    "One `?`": partial(unknown_cards, 1),
    "Two `?`": partial(unknown_cards, 2),
    "Three `?`": partial(unknown_cards, 3),
    "Swap": partial(misordered, mistakes.swap),
    "Seat order": partial(misordered, mistakes.seat_order),
    "Card left out": partial(wrong_cards, mistakes.leave_out),
    "Two mistyped": partial(wrong_cards, mistakes.mistype),
    "A real revoke": revoke,
}


def measure(slip, trials):
    """Count how often each outcome did and didn't happen, for each game and for all games."""
    counts = defaultdict(lambda: defaultdict(Counter))
    for game, seats in (table for table in croupier.MEASURED_TABLES if table[0] in GAMES):
        rng = random.Random(f"{slip} {game} {seats}")
        for _ in range(trials):
            hand = croupier.play(game, seats, rng, revoke=SLIPS[slip] is revoke)
            for outcome, happened in SLIPS[slip](hand, rng).items():
                counts[outcome][game][happened] += 1
                counts[outcome]["all"][happened] += 1
    return counts


def share(count):
    return count[True] / count.total()


def main(trials):
    print(f"\n| slip | outcome | {' | '.join(GAMES)} | all |\n{'|---' * (len(GAMES) + 3)}|")
    for slip in SLIPS:
        for outcome, by_game in measure(slip, trials).items():
            shares = " | ".join(f"{share(by_game[game]):.1%}" for game in (*GAMES, "all"))
            print(f"| {slip} | {outcome} | {shares} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
