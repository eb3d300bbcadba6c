"""From a file's bytes, in any format, to plain data and the places of its parts."""

from typing import NamedTuple

from notation.logs import reader as log
from notation.places import Source
from notation.sheets import grids, workbooks
from notation.sheets import reader as sheet
from notation.statements.draft import Draft
from notation.text import encodings, json_text
from referee.rules.game import Game
from schemas import limits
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


def parse(upload: Upload, game: type[Game] | None) -> Source:
    """`game` stands in where the file names none. Raises `Refusal`."""
    try:
        source = _parse(upload, game)
    except Refusal as refusal:
        skipped = upload.lines_before
        faults = (
            one.on(one.line + skipped, one.cell) if one.line else one for one in refusal.faults
        )
        raise Refusal(refusal.code, *faults) from None
    if game and isinstance(source.data, dict) and source.data.get("game") is None:
        source.data["game"] = game.slug
    return source


def _parse(upload: Upload, game: type[Game] | None) -> Source:
    content = upload.content
    if len(content) > limits.RECORD_BYTES:
        raise Refusal("too_large", fault("file_too_large", most=limits.RECORD_BYTES))
    if content.startswith(b'{"') and content.isascii() and content[2:3] != b"\0":
        return Source("json", json_text.parse(content))
    if upload.is_workbook and not upload.json:
        rows = workbooks.read(content)
        return _drafted("xlsx", grids.as_text(rows), sheet.read(rows))
    for mark, what in _OTHER_FORMATS.items():
        if content.startswith(mark):
            raise Refusal("unsupported_format", fault("other_format", format=what))
    text = encodings.decode(content, upload.charset)
    if not text.strip():
        raise Refusal("bad_syntax", fault("file_empty").on(1))
    if upload.json or text.lstrip().startswith(("{", "[", "//")):
        return Source("json", json_text.parse(text.encode()))
    if mark_between := grids.delimiter(text):
        return _drafted("csv", text, sheet.read(grids.from_csv(text, mark_between)))
    return _drafted("log", text, log.read(text, game))


def _drafted(format_name: str, text: str, draft: Draft) -> Source:
    return Source(format_name, draft.data, text, draft.places, draft.faults)
