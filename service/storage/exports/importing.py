"""Create a league from an export."""

import secrets
from collections import Counter
from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import IO, Any

import orjson
import sqlalchemy as sa

from competition.directing import differences
from competition.directing.decisions import Decision
from competition.events.club import NO_CLUB
from languages.choosing import ENGLISH
from notation.defaults import parse_figures
from notation.statements import phrases
from notation.text import encodings, json_text
from schemas import exports, limits
from schemas.league_requests import DEFAULTS, TABLE
from service.settings import Settings
from service.storage import (
    decisions,
    history,
    league_settings,
    leagues,
    matches,
    photos,
    setting_changes,
)
from service.storage.events import clubs
from service.storage.exports import clubs as exported_clubs
from service.storage.exports import exporting
from service.storage.exports import photos as exported_photos
from service.storage.exports.export_zip import ExportZip, damaged, reporting_damage
from service.storage.leagues import League
from service.storage.matches import Version
from service.storage.migrations import before_decisions, first_readings, queen_returns, warning_ids
from service.storage.read_settings import ReadSettings
from service.storage.schema import DECISIONS, FILES, HISTORY, LEAGUES, MATCHES
from service.storage.stored_readings import StoredReading

_NO_READING = None, "", "json"
_MAX_CHANGES_LENGTH = 1 << 16
_FORMATS = tuple(range(1, exporting.FORMAT + 1))


