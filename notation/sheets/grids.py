"""Hold a sheet's cells as rows of text, and convert them to and from CSV."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from types import MappingProxyType
from typing import NamedTuple

from notation.places import Place
from schemas import limits, spelling
from schemas.problems import Refusal, Unreadable, fault

SEP_LINE = re.compile(r'"?sep=([^\r\n"])"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
_QUOTED = ";\t\r\n"  # `to_csv` quotes a cell that has any of these
_WIDE_ROW = re.compile(r"[^，:：\s]{1,8}，")  # a number or a label, and then a full-width comma
_RULED = re.compile(r":?[-=_—─]{3,}:?")  # a line that is drawn with characters


class Uncalculated(str):
    """A formula whose value the file doesn't hold. It must not be taken for an empty cell."""


class StoredZero(str):
    """A formula that was never calculated, for which the file holds 0."""


class Covered(str):
    """A value that a merged cell covers."""


class Hidden(str):
    """A value in a hidden row or column."""


class Cell(NamedTuple):
    column: int
    text: str


class Row(NamedTuple):
    line: int
    number: int  # the spreadsheet's row number, which may differ from the line in a CSV file
    cells: Sequence[str]
    origins: Mapping[int, Place] = MappingProxyType({})  # where moved cells came from

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def place(self, column: int) -> Place:
        if column in self.origins:
            return self.origins[column]
        first, second = divmod(column, 26)  # the column's letters: A to Z, then AA, AB, ...
        letters = (chr(64 + first) if first else "") + chr(65 + second)
        return Place(self.line, f"{letters}{self.number}")

    @property
    def first(self) -> Cell:
        """The first cell that is filled."""
        for column, text in enumerate(self.cells):
            if text:
                return Cell(column, text)
        return Cell(0, "")

    @property
    def places(self) -> list[Place]:
        """The places of the cells that are filled."""
        return [self.place(column) for column, text in enumerate(self.cells) if text]

    def with_cell(self, column: int, text: str) -> "Row":
        cells = [*self.cells, *[""] * (column + 1 - len(self.cells))]
        cells[column] = text
        return self._replace(cells=cells)


class Worksheet(NamedTuple):
    title: str
    rows: Sequence[Row]
    hidden: bool = False


def moved_row(model: Row, cells: Iterable[tuple[str, Place]]) -> Row:
    """Build a row from cells that were elsewhere, remembering where each came from."""
    texts, places = zip(*cells, strict=True)
    return model._replace(cells=texts, origins=dict(enumerate(places)))


def calculated(text: str) -> str:
    """Return the text, or raise `Unreadable` if it is an uncalculated formula."""
    if isinstance(text, Uncalculated):
        raise Unreadable(fault("formula_uncalculated"))
    return text


def from_csv(text: str, separator: str) -> list[Row]:
    skipped = 1 if SEP_LINE.match(text) else 0
    # A row typed with Chinese or Japanese input may have commas of both widths.
    text = text.replace(",", separator) if separator in "，、" else text
    lines = islice(io.StringIO(text, newline=""), skipped, None)
    # Without `strict`, one stray quote would swallow the rest of the file into a cell.
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ", strict=True)
    rows, line = [], skipped + 1
    try:
        for number, cells in enumerate(reader, 1):
            if row := row_of(line, number, [cell.strip() for cell in _split_at_wide_commas(cells)]):
                rows.append(row)
            line = skipped + reader.line_num + 1
    except csv.Error as error:
        raise Refusal("bad_syntax", fault("broken_row", reason=str(error)).on(line)) from None
    return rows


def _split_at_wide_commas(cells: list[str]) -> list[str]:
    """Chinese or Japanese input may put full-width commas into a sheet that has plain ones."""
    if not cells or not _WIDE_ROW.match(cells[0]):
        return cells
    return [part for text in cells for part in text.split("，")]


def row_of(line: int, number: int, cells: list[str]) -> Row | None:
    while cells and not cells[-1]:
        cells.pop()
    if cells and (number > limits.SHEET_ROWS or len(cells) > limits.SHEET_COLUMNS):
        raise too_large(line)
    is_empty = all(map(_RULED.fullmatch, filter(None, cells)))
    return None if is_empty else Row(line, number, cells)


def too_large(line: int) -> Refusal:
    problem = fault("sheet_too_large", rows=limits.SHEET_ROWS, columns=limits.SHEET_COLUMNS)
    return Refusal("too_large", problem.on(line))


def to_csv(rows: Iterable[Sequence[object]]) -> str:
    """Also quotes cells that hold a semicolon or a tab, where a spreadsheet might split them."""
    lines = []
    for row in rows:
        # The csv module quotes a cell that has any character of the line terminator.
        csv.writer(line := io.StringIO(), lineterminator=_QUOTED).writerow(row)
        lines.append(line.getvalue().removesuffix(_QUOTED) + "\n")
    return "".join(lines)


def escape_formula(text: str) -> str:
    """Escape the text so that a spreadsheet won't run it as a formula."""
    return f"'{text}" if spelling.plain(text).startswith(("=", "+", "-", "@")) else text


def as_text(rows: Sequence[Row]) -> str:
    """Write a workbook's rows as CSV, without covered cells, keeping each row's line number."""
    by_line = {
        row.line: ["" if type(cell) is Covered else " ".join(cell.split()) for cell in row.cells]
        for row in rows
    }
    return to_csv(by_line.get(line, ()) for line in range(1, max(by_line, default=0) + 1))
