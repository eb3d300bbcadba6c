"""What Cardref makes of a legal hand with one slip of the pen, and of a real revoke. Seeded."""

import random
import sys
from collections import Counter, defaultdict
from functools import partial

import orjson

from notation.uploads import Upload
from service.usecases import checking
from tests import blunders, croupier

GAMES = list(dict(croupier.TRICK_TABLES))


def verdict_of(record):
    return checking.check(Upload(orjson.dumps(record)))


def accusations(verdict):
    return [finding for finding in verdict["findings"] if finding["kind"] == "illegal"]


def true_repairs_place(hand, verdict):
    """From 1, or None if it isn't offered."""
    right = hand.hand()

    def same(mended):
        # A card that was left out comes back without its declaration.
        cards = [[move.split("=")[0] for move in trick.split()] for trick in mended["tricks"]]
        return cards, {key: value for key, value in mended.items() if key != "tricks"}

    offered = [same(repair["hand"]) for repair in verdict["hands"][0].get("repairs", ())]
    return offered.index(same(right)) + 1 if same(right) in offered else None


def unknown_cards(count, hand, rng):
    scores = verdict_of(blunders.written(hand, blunders.forget(hand, rng, count)))["hands"][0][
        "scores"
    ]
    right = verdict_of(hand.record())["hands"][0]["scores"]
    return {"scored": scores is not None, "scored wrongly": scores not in (None, right)}


def misordered(blunder, hand, rng):
    verdict = verdict_of(blunders.written(hand, blunder(hand, rng)))
    if not (accused := accusations(verdict)):
        changed = verdict["totals"] != verdict_of(hand.record())["totals"]
        return {"accuses": False, "changes a score with no trace": changed}
    place = true_repairs_place(hand, verdict)
    return {
        "accuses": True,
        "changes a score with no trace": False,
        "every accusation doubtful": all(finding["doubtful"] for finding in accused),
        "true repair first": place == 1,
        "in the first three": place in (1, 2, 3),
    }


def wrong_cards(blunder, hand, rng):
    place = true_repairs_place(hand, verdict_of(blunders.written(hand, blunder(hand, rng))))
    return {"true repair offered": place is not None, "in the first three": place in (1, 2, 3)}


def revoke(hand, rng):
    accused = accusations(verdict_of(hand.record()))
    found = {"found": hand.revoke[0] in [finding["player"] for finding in accused]}
    return found | ({"doubtful": accused[0]["doubtful"]} if accused else {})


SLIPS = {
    "One `?`": partial(unknown_cards, 1),
    "Two `?`": partial(unknown_cards, 2),
    "Three `?`": partial(unknown_cards, 3),
    "Swap": partial(misordered, blunders.swap),
    "Seat order": partial(misordered, blunders.seat_order),
    "Card left out": partial(wrong_cards, blunders.leave_out),
    "Two mistyped": partial(wrong_cards, blunders.mistype),
    "A real revoke": revoke,
}


def measure(slip, trials):
    """For each outcome and game, and for all games: how often it was so, and how often not."""
    counts = defaultdict(lambda: defaultdict(Counter))
    for game, seats in croupier.TRICK_TABLES:
        rng = random.Random(f"{slip} {game} {seats}")
        for _ in range(trials):
            hand = croupier.play(game, seats, rng, revoke=SLIPS[slip] is revoke)
            for outcome, is_so in SLIPS[slip](hand, rng).items():
                counts[outcome][game][is_so] += 1
                counts[outcome]["all"][is_so] += 1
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
