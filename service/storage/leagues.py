"""Create, find and delete leagues, check their keys, and enforce their quotas."""

import re
import secrets
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import orjson
import sqlalchemy as sa

from notation.logs import writer as log_writer
from schemas import limits, spelling
from schemas.answers.league_responses import timestamp
from schemas.league_requests import DEFAULTS, DIRECTOR, SCORER, TABLE
from schemas.problems import Refusal, fault
from service.settings import Settings
from service.storage import database, history, keys
from service.storage.keys import Key
from service.storage.read_settings import ReadSettings
from service.storage.schema import LEAGUES, MEMBERS_IDS

_RESTORE_SECONDS = 30 * 86400  # how long a deleted league can be restored
_ID = re.compile(r"[0-9a-f]{32}")


class League(NamedTuple):
    id: str  # never changes. Users see `members_id` instead.
    settings: Mapping[str, Any]
    created: int
    deleted: int | None  # when the league was deleted, if it has been
    stamp: str  # random, and replaced at every change to invalidate the cache
    changes: int  # how many changes the history has recorded
    matches: int
    versions: int
    size: int
    members_id: str

    @property
    def game(self) -> str:
        """The game's slug. The settings may have the name of a variant."""
        return spelling.game(self.settings["game"]).slug

    @property
    def house_rules(self) -> str:
        return log_writer.options(self.settings["options"])

    @property
    def read_settings(self) -> ReadSettings:
        """The default settings for reading a new file."""
        return ReadSettings(self.settings["game"], self.house_rules)

    @property
    def kept_until(self) -> int | None:
        return None if self.deleted is None else self.deleted + _RESTORE_SECONDS


class Claim(NamedTuple):
    """A request for access to a league, which has not been checked yet."""

    league_id: str
    digest: str | None  # the hash of the key that the request presents
    needs: str | None = None  # the weakest kind of key that is enough, or None for a public route
    name: str | None = None  # the match's name, which a table's key must be for


class Grant(NamedTuple):
    """A league that a request may access, and the key that it presented, if that is valid."""

    league: League
    key: Key | None

    @property
    def sender(self) -> str:
        assert self.key is not None
        return self.key.kind

    @property
    def is_director(self) -> bool:
        return self.key is not None and self.key.kind == DIRECTOR

    @property
    def is_table(self) -> bool:
        return self.key is not None and self.key.kind == TABLE

    @property
    def sees_private(self) -> bool:
        """Whether it may see the players' ids and all labels. Any player may have a table's key."""
        return self.key is not None and self.key.kind != TABLE


def _from_row(row: sa.Row[Any]) -> League:
    return League(**row._asdict())._replace(settings={**DEFAULTS, **orjson.loads(row.settings)})


def find(db: sa.Connection, league_id: str, lock: bool = False) -> League:
    """Find a league by any id that it has had. Raises `Refusal`.

    With `lock`, the league is locked until the transaction ends.
    """
    own_id = sa.select(MEMBERS_IDS.c.league).filter_by(id=league_id).scalar_subquery()
    query = LEAGUES.select().where(LEAGUES.c.id == own_id)
    if _ID.fullmatch(league_id):
        for row in db.execute(query.with_for_update() if lock else query).all():
            if row.deleted is None or row.deleted + _RESTORE_SECONDS > history.now():
                return _from_row(row)
    raise Refusal("not_found", fault("no_such_league"))


def authorise(
    db: sa.Connection, claim: Claim, lock: bool = False, allow_deleted: bool = False
) -> Grant:
    """Raises `Refusal` unless the league exists and the claim's key is sufficient."""
    league = find(db, claim.league_id, lock)
    key = keys.find(db, league.id, claim.digest)
    if key is None and claim.league_id != league.members_id:
        raise Refusal("not_found", fault("link_replaced"))
    if league.kept_until and not allow_deleted:
        raise Refusal("not_found", fault("league_deleted", until=timestamp(league.kept_until)))
    if claim.needs and key is None:
        challenge = {"WWW-Authenticate": 'Bearer realm="league"'}
        raise Refusal("unauthorized", fault("league_key_needed"), headers=challenge)
    if claim.needs and key and not _is_sufficient(key, claim):
        raise Refusal("forbidden", fault("key_not_enough", kind=key.kind, needs=claim.needs))
    return Grant(league, key)


