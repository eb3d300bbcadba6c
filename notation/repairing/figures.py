"""Propose edits that change a figure of a result, in a log or a sheet."""

import re
from collections.abc import Iterator, Sequence
from itertools import product

from notation.logs.reader import uncommented
from notation.places import Place, Source
from notation.repairing import splices
from notation.repairing.changes import FigureChange
from notation.repairing.in_sheets import SheetEditor, column_of
from notation.repairing.splices import Splice
from notation.sheets import cells
from notation.statements import phrases
from schemas.figures import MINUS
from schemas.spelling import name_key

_SIGN = f"(?:[-−–－{MINUS}+＋] ?)?"
_IN_A_LINE = re.compile(rf"{_SIGN}\d+")
_IN_A_CELL = re.compile(rf"{_SIGN}\d+(?:[ .,]\d{{3}}(?!\d))*")  # it may have thousands separators


def proposals(source: Source, index: int, changes: Sequence[FigureChange]) -> Iterator[set[Splice]]:
    """`changes` has one figure, or the figures of two partners, who may share a cell."""
    propose = _in_log if source.format == "log" else _in_sheet
    for edits in product(*(propose(source, index, change) for change in changes)):
        yield {splice for edit in edits for splice in edit}


def _in_log(source: Source, index: int, change: FigureChange) -> Iterator[list[Splice]]:
    text = source.text
    start, end = splices.line_spans(text)[source.place(("hands", index, *change.path)).line - 1]
    end = start + len(uncommented(text[start:end]).rstrip())
    if change.old is None:
        name = phrases.quoted_before_number(str(change.path[-1]))
        yield [Splice(end, end, f", {name} {change.new}")]
    for number in _IN_A_LINE.finditer(text, start, end):
        if cells.figure(number[0]) == change.old:
            yield [Splice(*number.span(), str(change.new))]


def _in_sheet(source: Source, index: int, change: FigureChange) -> Iterator[list[Splice]]:
    sheet = SheetEditor(source, ("hands", index))
    own_cells = _cells_by_hand(source, change)
    if change.old is None:
        # The empty cell is in line with the player's other figures, and with the hand's.
        in_hand = source.place(("hands", index, change.path[0]))
        for own in [*own_cells.values()][:1]:
            yield [sheet.fill_cell(in_hand.line, column_of(own), str(change.new))]
            yield [sheet.fill_cell(own.line, column_of(in_hand), str(change.new))]
    elif index in own_cells:
        difference = change.new - change.old
        yield [*_add_to_cell(sheet, own_cells[index], difference)]
        # In running totals, the player's later figures include this one.
        later = [place for hand, place in own_cells.items() if hand >= index]
        yield [splice for place in later for splice in _add_to_cell(sheet, place, difference)]


def _cells_by_hand(source: Source, change: FigureChange) -> dict[int, Place]:
    """Where the same player's figure is in each hand that has one."""
    wanted = [name_key(str(step)) for step in change.path]
    return {
        int(path[1]): place
        for path, place in (source.places or {}).items()
        if path[:1] == ("hands",) and [name_key(str(step)) for step in path[2:]] == wanted
    }


def _add_to_cell(sheet: SheetEditor, place: Place, amount: int) -> Iterator[Splice]:
    """Add to the figure in a cell, keeping anything else in it, such as a unit."""
    span, _ = sheet.cell(place.line, column_of(place))
    number = _IN_A_CELL.search(sheet.text, *span)
    whole = cells.figure(sheet.text[span.start : span.end])
    if number and whole is not None and whole != cells.figure(number[0]):  # as in (12) or 12-
        yield Splice(*span, str(whole + amount))
    elif number and (figure := cells.figure(number[0])) is not None:
        yield Splice(*number.span(), str(figure + amount))
