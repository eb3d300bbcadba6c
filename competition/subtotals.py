"""Split each player's sums by evening or by round."""

from collections.abc import Iterable
from typing import TypeAlias

from competition import evenings
from competition.matches import CountedMatch
from competition.players import Player
from competition.ranking import Sums, bye_sums, match_sums
from competition.season import Season

Subtotals: TypeAlias = dict[Player, dict[str, Sums]]
UNDATED = "undated"


def by_evening(season: Season) -> Subtotals:
    evenings.warn_of_missing_dates(season.counted, season.attention)
    matches = ((day.isoformat() if day else UNDATED, counted) for day, counted in season.by_date)
    return _added_up(season, matches, [bye.event.date for _, bye in season.byes])


def by_round(season: Season) -> Subtotals:
    """A match that names no round is left out."""
    matches = ((one.labels["round"], one) for one in season.counted if "round" in one.labels)
    return _added_up(season, matches, [str(bye.round) for _, bye in season.byes])


def _added_up(
    season: Season, matches: Iterable[tuple[str, CountedMatch]], columns_of_byes: Iterable[str]
) -> Subtotals:
    subtotals: Subtotals = {}

    def add(player: Player, column: str, sums: Sums) -> None:
        if (earlier := subtotals.setdefault(player, {}).setdefault(column, sums)) is not sums:
            earlier.add(sums)

    for column, counted in matches:
        all_sums = match_sums(counted.summary.results, counted.is_provisional, season.method)
        for player, sums in zip(counted.players, all_sums, strict=True):
            add(player, column, sums)
    for column, (player, bye) in zip(columns_of_byes, season.byes, strict=True):
        add(player, column, bye_sums(bye.event, season.method))
    return subtotals
