"""Query a league's stored matches. Each has a name, and every version of its file."""

from collections.abc import Collection, Sequence
from hashlib import sha256
from typing import Any, NamedTuple

import sqlalchemy as sa

from competition.directing.applying import CONFIRMED, SEATED
from notation.uploads import Upload
from schemas.league_requests import TABLE
from schemas.problems import Refusal, fault
from schemas.questions import key_of
from service.storage.leagues import League
from service.storage.read_settings import LeagueFile, ReadSettings
from service.storage.schema import FILES, MATCHES, VERSIONS
from service.storage.stored_readings import StoredReading

# Each version counts as this many bytes more than its file, so empty files use up the quota too.
_ROW_BYTES = 1024
_BATCH_BYTES = 1 << 21
_ENDINGS = {  # by format, the usual ending first
    "json": ("json", "txt"),
    "log": ("txt", "log"),
    "csv": ("csv", "tsv", "txt"),
    "xlsx": ("xlsx", "xlsm"),
    "ods": ("ods",),
    "xls": ("xls",),
}


class Version(NamedTuple):
    name: str
    version: int
    time: int
    sender: str  # the kind of key that sent this version
    tag: str  # the ETag
    digest: str  # the SHA-256 of the file
    size: int
    matches: int  # how many matches the file has
    directions: str  # `ReadSettings` as JSON, under the name of its database column
    reading: str | None  # the digest of its `StoredReading`, unless the file is JSON
    questions: str  # the keys of its open questions, with spaces between them
    format: str  # such as log or xlsx; empty if the file couldn't be opened

    @property
    def file_name(self) -> str:
        """The match's name, with another ending if its own is that of another format."""
        stem, _, ending = self.name.rpartition(".")
        known = {name for names in _ENDINGS.values() for name in names}
        endings = _ENDINGS.get(self.format, ())
        is_wrong = stem and endings and ending.lower() in known - {*endings}
        return f"{stem}.{endings[0]}" if is_wrong else self.name

    @property
    def overhead(self) -> int:
        """The bytes that this version uses of the quota, not counting its file."""
        return _ROW_BYTES + len(self.directions.encode())

    def is_repeated_by(self, digest: str, settings: ReadSettings) -> bool:
        """Whether a file and its read settings are the same as these, apart from house rules."""
        own = ReadSettings.load(self.directions)
        return self.digest == digest and settings._replace(house_rules=own.house_rules) == own

    def has_content(self, content: bytes) -> bool:
        return self.digest == sha256(content).hexdigest()


class PackedFile(NamedTuple):
    """A version's file as the database has it. Unpack it outside the transaction."""

    content: bytes
    directions: str
    reading: bytes | None

    @property
    def upload(self) -> Upload:
        return ReadSettings.load(self.directions).upload(self.content)

    def unpack(self) -> LeagueFile:
        reading = StoredReading.unpack(self.reading) if self.reading else None
        return LeagueFile(self.content, ReadSettings.load(self.directions), reading)


class StoredMatch(NamedTuple):
    number: int  # the match's position in the order of adding, from 1
    added: int
    withdrawn: bool
    locked: bool
    state: str  # schema.py describes this and the next five
    revision: int
    fallback: int | None
    predates_checks: bool
    table_penalties: str
    earlier_keys: str
    latest: Version

    @property
    def is_confirmed(self) -> bool:
        return self.state == CONFIRMED

    @property
    def is_blank(self) -> bool:
        """Whether it is an event's table that has only its players so far."""
        return self.state == SEATED


_VERSION_COLUMNS = [VERSIONS.c[name] for name in Version._fields]
_IS_LATEST = sa.and_(*(MATCHES.c[key] == VERSIONS.c[key] for key in ("league", "name", "version")))
_MATCH_COLUMNS = [MATCHES.c[name] for name in StoredMatch._fields[:-1]]
_QUERY = sa.select(*_MATCH_COLUMNS, *_VERSION_COLUMNS).join(VERSIONS, _IS_LATEST)


