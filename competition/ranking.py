"""A league table from many matches."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from heapq import nlargest
from math import inf
from typing import NamedTuple

from competition.player_results import PlayerResult
from competition.players import Player
from referee.ranking import Ranking


class Method(NamedTuple):
    """How a table is made."""

    rank_by: tuple[str, ...] = ("total",)  # each later one breaks the ties that are left
    min_hands: int = 0
    best: int | None = None  # how many of each player's matches count
    provisional: bool = False  # whether the complete hands of an incomplete match do


USUAL_METHOD = Method()


@dataclass(slots=True)
class Entry:
    player: Player
    total: int = 0
    matches: int = 0
    wins: int = 0
    hands: int = 0
    # The rest are over all their matches, even where only the best count.
    illegal_plays: int = 0
    doubtful_plays: int = 0
    played: int = 0
    hands_played: int = 0
    provisional: bool = False
    rating: float | None = None
    results: list[tuple[int, bool, int]] = field(default_factory=list)  # total, won and hands

    @property
    def average(self) -> Fraction | None:
        return Fraction(self.total, self.hands) if self.hands else None

    def count(self, total: int, won: bool, hands: int) -> None:
        self.total += total
        self.matches += 1
        self.wins += won
        self.hands += hands


class League:
    """Of one game."""

    def __init__(self, ranking: Ranking, method: Method) -> None:
        self._sign, self._method = ranking.sign, method
        self._entries: dict[Player, Entry] = {}

    def __len__(self) -> int:
        return len(self._entries)

    def add(
        self, players: Sequence[Player], showings: Sequence[PlayerResult], provisional: bool
    ) -> None:
        for player, showing in zip(players, showings, strict=True):
            entry = self._entries.get(player) or self._entries.setdefault(player, Entry(player))
            if self._method.best:
                entry.results.append((showing.total, showing.won, showing.hands))
            else:
                entry.count(showing.total, showing.won, showing.hands)
            entry.illegal_plays += showing.illegal_plays
            entry.doubtful_plays += showing.doubtful_plays
            entry.played += 1
            entry.hands_played += showing.hands
            entry.provisional |= provisional

    def ranked(self, rating_of: Callable[[Player], float | None]) -> list[tuple[int | None, Entry]]:
        """Each entry with its rank. Ties are listed by their totals, and the unranked come last."""
        for entry in self._entries.values():
            entry.rating = rating_of(entry.player)
            for result in nlargest(self._method.best or 0, entry.results, key=self._merit):
                entry.count(*result)
            entry.results = []
        rows = [(self._figures(entry), entry) for entry in self._entries.values()]
        rows.sort(key=lambda row: (row[0], self._sign * row[1].total), reverse=True)
        ranked: list[tuple[int | None, Entry]] = []
        guests: list[tuple[int | None, Entry]] = []
        rank, last = 0, None
        for figures, entry in rows:
            if entry.hands_played < self._method.min_hands:
                guests.append((None, entry))
                continue
            if figures != last:
                rank, last = len(ranked) + 1, figures
            ranked.append((rank, entry))
        return ranked + guests

    def _figures(self, entry: Entry) -> list[float | Fraction]:
        """The higher, the better."""
        figures = []
        for name in self._method.rank_by:
            figure, sign = getattr(entry, name), self._sign if name in ("total", "average") else 1
            figures.append(-inf if figure is None else sign * figure)
        return figures

    def _merit(self, result: tuple[int, bool, int]) -> tuple[bool, float, int, bool]:
        """A player's best matches are those that do most for their rank."""
        (total, won, hands), first = result, self._method.rank_by[0]
        by_rank = {"wins": won, "average": self._sign * total / (hands or 1)}.get(first, 0)
        return hands > 0, by_rank, self._sign * total, won
