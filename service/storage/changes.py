"""Change a league's matches, keeping every version. The caller must hold the league's lock."""

import secrets
from collections.abc import Collection, Mapping
from hashlib import sha256
from itertools import pairwise
from typing import NamedTuple, Self

import sqlalchemy as sa

from schemas.league_requests import DIRECTOR
from schemas.problems import Refusal, fault
from service.settings import Settings
from service.storage import history, leagues, matches
from service.storage.leagues import Grant, League
from service.storage.matches import StoredMatch, Version
from service.storage.migrations import queen_returns
from service.storage.read_settings import LeagueFile, ReadSettings
from service.storage.schema import FILES, MATCHES, VERSIONS


class NewFile(NamedTuple):
    """An uploaded file that is about to be stored."""

    name: str
    content: bytes
    read_settings: ReadSettings
    reading: tuple[str, bytes] | None  # as `StoredReading.pack` gives it
    questions: str
    matches: int
    replaces: Collection[str] | None = None  # the ETags in If-Match
    only_if_new: bool = False

    @classmethod
    def of(cls, name: str, file: LeagueFile) -> Self:
        content, settings, reading = file
        packed, questions = (reading.pack(), reading.question_keys) if reading else (None, "")
        return cls(name, content, settings, packed, questions, len(file.matches()))


def put(db: sa.Connection, grant: Grant, file: NewFile, server: Settings) -> bool:
    """Store the file. Returns whether the match is new to the standings. Raises `Refusal`."""
    stored = matches.find_or_none(db, grant.league, file.name)
    if stored and stored.withdrawn and not grant.is_director:
        raise Refusal("conflict", fault("match_withdrawn", name=file.name))
    is_restored = stored is not None and stored.withdrawn and not file.only_if_new
    _store(db, grant, stored, file, server)
    if is_restored:
        set_flags(db, grant.league, file.name, {"withdrawn": False})
    return stored is None or is_restored


def add_answers(db: sa.Connection, grant: Grant, file: NewFile, server: Settings) -> None:
    """Like `put`, for a stored file that was read again. A withdrawn match stays withdrawn."""
    _store(db, grant, matches.find(db, grant.league, file.name), file, server)


def _store(
    db: sa.Connection, grant: Grant, stored: StoredMatch | None, file: NewFile, server: Settings
) -> None:
    league, name, digest = grant.league, file.name, sha256(file.content).hexdigest()
    # A repeat skips the ETag check, so that a client that lost the response can safely retry.
    if stored and _is_repeated(stored.latest, digest, file.read_settings):
        return
    is_answered = stored is not None and stored.latest.digest == digest and stored.latest.questions
    if stored and is_answered and file.replaces is None:
        file = file._replace(replaces=[stored.latest.tag])  # an answer overwrites nobody's work
    _check_may_replace(stored, grant, file)
    # A correction keeps the house rules of the version that it replaces.
    rules = ReadSettings.load(stored.latest.directions) if stored else league
    dumped = file.read_settings._replace(house_rules=rules.house_rules).dump()
    size, tag, reading = len(file.content), secrets.token_hex(8), file.reading and file.reading[0]
    # `_add_version` replaces the 1 and the 0 with the real version number and time.
    new = Version(
        name, 1, 0, grant.sender, tag, digest, size, file.matches, dumped, reading, file.questions
    )
    number = _add_version(db, league, stored, new, server, file.content)
    if file.reading and not _has_file(db, league, file.reading[0]):
        db.execute(FILES.insert().values(league=league.id, digest=reading, content=file.reading[1]))
    action = "answered" if is_answered else "replaced" if stored else "added"
    history.record(db, league.id, grant.sender, action, name, number)


def _has_file(db: sa.Connection, league: League, digest: str) -> bool:
    query = sa.select(FILES.c.digest).filter_by(league=league.id, digest=digest)
    return db.scalar(query) is not None


def _is_repeated(latest: Version, digest: str, read_settings: ReadSettings) -> bool:
    """Whether the file and its read settings are unchanged, apart from the house rules."""
    old = ReadSettings.load(latest.directions)
    return latest.digest == digest and read_settings._replace(house_rules=old.house_rules) == old


def _check_may_replace(stored: StoredMatch | None, grant: Grant, file: NewFile) -> None:
    name, replaces = file.name, file.replaces
    if stored and stored.locked and not grant.is_director:
        raise Refusal("conflict", fault("match_locked", name=name))
    if stored and file.only_if_new:
        raise Refusal("precondition_failed", fault("name_taken", name=name))
    if replaces is None and stored and not stored.withdrawn:
        raise Refusal("precondition_required", fault("if_match_needed", name=name))
    check_unchanged(replaces, stored.latest.tag if stored else None)


def check_unchanged(expected: Collection[str] | None, tag: str | None) -> None:
    """Raises `Refusal` if the request has If-Match, and the current ETag isn't in it."""
    if expected is not None and (tag is None or tag not in expected):
        raise Refusal("precondition_failed", fault("changed_meanwhile"))


