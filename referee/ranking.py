"""Rank totals, in games where the highest wins and in games where the lowest wins."""

from collections.abc import Mapping
from enum import Enum
from typing import TypeVar

Key = TypeVar("Key")


class Ranking(Enum):
    HIGHEST_WINS = "highest"
    LOWEST_WINS = "lowest"

    @property
    def sign(self) -> int:
        """Multiply a total by this to get a number for which higher is better."""
        return 1 if self is Ranking.HIGHEST_WINS else -1

    def best_first(self, figures: Mapping[Key, int]) -> list[Key]:
        """Return the keys, sorted from the best figure to the worst. Ties keep their order."""
        return sorted(figures, key=figures.__getitem__, reverse=self is Ranking.HIGHEST_WINS)

    def leaders(self, figures: Mapping[Key, int]) -> list[Key]:
        """Return the keys that have the best figure."""
        best = max(figures.values()) if self is Ranking.HIGHEST_WINS else min(figures.values())
        return [key for key, figure in figures.items() if figure == best]

    def ranks(self, figures: Mapping[Key, int]) -> dict[Key, int]:
        """Return each key's rank, best first. Ties share a rank, as in 1, 1, 3."""
        ranks, rank, previous = {}, 0, None
        for position, key in enumerate(self.best_first(figures), 1):
            if figures[key] != previous:
                rank, previous = position, figures[key]
            ranks[key] = rank
        return ranks
