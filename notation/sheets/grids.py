"""A sheet's cells as text, to and from CSV."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from languages.vocabulary import HAND_LABELS, TRICK_LABELS
from notation.logs.reader import HAND, LINE_END
from notation.places import Place
from schemas import limits, spelling
from schemas.problems import Refusal, Unreadable, fault

_SEP_LINE = re.compile(r'"?sep=([^\r\n"])"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
_HEADER_WITHIN = 200
COUNT = re.compile(r"(?:(?:hand|trick) ?)?#?([0-9]{1,9}|[0-9.]{1,12}e\+0[0-9])(?:[.,]0{0,2})?")


class Uncalculated(str):
    """A formula whose value the file doesn't hold. It must not pass for an empty cell."""

    __slots__ = ()


class Cell(NamedTuple):
    column: int
    text: str


class Row(NamedTuple):
    line: int
    number: int  # as a spreadsheet counts: a cell may span lines, and sep= is no row
    cells: Sequence[str]

    def place(self, column: int) -> Place:
        first, second = divmod(column, 26)
        letters = (chr(64 + first) if first else "") + chr(65 + second)
        return Place(self.line, f"{letters}{self.number}")


def calculated(text: str) -> str:
    if isinstance(text, Uncalculated):
        raise Unreadable(fault("formula_uncalculated"))
    return text


def is_header(cells: Sequence[str]) -> bool:
    labels = [spelling.plain(cell).rstrip(":") for cell in cells if cell.strip()]
    counters = HAND_LABELS | TRICK_LABELS
    return (
        len(labels) >= 3 and labels[0] not in ("players", "options") and bool(counters & {*labels})
    )


def delimiter(text: str) -> str | None:
    """What separates this text's cells, or None if it isn't a sheet."""
    if declared := _SEP_LINE.match(text):
        return declared[1]
    likely = None
    for line in LINE_END.split(text, _HEADER_WITHIN)[:_HEADER_WITHIN]:
        head = line[: limits.TEXT_LENGTH].strip()
        if HAND.fullmatch(spelling.plain(head)):
            return None
        for mark in ",;\t":
            cells = [cell.strip(' "') for cell in head.split(mark)]
            in_log = head.startswith("#") or re.search("[:：].", cells[0])
            if not in_log and is_header(cells):
                return mark
            if cells[1:] and spelling.plain(cells[0]) in ("game", "players"):
                likely = mark
    return likely


def from_csv(text: str, mark: str) -> list[Row]:
    hidden = 1 if _SEP_LINE.match(text) else 0
    lines = islice(io.StringIO(text, newline=""), hidden, None)
    # Strict, or one stray quote would swallow the rest of the file into a note.
    reader = csv.reader(lines, delimiter=mark, skipinitialspace=mark != " ", strict=True)
    rows, line = [], hidden + 1
    try:
        for number, cells in enumerate(reader, 1):
            if row := row_of(line, number, [cell.strip() for cell in cells]):
                rows.append(row)
            line = hidden + reader.line_num + 1
    except csv.Error as error:
        raise Refusal("bad_syntax", fault("broken_row", reason=str(error)).on(line)) from None
    return rows


def row_of(line: int, number: int, cells: list[str]) -> Row | None:
    while cells and not cells[-1]:
        cells.pop()
    if cells and (number > limits.SHEET_ROWS or len(cells) > limits.SHEET_COLUMNS):
        too_large = fault("sheet_too_large", rows=limits.SHEET_ROWS, columns=limits.SHEET_COLUMNS)
        raise Refusal("too_large", too_large.on(line))
    return Row(line, number, cells) if cells else None


def to_csv(rows: Iterable[Sequence[object]]) -> str:
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows(rows)
    return out.getvalue()


def inert(text: str) -> str:
    """Text that a spreadsheet won't run as a formula."""
    return f"'{text}" if spelling.plain(text).startswith(("=", "+", "-", "@")) else text


def as_text(rows: Sequence[Row]) -> str:
    """A workbook's grid as CSV, each row on the line that has its number."""
    by_number = {row.number: [" ".join(cell.split()) for cell in row.cells] for row in rows}
    return to_csv(by_number.get(number, ()) for number in range(1, max(by_number, default=0) + 1))