def _add_version(
    db: sa.Connection,
    league: League,
    stored: StoredMatch | None,
    new: Version,
    server: Settings,
    content: bytes | None = None,
) -> int:
    """Returns the new version's number. `content` may be omitted if it is already stored."""
    is_known = _has_file(db, league, new.digest)
    growth = new.matches - (stored.latest.matches if stored else 0)
    size = new.overhead + (0 if is_known else new.size)
    leagues.use_quota(db, league, server, matches=growth, versions=1, size=size)
    if not is_known:
        db.execute(FILES.insert().values(league=league.id, digest=new.digest, content=content))
    new = new._replace(version=stored.latest.version + 1 if stored else 1, time=history.now())
    db.execute(VERSIONS.insert().values(league=league.id, **new._asdict()))
    match = {"league": league.id, "name": new.name}
    if stored:
        db.execute(MATCHES.update().filter_by(**match).values(version=new.version))
    else:
        last = db.scalar(sa.select(sa.func.max(MATCHES.c.number)).filter_by(league=league.id))
        first = {"number": (last or 0) + 1, "added": new.time, "version": 1}
        db.execute(MATCHES.insert().values(withdrawn=False, locked=False, **match, **first))
    return new.version


def set_flags(db: sa.Connection, league: League, name: str, flags: dict[str, bool | None]) -> None:
    """Withdraw, restore, lock or unlock a match."""
    stored = matches.find(db, league, name)
    actions_by_flag = {"withdrawn": ("restored", "withdrawn"), "locked": ("unlocked", "locked")}
    for flag, actions in actions_by_flag.items():
        if (wanted := flags.get(flag)) is not None and wanted != getattr(stored, flag):
            update = MATCHES.update().filter_by(league=league.id, name=name)
            db.execute(update.values({flag: wanted}))
            history.record(db, league.id, DIRECTOR, actions[wanted], name, stored.latest.version)


def revert(db: sa.Connection, league: League, name: str, number: int, server: Settings) -> None:
    """Add a copy of an earlier version as the latest version, so that no version is lost."""
    stored, old = matches.find(db, league, name), matches.version(db, league, name, number)
    latest, read_settings = stored.latest, ReadSettings.load(old.directions)
    # Keep the current house rules, unless the two versions differ only in their house rules.
    if not _is_repeated(latest, old.digest, read_settings):
        rules = ReadSettings.load(latest.directions).house_rules
        old = old._replace(directions=read_settings._replace(house_rules=rules).dump())
    if (old.digest, old.directions) != (latest.digest, latest.directions):
        copy = old._replace(sender=DIRECTOR, tag=secrets.token_hex(8))
        new = _add_version(db, league, stored, copy, server)
        history.record(db, league.id, DIRECTOR, "reverted", name, new)


def apply_house_rules(db: sa.Connection, league: League, server: Settings) -> None:
    latest = [stored.latest for stored in matches.list_all(db, league)]
    rules = {
        old.name: queen_returns.new_house_rules(old.directions, league.house_rules)
        for old in latest
    }
    _set_house_rules(db, league, rules, server)


def take_back_house_rules(db: sa.Connection, league: League, server: Settings) -> None:
    """Undo the latest change that altered only house rules, restoring each match's own rules."""
    versions = sorted(matches.versions(db, league))
    applied = [(old, new) for old, new in pairwise(versions) if _is_rule_change(old, new)]
    last = max((new.time for _, new in applied), default=None)
    last_applied = [old for old, new in applied if new.time == last]
    rules = {old.name: ReadSettings.load(old.directions).house_rules for old in last_applied}
    _set_house_rules(db, league, rules, server)


def _is_rule_change(old: Version, new: Version) -> bool:
    return old.name == new.name and _is_repeated(old, new.digest, ReadSettings.load(new.directions))


def _set_house_rules(
    db: sa.Connection, league: League, by_name: Mapping[str, str], server: Settings
) -> None:
    """Add a version with the new rules to each match. ETags stay, so tables can go on saving."""
    new: list[Version] = []
    time = history.now()
    for old in (stored.latest for stored in matches.list_all(db, league)):
        read_settings = ReadSettings.load(old.directions)
        if (rules := by_name.get(old.name, read_settings.house_rules)) != read_settings.house_rules:
            dumped, number = read_settings._replace(house_rules=rules).dump(), old.version + 1
            new.append(old._replace(version=number, time=time, sender=DIRECTOR, directions=dumped))
    if not new:
        return
    leagues.use_quota(db, league, server, 0, len(new), sum(version.overhead for version in new))
    matches.insert_versions(db, league, new)
    changed = MATCHES.c.league == league.id, MATCHES.c.name.in_([version.name for version in new])
    db.execute(MATCHES.update().where(*changed).values(version=MATCHES.c.version + 1))
    history.record(db, league.id, DIRECTOR, "rules_applied")
