"""Who changed what. It is only an index: a match's versions are kept whatever is dropped here."""

import secrets
import time
from collections.abc import Mapping
from typing import Any

import orjson
import sqlalchemy as sa

from schemas import limits
from service.storage.schema import HISTORY, LEAGUES

EARLIER_SETTINGS = 20  # how many changes of settings can be undone, as each may be large


def now() -> int:
    return int(time.time())


def note(
    db: sa.Connection,
    league_id: str,
    sender: str,
    action: str,
    name: str | None = None,
    version: int | None = None,
    earlier: Mapping[str, Any] | None = None,
) -> None:
    """Every change to a league ends with this, which also outdates what is cached of it."""
    changed = {"changes": LEAGUES.c.changes + 1, "stamp": secrets.token_hex(12)}
    db.execute(LEAGUES.update().filter_by(id=league_id).values(changed))
    number = db.execute(sa.select(LEAGUES.c.changes).filter_by(id=league_id)).scalar_one()
    entry = {"time": now(), "sender": sender, "action": action, "name": name, "version": version}
    kept = earlier and orjson.dumps(earlier).decode()
    db.execute(HISTORY.insert().values(league=league_id, number=number, earlier=kept, **entry))
    its = HISTORY.c.league == league_id
    db.execute(HISTORY.delete().where(its, HISTORY.c.number <= number - limits.LEAGUE_HISTORY))
    if earlier:
        held = sa.select(HISTORY.c.number).where(its, HISTORY.c.earlier.is_not(None))
        old = db.scalars(held.order_by(HISTORY.c.number.desc()).offset(EARLIER_SETTINGS)).all()
        db.execute(HISTORY.update().where(its, HISTORY.c.number.in_(old)).values(earlier=None))


def entries(db: sa.Connection, league_id: str) -> list[dict[str, Any]]:
    """The oldest first."""
    rows = db.execute(HISTORY.select().filter_by(league=league_id).order_by(HISTORY.c.number))
    return [
        {"time": row.time, "by": row.sender, "action": row.action, "name": row.name}
        | {"version": row.version, "earlier": row.earlier and orjson.loads(row.earlier)}
        for row in rows
    ]
