"""Create a league from an export. The zip is untrusted, and is never unpacked to disk."""

import re
import secrets
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha256
from typing import IO, Any

import orjson
import sqlalchemy as sa

from notation.defaults import parse_figures
from notation.statements import phrases
from notation.text import encodings, json_text
from schemas import exports, limits
from schemas import league_requests as contract
from schemas.problems import Refusal, Unreadable, fault, shorten
from schemas.record.parts import Part
from service.settings import Settings
from service.storage import exporting, history, league_settings, leagues, matches
from service.storage.leagues import League
from service.storage.matches import Version
from service.storage.migrations import first_readings, queen_returns, warning_ids
from service.storage.read_settings import ReadSettings
from service.storage.schema import FILES, HISTORY, LEAGUES, MATCHES
from service.storage.stored_readings import StoredReading

_MAX_READ = 4 * limits.MIB  # more than the zip directory of a full league's export
_FORMATS = tuple(range(1, exporting.FORMAT + 1))
_FILE_NUMBER = re.compile(r"\d+-v\d+-")  # the start of a file's entry, which is unique
_READING = re.compile(rf"(?<![^/])\d+-r\d+{exporting.READING_SUFFIX}$")
_READINGS_PER_BYTE = 50  # a reading is much longer than its file, and isn't part of the quota
_READ_ERRORS = EOFError, OSError, RuntimeError, ValueError, OverflowError


def max_export_bytes(server: Settings) -> int:
    """The size limit of an export, both zipped and unzipped."""
    return server.league_mb * limits.MIB + limits.EXPORT_EXTRA_BYTES


