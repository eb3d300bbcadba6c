"""Convert hand and trick numbers such as 一, 二, 三 to digits. Elsewhere, 一 may be a name."""

from collections.abc import Container, Iterator, Sequence
from itertools import pairwise

from languages.vocabulary import HAND_LABELS, ROUND_LABELS, TRICK_LABELS
from notation.sheets import cells
from notation.sheets.grids import Row
from notation.sheets.layouts import headers
from notation.sheets.translating import words
from notation.statements.translations import NUMERALS

_COUNTERS = HAND_LABELS | ROUND_LABELS | TRICK_LABELS


def in_digits(rows: Sequence[Row]) -> Sequence[Row]:
    """Returns the same list object if the rows have no such numbers."""
    if all(NUMERALS.keys().isdisjoint(row.cells) for row in rows):
        return rows
    converted = [*_renumbered(rows)]
    return rows if converted == rows else converted


def _renumbered(rows: Sequence[Row]) -> Iterator[Row]:
    number_columns: set[int] = set()
    numbered_down = any(row.cell(0) and _number_columns(row) for row in rows)
    for row, following in pairwise([*rows, None]):
        assert row is not None
        if following and not numbered_down and _has_hands_across(row, following):
            number_columns = set()
            yield _with_digits(row, range(len(row.cells)))
        # A trick's row has no figures either, but unlike a header it may start with a blank cell.
        elif (row.cell(0) or not number_columns) and (columns := _number_columns(row)):
            number_columns = columns
            yield row
        else:
            yield _with_digits(row, number_columns)


def _with_digits(row: Row, columns: Container[int]) -> Row:
    texts = [
        str(NUMERALS[text]) if i in columns and text in NUMERALS else text
        for i, text in enumerate(row.cells)
    ]
    return row._replace(cells=texts)


def _has_hands_across(row: Row, following: Row) -> bool:
    if "二" not in row.cells or not any(map(cells.is_figure, following.cells)):
        return False
    rows = words.translated([_with_digits(row, range(len(row.cells))), following])
    return headers.has_hands_across(rows[0], rows[1])


def _number_columns(row: Row) -> set[int]:
    """A header's columns of hand or trick numbers. Beside an English Hand, Round is not one."""
    if sum(map(bool, row.cells)) < 2 or any(map(cells.is_figure, row.cells)):
        return set()
    if cells.is_header(row.cells):
        written = enumerate(cells.headings(row))
        return {column for column, text in written if text in HAND_LABELS | TRICK_LABELS}
    english = enumerate(cells.heading(words.in_english(text)) for text in row.cells)
    columns = {i for i, text in english if text in _COUNTERS or (i == 0 and not text)}
    return columns if len(row.cells) > 2 else set()
