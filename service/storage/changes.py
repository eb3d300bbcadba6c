"""Change a league's match, keeping every version. The caller must hold the league's lock."""

import secrets
from collections.abc import Collection, Mapping
from hashlib import sha256
from typing import Any, NamedTuple, Self

import sqlalchemy as sa

from schemas.league_requests import DIRECTOR
from schemas.problems import Refusal, fault
from service.settings import Settings
from service.storage import history, leagues, matches
from service.storage.leagues import Grant, League
from service.storage.matches import StoredMatch, Version
from service.storage.read_settings import LeagueFile
from service.storage.schema import FILES, MATCHES, VERSIONS


class NewVersion(NamedTuple):
    """A file that is about to be stored. `add_version` gives it its number and its time."""

    version: Version
    files: Mapping[str, bytes]  # its content, and any packed reading, by digest

    @classmethod
    def of(cls, name: str, file: LeagueFile, sender: str) -> Self:
        """Raises `Refusal` if the reading is too large."""
        content, settings, reading = file
        digest, packed = sha256(content).hexdigest(), reading.pack() if reading else None
        version = Version(
            name=name,
            version=0,
            time=0,
            sender=sender,
            tag=secrets.token_hex(8),
            digest=digest,
            size=len(content),
            matches=len(file.matches()),
            directions=settings.dump(),
            reading=packed[0] if packed else None,
            questions=reading.question_keys if reading else "",
            format=reading.format if reading else "json",
        )
        return cls(version, dict([packed] if packed else []) | {digest: content})


def check_may_write(stored: StoredMatch | None, grant: Grant) -> None:
    """Raises `Refusal` if the match is closed to this key."""
    if stored is None or grant.is_director:
        return
    name = stored.latest.name
    if stored.withdrawn:
        raise Refusal("conflict", fault("match_withdrawn", name=name))
    if stored.locked:
        raise Refusal("conflict", fault("match_locked", name=name))
    if stored.is_confirmed and grant.is_table:
        raise Refusal("conflict", fault("match_confirmed", name=name))


def check_may_replace(
    stored: StoredMatch | None, expected: Collection[str] | None, only_if_new: bool
) -> None:
    """Raises `Refusal` unless the request's If-Match and If-None-Match allow a new version."""
    if stored and stored.is_blank and expected is None:
        return  # nobody's work is overwritten
    if stored and only_if_new:
        raise Refusal("precondition_failed", fault("name_taken", name=stored.latest.name))
    if expected is None and stored and not stored.withdrawn:
        raise Refusal("precondition_required", fault("if_match_needed", name=stored.latest.name))
    check_unchanged(expected, stored.latest.tag if stored else None)


def check_unchanged(expected: Collection[str] | None, tag: str | None) -> None:
    """Raises `Refusal` if the request has If-Match, and the current ETag isn't in it."""
    if expected is not None and (tag is None or tag not in expected):
        raise Refusal("precondition_failed", fault("changed_meanwhile"))


def add_version(
    db: sa.Connection,
    league: League,
    stored: StoredMatch | None,
    file: NewVersion,
    server: Settings,
) -> None:
    """Raises `Refusal` if the league or the server is full."""
    new = file.version._replace(
        version=stored.latest.version + 1 if stored else 1, time=history.now()
    )
    query = sa.select(FILES.c.digest).filter_by(league=league.id)
    known = db.scalars(query.where(FILES.c.digest.in_(file.files))).all()
    growth = new.matches - (stored.latest.matches if stored else 0)
    size = new.overhead + (0 if new.digest in known else new.size)
    leagues.use_quota(db, league, server, matches=growth, versions=1, size=size)
    for digest in file.files.keys() - known:
        db.execute(
            FILES.insert().values(league=league.id, digest=digest, content=file.files[digest])
        )
    db.execute(VERSIONS.insert().values(league=league.id, **new._asdict()))
    if stored:
        update(db, league, new.name, {"version": new.version})
    else:
        last = db.scalar(sa.select(sa.func.max(MATCHES.c.number)).filter_by(league=league.id))
        first = {"number": (last or 0) + 1, "added": new.time, "version": 1}
        match = {"league": league.id, "name": new.name, "withdrawn": False, "locked": False}
        db.execute(MATCHES.insert().values(match | first))


def update(db: sa.Connection, league: League, name: str, columns: Mapping[str, Any]) -> None:
    db.execute(MATCHES.update().filter_by(league=league.id, name=name).values(dict(columns)))


def set_flags(db: sa.Connection, league: League, name: str, flags: Mapping[str, Any]) -> None:
    """Withdraw, restore, lock or unlock a match."""
    stored = matches.find(db, league, name)
    actions_by_flag = {"withdrawn": ("restored", "withdrawn"), "locked": ("unlocked", "locked")}
    for flag, actions in actions_by_flag.items():
        if (wanted := flags.get(flag)) is not None and wanted != getattr(stored, flag):
            update(db, league, name, {flag: wanted})
            history.record(db, league.id, DIRECTOR, actions[wanted], name, stored.latest.version)
