"""Add up each player's results over many matches, and rank the players and their teams."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from heapq import nlargest
from math import inf
from typing import Self, TypeAlias, TypeVar

from competition import place_points
from competition.events.event import Event
from competition.player_results import PlayerResult
from competition.players import Player
from referee.ranking import Ranking
from schemas import spelling
from schemas.ranking import CRITERIA, Method

Figure: TypeAlias = int | float | Fraction


@dataclass(slots=True)
class Sums:
    """What the criteria in `schemas/ranking.py` are worked out from."""

    total: int = 0
    scored: int = 0  # the total without byes
    hands: int = 0
    matches: int = 0
    decided: int = 0  # the matches that could have been won so far
    wins: int = 0
    place_points: Fraction | int = 0
    byes: int = 0
    rating: float = 0
    rated: int = 0  # how many players' ratings are in that sum

    def add(self, other: Self) -> None:
        self.total += other.total
        self.scored += other.scored
        self.hands += other.hands
        self.matches += other.matches
        self.decided += other.decided
        self.wins += other.wins
        self.place_points += other.place_points
        self.byes += other.byes
        self.rating += other.rating
        self.rated += other.rated

    def figure(self, name: str) -> Figure | None:
        criterion = CRITERIA[name]
        value: Figure = getattr(self, criterion.sum_of)
        if criterion.per is None:
            return value
        return Fraction(value) / count if (count := getattr(self, criterion.per)) else None


@dataclass(slots=True)
class Entry:
    player: Player
    sums: Sums = field(default_factory=Sums)
    # The remaining fields cover all the player's matches, even when only the best count.
    illegal_plays: int = 0
    doubtful_plays: int = 0
    played: int = 0
    hands_played: int = 0
    provisional: bool = False
    results: list[Sums] = field(default_factory=list)  # until the best have been chosen


@dataclass(slots=True)
class Team:
    name: str
    sums: Sums = field(default_factory=Sums)
    counted: list[Entry] = field(default_factory=list)


Row = TypeVar("Row", Entry, Team)


def match_sums(results: Sequence[PlayerResult], provisional: bool, method: Method) -> list[Sums]:
    """What one match adds for each of its players."""
    is_wanted = "place_points" in method.rank_by and not provisional
    points = place_points.of_match(results, method.place_points) if is_wanted else {}
    return [
        Sums(one.total, one.total, one.hands, 1, not provisional, one.won, points.get(index, 0))
        for index, one in enumerate(results)
    ]


def bye_sums(event: Event, method: Method) -> Sums:
    points: Fraction | int | None = event.bye_place_points
    if points is None:
        points = Fraction(sum(method.place_points), len(method.place_points))
    wins = int(event.bye_wins)
    return Sums(event.bye_total, decided=wins, wins=wins, place_points=points, byes=1)


class Leaderboard:
    """The running totals of every player, for one game."""

    def __init__(self, ranking: Ranking, method: Method) -> None:
        self._sign, self._method = ranking.sign, method
        self._entries: dict[Player, Entry] = {}

    def __len__(self) -> int:
        return len(self._entries)

    def add_sums(self, player: Player, sums: Sums) -> Entry:
        entry = self._entries.get(player) or self._entries.setdefault(player, Entry(player))
        if self._method.best:  # `ranked` adds up the best matches, once all are known
            entry.results.append(sums)
        else:
            entry.sums.add(sums)
        return entry

    def add(
        self, players: Sequence[Player], results: Sequence[PlayerResult], provisional: bool
    ) -> None:
        all_sums = match_sums(results, provisional, self._method)
        for player, result, sums in zip(players, results, all_sums, strict=True):
            entry = self.add_sums(player, sums)
            entry.illegal_plays += result.illegal_plays
            entry.doubtful_plays += result.doubtful_plays
            entry.played += 1
            entry.hands_played += result.hands
            entry.provisional |= provisional

    def hide_doubtful_plays(self) -> None:
        for entry in self._entries.values():
            entry.illegal_plays -= entry.doubtful_plays
            entry.doubtful_plays = 0

    def ranked(self, rating_of: Callable[[Player], float | None]) -> list[tuple[int | None, Entry]]:
        """Each entry with its rank. Ties are listed by their totals, and the unranked come last."""
        entries = [entry for entry in self._entries.values() if entry.player.has_row]
        for entry in entries:
            rating = rating_of(entry.player)
            entry.sums.rating, entry.sums.rated = rating or 0, rating is not None
            for result in nlargest(self._method.best or 0, entry.results, key=self._match_value):
                entry.sums.add(result)
            entry.results = []
        least = self._method.min_hands
        return self._with_ranks(entries, lambda e: e.player.is_ranked and e.hands_played >= least)

    def teams(self, entries: Iterable[Entry]) -> list[tuple[int | None, Team]]:
        """Rank the teams by their players' sums. The entries must be in ranked order."""
        teams: dict[str, Team] = {}
        for entry in entries:
            member = entry.player.member
            if member and member.team and entry.player.is_ranked:
                team = teams.setdefault(spelling.name_key(member.team), Team(member.team))
                if len(team.counted) < (self._method.team_best or inf):
                    team.counted.append(entry)
                    team.sums.add(entry.sums)
        return self._with_ranks(teams.values(), lambda _: True)

    def _with_ranks(
        self, rows: Iterable[Row], is_ranked: Callable[[Row], bool]
    ) -> list[tuple[int | None, Row]]:
        keyed = [([self._signed(row.sums, n) for n in self._method.rank_by], row) for row in rows]
        keyed.sort(key=lambda pair: (pair[0], self._signed(pair[1].sums, "total")), reverse=True)
        ranked: list[tuple[int | None, Row]] = []
        unranked: list[tuple[int | None, Row]] = []
        rank, last_key = 0, None
        for key, row in keyed:
            if not is_ranked(row):
                unranked.append((None, row))
                continue
            if key != last_key:
                rank, last_key = len(ranked) + 1, key
            ranked.append((rank, row))
        return ranked + unranked

    def _signed(self, sums: Sums, name: str) -> Figure:
        """The figure for one criterion, signed so that higher is better."""
        figure, sign = sums.figure(name), self._sign if CRITERIA[name].is_score else 1
        return -inf if figure is None else sign * figure

    def _match_value(self, result: Sums) -> tuple[bool, Figure, Figure, int]:
        """The sort key for choosing a player's best matches: those that help their rank most."""
        figures = (self._signed(result, name) for name in (self._method.rank_by[0], "total"))
        return bool(result.hands or result.byes), next(figures), next(figures), result.wins
