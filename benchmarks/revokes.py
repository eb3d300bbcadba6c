"""Measure how many Two-Ten-Jack revokes can be proved when the stock wasn't recorded."""

import random

from referee.match import judge
from schemas.record import loading
from tests import croupier

SPANS = {"1 to 10": range(1, 11), "11 to 20": range(11, 21), "21 to 26": range(21, 27)}


def main(trials=3000):
    rng, outcomes = random.Random(1), []
    for _ in range(trials):
        hand = croupier.play("two-ten-jack", 2, rng, revoke=True)
        proved = [not judge(loading.load(hand.record(deal=d, stock=False))).valid for d in (0, 1)]
        outcomes.append(((hand.revoke[1] + 1) // 2, *proved))
    print("\n| revoke in trick | proved by the plays | with the deal too |\n|---|---|---|")
    for label, span in (SPANS | {"any": range(27)}).items():
        _, plays, deal = zip(*(row for row in outcomes if row[0] in span), strict=True)
        print(f"| {label} | {sum(plays) / len(plays):.0%} | {sum(deal) / len(deal):.0%} |")


if __name__ == "__main__":
    main()
