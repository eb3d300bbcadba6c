"""Put hands and tricks that are numbered 一, 二, 三 into digits. Elsewhere 一 may be a name."""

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
    """The same list, if it has no such numbers."""
    if all(NUMERALS.keys().isdisjoint(row.cells) for row in rows):
        return rows
    found = [*_renumbered(rows)]
    return rows if found == rows else found


def _renumbered(rows: Sequence[Row]) -> Iterator[Row]:
    counting: set[int] = set()
    go_down = any(row.cell(0) and _counting_under(row) for row in rows)
    for row, following in pairwise([*rows, None]):
        assert row is not None
        if following and not go_down and _has_hands_across(row, following):
            counting = set()
            yield _with_digits(row, range(len(row.cells)))
        # A trick's row has no figures either, and may open with a blank.
        elif (row.cell(0) or not counting) and (under := _counting_under(row)):
            counting = under
            yield row
        else:
            yield _with_digits(row, counting)


def _with_digits(row: Row, columns: Container[int]) -> Row:
    texts = [
        str(NUMERALS[text]) if at in columns and text in NUMERALS else text
        for at, text in enumerate(row.cells)
    ]
    return row._replace(cells=texts)


def _has_hands_across(row: Row, following: Row) -> bool:
    if "二" not in row.cells or not any(map(cells.is_figure, following.cells)):
        return False
    rows = words.translated([_with_digits(row, range(len(row.cells))), following])
    return headers.has_hands_across(rows[0], rows[1])


def _counting_under(row: Row) -> set[int]:
    """If it is a header, its columns for numbers. Beside Hand in English, Round is a label."""
    if sum(map(bool, row.cells)) < 2 or any(map(cells.is_figure, row.cells)):
        return set()
    if cells.is_header(row.cells):
        written = enumerate(cells.headings(row))
        return {at for at, text in written if text in HAND_LABELS | TRICK_LABELS}
    english = enumerate(cells.heading(words.in_english(text)) for text in row.cells)
    found = {at for at, text in english if text in _COUNTERS or (at == 0 and not text)}
    return found if len(row.cells) > 2 else set()
