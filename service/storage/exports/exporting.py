"""Export a league as a zip, in the format that docs/league-api.md describes."""

import io
import re
import time
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import orjson
import sqlalchemy as sa

from competition.directing.decisions import Decision
from competition.events.club import Club
from schemas.answers.league_responses import timestamp
from service.storage import decisions, history, matches, photos
from service.storage.events import clubs
from service.storage.exports import clubs as exported_clubs
from service.storage.exports import photos as exported_photos
from service.storage.exports.export_zip import READING_SUFFIX
from service.storage.leagues import League
from service.storage.matches import StoredMatch, Version
from service.storage.photos import Photo
from service.storage.read_settings import ReadSettings

FORMAT = 7
SETTINGS, MATCHES = "league.json", "matches.ndjson"
VERSIONS, HISTORY, DECISIONS = "versions.ndjson", "history.ndjson", "decisions.ndjson"
_UNSAFE_IN_NAME = re.compile(r"[^\w.-]+|\.\.+")


class Snapshot(NamedTuple):
    """All of a league except its files and photos, which never change and can be fetched later."""

    league: League
    matches: Sequence[StoredMatch]
    versions: Sequence[Version]
    history: Sequence[dict[str, Any]]
    decisions: Mapping[str, Sequence[Decision]]  # by the match's name
    club: Club
    photos: Sequence[Photo]


def snapshot(db: sa.Connection, league: League) -> Snapshot:
    stored, versions = matches.list_all(db, league), matches.versions(db, league)
    changes = history.entries(db, league.id)
    decided, club = decisions.of_matches(db, league), clubs.club(db, league)
    return Snapshot(league, stored, versions, changes, decided, club, photos.of_league(db, league))


class _Pipe(io.RawIOBase):
    """Lets the zip be streamed as it is written, so that an export works on a full disk."""

    def __init__(self) -> None:
        self._written = bytearray()

    def write(self, data: Any) -> int:
        self._written += data
        return len(data)

    def take(self) -> bytes:
        taken, self._written = bytes(self._written), bytearray()
        return taken


def as_zip(state: Snapshot, fetch: Callable[[list[str]], dict[str, bytes]]) -> Iterator[bytes]:
    """Yield the zip in parts. `fetch` returns the contents of files, given their digests."""
    numbers = {stored.latest.name: stored.number for stored in state.matches}
    versions = sorted(state.versions, key=lambda version: (numbers[version.name], version.version))
    first_uses = {version.digest: version for version in reversed(versions)}
    files = [version for version in versions if first_uses[version.digest] is version]
    entries = {file.digest: _entry_name(numbers[file.name], file) for file in files}
    # The entry of each distinct reading, under the first version that has it.
    readings = {v.reading: v for v in reversed(versions) if v.reading}
    entries |= {
        key: f"{numbers[v.name]:04}-r{v.version}{READING_SUFFIX}" for key, v in readings.items()
    }
    lists = {
        SETTINGS: iter([{"format": FORMAT, "settings": state.league.settings}]),
        MATCHES: map(_match, state.matches),
        VERSIONS: (_version(version, entries) for version in versions),
        HISTORY: map(_change, state.history),
        DECISIONS: (_decision(name, one) for name, made in state.decisions.items() for one in made),
        **exported_clubs.as_lines(state.club),
        exported_photos.PHOTOS: map(exported_photos.as_line, state.photos),
    }
    pipe = _Pipe()
    with zipfile.ZipFile(pipe, "w") as zip_file:
        for name, lines in lists.items():
            with zip_file.open(_entry(name, history.now()), "w") as entry:
                for line in lines:
                    entry.write(orjson.dumps(line) + b"\n")
                    yield pipe.take()
        for batch in matches.in_batches(files):
            contents = fetch([file.digest for file in batch])
            for file in batch:
                zip_file.writestr(_entry(entries[file.digest], file.time), contents[file.digest])
                yield pipe.take()
        for batch in matches.in_batches([*readings.values()]):
            contents = fetch([version.reading or "" for version in batch])
            for digest, packed in sorted(contents.items()):
                zip_file.writestr(
                    _entry(entries[digest], readings[digest].time), zlib.decompress(packed)
                )
                yield pipe.take()
        for photo in state.photos:
            content = fetch([photo.digest])[photo.digest]
            zip_file.writestr(_entry(exported_photos.entry_of(photo), photo.time), content)
            yield pipe.take()
    yield pipe.take()


def _entry(name: str, seconds: int) -> zipfile.ZipInfo:
    entry = zipfile.ZipInfo(name, time.gmtime(seconds)[:6])
    entry.compress_type, entry.external_attr = zipfile.ZIP_DEFLATED, 0o644 << 16
    return entry


def _entry_name(number: int, version: Version) -> str:
    """A file name that is safe to unpack on any system, and that keeps the file's extension."""
    safe_name = _UNSAFE_IN_NAME.sub("_", version.file_name).encode()[-60:].decode(errors="ignore")
    return f"{number:04}-v{version.version}-{safe_name}".rstrip(".")


def _match(stored: StoredMatch) -> dict[str, Any]:
    return {
        "name": stored.latest.name,
        "added": timestamp(stored.added),
        "withdrawn": stored.withdrawn,
        "locked": stored.locked,
        "state": stored.state,
        "counted_version": stored.fallback or stored.latest.version,
        "predates_checks": stored.predates_checks,
        "table_penalties": orjson.loads(stored.table_penalties),
        "earlier_keys": stored.earlier_keys.split(),
    }


def _change(entry: Mapping[str, Any]) -> dict[str, Any]:
    fields = {name: value for name, value in entry.items() if name != "number"}
    return fields | {"time": timestamp(entry["time"])}


def _decision(name: str, decision: Decision) -> dict[str, Any]:
    line = {"name": name, "id": decision.id, "time": timestamp(decision.time)}
    return line | decisions.content_of(decision)


def _version(version: Version, entries: Mapping[str, str]) -> dict[str, Any]:
    return {
        "name": version.name,
        "version": version.version,
        "time": timestamp(version.time),
        "by": version.sender,
        "entry": entries[version.digest],
        "reading": version.reading and entries[version.reading],
        "sha256": version.digest,
        "matches": version.matches,
        "directions": ReadSettings.load(version.directions)._asdict(),
    }
