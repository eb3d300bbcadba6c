"""Measure the default seating: its repeated meetings and its time, over several seeds."""

import time
from collections import Counter
from itertools import combinations

from competition.seating import planning
from schemas import seatings

# Players, rounds, and the most repeated meetings to accept.
TARGETS = [(16, 5, 0), (24, 5, 0), (28, 6, 0), (32, 8, 4), (100, 8, 0), (1000, 8, 0)]
MOST_SECONDS = 10
SEEDS = range(10)


def repeats(rounds):
    """Every meeting of two players after their first."""
    tables = (table for seated in rounds for table in seated.tables)
    meetings = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
    return meetings.total() - len(meetings)


def measure(players, rounds, seed):
    names = [f"Player {number}" for number in range(players)]
    request = {"game": "pik-dame", "players": names, "rounds": rounds, "seed": seed}
    started = time.perf_counter()
    seated = planning.plan(seatings.load_request(request))
    return repeats(seated), time.perf_counter() - started


if __name__ == "__main__":
    print(f"Seating Pik Dame with {len(SEEDS)} seeds")
    for players, rounds, target in TARGETS:
        counts, seconds = zip(*(measure(players, rounds, seed) for seed in SEEDS), strict=True)
        missed = " MISSED" if max(counts) > target or max(seconds) > MOST_SECONDS else ""
        print(
            f"  {players} x {rounds}: {min(counts)} to {max(counts)} repeats (target {target}), "
            f"at most {max(seconds):.2f} s{missed}"
        )
