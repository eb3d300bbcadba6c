"""Refuse a row whose figures are one column off, as an extra or a missing comma leaves them."""

from languages.vocabulary import NOTE_LABELS, REMARK_LABELS
from notation.sheets import cells, roles
from notation.sheets.grids import Row
from notation.sheets.tables import Table
from notation.statements.draft import Draft
from schemas.problems import Unreadable, fault, sample


def check(draft: Draft, table: Table, row: Row, is_a_hand: bool) -> None:
    columns = table.with_role(roles.PLAYER, roles.PAIR)
    if not columns or len(row.cells) < max(columns):
        return
    before, after = min(columns) - 1, max(columns) + 1
    figures = [cells.figure(row.cell(column)) for column in columns]
    heading = cells.heading(table.header.cell(after))
    is_unread = table.kind_of(after) == roles.IGNORED and heading in ("", *NOTE_LABELS)
    if table.kind_of(before) == "dealer" and figures[-1] is None:
        stray, others = before, figures[:-1]
    elif is_unread and (figures[0] is None or not is_a_hand):
        stray, others = after, figures[1:]
    elif is_unread and cells.is_figure(row.cell(after)) and _has_the_only_blank(table, row, after):
        stray, others = after, []
    else:
        return
    text = row.cell(stray)
    row_sum = None if heading in REMARK_LABELS else sum(filter(None, figures))
    is_explained = cells.figure(text) in (None, row_sum) or draft.names.has(text)
    if None not in others and not is_explained:
        with draft.at(row.place(stray)):
            raise Unreadable(fault("figure_misplaced", found=sample(text)))


def _has_the_only_blank(table: Table, row: Row, after: int) -> bool:
    """Whether no other hand leaves a player's cell empty, or has a figure after the players."""
    columns = table.names()
    if all(map(row.cell, columns)):
        return False
    hands = (other for other in table.body if other is not row and table.has_number(other))
    return table.has_number(row) and all(
        all(map(hand.cell, columns)) and not cells.is_figure(hand.cell(after)) for hand in hands
    )


def check_label(draft: Draft, table: Table, row: Row) -> None:
    """Refuse a row whose label is in a player's column, as its figures may be shifted too."""
    column, text = row.first
    if table.with_role(roles.HAND) and column in table.names() and cells.is_word(text):
        with draft.at(row.place(column)):
            raise Unreadable(fault("not_a_number", found=sample(text)))
