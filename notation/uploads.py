"""Read an uploaded file, in any format, into plain data and the place of each part in the file."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from notation.defaults import Defaults
from notation.logs import reader as log
from notation.places import Source
from notation.sheets import grids, preamble, separators, worksheets
from notation.sheets import reader as sheet
from notation.sheets.grids import Grid
from notation.statements.draft import Draft
from notation.text import encodings, json_text
from notation.workbooks import reader as workbooks
from schemas import limits
from schemas.problems import Refusal, fault

# A bracket before other text starts a title, such as [Club night].
_JSON_START = re.compile(r'\s*(\{|//|\[\s*([\[\]{"]|\d+\s*[,\]]|\Z))')
_OTHER_FORMATS = {
    b"%PDF-": "pdf",
    b"\x89PNG": "picture",
    b"\xff\xd8\xff": "picture",
    b"\x1f\x8b": "compressed",
    b"{\\rtf": "rich_text",
}


class Upload(NamedTuple):
    content: bytes
    json: bool = False  # whether it was declared to be JSON, whatever it looks like
    charset: str | None = None
    lines_before: int = 0  # the lines above this record in its NDJSON file
    match: int | None = None  # the number of the wanted match, from 1

    @property
    def is_workbook(self) -> bool:
        return self.content.startswith(workbooks.SIGNATURES)


class Match(NamedTuple):
    """One match in a file. It is read on demand, so its faults don't affect the other matches."""

    read: Callable[[], Source]  # raises `Refusal`
    number: int | None = None  # from 1, if the file has several matches
    worksheet: str | None = None  # if the matches are on several worksheets


def parse(upload: Upload, defaults: Defaults) -> Source:
    """Returns the file's only match, or the match that the upload asks for. Raises `Refusal`."""
    file_matches, wanted = matches(upload, defaults), upload.match
    if wanted is None and len(file_matches) > 1:
        raise Refusal("invalid_record", fault("several_matches", found=len(file_matches)).on(1))
    return choose_match(file_matches, wanted).read()


def choose_match(file_matches: Sequence[Match], wanted: int | None) -> Match:
    """Returns the match with that number, or the first match. Raises `Refusal`."""
    if wanted is not None and not 1 <= wanted <= len(file_matches):
        problem = fault("no_such_match", found=len(file_matches))
        raise Refusal("invalid_request", problem.in_query("match"))
    return file_matches[(wanted or 1) - 1]


def matches(upload: Upload, defaults: Defaults) -> Sequence[Match]:
    """Returns every match in the file. Raises `Refusal` if the file can't be read at all."""
    try:
        return _matches(upload, defaults)
    except Refusal as refusal:
        skipped = upload.lines_before
        faults = (
            error.on(error.line + skipped, error.cell) if error.line else error
            for error in refusal.faults
        )
        raise Refusal(refusal.code, *faults) from None


def as_text(upload: Upload) -> tuple[str, str]:
    """Returns the format, and the text that a verdict's line numbers refer to. Raises `Refusal`."""
    _check_size(upload)
    if upload.is_workbook and not upload.json:
        format_name, book = workbooks.read(upload.content)
        return format_name, _not_empty(grids.as_text(worksheets.chosen_rows(book)))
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
        rows, match_grids = worksheets.split_workbook(book, defaults.players)
        return _sheet_matches(format_name, grids.as_text(rows), match_grids, defaults)
    if content.startswith(b'{"') and content.isascii() and content[2:3] != b"\0":
        return _json_matches(content, defaults)
    text = _decoded(upload)
    if _is_json(upload, text):
        return _json_matches(text.encode(), defaults)
    if separator := separators.find(text):
        match_grids = worksheets.split_rows(grids.from_csv(text, separator), defaults.players)
        return _sheet_matches("csv", text, match_grids, defaults)
    return [Match(partial(_from_draft, "log", text, log.read(text, defaults), defaults))]


def _check_size(upload: Upload) -> None:
    if len(upload.content) > limits.RECORD_BYTES:
        raise Refusal("too_large", fault("file_too_large", most=limits.RECORD_BYTES))


def _decoded(upload: Upload) -> str:
    for signature, format_name in _OTHER_FORMATS.items():
        if upload.content.startswith(signature):
            raise Refusal("unsupported_format", fault("other_format", format=format_name))
    return _not_empty(encodings.decode(upload.content, upload.charset))


def _not_empty(text: str) -> str:
    if not text.strip():
        raise Refusal("bad_syntax", fault("file_empty").on(1))
    return text


def _is_json(upload: Upload, text: str) -> bool:
    return upload.json or bool(_JSON_START.match(text))


def _json_matches(text: bytes, defaults: Defaults) -> Sequence[Match]:
    return [Match(partial(_with_defaults, Source("json", json_text.parse(text)), defaults))]


def _sheet_matches(
    name: str, text: str, match_grids: list[Grid], defaults: Defaults
) -> list[Match]:
    preambles = preamble.SharedPreambles()

    def read(grid: Grid, as_headed: bool = False) -> Source:
        source = _from_draft(name, text, sheet.read(grid, defaults, preambles, as_headed), defaults)
        if grid.is_tidy and not as_headed:
            return source._replace(or_else=partial(read, grid, True))
        return source._replace(or_else=grid.untranslated and partial(read, grid.untranslated))

    return [
        Match(partial(read, grid), number if match_grids[1:] else None, grid.worksheet)
        for number, grid in enumerate(match_grids, 1)
    ]


def _from_draft(format_name: str, text: str, draft: Draft, defaults: Defaults) -> Source:
    source = Source(format_name, draft.data, text, draft.places, draft.faults, draft.notices)
    return _with_defaults(source._replace(has_running_totals=draft.has_running_totals), defaults)


def _with_defaults(source: Source, defaults: Defaults) -> Source:
    if not any(defaults) or not isinstance(source.data, dict):
        return source
    data, stated = source.data, source.data.get("options")
    if defaults.game and data.get("game") is None:
        data["game"] = defaults.game
    if defaults.players and data.get("players") is None:
        data["players"] = list(defaults.players)
    options = defaults.options_to_apply(data.get("game"))
    if not options or not isinstance(stated, dict | None):
        return source
    added = {name: value for name, value in options if (stated or {}).get(name) is None}
    data["options"] = (stated or {}) | added
    return source._replace(default_options=tuple(added))
