"""From a file's bytes, in any format, to plain data and the places of its parts."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from notation.defaults import Defaults
from notation.logs import reader as log
from notation.places import Source
from notation.sheets import grids, preamble, separators, worksheets
from notation.sheets import reader as sheet
from notation.sheets.grids import Table
from notation.statements.draft import Draft
from notation.text import encodings, json_text
from notation.workbooks import reader as workbooks
from schemas import limits
from schemas.problems import Refusal, fault

_OTHER_FORMATS = {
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
    match: int | None = None  # which is wanted, from 1, if it may have several

    @property
    def is_workbook(self) -> bool:
        return self.content.startswith(workbooks.MARKS)


class Match(NamedTuple):
    """One record of a file. Each is read when it is wanted, so that its faults are its own."""

    read: Callable[[], Source]  # raises `Refusal`
    number: int | None = None  # from 1, if the file has several
    worksheet: str | None = None  # if they are on several


def parse(upload: Upload, defaults: Defaults) -> Source:
    """The file's one match, or the one that is wanted. Raises `Refusal`."""
    found, wanted = matches(upload, defaults), upload.match
    if wanted is None and len(found) > 1:
        raise Refusal("invalid_record", fault("several_matches", found=len(found)).on(1))
    return chosen(found, wanted).read()


def chosen(found: Sequence[Match], wanted: int | None) -> Match:
    """The first, unless another is wanted. Raises `Refusal`."""
    if wanted is not None and not 1 <= wanted <= len(found):
        raise Refusal("invalid_request", fault("no_such_match", found=len(found)).in_query("match"))
    return found[(wanted or 1) - 1]


def matches(upload: Upload, defaults: Defaults) -> Sequence[Match]:
    """Raises `Refusal`."""
    try:
        return _matches(upload, defaults)
    except Refusal as refusal:
        skipped = upload.lines_before
        faults = (
            one.on(one.line + skipped, one.cell) if one.line else one for one in refusal.faults
        )
        raise Refusal(refusal.code, *faults) from None


def as_text(upload: Upload) -> tuple[str, str]:
    """The format, and the text whose lines a verdict counts, faults and all. Raises `Refusal`."""
    _check_size(upload)
    if upload.is_workbook and not upload.json:
        format_name, book = workbooks.read(upload.content)
        return format_name, _not_empty(grids.as_text(worksheets.rows_read(book)))
    text = _decoded(upload)
    if _is_json(upload, text):
        return "json", text
    with suppress(Refusal):
        if separators.find(text):
            return "csv", text
    return "log", text


def _matches(upload: Upload, defaults: Defaults) -> Sequence[Match]:
    content = upload.content
    _check_size(upload)
    if upload.is_workbook and not upload.json:
        format_name, book = workbooks.read(content)
        rows, tables = worksheets.of_workbook(book, defaults.players)
        return _sheets(format_name, grids.as_text(rows), tables, defaults)
    if content.startswith(b'{"') and content.isascii() and content[2:3] != b"\0":
        return _json(content, defaults)
    text = _decoded(upload)
    if _is_json(upload, text):
        return _json(text.encode(), defaults)
    if separator := separators.find(text):
        tables = worksheets.of_csv(grids.from_csv(text, separator), defaults.players)
        return _sheets("csv", text, tables, defaults)
    return [Match(partial(_drafted, "log", text, log.read(text, defaults), defaults))]


def _check_size(upload: Upload) -> None:
    if len(upload.content) > limits.RECORD_BYTES:
        raise Refusal("too_large", fault("file_too_large", most=limits.RECORD_BYTES))


def _decoded(upload: Upload) -> str:
    for mark, what in _OTHER_FORMATS.items():
        if upload.content.startswith(mark):
            raise Refusal("unsupported_format", fault("other_format", format=what))
    return _not_empty(encodings.decode(upload.content, upload.charset))


def _not_empty(text: str) -> str:
    if not text.strip():
        raise Refusal("bad_syntax", fault("file_empty").on(1))
    return text


def _is_json(upload: Upload, text: str) -> bool:
    return upload.json or text.lstrip().startswith(("{", "[", "//"))


def _json(text: bytes, defaults: Defaults) -> Sequence[Match]:
    return [Match(partial(_filled_in, Source("json", json_text.parse(text)), defaults))]


def _sheets(name: str, text: str, tables: Sequence[Table], defaults: Defaults) -> Sequence[Match]:
    tops = preamble.Tops()

    def read(table: Table, as_headed: bool = False) -> Source:
        source = _drafted(name, text, sheet.read(table, defaults, tops, as_headed), defaults)
        if table.is_tidy and not as_headed:
            return source._replace(or_else=partial(read, table, True))
        return source._replace(or_else=table.untranslated and partial(read, table.untranslated))

    return [
        Match(partial(read, table), number if tables[1:] else None, table.worksheet)
        for number, table in enumerate(tables, 1)
    ]


def _drafted(format_name: str, text: str, draft: Draft, defaults: Defaults) -> Source:
    source = Source(format_name, draft.data, text, draft.places, draft.faults, draft.notices)
    return _filled_in(source, defaults)


def _filled_in(source: Source, defaults: Defaults) -> Source:
    if not any(defaults) or not isinstance(source.data, dict):
        return source
    data, own = source.data, source.data.get("options")
    if defaults.game and data.get("game") is None:
        data["game"] = defaults.game
    if defaults.players and data.get("players") is None:
        data["players"] = list(defaults.players)
    if not defaults.options or not isinstance(own, dict | None):
        return source
    borrowed = {name: value for name, value in defaults.options if (own or {}).get(name) is None}
    data["options"] = (own or {}) | borrowed
    return source._replace(borrowed=tuple(borrowed))