def _select(db: sa.Connection, *where: sa.ColumnElement[bool]) -> list[StoredMatch]:
    rows = db.execute(_QUERY.where(*where).order_by(MATCHES.c.number)).all()
    count = len(_MATCH_COLUMNS)
    return [StoredMatch._make((*row[:count], Version._make(row[count:]))) for row in rows]


def list_all(db: sa.Connection, league: League) -> list[StoredMatch]:
    """The league's matches, in the order that they were added."""
    return _select(db, MATCHES.c.league == league.id)


def find_or_none(db: sa.Connection, league: League, name: str) -> StoredMatch | None:
    return next(iter(_select(db, MATCHES.c.league == league.id, MATCHES.c.name == name)), None)


def find(db: sa.Connection, league: League, name: str) -> StoredMatch:
    if (stored := find_or_none(db, league, name)) is None:
        raise Refusal("not_found", fault("match_not_in_league", name=name))
    return stored


def versions(db: sa.Connection, league: League, **filters: Any) -> list[Version]:
    query = sa.select(*_VERSION_COLUMNS).filter_by(league=league.id, **filters)
    return list(map(Version._make, db.execute(query.order_by(VERSIONS.c.version))))


def version(db: sa.Connection, league: League, name: str, number: int) -> Version:
    latest = find(db, league, name).latest.version
    if not 1 <= number <= latest:
        raise Refusal("not_found", fault("no_such_version", latest=latest))
    return versions(db, league, name=name, version=number)[0]


def is_only_from_table(db: sa.Connection, league: League, name: str) -> bool:
    """Whether every file of the match came from a table."""
    own = sa.select(VERSIONS.c.digest).filter_by(league=league.id, name=name)
    return db.scalar(own.except_(own.filter_by(sender=TABLE))) is None


def contents(db: sa.Connection, league: League, digests: Collection[str]) -> dict[str, bytes]:
    wanted = FILES.c.league == league.id, FILES.c.digest.in_(digests)
    by_digest = dict(db.execute(sa.select(FILES.c.digest, FILES.c.content).where(*wanted)).all())
    if by_digest.keys() != set(digests):  # the league was purged a moment ago
        raise Refusal("not_found", fault("no_such_league"))
    return by_digest


def content(db: sa.Connection, league: League, version: Version) -> bytes:
    return contents(db, league, [version.digest])[version.digest]


def files(db: sa.Connection, league: League, wanted: Sequence[Version]) -> list[PackedFile]:
    digests = {
        digest for version in wanted for digest in (version.digest, version.reading) if digest
    }
    by_digest = contents(db, league, digests)
    return [
        PackedFile(
            by_digest[version.digest], version.directions, by_digest.get(version.reading or "")
        )
        for version in wanted
    ]


def remembered(db: sa.Connection, league: League) -> list[str]:
    """The answers given for the league's files, but not by a table, and not if two disagree."""
    has_answers = VERSIONS.c.directions.contains('"answers":["')
    where = MATCHES.c.league == league.id, ~MATCHES.c.withdrawn, VERSIONS.c.sender != TABLE
    by_key: dict[str, set[str]] = {}
    for stored in _select(db, has_answers, *where):
        for answer in ReadSettings.load(stored.latest.directions).answers:
            by_key.setdefault(key_of(answer), set()).add(answer)
    return [answers.pop() for answers in by_key.values() if len(answers) == 1]


def insert_versions(db: sa.Connection, league: League, new: Sequence[Version]) -> None:
    db.execute(VERSIONS.insert(), [{"league": league.id, **version._asdict()} for version in new])


def in_batches(wanted: Sequence[Version]) -> list[list[Version]]:
    """Split the versions into batches, so that each query is short and loads few files."""
    batches: list[list[Version]] = []
    size = 0
    for version in wanted:
        if not batches or (size := size + version.size + _ROW_BYTES * 8) > _BATCH_BYTES:
            batches.append([])
            size = version.size
        batches[-1].append(version)
    return batches
