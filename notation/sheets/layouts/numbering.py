"""Give a grid a Hand column that counts from 1, however the sheet numbers its hands."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice, pairwise

from languages.vocabulary import HAND_LABELS, MATCH_LABELS, NOTE_LABELS, ROUND_LABELS, TRICK_LABELS
from notation.places import Assumption
from notation.sheets import cells, grids
from notation.sheets.grids import Grid, Row
from notation.sheets.layouts import listings
from referee.facts.readings import OneMatchAssumed


def hand_column(grid: Grid) -> int | None:
    """The column of hand numbers: the one headed Hand, or else the likeliest numbered column."""
    header = grid.header
    if (headed := cells.column_headed(header, HAND_LABELS)) is not None:
        return headed
    has_tricks = cells.column_headed(header, TRICK_LABELS) is not None
    headings, first = cells.headings(header), header.first.column
    if headings[first : first + 1] == ["players"] and not has_tricks:
        return first  # the Players row serves as the header
    is_listing = listings.player_column(grid) is not None
    likelihood = {}  # by column: whether it has a heading, and how often its number changes
    for column in (i for i, text in enumerate(headings) if text in ROUND_LABELS or i < first):
        texts = [text for row in grid.body if (text := row.cell(column))]
        numbers = [number for text in texts if (number := cells.row_number(text)) is not None]
        steps = sum(before != after for before, after in pairwise(numbers))
        rest = sum(not (cells.row_label(text) or cells.is_misdeal(text)) for text in texts)
        is_numbered = len(numbers) * 2 > rest or (bool(headings[column]) and not grid.body)
        # A column that stays the same for several hands numbers rounds, not hands.
        moves_on = steps > 0 if has_tricks else is_listing or steps * 2 >= len(numbers) - 2
        if is_numbered and moves_on:
            likelihood[column] = bool(headings[column]), steps
    return max(likelihood, key=likelihood.__getitem__, default=None)


def with_hand_numbers(grid: Grid, column: int | None) -> Grid:
    header = grid.header
    if column is None:
        return grid if cells.is_header(header.cells) else _add_hand_column(grid)
    grid = grid._replace(body=(body := _with_total_labelled(grid.body, column)))
    if cells.heading(header.cell(column)) not in HAND_LABELS:
        grid = grid._replace(header=header.with_cell(column, "Hand"), is_tidy=False)
    numbers = [cells.row_number(row.cell(column)) for row in body]
    written = [number for number in numbers if number is not None]
    if written[:1] != [0] or isinstance(body[numbers.index(0)].cell(column), grids.StoredZero):
        return grid
    from_one = [
        row if number is None else row.with_cell(column, str(number + 1))
        for row, number in zip(body, numbers, strict=True)
    ]
    return grid._replace(body=from_one, is_tidy=False)


def with_total_moved(row: Row, labelled: Collection[int], column: int | None) -> Row:
    """Move a Total label from a column such as Date into the column of hand numbers."""
    index, label = row.first
    if column is None or index not in labelled or cells.heading(label) not in ("total", "subtotal"):
        return row
    return row.with_cell(index, "").with_cell(column, label)


def _with_total_labelled(body: Sequence[Row], column: int) -> Sequence[Row]:
    """Label an unnumbered last row as Total, if it is the sum of the numbered rows."""
    if len(body) < 3 or cells.is_row_number(label := body[-1].cell(column)):
        return body
    # A Scores row belongs to the hand above it, unless that hand already has figures.
    has_figures = sum(map(cells.is_figure, body[-2].cells)) > 2
    if (known := cells.row_label(label)) and not (known == "scores" and has_figures):
        return body
    hands = [row for row in body if cells.is_row_number(row.cell(column))]
    written = {index: n for index, text in enumerate(body[-1].cells) if (n := cells.figure(text))}
    sums = {index: sum(cells.figure(row.cell(index)) or 0 for row in hands) for index in written}
    is_total = len(written) > 1 and len(hands) > 1 and written == sums
    return [*body[:-1], body[-1].with_cell(column, "Total")] if is_total else body


def _add_hand_column(grid: Grid) -> Grid:
    header, body, last = grid.header, [], 0
    column = max(len(row.cells) for row in (header, *grid.body))
    notes = {index for index, text in enumerate(cells.headings(header)) if text in NOTE_LABELS}
    for written in grid.body:
        row, label = _without_label(written, len(header.cells))
        if label or any(text for index, text in enumerate(row.cells) if index not in notes):
            origins = {**row.origins, column: written.place(written.first.column)}
            number = label or str(last := last + 1)
            body.append(row.with_cell(column, number)._replace(origins=origins))
    return grid._replace(
        header=header.with_cell(column, "Hand"),
        body=body,
        is_tidy=False,
        has_numbers=False,
        notices=[*grid.notices, *islice(_changes_of_label(grid), 1)],
    )


def _changes_of_label(grid: Grid) -> Iterator[Assumption]:
    """Note where the date or table changes, which in unnumbered rows may start a new match."""
    for column, label in enumerate(cells.headings(grid.header)):
        filled = [row for row in grid.body if row.cell(column)] if label in MATCH_LABELS else []
        values = [cells.heading(row.cell(column)) for row in filled]
        if 1 < len(set(values)) < len(grid.body) and label != "round":
            row = next(row for row, value in zip(filled, values, strict=True) if value != values[0])
            heading = grids.as_written(grid.header.cells[column])
            yield Assumption(OneMatchAssumed(heading), row.place(column))


def _without_label(row: Row, width: int) -> tuple[Row, str]:
    """Take a label such as Total out of a row. With no Hand column, it may be in any cell."""
    index, label = row.first
    if cells.row_label(label):
        if len(row.cells) <= width:
            return row.with_cell(index, ""), label
        pushed = [(text, row.place(n)) for n, text in enumerate(row.cells) if n != index]
        return grids.moved_row(row, pushed), label
    for index, label in enumerate(row.cells):
        if label[:1].isalpha() and cells.row_label(label) in ("totals", "subtotal"):
            return row.with_cell(index, ""), label
    return row, ""
