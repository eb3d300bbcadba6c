"""A whole league as a zip. docs/league-api.md has the format, which must always be read."""

import io
import re
import time
import zipfile
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any, NamedTuple

import orjson
import sqlalchemy as sa

from schemas.answers.league_responses import timestamp
from service.storage import history, matches
from service.storage.leagues import League
from service.storage.matches import Kept, Version
from service.storage.read_settings import ReadSettings

FORMAT = 2
SETTINGS, MATCHES, VERSIONS, HISTORY = (
    "league.json",
    "matches.ndjson",
    "versions.ndjson",
    "history.ndjson",
)
_NOT_IN_A_NAME = re.compile(r"[^\w.-]+|\.\.+")


class Snapshot(NamedTuple):
    """All but the files' bytes, which never change, and so can be fetched later."""

    league: League
    matches: Sequence[Kept]
    versions: Sequence[Version]
    history: Sequence[dict[str, Any]]


def snapshot(db: sa.Connection, league: League) -> Snapshot:
    kept, versions = matches.every(db, league), matches.versions(db, league)
    return Snapshot(league, kept, versions, history.entries(db, league.id))


class _Pipe(io.RawIOBase):
    """The zip is sent as it is made, so that it can be had when the disk is full."""

    def __init__(self) -> None:
        self._written = bytearray()

    def write(self, data: Any) -> int:
        self._written += data
        return len(data)

    def take(self) -> bytes:
        taken, self._written = bytes(self._written), bytearray()
        return taken


def as_zip(
    whole: Snapshot, fetch: Callable[[Collection[str]], dict[str, bytes]]
) -> Iterator[bytes]:
    """In parts. `fetch` gives files by their digests."""
    numbers = {kept.latest.name: kept.number for kept in whole.matches}
    versions = sorted(whole.versions, key=lambda one: (numbers[one.name], one.version))
    firsts = {one.digest: one for one in reversed(versions)}
    entries = {digest: _entry_name(numbers[one.name], one) for digest, one in firsts.items()}
    lists = {
        SETTINGS: iter([{"format": FORMAT, "settings": whole.league.settings}]),
        MATCHES: map(_match, whole.matches),
        VERSIONS: (_version(one, entries[one.digest]) for one in versions),
        HISTORY: (one | {"time": timestamp(one["time"])} for one in whole.history),
    }
    pipe = _Pipe()
    with zipfile.ZipFile(pipe, "w") as archive:
        for name, lines in lists.items():
            with archive.open(_entry(name, history.now()), "w") as entry:
                for line in lines:
                    entry.write(orjson.dumps(line) + b"\n")
                    yield pipe.take()
        for lot in matches.in_lots([one for one in versions if firsts[one.digest] is one]):
            contents = fetch([one.digest for one in lot])
            for one in lot:
                archive.writestr(_entry(entries[one.digest], one.time), contents[one.digest])
                yield pipe.take()
    yield pipe.take()


def _entry(name: str, seconds: int) -> zipfile.ZipInfo:
    entry = zipfile.ZipInfo(name, time.gmtime(seconds)[:6])
    entry.compress_type, entry.external_attr = zipfile.ZIP_DEFLATED, 0o644 << 16
    return entry


def _entry_name(number: int, version: Version) -> str:
    """Safe to unpack anywhere, and with the file's own ending."""
    plain = _NOT_IN_A_NAME.sub("_", version.name).encode()[-60:].decode(errors="ignore")
    return f"{number:04}-v{version.version}-{plain}".rstrip(".")


def _match(kept: Kept) -> dict[str, Any]:
    marks = {"withdrawn": kept.withdrawn, "locked": kept.locked}
    return {"name": kept.latest.name, "added": timestamp(kept.added), **marks}


def _version(one: Version, entry: str) -> dict[str, Any]:
    return {
        "name": one.name,
        "version": one.version,
        "time": timestamp(one.time),
        "by": one.sender,
        "entry": entry,
        "sha256": one.digest,
        "matches": one.matches,
        "directions": ReadSettings.load(one.directions)._asdict(),
    }