def _is_sufficient(key: Key, claim: Claim) -> bool:
    if key.kind == TABLE:
        return claim.needs == TABLE or (claim.needs == SCORER and key.name == claim.name)
    return key.kind == DIRECTOR or claim.needs != DIRECTOR


def create(db: sa.Connection, settings: Mapping[str, Any], server: Settings) -> League:
    """Create a league, with no keys yet. Raises `Refusal` if the server is full."""
    database.lock_whole_server(db)
    purge_expired(db)
    if server_usage(db)[0] >= server.most_leagues:
        raise Refusal("too_large", fault("server_full", of="leagues"))
    new_id = secrets.token_hex(16)
    league = League(new_id, settings, history.now(), None, "", 0, 0, 0, 0, members_id=new_id)
    db.execute(LEAGUES.insert().values(league._asdict() | _settings_column(settings)))
    db.execute(MEMBERS_IDS.insert().values(id=new_id, league=new_id))
    return league


def replace_members_id(db: sa.Connection, league: League) -> None:
    """Raises `Refusal` if the league has had too many ids."""
    count = sa.select(sa.func.count()).select_from(MEMBERS_IDS).filter_by(league=league.id)
    if (db.scalar(count) or 0) >= limits.LEAGUE_MEMBERS_LINKS:
        full = fault("league_full", of="links", most=limits.LEAGUE_MEMBERS_LINKS)
        raise Refusal("too_large", full)
    new_id = secrets.token_hex(16)
    db.execute(MEMBERS_IDS.insert().values(id=new_id, league=league.id))
    db.execute(LEAGUES.update().filter_by(id=league.id).values(members_id=new_id))
    history.record(db, league.id, DIRECTOR, "members_link_made")


def _settings_column(settings: Mapping[str, Any]) -> dict[str, str]:
    return {"settings": orjson.dumps(settings).decode()}


def set_settings(db: sa.Connection, league: League, settings: Mapping[str, Any]) -> None:
    db.execute(LEAGUES.update().filter_by(id=league.id).values(_settings_column(settings)))


def check_quota(server: Settings, matches: int, versions: int, size: int) -> None:
    """Raises `Refusal` if these totals are more than a league may hold."""
    for resource, used, limit in (
        ("matches", matches, limits.LEAGUE_MATCHES),
        ("versions", versions, limits.LEAGUE_VERSIONS),
        ("bytes", size, server.league_mb * limits.MIB),
    ):
        if used > limit:
            raise Refusal("too_large", fault("league_full", of=resource, most=limit))


def use_quota(
    db: sa.Connection, league: League, server: Settings, matches: int, versions: int, size: int
) -> None:
    """Add these amounts to the league's usage. Raises `Refusal` if it or the server is full."""
    used = league.matches + matches, league.versions + versions, league.size + size
    check_quota(server, *used)
    if server_usage(db)[1] + size > server.storage_mb * limits.MIB:
        raise Refusal("too_large", fault("server_full", of="bytes"))
    counts = dict(zip(("matches", "versions", "size"), used, strict=True))
    db.execute(LEAGUES.update().filter_by(id=league.id).values(counts))


def add_to_size(db: sa.Connection, league: League, size: int) -> None:
    """Like `use_quota`, for a change that must never be refused."""
    db.execute(LEAGUES.update().filter_by(id=league.id).values(size=LEAGUES.c.size + size))


def server_usage(db: sa.Connection) -> tuple[int, int]:
    """How many leagues the server has, and how many bytes they use."""
    count, size = db.execute(sa.select(sa.func.count(), sa.func.sum(LEAGUES.c.size))).one()
    return count, int(size or 0)


def set_deleted(db: sa.Connection, league: League, is_deleted: bool) -> None:
    if is_deleted != (league.deleted is not None):
        deleted = history.now() if is_deleted else None
        db.execute(LEAGUES.update().filter_by(id=league.id).values(deleted=deleted))
        action = "league_deleted" if is_deleted else "league_restored"
        history.record(db, league.id, DIRECTOR, action)


def list_all(db: sa.Connection) -> Sequence[League]:
    return [_from_row(row) for row in db.execute(LEAGUES.select().order_by(LEAGUES.c.created))]


def purge(db: sa.Connection, league_id: str) -> None:
    db.execute(LEAGUES.delete().filter_by(id=league_id))


def purge_expired(db: sa.Connection) -> None:
    db.execute(LEAGUES.delete().where(LEAGUES.c.deleted <= history.now() - _RESTORE_SECONDS))
