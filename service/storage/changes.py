"""Changes to a league's matches. Each is for a league that is locked, and none loses a version."""

import secrets
from collections.abc import Collection, Mapping
from hashlib import sha256
from itertools import pairwise
from typing import NamedTuple

import sqlalchemy as sa

from schemas.league_requests import DIRECTOR
from schemas.problems import Refusal, fault
from service.settings import Settings
from service.storage import history, leagues, matches
from service.storage.leagues import Entered, League
from service.storage.matches import Kept, Version
from service.storage.read_settings import ReadSettings
from service.storage.schema import FILES, MATCHES, VERSIONS


class Sending(NamedTuple):
    """A file on its way in."""

    name: str
    content: bytes
    directions: ReadSettings
    matches: int
    replaces: Collection[str] | None  # the tags in If-Match
    only_if_new: bool


def put(db: sa.Connection, entered: Entered, sending: Sending, server: Settings) -> bool:
    """Whether the match is new to the table. Raises `Refusal`."""
    league, name, digest = entered.league, sending.name, sha256(sending.content).hexdigest()
    kept, directions = matches.look_for(db, league, name), sending.directions
    if kept and kept.withdrawn and not entered.is_director:
        raise Refusal("conflict", fault("match_withdrawn", name=name))
    comes_back = kept is not None and kept.withdrawn and not sending.only_if_new
    # Before the ETag, so that a phone that never heard its answer can send again.
    if kept is None or not _is_repeated(kept.latest, digest, directions):
        _check_it_may_replace(kept, entered, sending)
        # A correction is played under the rules of its own evening.
        rules = ReadSettings.load(kept.latest.directions) if kept else league
        how = directions._replace(house_rules=rules.house_rules).dump()
        size, tag = len(sending.content), secrets.token_hex(8)
        new = Version(name, 1, 0, entered.sender, tag, digest, size, sending.matches, how)
        number = _add_version(db, league, kept, new, server, sending.content)
        history.note(db, league.id, entered.sender, "replaced" if kept else "added", name, number)
    if comes_back:
        mark(db, league, name, {"withdrawn": False})
    return kept is None or comes_back


def _is_repeated(latest: Version, digest: str, directions: ReadSettings) -> bool:
    """Whether it is the same file, to be read in the same way but for the house rules."""
    old = ReadSettings.load(latest.directions)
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
    kept = matches.find(db, league, name)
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
    kept, old = matches.find(db, league, name), matches.version(db, league, name, number)
    latest, directions = kept.latest, ReadSettings.load(old.directions)
    # Going back to another file mustn't undo the rules, unless they are all that differs.
    if not _is_repeated(latest, old.digest, directions):
        rules = ReadSettings.load(latest.directions).house_rules
        old = old._replace(directions=directions._replace(house_rules=rules).dump())
    if (old.digest, old.directions) != (latest.digest, latest.directions):
        again = old._replace(sender=DIRECTOR, tag=secrets.token_hex(8))
        new = _add_version(db, league, kept, again, server)
        history.note(db, league.id, DIRECTOR, "reverted", name, new)


def apply_house_rules(db: sa.Connection, league: League, server: Settings) -> None:
    names = [kept.latest.name for kept in matches.every(db, league)]
    _set_house_rules(db, league, dict.fromkeys(names, league.house_rules), server)


def take_back_house_rules(db: sa.Connection, league: League, server: Settings) -> None:
    """Undo the last change that was to matches' house rules alone. Each gets its own back."""
    versions = sorted(matches.versions(db, league))
    applied = [(old, new) for old, new in pairwise(versions) if _is_a_change_of_rules(old, new)]
    last = max((new.time for _, new in applied), default=None)
    before = {
        old.name: ReadSettings.load(old.directions) for old, new in applied if new.time == last
    }
    _set_house_rules(db, league, {name: one.house_rules for name, one in before.items()}, server)


def _is_a_change_of_rules(old: Version, new: Version) -> bool:
    return old.name == new.name and _is_repeated(old, new.digest, ReadSettings.load(new.directions))


def _set_house_rules(
    db: sa.Connection, league: League, by_name: Mapping[str, str], server: Settings
) -> None:
    """Each match gets a new version. It keeps its tag, so that a table in play can go on saving."""
    new: list[Version] = []
    time = history.now()
    for old in (kept.latest for kept in matches.every(db, league)):
        directions = ReadSettings.load(old.directions)
        if (rules := by_name.get(old.name, directions.house_rules)) != directions.house_rules:
            how, number = directions._replace(house_rules=rules).dump(), old.version + 1
            new.append(old._replace(version=number, time=time, sender=DIRECTOR, directions=how))
    if not new:
        return
    leagues.take_room(db, league, server, 0, len(new), sum(one.charge for one in new))
    matches.insert_versions(db, league, new)
    changed = MATCHES.c.league == league.id, MATCHES.c.name.in_([one.name for one in new])
    db.execute(MATCHES.update().where(*changed).values(version=MATCHES.c.version + 1))
    history.note(db, league.id, DIRECTOR, "rules_applied")
