"""Which way totals rank. The winners, the standings, the match's end and the league all ask."""

from collections.abc import Mapping
from enum import Enum
from typing import TypeVar

Who = TypeVar("Who")


class Ranking(Enum):
    HIGHEST_WINS = "highest"
    LOWEST_WINS = "lowest"

    @property
    def sign(self) -> int:
        """A total times this is the higher, the better."""
        return 1 if self is Ranking.HIGHEST_WINS else -1

    def best_first(self, figures: Mapping[Who, int]) -> list[Who]:
        """Ties keep their order."""
        return sorted(figures, key=figures.__getitem__, reverse=self is Ranking.HIGHEST_WINS)

    def leaders(self, figures: Mapping[Who, int]) -> list[Who]:
        """Those who have the best figure."""
        best = max(figures.values()) if self is Ranking.HIGHEST_WINS else min(figures.values())
        return [who for who, figure in figures.items() if figure == best]

    def ranks(self, figures: Mapping[Who, int]) -> dict[Who, int]:
        """Best first. Ties share a rank, as in 1, 1, 3."""
        ranks, rank, last = {}, 0, None
        for place, who in enumerate(self.best_first(figures), 1):
            if figures[who] != last:
                rank, last = place, figures[who]
            ranks[who] = rank
        return ranks
