"""A league's matches: each is a name, and every version of the file that was sent under it."""

import secrets
from collections.abc import Collection, Mapping, Sequence
from hashlib import sha256
from typing import Any, NamedTuple

import sqlalchemy as sa

from schemas.leagues import DIRECTOR
from schemas.problems import Refusal, fault
from service.leagues import history, leagues
from service.leagues.directions import Directions
from service.leagues.leagues import Entered, League
from service.leagues.tables import FILES, MATCHES, VERSIONS
from service.settings import Settings

_BESIDES = (
    1024  # bytes that a version is charged for its rows, so that empty ones fill a league too
)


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


class Sending(NamedTuple):
    """A file on its way in."""

    name: str
    content: bytes
    directions: Directions
    matches: int
    replaces: Collection[str] | None  # the tags in If-Match
    only_if_new: bool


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
    if not 1 <= number <= (latest := find(db, league, name).latest.version):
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


def put(db: sa.Connection, entered: Entered, sending: Sending, server: Settings) -> bool:
    """Whether the match is new to the table. Raises `Refusal`."""
    league, name, digest = entered.league, sending.name, sha256(sending.content).hexdigest()
    kept, directions = look_for(db, league, name), sending.directions
    if kept and kept.withdrawn and not entered.is_director:
        raise Refusal("conflict", fault("match_withdrawn", name=name))
    comes_back = kept is not None and kept.withdrawn and not sending.only_if_new
    is_repeated = kept is not None and _is_repeated(kept.latest, digest, directions)
    if not is_repeated:
        _check_it_may_replace(kept, entered, sending)
        # A correction is played under the rules of its own evening.
        rules = Directions.load(kept.latest.directions) if kept else league
        how = directions._replace(house_rules=rules.house_rules).dump()
        size, tag = len(sending.content), secrets.token_hex(8)
        new = Version(name, 1, 0, entered.sender, tag, digest, size, sending.matches, how)
        number = _add_version(db, league, kept, new, server, sending.content)
        history.note(db, league.id, entered.sender, "replaced" if kept else "added", name, number)
    if comes_back:
        mark(db, league, name, {"withdrawn": False})
    return kept is None or comes_back


def _is_repeated(latest: Version, digest: str, directions: Directions) -> bool:
    """So a phone that never heard its answer can send again, with the ETag that it still has."""
    old = Directions.load(latest.directions)
    return latest.digest == digest and directions._replace(house_rules=old.house_rules) == old


def _check_it_may_replace(kept: Kept | None, entered: Entered, sending: Sending) -> None:
    name, replaces = sending.name, sending.replaces
    if kept and kept.locked and not entered.is_director:
        raise Refusal("conflict", fault("match_locked", name=name))
    if kept and sending.only_if_new:
        raise Refusal("precondition_failed", fault("name_taken", name=name))
    if replaces is None and kept and not kept.withdrawn:
        raise Refusal("precondition_required", fault("if_match_needed", name=name))
    check_unchanged(replaces, kept.latest.tag if kept else None)


def check_unchanged(expected: Collection[str] | None, tag: str | None) -> None:
    """Raises `Refusal`."""
    if expected is not None and (tag is None or tag not in expected):
        raise Refusal("precondition_failed", fault("changed_meanwhile"))


def _add_version(
    db: sa.Connection,
    league: League,
    kept: Kept | None,
    new: Version,
    server: Settings,
    content: bytes | None = None,
) -> int:
    """Its number. The `content` is needed unless an earlier version has the same."""
    file = {"league": league.id, "digest": new.digest}
    is_known = db.scalar(sa.select(FILES.c.digest).filter_by(**file)) is not None
    more = new.matches - (kept.latest.matches if kept else 0)
    leagues.take_room(db, league, server, more, 1, new.charge + (0 if is_known else new.size))
    if not is_known:
        db.execute(FILES.insert().values(content=content, **file))
    new = new._replace(version=kept.latest.version + 1 if kept else 1, time=history.now())
    db.execute(VERSIONS.insert().values(league=league.id, **new._asdict()))
    match = {"league": league.id, "name": new.name}
    if kept:
        db.execute(MATCHES.update().filter_by(**match).values(version=new.version))
    else:
        last = db.scalar(sa.select(sa.func.max(MATCHES.c.number)).filter_by(league=league.id))
        first = {"number": (last or 0) + 1, "added": new.time, "version": 1}
        db.execute(MATCHES.insert().values(withdrawn=False, locked=False, **match, **first))
    return new.version


def mark(db: sa.Connection, league: League, name: str, marks: Mapping[str, bool | None]) -> None:
    """Withdraw, restore, lock or unlock. Raises `Refusal`."""
    kept = find(db, league, name)
    for field, actions in (
        ("withdrawn", ("restored", "withdrawn")),
        ("locked", ("unlocked", "locked")),
    ):
        if (wanted := marks.get(field)) is not None and wanted != getattr(kept, field):
            db.execute(
                MATCHES.update().filter_by(league=league.id, name=name).values({field: wanted})
            )
            history.note(db, league.id, DIRECTOR, actions[wanted], name, kept.latest.version)


def revert(db: sa.Connection, league: League, name: str, number: int, server: Settings) -> None:
    """An earlier version is added again as the latest, so that none is lost. Raises `Refusal`."""
    kept, old = find(db, league, name), version(db, league, name, number)
    if (old.digest, old.directions) != (kept.latest.digest, kept.latest.directions):
        again = old._replace(sender=DIRECTOR, tag=secrets.token_hex(8))
        new = _add_version(db, league, kept, again, server)
        history.note(db, league.id, DIRECTOR, "reverted", name, new)


def apply_house_rules(db: sa.Connection, league: League, server: Settings) -> None:
    """Each match gets a new version. It keeps its tag, so that a table in play can go on saving."""
    new: list[Version] = []
    rules, time = league.house_rules, history.now()
    for old in (kept.latest for kept in every(db, league)):
        if (directions := Directions.load(old.directions)).house_rules != rules:
            how = directions._replace(house_rules=rules).dump()
            new.append(
                old._replace(version=old.version + 1, time=time, sender=DIRECTOR, directions=how)
            )
    if not new:
        return
    leagues.take_room(db, league, server, 0, len(new), sum(one.charge for one in new))
    insert_versions(db, league, new)
    changed = MATCHES.c.league == league.id, MATCHES.c.name.in_([one.name for one in new])
    db.execute(MATCHES.update().where(*changed).values(version=MATCHES.c.version + 1))
    history.note(db, league.id, DIRECTOR, "rules_applied")


def insert_versions(db: sa.Connection, league: League, new: Sequence[Version]) -> None:
    db.execute(VERSIONS.insert(), [{"league": league.id, **one._asdict()} for one in new])


def in_lots(wanted: Sequence[Version], most_bytes: int = 1 << 21) -> list[list[Version]]:
    """So that few files are in memory at once, and the database is never held for long."""
    lots: list[list[Version]] = []
    size = 0
    for one in wanted:
        if not lots or (size := size + one.size + _BESIDES * 8) > most_bytes:
            lots.append([])
            size = one.size
        lots[-1].append(one)
    return lots
