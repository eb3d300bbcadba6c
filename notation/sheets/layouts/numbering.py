"""Give a table a Hand column that counts from 1, whatever it has in its place."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice, pairwise

from languages.vocabulary import HAND_LABELS, MATCH_LABELS, NOTE_LABELS, ROUND_LABELS, TRICK_LABELS
from notation.places import Assumption
from notation.sheets import cells, grids
from notation.sheets.grids import Row, Table
from notation.sheets.layouts import listings
from referee.facts.readings import OneMatchAssumed


def counter(table: Table) -> int | None:
    """The column that numbers the hands."""
    header = table.header
    if (headed := cells.column_headed(header, HAND_LABELS)) is not None:
        return headed
    has_tricks = cells.column_headed(header, TRICK_LABELS) is not None
    headings, first = cells.headings(header), header.first.column
    if headings[first : first + 1] == ["players"] and not has_tricks:
        return first  # the Players row serves as the header
    is_listing = listings.player_column(table) is not None
    changes = {}
    for column in (at for at, text in enumerate(headings) if text in ROUND_LABELS or at < first):
        texts = [text for row in table.body if (text := row.cell(column))]
        numbers = [number for text in texts if (number := cells.count(text)) is not None]
        steps = sum(before != after for before, after in pairwise(numbers))
        rest = sum(not (cells.row_label(text) or cells.is_misdeal(text)) for text in texts)
        is_numbered = len(numbers) * 2 > rest or (bool(headings[column]) and not table.body)
        # A round of several hands numbers none of them.
        moves_on = steps > 0 if has_tricks else is_listing or steps * 2 >= len(numbers) - 2
        if is_numbered and moves_on:
            changes[column] = bool(headings[column]), steps
    return max(changes, key=changes.__getitem__, default=None)


def numbered(table: Table, column: int | None) -> Table:
    header = table.header
    if column is None:
        return table if cells.is_header(header.cells) else _counted(table)
    table = table._replace(body=(body := _with_total_labelled(table.body, column)))
    if cells.heading(header.cell(column)) not in HAND_LABELS:
        table = table._replace(header=header.with_cell(column, "Hand"), is_tidy=False)
    numbers = [cells.count(row.cell(column)) for row in body]
    written = [number for number in numbers if number is not None]
    if written[:1] != [0] or isinstance(body[numbers.index(0)].cell(column), grids.StoredZero):
        return table
    from_one = [
        row if number is None else row.with_cell(column, str(number + 1))
        for row, number in zip(body, numbers, strict=True)
    ]
    return table._replace(body=from_one, is_tidy=False)


def with_total_moved(row: Row, labelled: Collection[int], column: int | None) -> Row:
    """Total stands first in its row, though that column may be for the date."""
    at, label = row.first
    if column is None or at not in labelled or cells.heading(label) not in ("total", "subtotal"):
        return row
    return row.with_cell(at, "").with_cell(column, label)


def _with_total_labelled(body: Sequence[Row], column: int) -> Sequence[Row]:
    """A last row with no number is the total, if it is the sum of the rows that have one."""
    if len(body) < 3 or cells.is_count(label := body[-1].cell(column)):
        return body
    # Scores stands for the hand above it, unless that has its figures already.
    has_figures = sum(map(cells.is_figure, body[-2].cells)) > 2
    if (known := cells.row_label(label)) and not (known == "scores" and has_figures):
        return body
    hands = [row for row in body if cells.is_count(row.cell(column))]
    written = {at: n for at, text in enumerate(body[-1].cells) if (n := cells.figure(text))}
    sums = {at: sum(cells.figure(row.cell(at)) or 0 for row in hands) for at in written}
    is_total = len(written) > 1 and len(hands) > 1 and written == sums
    return [*body[:-1], body[-1].with_cell(column, "Total")] if is_total else body


def _counted(table: Table) -> Table:
    header, body, last = table.header, [], 0
    column = max(len(row.cells) for row in (header, *table.body))
    notes = {at for at, text in enumerate(cells.headings(header)) if text in NOTE_LABELS}
    for written in table.body:
        row, label = _without_label(written, len(header.cells))
        if label or any(text for at, text in enumerate(row.cells) if at not in notes):
            origins = {**row.origins, column: written.place(written.first.column)}
            number = label or str(last := last + 1)
            body.append(row.with_cell(column, number)._replace(origins=origins))
    return table._replace(
        header=header.with_cell(column, "Hand"),
        body=body,
        is_tidy=False,
        has_numbers=False,
        notices=[*table.notices, *islice(_changes_of_label(table), 1)],
    )


def _changes_of_label(table: Table) -> Iterator[Assumption]:
    """With no numbers to start again, a new date or table may or may not be a new match."""
    for column, label in enumerate(cells.headings(table.header)):
        filled = [row for row in table.body if row.cell(column)] if label in MATCH_LABELS else []
        values = [cells.heading(row.cell(column)) for row in filled]
        if 1 < len(set(values)) < len(table.body) and label != "round":
            row = next(row for row, value in zip(filled, values, strict=True) if value != values[0])
            heading = grids.as_written(table.header.cells[column])
            yield Assumption(OneMatchAssumed(heading), row.place(column))


def _without_label(row: Row, width: int) -> tuple[Row, str]:
    """With no column of its own, a label such as Total stands wherever there is room."""
    at, label = row.first
    if cells.row_label(label):
        if len(row.cells) <= width:
            return row.with_cell(at, ""), label
        pushed = [(text, row.place(n)) for n, text in enumerate(row.cells) if n != at]
        return grids.moved(row, pushed), label
    for at, label in enumerate(row.cells):
        if label[:1].isalpha() and cells.row_label(label) in ("totals", "subtotal"):
            return row.with_cell(at, ""), label
    return row, ""
