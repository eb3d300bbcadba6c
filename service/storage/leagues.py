"""A league itself: making it, who may enter, its room, and deleting it."""

import re
import secrets
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import orjson
import sqlalchemy as sa

from notation.logs import writer as log_writer
from schemas import limits
from schemas.answers.league_responses import timestamp
from schemas.league_requests import DIRECTOR, SCORER, TABLE, USUAL
from schemas.problems import Refusal, fault
from service.settings import Settings
from service.storage import database, history, keys
from service.storage.keys import Key
from service.storage.read_settings import ReadSettings
from service.storage.schema import LEAGUES

_TO_UNDO = 30 * 86400  # seconds after a league is deleted
_ID = re.compile(r"[0-9a-f]{32}")


class League(NamedTuple):
    id: str
    settings: Mapping[str, Any]
    created: int
    deleted: int | None
    stamp: str
    changes: int
    matches: int
    versions: int
    size: int

    @property
    def house_rules(self) -> str:
        return log_writer.options(self.settings["options"])

    @property
    def directions(self) -> ReadSettings:
        """For a new file that comes with none of its own."""
        return ReadSettings(self.settings["game"], self.house_rules)

    @property
    def kept_until(self) -> int | None:
        return None if self.deleted is None else self.deleted + _TO_UNDO


class Visit(NamedTuple):
    """Somebody at a league's door."""

    league_id: str
    digest: str | None  # of the key that they hold
    needs: str | None = None  # the least kind of key that will do
    name: str | None = None  # of the match, for a table's key


class Entered(NamedTuple):
    league: League
    key: Key | None

    @property
    def sender(self) -> str:
        assert self.key is not None
        return self.key.kind

    @property
    def is_director(self) -> bool:
        return self.key is not None and self.key.kind == DIRECTOR


def _league(row: sa.Row[Any]) -> League:
    return League(**row._asdict())._replace(settings={**USUAL, **orjson.loads(row.settings)})


def find(db: sa.Connection, league_id: str, to_change: bool = False) -> League:
    """One that is `to_change` is locked until the transaction ends. Raises `Refusal`."""
    its = LEAGUES.select().filter_by(id=league_id)
    if _ID.fullmatch(league_id):
        for row in db.execute(its.with_for_update() if to_change else its).all():
            if row.deleted is None or row.deleted + _TO_UNDO > history.now():
                return _league(row)
    raise Refusal("not_found", fault("no_such_league"))


def enter(
    db: sa.Connection, visit: Visit, to_change: bool = False, if_deleted: bool = False
) -> Entered:
    """Raises `Refusal`."""
    league = find(db, visit.league_id, to_change)
    if league.kept_until and not if_deleted:
        raise Refusal("not_found", fault("league_deleted", until=timestamp(league.kept_until)))
    key = keys.find(db, league.id, visit.digest)
    if visit.needs and key is None:
        challenge = {"WWW-Authenticate": 'Bearer realm="league"'}
        raise Refusal("unauthorized", fault("league_key_needed"), headers=challenge)
    if visit.needs and key and not _will_do(key, visit):
        raise Refusal("forbidden", fault("key_not_enough", kind=key.kind, needs=visit.needs))
    return Entered(league, key)


def _will_do(key: Key, visit: Visit) -> bool:
    if key.kind == TABLE:
        return visit.needs == TABLE or (visit.needs == SCORER and key.name == visit.name)
    return key.kind == DIRECTOR or visit.needs != DIRECTOR


def create(db: sa.Connection, settings: Mapping[str, Any], server: Settings) -> League:
    """With no keys yet. Raises `Refusal`."""
    database.lock_whole_server(db)
    purge_expired(db)
    if (db.scalar(sa.select(sa.func.count()).select_from(LEAGUES)) or 0) >= server.most_leagues:
        raise Refusal("too_large", fault("server_full", of="leagues"))
    league = League(secrets.token_hex(16), settings, history.now(), None, "", 0, 0, 0, 0)
    db.execute(LEAGUES.insert().values(league._asdict() | _stored(settings)))
    return league


def _stored(settings: Mapping[str, Any]) -> dict[str, str]:
    return {"settings": orjson.dumps(settings).decode()}


def set_settings(db: sa.Connection, league: League, settings: Mapping[str, Any]) -> None:
    db.execute(LEAGUES.update().filter_by(id=league.id).values(_stored(settings)))


def check_room(server: Settings, matches: int, versions: int, size: int) -> None:
    """Raises `Refusal` if a league can't hold so much."""
    for of, used, most in (
        ("matches", matches, limits.LEAGUE_MATCHES),
        ("versions", versions, limits.LEAGUE_VERSIONS),
        ("bytes", size, server.league_mb * limits.MIB),
    ):
        if used > most:
            raise Refusal("too_large", fault("league_full", of=of, most=most))


def take_room(
    db: sa.Connection, league: League, server: Settings, matches: int, versions: int, size: int
) -> None:
    """For so many more. Raises `Refusal`."""
    used = league.matches + matches, league.versions + versions, league.size + size
    check_room(server, *used)
    if (
        db.scalar(sa.select(sa.func.sum(LEAGUES.c.size))) or 0
    ) + size > server.storage_mb * limits.MIB:
        raise Refusal("too_large", fault("server_full", of="bytes"))
    counts = dict(zip(("matches", "versions", "size"), used, strict=True))
    db.execute(LEAGUES.update().filter_by(id=league.id).values(counts))


def set_deleted(db: sa.Connection, league: League, is_deleted: bool) -> None:
    if is_deleted != (league.deleted is not None):
        deleted = history.now() if is_deleted else None
        db.execute(LEAGUES.update().filter_by(id=league.id).values(deleted=deleted))
        history.note(db, league.id, DIRECTOR, "league_deleted" if is_deleted else "league_restored")


def every(db: sa.Connection) -> Sequence[League]:
    return [_league(row) for row in db.execute(LEAGUES.select().order_by(LEAGUES.c.created))]


def purge(db: sa.Connection, league_id: str) -> None:
    db.execute(LEAGUES.delete().filter_by(id=league_id))


def purge_expired(db: sa.Connection) -> None:
    db.execute(LEAGUES.delete().where(LEAGUES.c.deleted <= history.now() - _TO_UNDO))
