"""Cells that aren't what they seem: hidden, covered by a merged cell, or never calculated."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from notation.places import Place
from notation.sheets import cells
from notation.sheets.columns.headings import Columns
from notation.sheets.grids import Covered, Hidden, StoredZero, Table, Uncalculated
from notation.statements.draft import Draft
from referee.facts.readings import CellsDoubted
from schemas.problems import brief, fault

_Cause: TypeAlias = Literal["hidden", "merged", "merged_counted", "formula", "error"]


def as_shown(table: Table) -> Table:
    """Without the values that merged cells cover."""
    body = [
        row._replace(cells=["" if type(text) is Covered else text for text in row.cells])
        for row in table.body
    ]
    return table._replace(body=body)


def note(draft: Draft, table: Table, columns: Columns, covered_count: bool) -> None:
    """A notice for each kind of them, among the cells that are read."""
    found: dict[_Cause, list[tuple[Place, str]]] = {}
    for place, text, in_body in _odd_cells(table, columns):
        cause: _Cause = "formula" if type(text) is StoredZero else "hidden"
        if type(text) is Covered:
            cause = "merged" if in_body and not covered_count else "merged_counted"
        elif cells.is_error(text):
            cause = "error"
        found.setdefault(cause, []).append((place, text))
    for cause, ((place, text), *more) in found.items():
        draft.note(CellsDoubted(cause, place.cell or "", brief(text), len(more)), place)


def _odd_cells(table: Table, columns: Columns) -> Iterator[tuple[Place, str, bool]]:
    """Each with whether it is below the header."""
    for rows, in_body in ((table.preamble, False), ([table.header], False), (table.body, True)):
        unread = () if rows is table.preamble else columns.unread
        for row in rows:
            for column, text in enumerate(row.cells):
                is_odd = type(text) in (Covered, Hidden, StoredZero) or cells.is_error(text)
                # An error as a heading may be why its column isn't read.
                if is_odd and (column not in unread or (not in_body and cells.is_error(text))):
                    yield row.place(column), text, in_body


def blame_formulas(draft: Draft, table: Table) -> None:
    """Whatever is wrong with such a cell, such as a hand's number, is down to its formula."""
    if not draft.faults:
        return
    formulas = {
        row.place(column)
        for row in table.body
        for column, text in enumerate(row.cells)
        if type(text) in (StoredZero, Uncalculated)
    }
    blamed = formulas & {Place(one.line or 0, one.cell) for one in draft.faults}
    draft.faults = [one for one in draft.faults if Place(one.line or 0, one.cell) not in blamed]
    draft.faults += [fault("formula_uncalculated").on(*place) for place in sorted(blamed)]
