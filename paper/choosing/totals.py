"""Weigh the ways to read each row by how well they fit the totals that the table wrote.

Each total ties a whole column together, and each row ties the columns together. Trying every
combination would take too long, so the totals and the rows pass their evidence back and forth, by
belief propagation.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from heapq import nlargest
from itertools import accumulate
from math import prod
from typing import TypeAlias

from paper.choosing.rows import MISTAKE_WEIGHT, Candidate
from paper.readings import Reading
from referee.record import Person, Totals

Distribution: TypeAlias = Mapping[int | None, float]
"""How likely each sum is. None stands for a sum that can't be worked out."""
_PASSES, _SUMS_KEPT = 3, 30


def weigh(
    rows: Sequence[Sequence[Candidate]], written: Mapping[Person, Reading], opening: Totals
) -> tuple[list[list[float]], dict[Person, Distribution]]:
    """Return each candidate's probability, and each player's total according to the rows."""
    # For each player, row and candidate: how well that player's total fits the candidate.
    fits = {name: [[1.0] * len(row) for row in rows] for name in written}
    sums: dict[Person, Distribution] = {}

    def probabilities(index: int, without: Person | None = None) -> list[float]:
        others = [fit[index] for name, fit in fits.items() if name != without]
        weights = [one.weight * prod(fit[n] for fit in others) for n, one in enumerate(rows[index])]
        total_weight = sum(weights)
        return [weight / total_weight for weight in weights]

    for _ in range(_PASSES):
        for name, total in written.items():
            scores = [[_score(candidate, name) for candidate in row] for row in rows]
            distributions = [
                _merged(zip(own, probabilities(index, name), strict=True))
                for index, own in enumerate(scores)
            ]
            start: Distribution = {opening[name]: 1}
            nothing: Distribution = {0: 1}
            above = list(accumulate(distributions, _add, initial=start))
            below = list(accumulate(reversed(distributions), _add, initial=nothing))[::-1]
            sums[name] = above[-1]
            for index, own in enumerate(scores):
                if len(distributions[index]) > 1:
                    rest = _add(above[index], below[index + 1])
                    fits[name][index] = [_fit(_add(rest, {score: 1}), total) for score in own]
    return [probabilities(index) for index in range(len(rows))], sums


def _score(candidate: Candidate, name: Person) -> int | None:
    return None if candidate.scores is None else candidate.scores.get(name, 0)


def _merged(entries: Iterable[tuple[int | None, float]]) -> Distribution:
    distribution: dict[int | None, float] = defaultdict(float)
    for value, probability in entries:
        distribution[value] += probability
    return dict(nlargest(_SUMS_KEPT, distribution.items(), key=lambda entry: entry[1]))


def _add(first: Distribution, second: Distribution) -> Distribution:
    return _merged(
        (None if a is None or b is None else a + b, one * other)
        for a, one in first.items()
        for b, other in second.items()
    )


def _fit(sums: Distribution, total: Reading) -> float:
    """A total may be missing or wrong on paper, so no sum is ruled out."""
    agreeing = sum(p * total.likelihoods.get(n, 0) for n, p in sums.items() if n is not None)
    return agreeing + MISTAKE_WEIGHT + total.likelihoods.get(None, 0)
