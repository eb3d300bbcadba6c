"""Record who changed what in a league. Only the latest entries are kept."""

import secrets
import time
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

import orjson
import sqlalchemy as sa

from schemas import limits
from service.storage.schema import HISTORY, LEAGUES, MATCHES

MAX_UNDOABLE = 20  # how many changes of settings keep all their earlier values, which may be large


class Event(NamedTuple):
    number: int
    action: str
    match: str | None  # only if members can see that match


def now() -> int:
    return int(time.time())


def dump(changes: Sequence[Mapping[str, Any]]) -> str | None:
    return orjson.dumps(changes, option=orjson.OPT_NON_STR_KEYS).decode() if changes else None


def record(
    db: sa.Connection,
    league_id: str,
    sender: str,
    action: str,
    name: str | None = None,
    version: int | None = None,
    earlier: Mapping[str, Any] | None = None,
    changes: Sequence[Mapping[str, Any]] = (),
) -> None:
    """Record a change. Every change must call this, as it also invalidates the league's cache."""
    changed = {"changes": LEAGUES.c.changes + 1, "stamp": secrets.token_hex(12)}
    db.execute(LEAGUES.update().filter_by(id=league_id).values(changed))
    number = db.execute(sa.select(LEAGUES.c.changes).filter_by(id=league_id)).scalar_one()
    entry = {"time": now(), "sender": sender, "action": action, "name": name, "version": version}
    entry["changes"] = dump(changes)
    dumped = earlier and orjson.dumps(earlier).decode()
    db.execute(HISTORY.insert().values(league=league_id, number=number, earlier=dumped, **entry))
    scope = HISTORY.c.league == league_id
    db.execute(HISTORY.delete().where(scope, HISTORY.c.number <= number - limits.LEAGUE_HISTORY))
    if earlier:  # only the latest changes of settings keep the previous values
        undoable = sa.select(HISTORY.c.number).where(scope, HISTORY.c.earlier.is_not(None))
        old = db.scalars(undoable.order_by(HISTORY.c.number.desc()).offset(MAX_UNDOABLE)).all()
        db.execute(HISTORY.update().where(scope, HISTORY.c.number.in_(old)).values(earlier=None))


def entries(db: sa.Connection, league_id: str, number: int | None = None) -> list[dict[str, Any]]:
    """The league's history, oldest first, or only the entry with that number."""
    query = HISTORY.select().filter_by(league=league_id).order_by(HISTORY.c.number)
    return [
        {"number": row.number, "time": row.time, "by": row.sender, "action": row.action}
        | {"name": row.name, "version": row.version}
        | {"earlier": row.earlier and orjson.loads(row.earlier)}
        | {"changes": orjson.loads(row.changes or "[]")}
        for row in db.execute(query if number is None else query.filter_by(number=number))
    ]


def events_since(
    db: sa.Connection, seen: Mapping[str, Collection[int]]
) -> dict[str, tuple[int, Sequence[Event]]]:
    """Each league's latest number, and its events after the lowest number that has been seen."""
    latest = db.execute(sa.select(LEAGUES.c.id, LEAGUES.c.changes).where(LEAGUES.c.id.in_(seen)))
    return {
        league_id: (number, _events(db, league_id, min(seen[league_id]), number))
        for league_id, number in latest.all()
    }


def _events(db: sa.Connection, league_id: str, after: int, latest: int) -> list[Event]:
    if after >= latest:
        return []
    same_match = MATCHES.c.league == HISTORY.c.league, MATCHES.c.name == HISTORY.c.name
    query = (
        sa.select(HISTORY.c.number, HISTORY.c.action, MATCHES.c.name)
        .outerjoin_from(HISTORY, MATCHES, sa.and_(*same_match, ~MATCHES.c.withdrawn))
        .where(HISTORY.c.league == league_id, HISTORY.c.number > after)
    )
    return [*map(Event._make, db.execute(query.order_by(HISTORY.c.number)))]
