"""Store the summaries of each file's matches. They can always be worked out again.

A summary is current while its file's `revision` is unchanged, and only for the release that
made it.
"""

import zlib
from collections.abc import Mapping, Sequence
from typing import TypeAlias

import sqlalchemy as sa

from service.storage.schema import LEAGUES, MATCHES, SUMMARIES

Packed: TypeAlias = Sequence[bytes]
"""The packed summary of each match in a file. Each is JSON, so it has no line break."""


def _is_current(release: str) -> sa.ColumnElement[bool]:
    same = (SUMMARIES.c[key] == MATCHES.c[key] for key in ("league", "name", "revision"))
    return sa.and_(*same, SUMMARIES.c.release == release)


def compressed(
    db: sa.Connection, league_id: str, release: str, names: Sequence[str] | None = None
) -> dict[str, bytes]:
    """The league's current summaries, by the file's name. `unpack` them outside the transaction."""
    query = sa.select(SUMMARIES.c.name, SUMMARIES.c.content).join(MATCHES, _is_current(release))
    query = query.where(MATCHES.c.league == league_id)
    rows = db.execute(query if names is None else query.where(MATCHES.c.name.in_(names)))
    return {name: content for name, content in rows.all()}  # noqa: C416


def compress(packed: Packed) -> bytes:
    return zlib.compress(b"\n".join(packed), 1)


def unpack(content: bytes) -> Packed:
    return zlib.decompress(content).split(b"\n")


def _lacking(column: sa.Column[str], release: str) -> sa.Select[str]:
    has_summary = sa.exists().where(_is_current(release))
    return sa.select(column).select_from(MATCHES).where(~MATCHES.c.withdrawn, ~has_summary)


def leagues_lacking(db: sa.Connection, release: str) -> Sequence[str]:
    query = _lacking(MATCHES.c.league, release).join(LEAGUES).where(LEAGUES.c.deleted.is_(None))
    return db.scalars(query.distinct()).all()


def names_lacking(db: sa.Connection, league_id: str, release: str) -> Sequence[str]:
    return db.scalars(_lacking(MATCHES.c.name, release).where(MATCHES.c.league == league_id)).all()


def put(
    db: sa.Connection, league_id: str, release: str, new: Mapping[str, tuple[int, bytes]]
) -> None:
    """Store each file's revision and summaries, unless the file has changed. Needs the lock."""
    query = sa.select(MATCHES.c.name, MATCHES.c.revision).filter_by(league=league_id)
    current = db.execute(query.where(MATCHES.c.name.in_(new))).all()
    rows = [
        {"league": league_id, "name": name, "revision": revision, "release": release}
        | {"content": new[name][1]}
        for name, revision in current
        if revision == new[name][0]
    ]
    if rows:
        replaced = SUMMARIES.c.name.in_([row["name"] for row in rows])
        db.execute(SUMMARIES.delete().filter_by(league=league_id).where(replaced))
        db.execute(SUMMARIES.insert(), rows)
