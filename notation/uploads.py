"""Read an uploaded file, in any format, into plain data and the place of each part in the file."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import NamedTuple

from notation import openers
from notation.asking import Asker
from notation.defaults import Defaults
from notation.logs import reader as log
from notation.places import Assumption, Place, Source
from notation.sheets import grids, separators, worksheets
from notation.sheets.applying.matches import Sheet, apply_pages
from notation.sheets.grids import Row, Worksheet
from notation.sheets.proposing.files import propose
from notation.sheets.reading import Reading, TableReading
from notation.statements.draft import Draft
from notation.text import encodings, json_text
from notation.workbooks import reader as workbooks
from referee.facts.readings import EncodingGuessed, WorksheetIgnored
from schemas import limits
from schemas.problems import Refusal, fault, shorten
from schemas.questions import Ambiguous, Question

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


class Opened(NamedTuple):
    """A file's format and text, before anything in it is interpreted."""

    format: str  # json, log, csv, xlsx, ods or xls
    text: str  # the text that line numbers refer to
    rows: Sequence[Row] = ()  # only a sheet has them
    guessed_charset: str | None = None
    hidden: Sequence[Worksheet] = ()


class ReadFile(NamedTuple):
    """A file's matches. While it has questions, they are read by each one's first choice."""

    opened: Opened
    matches: Sequence[Match]
    reading: Reading | None = None  # only a sheet has one
    questions: Sequence[Question] = ()
    answers: tuple[str, ...] = ()  # those that the file needed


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
    """Returns every match in the file. Raises `Refusal` if it can't be read, or has questions."""
    try:
        content = upload.content
        if content.startswith(b'{"') and content.isascii() and content[2:3] != b"\0":
            _check_size(upload)
            return [Match(partial(defaults.fill_in, Source("json", json_text.parse(content))))]
        file = read(open_file(upload), defaults)
    except Refusal as refusal:
        skipped = upload.lines_before
        faults = (
            error.on(error.line + skipped, error.cell) if error.line else error
            for error in refusal.faults
        )
        raise Refusal(refusal.code, *faults) from None
    if file.questions:
        raise Ambiguous(file.questions)
    return file.matches


def as_text(upload: Upload) -> Opened:
    """Open a file for someone to edit, even if its rows are broken. Raises `Refusal`."""
    if upload.is_workbook and not upload.json:
        return open_file(upload)
    opened = _decoded(upload)
    with suppress(Refusal):
        if opened.format == "log" and separators.find(opened.text):
            return opened._replace(format="csv")
    return opened


def open_file(upload: Upload) -> Opened:
    """Raises `Refusal`."""
    if upload.is_workbook and not upload.json:
        _check_size(upload)
        format_name, book = workbooks.read(upload.content)
        rows = worksheets.stacked(book)
        hidden = [sheet for sheet in book if sheet.hidden and sheet.rows is not rows]
        return Opened(format_name, _not_empty(grids.as_text(rows)), rows, hidden=hidden)
    opened = _decoded(upload)
    if opened.format == "log" and (separator := separators.find(opened.text)):
        return opened._replace(format="csv", rows=grids.from_csv(opened.text, separator))
    return opened


def read(opened: Opened, defaults: Defaults) -> ReadFile:
    """Raises `Refusal` if the file can't be read at all."""
    asker, reading = Asker(defaults), None
    if opened.format == "json":
        source = _with_notices(Source("json", json_text.parse(opened.text.encode())), opened)
        return ReadFile(opened, [Match(partial(defaults.fill_in, source))])
    if opened.format == "log":
        found = [Match(partial(_source, opened, log.read(opened.text, defaults), defaults))]
    else:
        reading = propose(worksheets.split(opened.rows), defaults, asker)
        found = sheet_matches(opened, reading, defaults)
    if openers.is_needed(defaults):
        found = [
            match._replace(read=openers.settled(match.read, asker, defaults)) for match in found
        ]
    return ReadFile(opened, found, reading, [*asker.questions.values()], asker.answers)


def sheet_matches(opened: Opened, reading: Reading, defaults: Defaults) -> list[Match]:
    defaults = defaults._replace(game=defaults.game or reading.game)
    sheets = [Sheet(worksheet, defaults) for worksheet in worksheets.split(opened.rows)]
    by_match = reading.matches()
    names_worksheets = len({pages[0].worksheet for pages in by_match}) > 1

    def read_match(pages: Sequence[TableReading]) -> Source:
        shown = opened if pages is by_match[0] else opened._replace(hidden=())
        return _source(shown, apply_pages(sheets, pages), defaults)

    return [
        Match(
            partial(read_match, pages),
            number if by_match[1:] else None,
            sheets[pages[0].worksheet].title if names_worksheets else None,
        )
        for number, pages in enumerate(by_match, 1)
    ]


def _check_size(upload: Upload) -> None:
    if len(upload.content) > limits.RECORD_BYTES:
        raise Refusal("too_large", fault("file_too_large", most=limits.RECORD_BYTES))


def _decoded(upload: Upload) -> Opened:
    _check_size(upload)
    for signature, format_name in _OTHER_FORMATS.items():
        if upload.content.startswith(signature):
            raise Refusal("unsupported_format", fault("other_format", format=format_name))
    text, guessed = encodings.decode(upload.content, upload.charset)
    is_json = upload.json or _JSON_START.match(text)
    return Opened("json" if is_json else "log", _not_empty(text), guessed_charset=guessed)


def _not_empty(text: str) -> str:
    if not text.strip():
        raise Refusal("bad_syntax", fault("file_empty").on(1))
    return text


def _source(opened: Opened, draft: Draft, defaults: Defaults) -> Source:
    source = Source(
        opened.format, draft.data, opened.text, draft.places, draft.faults, draft.notices
    )
    source = source._replace(has_running_totals=draft.has_running_totals)
    return _with_notices(defaults.fill_in(source), opened)


def _with_notices(source: Source, opened: Opened) -> Source:
    """Add the notices that are about the whole file."""
    hidden = (sheet for sheet in opened.hidden if worksheets.has_figures(sheet))
    notices = [
        Assumption(WorksheetIgnored(shorten(sheet.title), True), Place(1))
        for sheet in islice(hidden, 5)
    ]
    if opened.guessed_charset:
        listed = source.data.get("players") if isinstance(source.data, dict) else None
        names = [str(name) for name in listed[: limits.PEOPLE]] if isinstance(listed, list) else []
        guess = EncodingGuessed(opened.guessed_charset, tuple(map(shorten, names)))
        notices.append(Assumption(guess, source.place(("players",)) if source.places else Place(1)))
    return source._replace(notices=[*notices, *source.notices]) if notices else source
