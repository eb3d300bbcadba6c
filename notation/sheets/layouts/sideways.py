"""Transpose a grid that has the players down the side and the hands across the top."""

from collections.abc import Iterator

from languages import vocabulary
from languages.vocabulary import EXTRA_LABELS, HAND_LABELS, MATCH_LABELS, NOTE_LABELS
from notation.places import Assumption
from notation.sheets import cells, grids
from notation.sheets.grids import Grid, Row
from notation.sheets.layouts import headers, numbering
from notation.statements.keywords import META
from referee.facts.readings import ColumnIgnored
from schemas import limits
from schemas.problems import shorten


def side_column(grid: Grid) -> int | None:
    """The column of players' names, or None if the grid is not sideways."""
    header, body = grid.header, grid.body
    if not body or cells.column_headed(header, vocabulary.TRICK_LABELS) is not None:
        return None
    named = cells.column_headed(header, vocabulary.PLAYER_LABELS)
    column = min(row.first.column for row in body) if named is None else named
    side = [row.cell(column) for row in body]
    if not cells.mostly(lambda text: cells.is_word(text) and not cells.row_label(text), side):
        return None
    hand = cells.column_headed(header, HAND_LABELS)
    if hand not in (None, column) or cells.mostly(cells.is_row_number, side):
        return None
    if not header.cells or headers.has_hands_across(header, None, any_corner=True):
        return column
    is_listing = named is not None and len(set(side)) == len(side)
    return column if is_listing and numbering.hand_column(grid) is None else None


def is_summary(grid: Grid) -> bool:
    """Whether the grid looks like standings, with names down the side and no hand numbers."""
    return side_column(grid) is not None and not any(map(cells.is_row_number, grid.header.cells))


def transposed(grid: Grid) -> Iterator[Grid]:
    """Transpose the grid if it is sideways, splitting it wherever a label such as Table changes."""
    if (side := side_column(grid)) is None:
        yield grid
        return
    header = grid.header
    labelled = [index for index in range(side) if cells.heading(header.cell(index)) in MATCH_LABELS]
    runs: list[tuple[list[str], list[Row]]] = []  # consecutive rows that share their labels
    for row in grid.body:
        labels = [row.cell(index) for index in labelled]
        if not runs or (any(labels) and labels != runs[-1][0]):
            runs.append((labels, []))
        runs[-1][1].append(row)
    for count, (labels, rows) in enumerate(runs):
        statements = [
            grids.moved_row(rows[0], [(label, header.place(i)), (text, rows[0].place(i))])
            for i, text in zip(labelled, labels, strict=True)
            if text and (label := header.cell(i)) and cells.heading(label) in META
        ]
        preamble = [*(() if count else grid.preamble), *statements]
        yield _transpose(grid._replace(preamble=preamble, body=rows), side)


def _transpose(grid: Grid, side: int) -> Grid:
    header, body = grid.header, grid.body
    if len(body) >= limits.SHEET_COLUMNS:
        raise grids.too_large(body[-1].line)
    has_numbers = any(map(cells.is_row_number, header.cells))
    rows: list[Row] = []
    notices, last = [], 0
    for column in range(max(len(row.cells) for row in (header, *body))):
        label, under = header.cell(column), [(row.cell(column), row.place(column)) for row in body]
        word, kind = cells.heading(label), cells.row_label(label)
        is_numbered = cells.is_row_number(label)
        if column == side or not (is_numbered or any(text for text, _ in under)):
            continue
        if has_numbers and kind in ("points", "scores"):
            label = "Total"
        elif kind in (None, "points", "scores") and not (is_numbered or word == "misdeal"):
            if word in NOTE_LABELS or column < side:
                continue
            # An odd heading among the hands is probably a mistyped number, so its column is kept.
            is_trailing = has_numbers and not any(map(cells.is_row_number, header.cells[column:]))
            if (label and is_trailing and not cells.is_entry(label)) or word in EXTRA_LABELS:
                ignored = ColumnIgnored(shorten(grids.as_written(label)), "not_a_hand")
                notices.append(Assumption(ignored, header.place(column)))
                continue
            label = label if has_numbers else str(last := last + 1)
        model = header._replace(number=len(rows) + 1)
        rows.append(grids.moved_row(model, [(label, header.place(column)), *under]))
    names = [(row.cell(side), row.place(side)) for row in body]
    across = grids.moved_row(header._replace(number=0), [("Hand", header.place(side)), *names])
    return grid._replace(
        header=across, body=rows, is_tidy=False, has_numbers=has_numbers, notices=notices
    )
