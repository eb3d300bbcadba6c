"""Add up each player's results over many matches, and rank the players."""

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
    """The settings that decide how players are ranked."""

    rank_by: tuple[str, ...] = ("total",)  # each later criterion breaks the remaining ties
    min_hands: int = 0
    best: int | None = None  # count only this many of each player's best matches
    provisional: bool = False  # whether to count the complete hands of an incomplete match
    date_order: str | None = None  # how to read a date that could be two days


DEFAULT_METHOD = Method()


@dataclass(slots=True)
class Entry:
    player: Player
    total: int = 0
    matches: int = 0
    wins: int = 0
    hands: int = 0
    # The remaining fields cover all the player's matches, even when only the best count.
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

    def add_match(self, total: int, won: bool, hands: int) -> None:
        self.total += total
        self.matches += 1
        self.wins += won
        self.hands += hands


class Leaderboard:
    """The running totals of every player, for one game."""

    def __init__(self, ranking: Ranking, method: Method) -> None:
        self._sign, self._method = ranking.sign, method
        self._entries: dict[Player, Entry] = {}

    def __len__(self) -> int:
        return len(self._entries)

    def add(
        self, players: Sequence[Player], results: Sequence[PlayerResult], provisional: bool
    ) -> None:
        for player, result in zip(players, results, strict=True):
            entry = self._entries.get(player) or self._entries.setdefault(player, Entry(player))
            if self._method.best:  # `ranked` adds up the best matches, once all are known
                entry.results.append((result.total, result.won, result.hands))
            else:
                entry.add_match(result.total, result.won, result.hands)
            entry.illegal_plays += result.illegal_plays
            entry.doubtful_plays += result.doubtful_plays
            entry.played += 1
            entry.hands_played += result.hands
            entry.provisional |= provisional

    def hide_doubtful_plays(self) -> None:
        for entry in self._entries.values():
            entry.illegal_plays, entry.doubtful_plays = (
                entry.illegal_plays - entry.doubtful_plays,
                0,
            )

    def ranked(self, rating_of: Callable[[Player], float | None]) -> list[tuple[int | None, Entry]]:
        """Each entry with its rank. Ties are listed by their totals, and the unranked come last."""
        for entry in self._entries.values():
            entry.rating = rating_of(entry.player)
            for result in nlargest(self._method.best or 0, entry.results, key=self._match_value):
                entry.add_match(*result)
            entry.results = []
        rows = [(self._sort_key(entry), entry) for entry in self._entries.values()]
        rows.sort(key=lambda row: (row[0], self._sign * row[1].total), reverse=True)
        ranked: list[tuple[int | None, Entry]] = []
        unranked: list[tuple[int | None, Entry]] = []
        rank, last_key = 0, None
        for key, entry in rows:
            if entry.hands_played < self._method.min_hands:
                unranked.append((None, entry))
                continue
            if key != last_key:
                rank, last_key = len(ranked) + 1, key
            ranked.append((rank, entry))
        return ranked + unranked

    def _sort_key(self, entry: Entry) -> list[float | Fraction]:
        """The entry's figure for each ranking criterion, signed so that higher is better."""
        figures = []
        for name in self._method.rank_by:
            figure, sign = getattr(entry, name), self._sign if name in ("total", "average") else 1
            figures.append(-inf if figure is None else sign * figure)
        return figures

    def _match_value(self, result: tuple[int, bool, int]) -> tuple[bool, float, int, bool]:
        """The sort key for choosing a player's best matches: those that help their rank most."""
        total, won, hands = result
        criterion = self._method.rank_by[0]
        main_figure = {"wins": won, "average": self._sign * total / (hands or 1)}.get(criterion, 0)
        return hands > 0, main_figure, self._sign * total, won
