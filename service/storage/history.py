"""Record who changed what in a league. Only the latest entries are kept."""

import secrets
import time
from collections.abc import Mapping
from typing import Any

import orjson
import sqlalchemy as sa

from schemas import limits
from service.storage.schema import HISTORY, LEAGUES

MAX_UNDOABLE = 20  # how many changes of settings can be undone; each may be large


def now() -> int:
    return int(time.time())


def record(
    db: sa.Connection,
    league_id: str,
    sender: str,
    action: str,
    name: str | None = None,
    version: int | None = None,
    earlier: Mapping[str, Any] | None = None,
) -> None:
    """Record a change. Every change must call this, as it also invalidates the league's cache."""
    changed = {"changes": LEAGUES.c.changes + 1, "stamp": secrets.token_hex(12)}
    db.execute(LEAGUES.update().filter_by(id=league_id).values(changed))
    number = db.execute(sa.select(LEAGUES.c.changes).filter_by(id=league_id)).scalar_one()
    entry = {"time": now(), "sender": sender, "action": action, "name": name, "version": version}
    dumped = earlier and orjson.dumps(earlier).decode()
    db.execute(HISTORY.insert().values(league=league_id, number=number, earlier=dumped, **entry))
    scope = HISTORY.c.league == league_id
    db.execute(HISTORY.delete().where(scope, HISTORY.c.number <= number - limits.LEAGUE_HISTORY))
    if earlier:  # only the latest changes of settings keep the previous values
        undoable = sa.select(HISTORY.c.number).where(scope, HISTORY.c.earlier.is_not(None))
        old = db.scalars(undoable.order_by(HISTORY.c.number.desc()).offset(MAX_UNDOABLE)).all()
        db.execute(HISTORY.update().where(scope, HISTORY.c.number.in_(old)).values(earlier=None))


def entries(db: sa.Connection, league_id: str) -> list[dict[str, Any]]:
    """The league's history, oldest first."""
    rows = db.execute(HISTORY.select().filter_by(league=league_id).order_by(HISTORY.c.number))
    return [
        {"time": row.time, "by": row.sender, "action": row.action, "name": row.name}
        | {"version": row.version, "earlier": row.earlier and orjson.loads(row.earlier)}
        for row in rows
    ]
