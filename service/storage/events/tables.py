"""Give each table of a round a match and a key. The caller must hold the league's lock."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count, zip_longest
from typing import Any

import orjson
import sqlalchemy as sa

from competition.directing.applying import SEATED
from competition.events.club import Club
from competition.events.event import Event, Table
from competition.events.rounds import seating_of
from notation.logs import writer as log_writer
from schemas import spelling
from schemas.league_requests import DIRECTOR
from schemas.problems import Refusal, fault
from service.settings import Settings
from service.storage import changes, decisions, keys, leagues, matches
from service.storage.changes import NewVersion
from service.storage.events import clubs
from service.storage.leagues import League
from service.storage.matches import StoredMatch
from service.storage.read_settings import LeagueFile, ReadSettings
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
            stored = self._stored[old.match] if old else None
            is_free = stored is not None and self._is_untouched(stored)
            names = [self._club.roster.labels[player] for player in players or ()]
            if stored and list(old.players) == list(players or ()):
                if list(old.names) == names or stored.withdrawn or not is_free:
                    tables.append(old)
                    continue
            elif stored and not (is_free or stored.withdrawn):
                raise Refusal("conflict", fault("table_has_begun", table=index, round=number))
            elif stored and (players is None or not is_free):
                changes.update(self._db, self._league, old.match, {"withdrawn": True})
                keys.remove_table(self._db, self._league.id, old.match)
            if players is not None:
                name = old.match if is_free else self._free_name(event, number, index)
                labels = {"event": event.name, "round": number, "table": index}
                self._write(Table(name, players, names), labels, None if is_free else rules)
                tables.append(Table(name, players, names))
        return tables

    def follow_roster(self) -> None:
        """Give the tables that haven't begun their players' present labels."""
        for event in self._club.events.values():
            updated = event
            for number, seated in enumerate(event.rounds, 1):
                tables = self.seat(event, number, seated.options, seating_of(seated).tables)
                updated = updated.with_round(number, replace(seated, tables=tables))
            if updated != event:
                clubs.put_event(self._db, self._league, updated, self._server)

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
        self, table: Table, labels: Mapping[str, Any], rules: Mapping[str, Any] | None
    ) -> None:
        """Without `rules` it is an existing table, which keeps its house rules and its key."""
        db, league, name = self._db, leagues.find(self._db, self._league.id), table.match
        stored, usual = self._stored.get(name), league.settings["options"]
        if rules is None:
            settings = ReadSettings.load(self._stored[name].latest.directions)
        else:
            own = {rule: value for rule, value in rules.items() if usual.get(rule) != value}
            settings = league.read_settings._replace(options=log_writer.options(own), json=True)
        record = {"game": settings.game, "players": table.names, "meta": labels, "hands": []}
        file = LeagueFile(orjson.dumps(record), settings, None)
        _check(file, len(table.names))
        changes.add_version(db, league, stored, NewVersion.of(name, file, DIRECTOR), self._server)
        revision = stored.revision + 1 if stored else 0
        changes.update(
            db,
            league,
            name,
            {"state": SEATED, "withdrawn": False, "locked": False, "revision": revision},
        )
        if rules is not None:
            keys.issue_for_table(db, league.id, name, table.names, self._directors_key)
        elif name in self._keyed:
            keys.set_players(db, league.id, name, table.names)


def _check(file: LeagueFile, players: int) -> None:
    """Raises `Refusal` unless the game and its house rules allow a table of this size."""
    rules = spelling.game(file.settings.game)
    can_sit_out = not rules.fixed_seats and players > rules.fewest_usual_players()
    if players not in rules.player_counts and not can_sit_out:
        problem = fault(
            "wrong_table_size", game=rules.name, allowed=tuple(sorted(rules.player_counts))
        )
        raise Refusal("invalid_request", problem.under("tables"))
    try:
        JudgedFile(file.matches(), Overlay()).load(0)
    except Refusal as refusal:
        raise Refusal("invalid_request", *refusal.faults) from None