class Export:
    """Reads and checks a whole export before the database is touched. Raises `Refusal`."""

    def __init__(self, file: IO[bytes], server: Settings) -> None:
        self._server = server
        self._zip = ExportZip(file, server)
        export_format, self._settings = self._read_settings()
        self._matches = list(
            self._zip.lines(exporting.MATCHES, exports.Match, limits.LEAGUE_MATCHES)
        )
        self._files: dict[str, str] = {}  # the name of the zip entry for each digest
        self._readings: dict[str, bytes] = {}  # packed, by digest
        self._reading_columns: dict[
            str, tuple[str, str, str]
        ] = {}  # as `_keep` gives them, by entry
        self._versions: list[Version] = []
        self._latest: dict[str, Version] = {}
        self._size = 0
        for line in self._zip.lines(exporting.VERSIONS, exports.Version, limits.LEAGUE_VERSIONS):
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
        self._decisions = self._read_decisions() if export_format >= 5 else []
        if export_format < 5:
            self._fill_in_for_decisions()
        self._club = NO_CLUB
        if export_format >= 6:
            self._club = exported_clubs.read(self._zip, self._settings["game"], self._latest)
        self._photos = exported_photos.read(self._zip, self._latest) if export_format >= 7 else []
        self._match_rows = [*map(self._match_row, self._matches)]

    def _read_settings(self) -> tuple[int, dict[str, Any]]:
        """Returns the export's format number and the league's settings."""
        with reporting_damage(exporting.SETTINGS):
            header = json_text.parse(self._zip.content(exporting.SETTINGS))
            if not isinstance(header, dict) or header.get("format") not in _FORMATS:
                raise damaged("format", exporting.SETTINGS)
            return header["format"], league_settings.for_new_league(header.get("settings"))

    def _add_version(self, line: Mapping[str, Any]) -> None:
        name, digest, entry = line["name"], line["sha256"], line["entry"]
        previous = self._latest.get(name)
        if line["version"] != (previous.version + 1 if previous else 1):
            raise damaged("disagrees", exporting.VERSIONS)
        if digest not in self._files:
            if sha256(content := self._zip.content(entry)).hexdigest() != digest:
                raise damaged("changed", entry)
            self._files[digest], self._size = entry, self._size + len(content)
        with reporting_damage(exporting.VERSIONS):
            dumped = _checked_read_settings(line["directions"]).dump()
        size, tag = self._zip.entry(self._files[digest]).file_size, secrets.token_hex(8)
        number, count = line["version"], line["matches"]
        reading = self._reading(line["reading"]) if line.get("reading") else _NO_READING
        new = Version(
            name, number, line["time"], line["by"], tag, digest, size, count, dumped, *reading
        )
        self._versions.append(new)
        self._latest[name], self._size = new, self._size + new.overhead
        leagues.check_quota(self._server, 0, len(self._versions), self._size)

    def _reading(self, entry: str) -> tuple[str, str, str]:
        if entry not in self._reading_columns:
            with reporting_damage(entry), self._zip.open(entry) as file:
                reading = StoredReading(orjson.loads(file.read(limits.READING_BYTES)))
                reading.check()
                self._reading_columns[entry] = self._keep(reading)
        return self._reading_columns[entry]

    def _keep(self, reading: StoredReading) -> tuple[str, str, str]:
        """Returns its digest, the keys of its questions and its file's format."""
        digest, packed = reading.pack()
        self._readings[digest] = packed
        return digest, reading.question_keys, reading.format

    def _read_files(self) -> None:
        """Give each version the reading that older formats didn't store."""
        for index, old in enumerate(self._versions):
            content, settings = (
                self._zip.content(self._files[old.digest]),
                ReadSettings.load(old.directions),
            )
            file, count, has_other_totals = first_readings.upgrade(content, settings, old.matches)
            digest, questions, kind = self._keep(file.reading) if file.reading else _NO_READING
            new = old._replace(
                directions=file.settings.dump(),
                matches=count,
                reading=digest,
                questions=questions,
                format=kind,
            )
            self._versions[index] = new
            if old.version == self._latest[old.name].version:
                self._latest[old.name] = new
                if has_other_totals:
                    change = {"time": history.now(), "sender": first_readings.SENDER}
                    change |= {"action": first_readings.ACTION, "earlier": None, "changes": None}
                    change |= {"name": old.name, "version": old.version}
                    self._history.append(change | {"number": len(self._history) + 1})

    def _read_decisions(self) -> list[tuple[str, Decision]]:
        by_id: dict[str, tuple[str, Decision]] = {}
        counts = Counter[str]()
        most = limits.LEAGUE_MATCHES * limits.MATCH_DECISIONS
        for line in self._zip.lines(exporting.DECISIONS, exports.Decision, most):
            name, decision = line["name"], decisions.loaded(line["id"], line["time"], line)
            counts[name] += 1
            is_extra = decision.id in by_id or counts[name] > limits.MATCH_DECISIONS
            if is_extra or name not in self._latest:
                raise damaged("disagrees", exporting.DECISIONS)
            by_id[decision.id] = name, decision
            self._size += decisions.size_of(decision)
            leagues.check_quota(self._server, 0, 0, self._size)
        return list(by_id.values())

    def _fill_in_for_decisions(self) -> None:
        for match in self._matches:
            match["predates_checks"] = True
            if (latest := self._latest[match["name"]]).sender == TABLE:
                content = self._zip.content(self._files[latest.digest])
                reading = self._readings.get(latest.reading or "")
                penalties = before_decisions.penalties(content, latest.directions, reading)
                match["table_penalties"] = orjson.loads(penalties)
        rows = [row for row in self._history if row["earlier"]]
        earlier = [orjson.loads(row["earlier"]) for row in rows]
        for row, changes in zip(
            rows, before_decisions.settings_changes(earlier, self._settings), strict=True
        ):
            row["changes"] = changes

    def _match_row(self, match: Mapping[str, Any]) -> dict[str, Any]:
        latest = self._latest[match["name"]].version
        if (counted := match.get("counted_version") or latest) > latest:
            raise damaged("disagrees", exporting.MATCHES)
        return {name: match[name] for name in ("name", "added", "withdrawn", "locked")} | {
            "version": latest,
            "state": match.get("state") or "",
            "fallback": None if counted == latest else counted,
            "predates_checks": bool(match.get("predates_checks")),
            "table_penalties": orjson.dumps(match.get("table_penalties") or []).decode(),
            "earlier_keys": " ".join(match.get("earlier_keys") or ()),
        }

    def _read_history(self) -> list[dict[str, Any]]:
        rows: list[dict[str, Any]] = []
        undoable = []
        for line in self._zip.lines(exporting.HISTORY, exports.Change, limits.LEAGUE_HISTORY):
            row = {name: line.get(name) for name in ("time", "action", "name", "version")}
            rows.append(row | {"sender": line["by"], "number": len(rows) + 1, "earlier": None})
            rows[-1]["changes"] = _checked_changes(line.get("changes") or [])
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
                (version.directions, self._zip.content(self._files[digest]))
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
        content = self._zip.content(self._files[latest.digest])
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
            contents = {file.digest: self._zip.content(self._files[file.digest]) for file in batch}
            files = [owner | {"digest": key, "content": value} for key, value in contents.items()]
            db.execute(FILES.insert(), files)
        for digest in self._readings.keys() - self._files.keys():
            db.execute(
                FILES.insert().values(digest=digest, content=self._readings[digest], **owner)
            )
        match_rows = [owner | row | {"number": n} for n, row in enumerate(self._match_rows, 1)]
        history_rows = [owner | row for row in self._history]
        decision_rows = [
            decisions.as_row(league, name, number, decision)
            for number, (name, decision) in enumerate(self._decisions, 1)
        ]
        for table, rows in (
            (MATCHES, match_rows),
            (HISTORY, history_rows),
            (DECISIONS, decision_rows),
        ):
            if rows:
                db.execute(table.insert(), rows)
        clubs.put_roster(db, league, self._club.roster, self._server)
        for event in self._club.events.values():
            clubs.put_event(db, league, event, self._server)
        for photo in self._photos:
            content = self._zip.content(exported_photos.entry_of(photo))
            photos.add(db, league, photo, content, self._server)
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


def _checked_changes(changes: Sequence[Any]) -> str | None:
    """Refuse any change that the history couldn't put into words, or that is too long."""
    try:
        for change in changes:
            differences.describe(change, ENGLISH)
            if change["code"] in setting_changes.CODES:
                setting_changes.undone(DEFAULTS, [change])
        if len(dumped := history.dump(changes) or "") <= _MAX_CHANGES_LENGTH:
            return dumped or None
    except (LookupError, TypeError, ValueError, AttributeError):
        pass
    raise damaged("disagrees", exporting.HISTORY)
