"""From a file's bytes, in any format, to plain data and the places of its parts."""

from typing import NamedTuple

from notation.logs import reader as log
from notation.places import Source
from notation.sheets import grids, workbooks
from notation.sheets import reader as sheet
from notation.statements.draft import Draft
from notation.text import encodings, json_text
from referee.rules.game import Game
from schemas import limits, spelling
from schemas.problems import Refusal, fault

_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "old_office",
    b"%PDF-": "pdf",
    b"\x89PNG": "picture",
    b"\xff\xd8\xff": "picture",
    b"\x1f\x8b": "compressed",
    b"{\\rtf": "rich_text",
}


class Upload(NamedTuple):
    content: bytes
    json: bool = False  # declared to be JSON, whatever it looks like
    charset: str | None = None
    lines_before: int = 0  # in the NDJSON file that it came from

    @property
    def is_workbook(self) -> bool:
        return self.content.startswith(b"PK\x03\x04")


class Defaults(NamedTuple):
    """What fills in for whatever a file doesn't say."""

    game: str | None = None  # as `spelling.game_name` gives it
    options: tuple[tuple[str, str], ...] = ()  # as a log has them

    @property
    def rules(self) -> type[Game] | None:
        return spelling.game(self.game) if self.game else None


NO_DEFAULTS = Defaults()


def parse(upload: Upload, defaults: Defaults) -> Source:
    """Raises `Refusal`."""
    try:
        source = _parse(upload, defaults.rules)
    except Refusal as refusal:
        skipped = upload.lines_before
        faults = (
            one.on(one.line + skipped, one.cell) if one.line else one for one in refusal.faults
        )
        raise Refusal(refusal.code, *faults) from None
    fills = any(defaults) and isinstance(source.data, dict)
    return _filled_in(source, defaults) if fills else source


def _filled_in(source: Source, defaults: Defaults) -> Source:
    data, own = source.data, source.data.get("options")
    if defaults.game and data.get("game") is None:
        data["game"] = defaults.game
    if not defaults.options or not isinstance(own, dict | None):
        return source
    borrowed = {name: value for name, value in defaults.options if (own or {}).get(name) is None}
    data["options"] = (own or {}) | borrowed
    return source._replace(borrowed=tuple(borrowed))


def _parse(upload: Upload, game: type[Game] | None) -> Source:
    content = upload.content
    if len(content) > limits.RECORD_BYTES:
        raise Refusal("too_large", fault("file_too_large", most=limits.RECORD_BYTES))
    if content.startswith(b'{"') and content.isascii() and content[2:3] != b"\0":
        return Source("json", json_text.parse(content))
    if upload.is_workbook and not upload.json:
        rows = workbooks.read(content)
        return _drafted("xlsx", grids.as_text(rows), sheet.read(rows, game))
    for mark, what in _OTHER_FORMATS.items():
        if content.startswith(mark):
            raise Refusal("unsupported_format", fault("other_format", format=what))
    text = encodings.decode(content, upload.charset)
    if not text.strip():
        raise Refusal("bad_syntax", fault("file_empty").on(1))
    if upload.json or text.lstrip().startswith(("{", "[", "//")):
        return Source("json", json_text.parse(text.encode()))
    if mark_between := grids.delimiter(text):
        return _drafted("csv", text, sheet.read(grids.from_csv(text, mark_between), game))
    return _drafted("log", text, log.read(text, game))


def _drafted(format_name: str, text: str, draft: Draft) -> Source:
    return Source(format_name, draft.data, text, draft.places, draft.faults, draft.notices)