class _BoundedFile:
    """Limits the size of a read, as zipfile loads a zip's whole directory into memory at once."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self.seek, self.tell = file, file.seek, file.tell

    def seekable(self) -> bool:
        return True

    def read(self, size: int = -1) -> bytes:
        if size > _MAX_READ:
            too_many = fault("league_full", of="versions", most=limits.LEAGUE_VERSIONS)
            raise Refusal("too_large", too_many)
        return self._file.read(size)


def _file_number(name: str) -> str:
    return number[0] if (number := _FILE_NUMBER.match(name)) else name


def damaged(cause: str, entry: str | None = None, reason: Refusal | None = None) -> Refusal:
    where = entry and shorten(entry, 80)
    damage = fault("export_damaged", cause=cause, entry=where, reason=reason)
    return Refusal("invalid_request", damage)


@contextmanager
def _reporting_damage(entry: str | None) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise damaged("wrong", entry, Refusal("invalid_request", *error.faults)) from None
    except Refusal as refusal:
        if refusal.faults[0].code in ("export_damaged", "league_full"):
            raise
        raise damaged("wrong", entry, refusal) from None
    except (zipfile.BadZipFile, zlib.error, *_READ_ERRORS):
        raise damaged("broken", entry) from None


class Export:
    """Reads and checks a whole export before the database is touched. Raises `Refusal`."""

    def __init__(self, file: IO[bytes], server: Settings) -> None:
        self._server = server
        with _reporting_damage(None):
            self._zip = zipfile.ZipFile(_BoundedFile(file))
        # Ignore folders, because a zip that was unpacked and zipped again has one at the top.
        self._entries = {info.filename.rpartition("/")[2]: info for info in self._zip.infolist()}
        self._by_number = {_file_number(name): info for name, info in self._entries.items()}
        sizes = (
            info.file_size // (_READINGS_PER_BYTE if _READING.search(info.filename) else 1)
            for info in self._zip.infolist()
        )
        if sum(sizes) > max_export_bytes(server):
            limit = server.league_mb * limits.MIB
            raise Refusal("too_large", fault("league_full", of="bytes", most=limit))
        export_format, self._settings = self._read_settings()
        self._matches = list(self._lines(exporting.MATCHES, exports.Match, limits.LEAGUE_MATCHES))
        self._files: dict[str, str] = {}  # the name of the zip entry for each digest
        self._readings: dict[str, bytes] = {}  # packed, by digest
        self._reading_columns: dict[str, tuple[str, str]] = {}  # digest and questions, by entry
        self._versions: list[Version] = []
        self._latest: dict[str, Version] = {}
        self._size = 0
        for line in self._lines(exporting.VERSIONS, exports.Version, limits.LEAGUE_VERSIONS):
            self._add_version(line)
        if sorted(match["name"] for match in self._matches) != sorted(self._latest):
            raise damaged("disagrees", exporting.MATCHES)
        self._history = self._read_history()
        if export_format < 3 and self._settings["game"] in queen_returns.GAMES:
            self._keep_queen_returning()
        if export_format == 1:
            self._convert_warning_ids()
        if export_format < 4:
            self._read_files()

    def _entry(self, name: str) -> zipfile.ZipInfo:
        """Zipping the files again may respell any part of a name that isn't ASCII."""
        if (entry := self._entries.get(name) or self._by_number.get(_file_number(name))) is None:
            raise damaged("missing", name)
        return entry

    def _open(self, name: str) -> IO[bytes]:
        entry = self._entry(name)
        # Other compression methods can't be stopped at the size that the entry declares.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise damaged("broken", name)
        opened: IO[bytes] = self._zip.open(entry)
        return opened

    def _content(self, name: str) -> bytes:
        with _reporting_damage(name), self._open(name) as entry:
            if len(content := entry.read(limits.RECORD_BYTES + 1)) > limits.RECORD_BYTES:
                raise Unreadable(fault("file_too_large", most=limits.RECORD_BYTES))
        return content

    def _read_settings(self) -> tuple[int, dict[str, Any]]:
        """Returns the export's format number and the league's settings."""
        with _reporting_damage(exporting.SETTINGS):
            header = json_text.parse(self._content(exporting.SETTINGS))
            if not isinstance(header, dict) or header.get("format") not in _FORMATS:
                raise damaged("format", exporting.SETTINGS)
            return header["format"], league_settings.for_new_league(header.get("settings"))

    def _lines(self, name: str, part: type[Part], limit: int) -> Iterator[dict[str, Any]]:
        with _reporting_damage(name), self._open(name) as entry:
            for count, line in enumerate(iter(lambda: entry.readline(limits.SETTINGS_BYTES), b"")):
                if count == limit:
                    raise Unreadable(fault("too_many", of="entries", found=limit + 1, most=limit))
                yield contract.load(part, json_text.parse(line))

    def _add_version(self, line: Mapping[str, Any]) -> None:
        name, digest, entry = line["name"], line["sha256"], line["entry"]
        previous = self._latest.get(name)
        if line["version"] != (previous.version + 1 if previous else 1):
            raise damaged("disagrees", exporting.VERSIONS)
        if digest not in self._files:
            if sha256(content := self._content(entry)).hexdigest() != digest:
                raise damaged("changed", entry)
            self._files[digest], self._size = entry, self._size + len(content)
        with _reporting_damage(exporting.VERSIONS):
            dumped = _checked_read_settings(line["directions"]).dump()
        size, tag = self._entry(self._files[digest]).file_size, secrets.token_hex(8)
        number, count = line["version"], line["matches"]
        reading = self._reading(line["reading"]) if line.get("reading") else (None, "")
        new = Version(
            name, number, line["time"], line["by"], tag, digest, size, count, dumped, *reading
        )
        self._versions.append(new)
        self._latest[name], self._size = new, self._size + new.overhead
        leagues.check_quota(self._server, 0, len(self._versions), self._size)

    def _reading(self, entry: str) -> tuple[str, str]:
        """The digest of a stored reading, and the keys of its questions."""
        if entry not in self._reading_columns:
            with _reporting_damage(entry), self._open(entry) as file:
                reading = StoredReading(orjson.loads(file.read(limits.READING_BYTES)))
                reading.check()
                self._reading_columns[entry] = self._keep(reading)
        return self._reading_columns[entry]

    def _keep(self, reading: StoredReading) -> tuple[str, str]:
        digest, packed = reading.pack()
        self._readings[digest] = packed
        return digest, reading.question_keys

    def _read_files(self) -> None:
        """Give each version the reading that older formats didn't store."""
        for index, old in enumerate(self._versions):
            content, settings = (
                self._content(self._files[old.digest]),
                ReadSettings.load(old.directions),
            )
            file, count, has_other_totals = first_readings.upgrade(content, settings, old.matches)
            digest, questions = self._keep(file.reading) if file.reading else (None, "")
            new = old._replace(
                directions=file.settings.dump(), matches=count, reading=digest, questions=questions
            )
            self._versions[index] = new
            if old.version == self._latest[old.name].version:
                self._latest[old.name] = new
                if has_other_totals:
                    change = {
                        "time": history.now(),
                        "sender": first_readings.SENDER,
                        "earlier": None,
                    }
                    change |= {
                        "action": first_readings.ACTION,
                        "name": old.name,
                        "version": old.version,
                    }
                    self._history.append(change | {"number": len(self._history) + 1})

    def _read_history(self) -> list[dict[str, Any]]:
        rows: list[dict[str, Any]] = []
        undoable = []
        for line in self._lines(exporting.HISTORY, exports.Change, limits.LEAGUE_HISTORY):
            row = {name: line.get(name) for name in ("time", "action", "name", "version")}
            rows.append(row | {"sender": line["by"], "number": len(rows) + 1, "earlier": None})
            if earlier := line.get("earlier"):
                rows[-1]["earlier"] = orjson.dumps(earlier).decode()
                undoable.append(rows[-1])
                if len(undoable) > history.MAX_UNDOABLE:
                    undoable.pop(0)["earlier"] = None
        return rows

    def _keep_queen_returning(self) -> None:
        by_name: dict[str, dict[str, Version]] = {}  # each match's versions, one for each file
        for version in self._versions:
            by_name.setdefault(version.name, {})[version.digest] = version
        names = {
            name
            for name, versions in by_name.items()
            if queen_returns.needs_old_rule(
                (version.directions, self._content(self._files[digest]))
                for digest, version in versions.items()
            )
        }
        self._versions = [
            version._replace(directions=queen_returns.with_old_rule(version.directions))
            if version.name in names
            else version
            for version in self._versions
        ]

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
        added, withdrawn = match["added"], match["withdrawn"]
        return warning_ids.StoredFile(latest.name, added, withdrawn, latest.directions, content)

    def store(self, db: sa.Connection) -> League:
        league = leagues.create(db, self._settings, self._server)
        count = sum(version.matches for version in self._latest.values())
        leagues.use_quota(db, league, self._server, count, len(self._versions), self._size)
        owner = {"league": league.id}
        for batch in matches.in_batches(self._versions):
            matches.insert_versions(db, league, batch)
        by_digest = {version.digest: version for version in self._versions}
        for batch in matches.in_batches(list(by_digest.values())):
            contents = {file.digest: self._content(self._files[file.digest]) for file in batch}
            files = [owner | {"digest": key, "content": value} for key, value in contents.items()]
            db.execute(FILES.insert(), files)
        for digest in self._readings.keys() - self._files.keys():
            db.execute(
                FILES.insert().values(digest=digest, content=self._readings[digest], **owner)
            )
        match_rows = [
            {**owner, **match, "number": number, "version": self._latest[match["name"]].version}
            for number, match in enumerate(self._matches, 1)
        ]
        history_rows = [owner | row for row in self._history]
        for table, rows in ((MATCHES, match_rows), (HISTORY, history_rows)):
            if rows:
                db.execute(table.insert(), rows)
        db.execute(LEAGUES.update().filter_by(id=league.id).values(changes=len(self._history)))
        return league


def _checked_read_settings(fields: Mapping[str, Any]) -> ReadSettings:
    """Validate exported read settings in the same way as a request's."""
    settings = ReadSettings(**{name: value for name, value in fields.items() if value is not None})
    for options in (settings.house_rules, settings.options):
        phrases.standalone_options(options)
    return settings._replace(
        figures=settings.figures and parse_figures(settings.figures),
        charset=settings.charset and encodings.charset(settings.charset),
    )
