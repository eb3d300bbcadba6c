"""Report cells that aren't what they seem: hidden, covered by a merge, or never calculated."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from notation.places import Place
from notation.sheets import cells
from notation.sheets.columns.headings import Columns
from notation.sheets.grids import Covered, Grid, Hidden, StoredZero, Uncalculated
from notation.statements.draft import Draft
from referee.facts.readings import CellsDoubted
from schemas.problems import fault, shorten

_Cause: TypeAlias = Literal["hidden", "merged", "merged_counted", "formula", "error"]


def as_shown(grid: Grid) -> Grid:
    """The grid without the values that merged cells cover."""
    body = [
        row._replace(cells=["" if type(text) is Covered else text for text in row.cells])
        for row in grid.body
    ]
    return grid._replace(body=body)


def add_notices(draft: Draft, grid: Grid, columns: Columns, reads_covered: bool) -> None:
    """Add one notice for each kind of doubtful cell, among the cells that are read."""
    by_cause: dict[_Cause, list[tuple[Place, str]]] = {}
    for place, text, in_body in _doubtful_cells(grid, columns):
        cause: _Cause = "formula" if type(text) is StoredZero else "hidden"
        if type(text) is Covered:
            cause = "merged" if in_body and not reads_covered else "merged_counted"
        elif cells.is_error(text):
            cause = "error"
        by_cause.setdefault(cause, []).append((place, text))
    for cause, ((place, text), *more) in by_cause.items():
        draft.add_notice(CellsDoubted(cause, place.cell or "", shorten(text), len(more)), place)


def _doubtful_cells(grid: Grid, columns: Columns) -> Iterator[tuple[Place, str, bool]]:
    """The place and text of each doubtful cell, and whether it is below the header."""
    for rows, in_body in ((grid.preamble, False), ([grid.header], False), (grid.body, True)):
        unread = () if rows is grid.preamble else columns.unread
        for row in rows:
            for column, text in enumerate(row.cells):
                is_odd = type(text) in (Covered, Hidden, StoredZero) or cells.is_error(text)
                # Report an error in a heading even if its column isn't read, as the error may be
                # the reason.
                if is_odd and (column not in unread or (not in_body and cells.is_error(text))):
                    yield row.place(column), text, in_body


def blame_formulas(draft: Draft, grid: Grid) -> None:
    """Replace any fault in an uncalculated cell with a fault that blames the formula."""
    if not draft.faults:
        return
    body = ((row, column, text) for row in grid.body for column, text in enumerate(row.cells))
    formulas = {row.place(i) for row, i, text in body if type(text) in (StoredZero, Uncalculated)}
    blamed = formulas & {Place(problem.line or 0, problem.cell) for problem in draft.faults}
    draft.faults = [
        problem for problem in draft.faults if Place(problem.line or 0, problem.cell) not in blamed
    ]
    draft.faults += [fault("formula_uncalculated").on(*place) for place in sorted(blamed)]
