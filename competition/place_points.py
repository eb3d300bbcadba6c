"""Give points for the places at one table, on the same scale whatever its size."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from competition.player_results import PlayerResult


def of_match(results: Sequence[PlayerResult], scale: tuple[int, ...]) -> dict[int, Fraction]:
    """The points by each result's index. A fixed pair has one place, and both get its points."""
    placed = {n: one for n, one in enumerate(results) if one.gets_place_points}
    sides = Counter({one.side: one.place or 0 for one in placed.values()}.values())
    points = _spread(scale, sides.total())
    by_place, ahead = {}, 0
    for place, tied in sorted(sides.items()):
        by_place[place] = sum(points[ahead : ahead + tied], Fraction()) / tied
        ahead += tied
    return {index: by_place[one.place or 0] for index, one in placed.items()}


@lru_cache(maxsize=64)
def _spread(scale: tuple[int, ...], places: int) -> list[Fraction]:
    """Stretch the scale over this many places, so that the first and the last keep their points."""
    points = []
    for place in range(places):
        below, part = divmod(Fraction(place * (len(scale) - 1), max(places - 1, 1)), 1)
        points.append(scale[below] + (part and part * (scale[below + 1] - scale[below])))
    return points
