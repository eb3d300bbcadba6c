"""Measure how often the right repair for one mistyped card is offered, and offered first."""

import random
import sys

import orjson

from notation.uploads import Upload
from service.usecases import checking
from tests import croupier


def measure(game: str, deal: bool, one_key: bool, trials: int) -> tuple[int, int, int]:
    """Count the slips that contradict the record, the right repairs offered, and those first."""
    rng = random.Random(f"{game} {deal}")
    sizes = [seats for slug, seats in croupier.MEASURED_TABLES if slug == game]
    seen = offered = first = 0
    while seen < trials:
        hand = croupier.play(game, rng.choice(sizes), rng)
        repair = croupier.mistype(hand, rng, one_key)
        verdict = checking.check(Upload(orjson.dumps(hand.record(deal=deal))))
        if any(finding["kind"] == "contradiction" for finding in verdict["findings"]):
            repair_ids = [offer["id"] for offer in verdict["hands"][0]["repairs"]]
            seen += 1
            offered += repair in repair_ids
            first += [repair] == repair_ids[:1]
    return seen, offered, first


def main(trials: int) -> None:
    kinds = [(deal, one_key) for one_key in (False, True) for deal in (False, True)]
    rows = {
        game: [measure(game, *kind, trials) for kind in kinds] for game in dict(croupier.TABLES)
    }
    rows["all"] = [
        tuple(map(sum, zip(*kind, strict=True))) for kind in zip(*rows.values(), strict=True)
    ]
    print("| game | offered | any card, no deal | with deal | one key, no deal | with deal |")
    print("|---|---|---|---|---|---|")
    for game, counts in rows.items():
        offered = sum(count[1] for count in counts) / sum(count[0] for count in counts)
        firsts = " | ".join(f"{first / seen:.1%}" for seen, _, first in counts)
        print(f"| {game} | {offered:.1%} | {firsts} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
