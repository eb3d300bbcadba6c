"""A league's matches: each is a name, and every version of the file that was sent under it."""

from collections.abc import Collection, Sequence
from hashlib import sha256
from typing import Any, NamedTuple

import sqlalchemy as sa

from schemas.problems import Refusal, fault
from service.storage.leagues import League
from service.storage.schema import FILES, MATCHES, VERSIONS

# Bytes that a version is charged for its rows, so that empty ones fill a league too.
_BESIDES = 1024
_LOT_BYTES = 1 << 21


class Version(NamedTuple):
    name: str
    version: int
    time: int
    sender: str
    tag: str
    digest: str
    size: int
    matches: int
    directions: str

    @property
    def charge(self) -> int:
        """Without its file, which other versions may share."""
        return _BESIDES + len(self.directions.encode())

    def is_of(self, content: bytes) -> bool:
        return self.digest == sha256(content).hexdigest()


class Kept(NamedTuple):
    number: int
    added: int
    withdrawn: bool
    locked: bool
    latest: Version


_VERSION = [VERSIONS.c[name] for name in Version._fields]
_KEPT = sa.select(*(MATCHES.c[name] for name in Kept._fields[:-1]), *_VERSION).join(
    VERSIONS, sa.and_(*(MATCHES.c[one] == VERSIONS.c[one] for one in ("league", "name", "version")))
)


def _kept(db: sa.Connection, *where: sa.ColumnElement[bool]) -> list[Kept]:
    rows = db.execute(_KEPT.where(*where).order_by(MATCHES.c.number)).all()
    return [Kept(row[0], row[1], row[2], row[3], Version._make(row[4:])) for row in rows]


def every(db: sa.Connection, league: League) -> list[Kept]:
    """In the order that they were added."""
    return _kept(db, MATCHES.c.league == league.id)


def look_for(db: sa.Connection, league: League, name: str) -> Kept | None:
    return next(iter(_kept(db, MATCHES.c.league == league.id, MATCHES.c.name == name)), None)


def find(db: sa.Connection, league: League, name: str) -> Kept:
    """Raises `Refusal`."""
    if (kept := look_for(db, league, name)) is None:
        raise Refusal("not_found", fault("match_not_in_league", name=name))
    return kept


def versions(db: sa.Connection, league: League, **which: Any) -> list[Version]:
    rows = sa.select(*_VERSION).filter_by(league=league.id, **which).order_by(VERSIONS.c.version)
    return list(map(Version._make, db.execute(rows)))


def version(db: sa.Connection, league: League, name: str, number: int) -> Version:
    """Raises `Refusal`."""
    latest = find(db, league, name).latest.version
    if not 1 <= number <= latest:
        raise Refusal("not_found", fault("no_such_version", latest=latest))
    return versions(db, league, name=name, version=number)[0]


def contents(db: sa.Connection, league: League, digests: Collection[str]) -> dict[str, bytes]:
    wanted = FILES.c.league == league.id, FILES.c.digest.in_(digests)
    found = dict(db.execute(sa.select(FILES.c.digest, FILES.c.content).where(*wanted)).all())
    if found.keys() != set(digests):  # it was purged a moment ago
        raise Refusal("not_found", fault("no_such_league"))
    return found


def content(db: sa.Connection, league: League, of: Version) -> bytes:
    return contents(db, league, [of.digest])[of.digest]


def insert_versions(db: sa.Connection, league: League, new: Sequence[Version]) -> None:
    db.execute(VERSIONS.insert(), [{"league": league.id, **one._asdict()} for one in new])


def in_lots(wanted: Sequence[Version]) -> list[list[Version]]:
    """So that few files are in memory at once, and the database is never held for long."""
    lots: list[list[Version]] = []
    size = 0
    for one in wanted:
        if not lots or (size := size + one.size + _BESIDES * 8) > _LOT_BYTES:
            lots.append([])
            size = one.size
        lots[-1].append(one)
    return lots
