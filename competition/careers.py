"""One player's season: form, rating, head to head, partners and bids."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from competition import standings
from competition.player_results import PlayerResult
from competition.players import Player
from competition.ratings import Ratings
from competition.season import Season
from referee.games import GAMES
from schemas.problems import Refusal, brief, fault


def career(season: Season, name_or_id: str) -> dict[str, Any]:
    """Raises `Refusal`."""
    player, ratings, tally = _player(season, name_or_id), Ratings(), _Tally()
    form = []
    for day, match, summary in season.rated(ratings):
        if player in match.players:
            own = summary.showings[match.players.index(player)]
            tally.add(own, match.players, summary.showings, match.is_provisional)
            form.append(
                match.sent.where(summary)
                | {"date": day and day.isoformat(), "total": own.total, "hands": own.hands}
                | {"place": own.place, "won": own.won, "provisional": match.is_provisional}
                | {"rating": ratings.of(player)}
            )
    rank, entry = next(row for row in season.ranked(ratings) if row[1].player is player)
    return standings.row(season.method, rank, entry) | {
        "average": standings.average(entry.total, entry.hands),
        "rating": entry.rating,
        "form": form,
        "head_to_head": tally.head_to_head(),
        "partners": tally.partners(GAMES[season.game].ranking.sign if season.game else 1),
        "bids": tally.bids,
        "bids_made": tally.bids_made,
    }


def _player(season: Season, name_or_id: str) -> Player:
    found = season.roll.called(name_or_id)
    if found[1:]:
        found = [one for one in found if one.id is None] or found
    if len(found) != 1:
        ids = tuple(one.id for one in found[:20])
        raise Refusal("not_found", fault("no_such_player", name=brief(name_or_id, 80), ids=ids))
    return found[0]


def _named(player: Player) -> dict[str, Any]:
    return {"player": player.name} | ({"id": player.id} if player.id else {})


class _Tally:
    def __init__(self) -> None:
        self.bids = self.bids_made = 0
        self._against: dict[Player, Counter[str]] = {}
        self._beside: dict[Player, Counter[str]] = {}

    def add(
        self,
        own: PlayerResult,
        players: Sequence[Player],
        table: Sequence[PlayerResult],
        in_play: bool,
    ) -> None:
        self.bids += own.bids
        self.bids_made += own.bids_made
        for partner, hands, total in own.partners:
            self._beside.setdefault(players[partner], Counter()).update(hands=hands, total=total)
        for player, other in zip(players, table, strict=True):
            if own.place and other.place and other.side != own.side and not in_play:
                behind = "behind" if own.place > other.place else "level"
                outcome = "ahead" if own.place < other.place else behind
                self._against.setdefault(player, Counter()).update(["matches", outcome])

    def head_to_head(self) -> list[dict[str, Any]]:
        """Those met most often first."""
        rows = [
            _named(player) | {name: count[name] for name in ("matches", "ahead", "level", "behind")}
            for player, count in self._against.items()
        ]
        return sorted(rows, key=lambda row: -row["matches"])

    def partners(self, sign: int) -> list[dict[str, Any]]:
        """The best first."""
        rows = [
            {**_named(player), **both, "average": standings.average(both["total"], both["hands"])}
            for player, both in self._beside.items()
        ]
        return sorted(rows, key=lambda row: (-sign * row["average"], -row["hands"]))
