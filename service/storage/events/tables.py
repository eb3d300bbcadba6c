"""Give each table of a round a match and a key. The caller must hold the league's lock."""

from collections.abc import Mapping, Sequence
from itertools import count, zip_longest
from typing import Any

import orjson
import sqlalchemy as sa

from competition.directing.applying import SEATED
from competition.events.club import Club
from competition.events.event import Event, Table
from notation.logs import writer as log_writer
from schemas import spelling
from schemas.league_requests import DIRECTOR
from schemas.problems import Refusal, fault
from service.settings import Settings
from service.storage import changes, decisions, keys, leagues, matches
from service.storage.changes import NewVersion
from service.storage.leagues import League
from service.storage.matches import StoredMatch
from service.storage.read_settings import LeagueFile
from service.usecases.league.league_files import JudgedFile, Overlay

_NAME_LENGTH = 40  # of the event's name within a match's, to keep its QR code easy to scan


class RoundTables:
    def __init__(
        self, db: sa.Connection, league: League, club: Club, directors_key: str, server: Settings
    ) -> None:
        self._db, self._league, self._club = db, league, club
        self._directors_key, self._server = directors_key, server
        self._stored = {stored.latest.name: stored for stored in matches.list_all(db, league)}
        self._decided = decisions.of_matches(db, league).keys()
        self._keyed = {key.name for key in keys.tables(db, league.id)}

    def seat(
        self, event: Event, number: int, rules: Mapping[str, Any], wanted: Sequence[Sequence[int]]
    ) -> list[Table]:
        """Change only the tables whose players differ. Raises `Refusal` if one has begun."""
        old_tables = event.rounds[number - 1].tables if number <= len(event.rounds) else ()
        tables = []
        for index, (old, players) in enumerate(zip_longest(old_tables, wanted), 1):
            if old and list(old.players) == list(players or ()):
                tables.append(old)
                continue
            stored = self._stored.get(old.match) if old else None
            if stored and not (self._is_untouched(stored) or stored.withdrawn):
                raise Refusal("conflict", fault("table_has_begun", table=index, round=number))
            if stored and (players is None or not self._is_untouched(stored)):
                changes.update(self._db, self._league, old.match, {"withdrawn": True})
                keys.remove_table(self._db, self._league.id, old.match)
            if players is not None:
                is_reused = stored and self._is_untouched(stored)
                name = old.match if is_reused else self._free_name(event, number, index)
                labels = {"event": event.name, "round": number, "table": index}
                self._write(Table(name, players), labels, rules, bool(is_reused))
                tables.append(Table(name, players))
        return tables

    def _is_untouched(self, stored: StoredMatch) -> bool:
        # A penalty would pass to whoever took that player's seat.
        return stored.is_blank and stored.latest.name not in self._decided

    def _free_name(self, event: Event, number: int, index: int) -> str:
        """The name has no words, as members read it in every language."""
        title = event.name[:_NAME_LENGTH].strip().replace("/", "-")
        for attempt in count(1):
            name = f"{event.date} {title} {number}-{index}" + f" ({attempt})" * (attempt > 1)
            stored = self._stored.get(name)
            is_spare = stored is None or (stored.withdrawn and self._is_untouched(stored))
            if is_spare and name not in self._keyed and name not in self._club.placements:
                break
        return name

    def _write(
        self, table: Table, labels: Mapping[str, Any], rules: Mapping[str, Any], keeps_key: bool
    ) -> None:
        db, league, name = self._db, leagues.find(self._db, self._league.id), table.match
        players = [self._club.roster.labels[player] for player in table.players]
        own = {
            rule: value
            for rule, value in rules.items()
            if league.settings["options"].get(rule) != value
        }
        settings = league.read_settings._replace(options=log_writer.options(own), json=True)
        record = {"game": league.settings["game"], "players": players, "meta": labels, "hands": []}
        file, stored = LeagueFile(orjson.dumps(record), settings, None), self._stored.get(name)
        _check(file, len(players))
        changes.add_version(db, league, stored, NewVersion.of(name, file, DIRECTOR), self._server)
        columns = {"state": SEATED, "withdrawn": False, "locked": False}
        changes.update(
            db, league, name, columns | {"revision": stored.revision + 1 if stored else 0}
        )
        if keeps_key and name in self._keyed:
            keys.set_players(db, league.id, name, players)
        else:
            keys.issue_for_table(db, league.id, name, players, self._directors_key)


def _check(file: LeagueFile, players: int) -> None:
    """Raises `Refusal` unless the game and its house rules allow a table of this size."""
    rules = spelling.game(file.settings.game)
    if players < min(rules.player_counts) or (
        rules.fixed_seats and players not in rules.player_counts
    ):
        problem = fault(
            "wrong_table_size", game=rules.name, allowed=tuple(sorted(rules.player_counts))
        )
        raise Refusal("invalid_request", problem.under("tables"))
    try:
        JudgedFile(file.matches(), Overlay()).load(0)
    except Refusal as refusal:
        raise Refusal("invalid_request", *refusal.faults) from None
