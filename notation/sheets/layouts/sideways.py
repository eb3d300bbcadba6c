"""Turn a table that has the players down the side, and the hands across."""

from collections.abc import Iterator

from languages.vocabulary import (
    HAND_LABELS,
    MATCH_LABELS,
    NOTE_LABELS,
    OWN_LABELS,
    PLAYER_LABELS,
    TRICK_LABELS,
)
from notation.places import Assumption
from notation.sheets import cells, grids
from notation.sheets.grids import Row, Table
from notation.sheets.layouts import headers, numbering
from notation.statements.keywords import META
from referee.facts.readings import ColumnIgnored
from schemas import limits
from schemas.problems import brief


def side_column(table: Table) -> int | None:
    """The column of names, if the table is laid out so."""
    header, body = table.header, table.body
    if not body or cells.column_headed(header, TRICK_LABELS) is not None:
        return None
    named = cells.column_headed(header, PLAYER_LABELS)
    column = min(row.first.column for row in body) if named is None else named
    side = [row.cell(column) for row in body]
    if not cells.mostly(lambda text: cells.is_word(text) and not cells.row_label(text), side):
        return None
    hand = cells.column_headed(header, HAND_LABELS)
    if hand not in (None, column) or cells.mostly(cells.is_count, side):
        return None
    if not header.cells or headers.has_hands_across(header, None, any_corner=True):
        return column
    is_listing = named is not None and len(set(side)) == len(side)
    return column if is_listing and numbering.counter(table) is None else None


def is_summary(table: Table) -> bool:
    """Names down the side, and no hands' numbers across: more likely a league table."""
    return side_column(table) is not None and not any(map(cells.is_count, table.header.cells))


def turned(table: Table) -> Iterator[Table]:
    """One for each run of rows under a label such as Table. Any other layout stays as it is."""
    if (side := side_column(table)) is None:
        yield table
        return
    header = table.header
    labelled = [at for at in range(side) if cells.heading(header.cell(at)) in MATCH_LABELS]
    runs: list[tuple[list[str], list[Row]]] = []
    for row in table.body:
        labels = [row.cell(at) for at in labelled]
        if not runs or (any(labels) and labels != runs[-1][0]):
            runs.append((labels, []))
        runs[-1][1].append(row)
    for count, (labels, rows) in enumerate(runs):
        said = [
            grids.moved(rows[0], [(label, header.place(at)), (text, rows[0].place(at))])
            for at, text in zip(labelled, labels, strict=True)
            if text and (label := header.cell(at)) and cells.heading(label) in META
        ]
        preamble = [*(() if count else table.preamble), *said]
        yield _turned(table._replace(preamble=preamble, body=rows), side)


def _turned(table: Table, side: int) -> Table:
    header, body = table.header, table.body
    if len(body) >= limits.SHEET_COLUMNS:
        raise grids.too_large(body[-1].line)
    has_numbers = any(map(cells.is_count, header.cells))
    rows: list[Row] = []
    notices, last = [], 0
    for column in range(max(len(row.cells) for row in (header, *body))):
        label, under = header.cell(column), [(row.cell(column), row.place(column)) for row in body]
        word, kind = cells.heading(label), cells.row_label(label)
        if column == side or not (cells.is_count(label) or any(text for text, _ in under)):
            continue
        if has_numbers and kind in ("points", "scores"):
            label = "Total"
        elif kind in (None, "points", "scores") and not (
            cells.is_count(label) or word == "misdeal"
        ):
            if word in NOTE_LABELS or column < side:
                continue
            # Among the hands, an odd heading is more likely a number that is misspelt.
            is_after_the_hands = has_numbers and not any(map(cells.is_count, header.cells[column:]))
            if (label and is_after_the_hands and not cells.is_entry(label)) or word in OWN_LABELS:
                ignored = ColumnIgnored(brief(grids.as_written(label)), "not_a_hand")
                notices.append(Assumption(ignored, header.place(column)))
                continue
            label = label if has_numbers else str(last := last + 1)
        like = header._replace(number=len(rows) + 1)
        rows.append(grids.moved(like, [(label, header.place(column)), *under]))
    names = [(row.cell(side), row.place(side)) for row in body]
    across = grids.moved(header._replace(number=0), [("Hand", header.place(side)), *names])
    return table._replace(
        header=across, body=rows, is_tidy=False, has_numbers=has_numbers, notices=notices
    )
