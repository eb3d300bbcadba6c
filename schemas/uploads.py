"""From a file's bytes, in any format, to a `Record` and the places of its parts."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from marshmallow import ValidationError

from referee.game import Game
from referee.record import Path, Record
from schemas import encodings, grids, json_text, limits, log, record, sheet, spelling, values
from schemas.draft import Draft, Place
from schemas.problems import Fault, Refusal, pointer

_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old Excel or Word file, or one with a password",
    b"%PDF-": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\x1f\x8b": "compressed",
    b"{\\rtf": "rich text",
}
_FIELD_HINTS = {
    "game": "The game isn't named. Expected a line such as Game: Pik Dame.",
    "players": "The players aren't named. Expected a line such as Players: Anna, Ben, …",
    "hands": "No hand is recorded.",
}


class Upload(NamedTuple):
    content: bytes
    json: bool = False  # declared to be JSON, whatever it looks like
    charset: str | None = None
    lines_before: int = 0  # in the NDJSON file that it came from

    @property
    def is_workbook(self) -> bool:
        return self.content.startswith(b"PK\x03\x04")


class Source(NamedTuple):
    """A file as plain data, with the way back from a part of the record to its place."""

    format: str  # json, log, csv or xlsx
    data: Any
    text: str = ""
    places: Mapping[Path, Place] | None = None

    def locate(self, path: Path) -> dict[str, Any]:
        """The `pointer`, or the `line` and `cell`, of the nearest thing that the file has."""
        path = self.as_written(path)
        return {"pointer": pointer(path)} if self.places is None else self._place(path)

    def fault(self, path: Path, message: str) -> Fault:
        if self.places is None:
            return {"pointer": pointer(path), "message": message}
        if path and path[0] not in self.data:
            message = _FIELD_HINTS.get(str(path[0]), message)
        return self.place(path).fault(_FIELD_HINTS["hands"] if path == ("hands",) else message)

    def place(self, path: Path) -> Place:
        places = self.places or {}
        return next(places[path[:n]] for n in range(len(path), -1, -1) if path[:n] in places)

    def _place(self, path: Path) -> dict[str, Any]:
        line, cell = self.place(path)
        return {"line": line} if cell is None else {"line": line, "cell": cell}

    def as_written(self, path: Path) -> Path:
        """The path with names as the file spells them, cut short where the file has only text."""
        node, found = self.data, []
        for step in path:
            key = step
            if isinstance(node, dict) and isinstance(step, str) and step not in node:
                wanted = spelling.name_key(step)
                key = next((name for name in node if spelling.name_key(name) == wanted), step)
            in_list = isinstance(node, list) and isinstance(key, int) and key < len(node)
            if not in_list and not (isinstance(node, dict) and key in node):
                break
            found.append(key)
            node = node[key]
        return tuple(found)


def read(upload: Upload, game: type[Game] | None = None) -> tuple[Record, Source]:
    """`game` stands in where the file names none. Raises `Refusal`."""
    try:
        source, faults = _parse(upload, game)
    except Refusal as refusal:
        for fault in refusal.faults:
            if "line" in fault:
                fault["line"] += upload.lines_before
        raise
    if game and isinstance(source.data, dict) and source.data.get("game") is None:
        source.data["game"] = game.slug
    try:
        loaded = record.load(source.data)
    except ValidationError as error:
        raise _refusal(source, faults, error) from None
    if faults:
        raise _with_meta(Refusal("bad_syntax", faults), source)
    return loaded, source


def _parse(upload: Upload, game: type[Game] | None) -> tuple[Source, list[Fault]]:
    content = upload.content
    if len(content) > limits.RECORD_BYTES:
        raise Refusal(
            "too_large", f"A record may be at most {limits.in_words(limits.RECORD_BYTES)}."
        )
    if content.startswith(b'{"') and content.isascii() and content[2:3] != b"\0":
        return Source("json", json_text.parse(content)), []
    if upload.is_workbook and not upload.json:
        rows = grids.from_xlsx(content)
        return _drafted("xlsx", grids.as_text(rows), sheet.read(rows))
    for mark, what in _OTHER_FORMATS.items():
        if content.startswith(mark):
            text = f"This file is {what}. Expected JSON, a plain-text log, CSV or xlsx."
            raise Refusal("unsupported_format", text)
    text = encodings.decode(content, upload.charset)
    if not text.strip():
        raise Refusal("bad_syntax", [Place(1).fault("The file is empty. Expected a record.")])
    if upload.json or text.lstrip().startswith(("{", "[", "//")):
        return Source("json", json_text.parse(text.encode())), []
    if mark_between := grids.delimiter(text):
        return _drafted("csv", text, sheet.read(grids.from_csv(text, mark_between)))
    return _drafted("log", text, log.read(text, game))


def _drafted(format_name: str, text: str, draft: Draft) -> tuple[Source, list[Fault]]:
    return Source(format_name, draft.data, text, draft.places), draft.faults


def _refusal(source: Source, unread: list[Fault], error: ValidationError) -> Refusal:
    found = list(islice(record.flatten(error.messages), limits.FAULTS_REPORTED))
    past_limit = any(isinstance(message, values.PastLimit) for _, message in found)
    if unread:
        # Whatever is missing may be on a line that couldn't be read.
        found = [(path, message) for path, message in found if source.as_written(path) == path]
    faults = unread + [source.fault(path, str(message)) for path, message in found]
    faults.sort(key=lambda fault: fault.get("line", 0))
    code = "too_large" if past_limit else "bad_syntax" if unread else "invalid_record"
    return _with_meta(Refusal(code, faults), source)


def _with_meta(refusal: Refusal, source: Source) -> Refusal:
    if isinstance(source.data, dict):
        with suppress(spelling.Misspelt, ValidationError):
            refusal.meta = values.meta(source.data.get("meta"))
    return refusal
