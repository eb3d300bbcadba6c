"""Recognise a table that has the players down the side and the hands across the top."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from languages.vocabulary import HAND_LABELS, MATCH_LABELS, SUMMARY_LABELS
from notation.sheets import cells, remarks
from notation.sheets.grids import Row
from notation.sheets.proposing import fields, headers, listings
from notation.sheets.proposing.headers import Block


class Run(NamedTuple):
    """The rows of one match."""

    rows: Sequence[Row]
    text: Sequence[Row]  # the rows below or among them that aren't part of the table
    labels: Mapping[str, str]


def side_column(block: Block) -> int | None:
    """The column of players' names, or None if the table is not sideways."""
    header = block.header
    body = [row for row in block.body if any(map(cells.is_entry, row.cells))] or block.body
    if not body or fields.trick_column(header, body) is not None:
        return None
    named = listings.name_column(header, body)
    column = min(row.first.column for row in body) if named is None else named
    side = [row.cell(column) for row in body]
    if not cells.mostly(lambda text: headers.is_name(text) and not cells.row_label(text), side):
        return None
    if not header.cells or headers.has_hands_across(header, None, any_corner=True):
        return column
    has_hand_heading = not HAND_LABELS.isdisjoint(cells.headings(header))
    if named is None or has_hand_heading or len(set(side)) < len(side):
        return None  # it may be a listing, with a row for each hand and player
    if (counter := fields.hand_column(header, body, repeats=True)) is None:
        return column
    numbers = {row.cell(counter) for row in body}
    is_one_hand = counter < column and len(numbers - {""}) == 1
    return column if len(numbers) in (1, len(body)) and not is_one_hand else None


def is_standings(block: Block) -> bool:
    """Whether the table has names down the side and no numbered hands."""
    return side_column(block) is not None and not any(map(cells.is_row_number, block.header.cells))


def label_columns(block: Block, side: int) -> dict[int, str]:
    """Place labels a match if it is a venue, but not if it is a rank."""
    labels = {}
    for column, word in enumerate(cells.headings(block.header)[:side]):
        texts = (row.cell(column) for row in block.body)
        is_a_rank = word in SUMMARY_LABELS and cells.mostly(cells.opens_as_figure, texts)
        if word in MATCH_LABELS and not is_a_rank:
            labels[column] = word
    return labels


def runs(block: Block, side: int) -> Iterator[Run]:
    """Split the rows wherever a label such as Table changes."""
    labelled = label_columns(block, side)
    run, last = Run([], [], {}), None
    rows, text = list[Row](), list[Row]()
    for row in block.body:
        labels = {word: row.cell(column) for column, word in labelled.items() if row.cell(column)}
        is_apart = last is not None and row.number > last + 1
        if _is_text(row, side, is_apart):
            text.append(row)
            continue
        if rows and labels and labels != run.labels:
            yield Run(rows, text, run.labels)
            rows, text = [], []
        run = Run([], [], labels or run.labels)
        rows.append(row)
        last = row.number
    yield Run(rows, text, run.labels)


def _is_text(row: Row, side: int, is_apart: bool) -> bool:
    name, rest = row.cell(side), [text for text in row.cells[side + 1 :] if text]
    words = remarks.words(name)
    has_entries = any(map(cells.is_entry, rest))
    if cells.is_remark(row) or not name or (is_apart and len(rest) < 2):
        return True
    if any(map(remarks.is_adjustment_word, words)) and (len(words) > 1 or len(rest) < 2):
        return True
    if cells.statement_of(row) and len(rest) < 2:
        return True
    is_a_sentence = len(words) > 3 or ":" in name or any(map(cells.is_figure, words[2:]))
    return not has_entries and (is_a_sentence or cells.heading(name) in SUMMARY_LABELS)
