"""Make a league anew from its export. Nothing is unpacked to disk, and nothing is trusted."""

import secrets
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha256
from typing import IO, Any

import orjson
import sqlalchemy as sa

from notation.defaults import named_figures
from notation.statements import phrases
from notation.text import encodings, json_text
from schemas import exports, limits
from schemas import league_requests as contract
from schemas.problems import Refusal, Unreadable, brief, fault
from schemas.record.parts import Part
from service.settings import Settings
from service.storage import exporting, history, league_settings, leagues, matches
from service.storage.leagues import League
from service.storage.matches import Version
from service.storage.migrations import warning_ids
from service.storage.read_settings import ReadSettings
from service.storage.schema import FILES, HISTORY, LEAGUES, MATCHES

_LONGEST_READ = 4 * limits.MIB  # more than the directory of a full league's export


def most_bytes(server: Settings) -> int:
    """Of an export, packed or unpacked."""
    return server.league_mb * limits.MIB + limits.EXPORT_EXTRA_BYTES


class _Bounded:
    """zipfile reads a whole directory at once, and makes an object of each of its entries."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self.seek, self.tell = file, file.seek, file.tell

    def seekable(self) -> bool:
        return True

    def read(self, size: int = -1) -> bytes:
        if size > _LONGEST_READ:
            raise Refusal(
                "too_large", fault("league_full", of="versions", most=limits.LEAGUE_VERSIONS)
            )
        return self._file.read(size)


def _damaged(cause: str, entry: str | None = None, reason: Refusal | None = None) -> Refusal:
    where = entry and brief(entry, 80)
    return Refusal(
        "invalid_request", fault("export_damaged", cause=cause, entry=where, reason=reason)
    )


@contextmanager
def _reading(entry: str | None) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise _damaged("wrong", entry, Refusal("invalid_request", *error.faults)) from None
    except Refusal as refusal:
        if refusal.faults[0].code in ("export_damaged", "league_full"):
            raise
        raise _damaged("wrong", entry, refusal) from None
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        OSError,
        RuntimeError,
        ValueError,
        OverflowError,
    ):
        raise _damaged("broken", entry) from None


class Export:
    """All of it is read and checked here, before the database is touched. Raises `Refusal`."""

    def __init__(self, file: IO[bytes], server: Settings) -> None:
        self._server = server
        with _reading(None):
            self._archive = zipfile.ZipFile(_Bounded(file))
        # A zip that was unpacked and packed again has a folder round everything.
        self._entries = {one.filename.rpartition("/")[2]: one for one in self._archive.infolist()}
        if sum(one.file_size for one in self._archive.infolist()) > most_bytes(server):
            most = server.league_mb * limits.MIB
            raise Refusal("too_large", fault("league_full", of="bytes", most=most))
        export_format, self._settings = self._read_settings()
        self._matches = list(self._lines(exporting.MATCHES, exports.Match, limits.LEAGUE_MATCHES))
        self._files: dict[str, str] = {}  # the entry that has each digest
        self._versions: list[Version] = []
        self._latest: dict[str, Version] = {}
        self._size = 0
        for line in self._lines(exporting.VERSIONS, exports.Version, limits.LEAGUE_VERSIONS):
            self._add_version(line)
        if sorted(one["name"] for one in self._matches) != sorted(self._latest):
            raise _damaged("disagrees", exporting.MATCHES)
        self._history = self._read_history()
        if export_format == 1:
            self._convert_warning_ids()

    def _open(self, name: str) -> IO[bytes]:
        if (entry := self._entries.get(name)) is None:
            raise _damaged("missing", name)
        # Other methods can't be stopped at the size that the entry declares.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise _damaged("broken", name)
        opened: IO[bytes] = self._archive.open(entry)
        return opened

    def _content(self, name: str) -> bytes:
        with _reading(name), self._open(name) as entry:
            if len(content := entry.read(limits.RECORD_BYTES + 1)) > limits.RECORD_BYTES:
                raise Unreadable(fault("file_too_large", most=limits.RECORD_BYTES))
        return content

    def _read_settings(self) -> tuple[int, dict[str, Any]]:
        """Returns the export's format too."""
        with _reading(exporting.SETTINGS):
            about = json_text.parse(self._content(exporting.SETTINGS))
            if not isinstance(about, dict) or about.get("format") not in (1, exporting.FORMAT):
                raise _damaged("format", exporting.SETTINGS)
            return about["format"], league_settings.of_a_new_league(about.get("settings"))

    def _lines(self, name: str, part: type[Part], most: int) -> Iterator[dict[str, Any]]:
        with _reading(name), self._open(name) as entry:
            for count, line in enumerate(iter(lambda: entry.readline(limits.SETTINGS_BYTES), b"")):
                if count == most:
                    raise Unreadable(fault("too_many", of="entries", found=most + 1, most=most))
                yield contract.load(part, json_text.parse(line))

    def _add_version(self, line: Mapping[str, Any]) -> None:
        name, digest, entry = line["name"], line["sha256"], line["entry"]
        before = self._latest.get(name)
        if line["version"] != (before.version + 1 if before else 1):
            raise _damaged("disagrees", exporting.VERSIONS)
        if digest not in self._files:
            if sha256(content := self._content(entry)).hexdigest() != digest:
                raise _damaged("changed", entry)
            self._files[digest], self._size = entry, self._size + len(content)
        with _reading(exporting.VERSIONS):
            how = _directions(line["directions"]).dump()
        size, tag = self._entries[self._files[digest]].file_size, secrets.token_hex(8)
        new = Version(
            name, line["version"], line["time"], line["by"], tag, digest, size, line["matches"], how
        )
        self._versions.append(new)
        self._latest[name], self._size = new, self._size + new.charge
        leagues.check_room(self._server, 0, len(self._versions), self._size)

    def _read_history(self) -> list[dict[str, Any]]:
        rows: list[dict[str, Any]] = []
        held = []
        for line in self._lines(exporting.HISTORY, exports.Change, limits.LEAGUE_HISTORY):
            row = {name: line.get(name) for name in ("time", "action", "name", "version")}
            rows.append(row | {"sender": line["by"], "number": len(rows) + 1, "earlier": None})
            if earlier := line.get("earlier"):
                rows[-1]["earlier"] = orjson.dumps(earlier).decode()
                held.append(rows[-1])
                if len(held) > history.EARLIER_SETTINGS:
                    held.pop(0)["earlier"] = None
        return rows

    def _convert_warning_ids(self) -> None:
        changes = [(row, orjson.loads(row["earlier"])) for row in self._history if row["earlier"]]
        if self._settings["dismissed"] or any(earlier.get("dismissed") for _, earlier in changes):
            new_ids = warning_ids.new_ids(self._settings, map(self._stored_file, self._matches))
            self._settings = warning_ids.converted(self._settings, new_ids)
            for row, earlier in changes:
                row["earlier"] = orjson.dumps(warning_ids.converted(earlier, new_ids)).decode()

    def _stored_file(self, match: Mapping[str, Any]) -> warning_ids.StoredFile:
        latest = self._latest[match["name"]]
        content = self._content(self._files[latest.digest])
        return warning_ids.StoredFile(
            latest.name, match["added"], match["withdrawn"], latest.directions, content
        )

    def store(self, db: sa.Connection) -> League:
        league = leagues.create(db, self._settings, self._server)
        count = sum(one.matches for one in self._latest.values())
        leagues.take_room(db, league, self._server, count, len(self._versions), self._size)
        own = {"league": league.id}
        for lot in matches.in_lots(self._versions):
            matches.insert_versions(db, league, lot)
        for lot in matches.in_lots(list({one.digest: one for one in self._versions}.values())):
            files = [(one.digest, self._content(self._files[one.digest])) for one in lot]
            db.execute(
                FILES.insert(), [own | {"digest": one, "content": its} for one, its in files]
            )
        kept = [
            {**own, **one, "number": number, "version": self._latest[one["name"]].version}
            for number, one in enumerate(self._matches, 1)
        ]
        for table, rows in ((MATCHES, kept), (HISTORY, [own | row for row in self._history])):
            if rows:
                db.execute(table.insert(), rows)
        db.execute(LEAGUES.update().filter_by(id=league.id).values(changes=len(self._history)))
        return league


def _directions(given: Mapping[str, Any]) -> ReadSettings:
    """Raises what a request with the same would."""
    directions = ReadSettings(**{name: one for name, one in given.items() if one is not None})
    for options in (directions.house_rules, directions.options):
        phrases.options_alone(options)
    return directions._replace(
        figures=directions.figures and named_figures(directions.figures),
        charset=directions.charset and encodings.charset(directions.charset),
    )
