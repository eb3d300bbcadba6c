"""Store a director's decisions, apart from the files that they are about."""

from collections.abc import Collection, Mapping
from typing import Any

import orjson
import sqlalchemy as sa

from competition.directing.decisions import Anchor, Decision
from service.settings import Settings
from service.storage import leagues
from service.storage.leagues import League
from service.storage.schema import DECISIONS

_ROW_BYTES = 256


def of_matches(
    db: sa.Connection, league: League, names: Collection[str] | None = None
) -> dict[str, list[Decision]]:
    """The decisions about these matches, or about all of them, oldest first."""
    query = DECISIONS.select().filter_by(league=league.id).order_by(DECISIONS.c.number)
    by_name: dict[str, list[Decision]] = {}
    for row in db.execute(query if names is None else query.where(DECISIONS.c.name.in_(names))):
        decision = loaded(row.id, row.time, orjson.loads(row.content))
        by_name.setdefault(row.name, []).append(decision)
    return by_name


def content_of(decision: Decision) -> dict[str, Any]:
    """All but its id and its time, as the database and an export have it."""
    then = {"hands_then": decision.hands_then, "hand_then": decision.hand_then}
    return {"decision": decision.fields, "anchor": decision.anchor._asdict(), **then}


def loaded(decision_id: str, time: int, content: Mapping[str, Any]) -> Decision:
    anchor, then = Anchor(**content["anchor"]), (content["hands_then"], content.get("hand_then"))
    return Decision(decision_id, time, content["decision"], anchor, *then)


def _dumped(decision: Decision) -> bytes:
    return orjson.dumps(content_of(decision), option=orjson.OPT_NON_STR_KEYS)


def size_of(decision: Decision) -> int:
    """The bytes that it uses of the league's quota."""
    return _ROW_BYTES + len(_dumped(decision))


def as_row(league: League, name: str, number: int, decision: Decision) -> dict[str, Any]:
    row = {"league": league.id, "id": decision.id, "name": name, "number": number}
    return row | {"time": decision.time, "content": _dumped(decision).decode()}


def add(db: sa.Connection, league: League, name: str, new: Decision, server: Settings) -> None:
    leagues.use_quota(db, league, server, 0, 0, size_of(new))
    last = db.scalar(sa.select(sa.func.max(DECISIONS.c.number)).filter_by(league=league.id))
    db.execute(DECISIONS.insert().values(as_row(league, name, (last or 0) + 1, new)))


def move(db: sa.Connection, league: League, old: Decision, new: Decision) -> None:
    """Store where a decision is in a new version of its file."""
    update = DECISIONS.update().filter_by(league=league.id, id=old.id)
    db.execute(update.values(content=_dumped(new).decode()))
    leagues.add_to_size(db, league, size_of(new) - size_of(old))


def remove(db: sa.Connection, league: League, old: Decision) -> None:
    db.execute(DECISIONS.delete().filter_by(league=league.id, id=old.id))
    leagues.add_to_size(db, league, -size_of(old))
