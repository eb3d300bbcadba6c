"""A sheet's cells as text, to and from CSV."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from types import MappingProxyType
from typing import NamedTuple

from notation.places import Assumption, Place
from schemas import limits, spelling
from schemas.problems import Refusal, Unreadable, fault

SEP_LINE = re.compile(r'"?sep=([^\r\n"])"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
_QUOTED = ";\t\r\n"
_RULED = re.compile(r":?-{3,}:?")  # under the header of a table that is drawn with bars


class Uncalculated(str):
    """A formula whose value the file doesn't hold. It must not pass for an empty cell."""


class StoredZero(str):
    """A formula that was never calculated, for which the file holds 0."""


class Covered(str):
    """A value that a merged cell covers."""


class Hidden(str):
    """A value in a hidden row or column."""


class Translated(str):
    """The English for a keyword that the file has in another language."""

    written: str

    @classmethod
    def of(cls, written: str, english: str) -> "Translated":
        text = cls(english)
        text.written = written
        return text


def as_written(text: str) -> str:
    return text.written if isinstance(text, Translated) else text


class Cell(NamedTuple):
    column: int
    text: str


class Row(NamedTuple):
    line: int
    number: int  # as a spreadsheet counts: a cell may span lines, and sep= is no row
    cells: Sequence[str]
    origins: Mapping[int, Place] = MappingProxyType({})  # of the cells that were moved here

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def place(self, column: int) -> Place:
        if column in self.origins:
            return self.origins[column]
        first, second = divmod(column, 26)
        letters = (chr(64 + first) if first else "") + chr(65 + second)
        return Place(self.line, f"{letters}{self.number}")

    @property
    def first(self) -> Cell:
        """The first cell that is filled."""
        for at, text in enumerate(self.cells):
            if text:
                return Cell(at, text)
        return Cell(0, "")

    def with_cell(self, column: int, text: str) -> "Row":
        cells = [*self.cells, *[""] * (column + 1 - len(self.cells))]
        cells[column] = text
        return self._replace(cells=cells)


class Worksheet(NamedTuple):
    title: str
    rows: Sequence[Row]
    hidden: bool = False


class Table(NamedTuple):
    """One match. Once it is tidy, it has a column for each player and numbered rows."""

    preamble: Sequence[Row]
    header: Row
    body: Sequence[Row]
    shared: Sequence[Row] = ()  # the preamble of the first match, for those below it
    labels: Mapping[str, str] = MappingProxyType({})  # that tell it from the file's other matches
    one_of_several: bool = False  # on its worksheet
    shares_header: bool = False  # with the first of them
    worksheet: str | None = None
    names: Sequence[int] = ()  # the players' columns, if the layout leaves no doubt
    is_tidy: bool = True  # as it was written
    has_numbers: bool = True  # as it was written
    notices: Sequence[Assumption] = ()
    untranslated: "Table | None" = None  # if its words in other languages may be no keywords


def moved(like: Row, cells: Iterable[tuple[str, Place]]) -> Row:
    """A row made of cells from elsewhere."""
    texts, places = zip(*cells, strict=True)
    return like._replace(cells=texts, origins=dict(enumerate(places)))


def calculated(text: str) -> str:
    if isinstance(text, Uncalculated):
        raise Unreadable(fault("formula_uncalculated"))
    return text


def from_csv(text: str, mark: str) -> list[Row]:
    hidden = 1 if SEP_LINE.match(text) else 0
    # Typed with Chinese or Japanese input, a row may have commas of both widths.
    text = text.replace(",", mark) if mark in "，、" else text
    lines = islice(io.StringIO(text, newline=""), hidden, None)
    # Strict, or one stray quote would swallow the rest of the file into a note.
    reader = csv.reader(lines, delimiter=mark, skipinitialspace=mark != " ", strict=True)
    rows, line = [], hidden + 1
    try:
        for number, cells in enumerate(reader, 1):
            row = row_of(line, number, [cell.strip() for cell in cells])
            if row and not (mark == "|" and _RULED.fullmatch(row.first.text)):
                rows.append(row)
            line = hidden + reader.line_num + 1
    except csv.Error as error:
        raise Refusal("bad_syntax", fault("broken_row", reason=str(error)).on(line)) from None
    return rows


def row_of(line: int, number: int, cells: list[str]) -> Row | None:
    while cells and not cells[-1]:
        cells.pop()
    if cells and (number > limits.SHEET_ROWS or len(cells) > limits.SHEET_COLUMNS):
        raise too_large(line)
    return Row(line, number, cells) if cells else None


def too_large(line: int) -> Refusal:
    found = fault("sheet_too_large", rows=limits.SHEET_ROWS, columns=limits.SHEET_COLUMNS)
    return Refusal("too_large", found.on(line))


def to_csv(rows: Iterable[Sequence[object]]) -> str:
    """A cell is also quoted if it has another separator, which a spreadsheet may split at."""
    lines = []
    for row in rows:
        # The csv module quotes a cell that has any character of the line's ending.
        csv.writer(line := io.StringIO(), lineterminator=_QUOTED).writerow(row)
        lines.append(line.getvalue().removesuffix(_QUOTED) + "\n")
    return "".join(lines)


def inert(text: str) -> str:
    """Text that a spreadsheet won't run as a formula."""
    return f"'{text}" if spelling.plain(text).startswith(("=", "+", "-", "@")) else text


def as_text(rows: Sequence[Row]) -> str:
    """A workbook's grid as CSV, as it is shown, and with each row on its line."""
    by_line = {
        row.line: ["" if type(cell) is Covered else " ".join(cell.split()) for cell in row.cells]
        for row in rows
    }
    return to_csv(by_line.get(line, ()) for line in range(1, max(by_line, default=0) + 1))
