"""Report cells that aren't what they seem: hidden, covered by a merge, or never calculated."""

from collections.abc import Iterator, Mapping
from typing import Literal, TypeAlias

from notation.places import Place
from notation.sheets import cells, roles, tables
from notation.sheets.grids import Covered, Hidden, Row, StoredZero, Uncalculated
from notation.sheets.reading import TableReading
from notation.statements.draft import Draft
from referee.facts.readings import CellsDoubted
from schemas.problems import fault, shorten

_Cause: TypeAlias = Literal["hidden", "merged", "formula", "error"]
_CAUSES: Mapping[type, _Cause] = {Hidden: "hidden", Covered: "merged", StoredZero: "formula"}


def report(draft: Draft, reading: TableReading, rows: Mapping[int, Row]) -> None:
    """Add a notice for each kind of doubtful cell, and blame a formula for any fault in it."""
    by_cause: dict[_Cause, list[tuple[Place, str]]] = {}
    formulas = set()
    for place, text in _odd_cells(reading, rows):
        if type(text) is not Uncalculated:
            by_cause.setdefault(_CAUSES.get(type(text), "error"), []).append((place, text))
        if type(text) in (StoredZero, Uncalculated):
            formulas.add(place)
    for cause, ((place, text), *more) in by_cause.items():
        draft.add_notice(CellsDoubted(cause, place.cell or "", shorten(text), len(more)), place)
    places = [Place(problem.line or 0, problem.cell) for problem in draft.faults]
    kept = [old for old, place in zip(draft.faults, places, strict=True) if place not in formulas]
    blamed = sorted(formulas.intersection(places))
    draft.faults = kept + [fault("formula_uncalculated").on(*place) for place in blamed]


def _odd_cells(reading: TableReading, rows: Mapping[int, Row]) -> Iterator[tuple[Place, str]]:
    unread = {column for column, role in reading.columns.items() if role.kind == roles.IGNORED}
    for number in sorted({reading.header, *reading.rows, *reading.lines} & rows.keys()):
        row = tables.clipped(rows[number], reading.span)
        for column, text in enumerate(row.cells):
            if type(text) is not str or (text[:1] in "#E" and cells.is_error(text)):
                # An error in a heading may be the reason why its column isn't read.
                is_error = number == reading.header and cells.is_error(text)
                if text and (column not in unread or number in reading.lines or is_error):
                    yield row.place(column), text
