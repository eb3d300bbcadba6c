"""Build one player's record for a season: form, rating, head to head, partners and bids."""

from collections import Counter
from typing import Any

from competition import standings
from competition.matches import CountedMatch
from competition.player_results import PlayerResult
from competition.players import Player
from competition.ratings import Ratings
from competition.season import Season
from competition.summaries import Summary
from referee.games import GAMES
from schemas.problems import Refusal, fault, shorten


def career(season: Season, name_or_id: str) -> dict[str, Any]:
    """The player's record as plain data. Raises `Refusal` unless exactly one player is meant."""
    player, ratings, totals = _find_player(season, name_or_id), Ratings(), _CareerTotals()
    form = []  # the player's result in each match, by date
    for day, counted, summary in season.rate_all(ratings):
        if player in counted.players:
            result = summary.results[counted.players.index(player)]
            totals.add(result, counted, summary)
            form.append(
                counted.match.location(summary)
                | {"date": day and day.isoformat(), "total": result.total, "hands": result.hands}
                | {"place": result.place, "won": result.won, "provisional": counted.is_provisional}
                | {"progress": summary.progress, "rating": ratings.rating_of(player)}
            )
    rank, entry = next(row for row in season.ranked(ratings) if row[1].player is player)
    return standings.row(season, rank, entry) | {
        **standings.figures(entry.sums, ("average", "rating")),
        "form": form,
        "head_to_head": totals.head_to_head(),
        "partners": totals.partners(GAMES[season.game].ranking.sign if season.game else 1),
        "bids": totals.bids,
        "bids_made": totals.bids_made,
    }


def _find_player(season: Season, name_or_id: str) -> Player:
    players = season.players.look_up(name_or_id)
    if len(players) > 1:  # a shared name means the player who has no id
        players = [player for player in players if player.id is None] or players
    if len(players) != 1:
        ids = tuple(player.id for player in players[:20])
        raise Refusal("not_found", fault("no_such_player", name=shorten(name_or_id, 80), ids=ids))
    return players[0]


def _identity(player: Player) -> dict[str, Any]:
    return {"player": player.name} | ({"id": player.id} if player.id else {})


class _CareerTotals:
    def __init__(self) -> None:
        self.bids = self.bids_made = 0
        self._opponents: dict[Player, Counter[str]] = {}
        self._partners: dict[Player, Counter[str]] = {}

    def add(self, result: PlayerResult, counted: CountedMatch, summary: Summary) -> None:
        players, is_provisional = counted.players, counted.is_provisional
        self.bids += result.bids
        self.bids_made += result.bids_made
        for partner, hands, total in result.partners:
            self._partners.setdefault(players[partner], Counter()).update(hands=hands, total=total)
        for player, rival in zip(players, summary.results, strict=True):
            if result.place and rival.place and rival.side != result.side and not is_provisional:
                not_ahead = "behind" if result.place > rival.place else "level"
                outcome = "ahead" if result.place < rival.place else not_ahead
                self._opponents.setdefault(player, Counter()).update(["matches", outcome])

    def head_to_head(self) -> list[dict[str, Any]]:
        """The results against each opponent, with the most frequent opponents first."""
        columns = ("matches", "ahead", "level", "behind")
        rows = [
            _identity(player) | {name: count[name] for name in columns}
            for player, count in self._opponents.items()
        ]
        return sorted(rows, key=lambda row: -row["matches"])

    def partners(self, sign: int) -> list[dict[str, Any]]:
        """The results with each partner, with the best average first."""
        rows = [_identity(player) | dict(sums) for player, sums in self._partners.items()]
        for row in rows:
            row["average"] = round(row["total"] / row["hands"], 2)
        return sorted(rows, key=lambda row: (-sign * row["average"], -row["hands"]))
