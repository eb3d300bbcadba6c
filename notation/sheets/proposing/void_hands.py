"""Find the remarks that may mean that a hand doesn't count."""

from collections.abc import Sequence

from languages.vocabulary import PREVIOUS
from notation.sheets import cells, remarks, roles
from notation.sheets.grids import Row
from notation.sheets.tables import Table


def remarks_by_row(table: Table, text: Sequence[Row]) -> dict[int, str]:
    """Each such remark, by the row number of its hand. `text` has the lines around the rows.

    A player's cell that says "misdeal", and a Misdeal column, need no proposal.
    """
    if table.with_role(roles.TRICK):
        return {}
    counter, unread = table.column(roles.HAND), table.with_role(roles.IGNORED, roles.HAND)
    rows_of: dict[int | None, list[int]] = {}  # by the hand's number, which a redeal may repeat
    for row in table.body:
        rows_of.setdefault(cells.row_number(row.cell(counter)), []).append(row.number)

    def rows_named(remark: str) -> list[int]:
        return [rows_of[hand][0] for hand in remarks.hands_named(remark) if hand in rows_of]

    voiding = filter(remarks.may_void, map(remarks.text_of, text))
    by_row = {number: line for line in voiding for number in rows_named(line)}
    for above, row in zip([*table.body[:1], *table.body], table.body, strict=False):
        notes = (note for note in map(row.cell, unread) if note and not note.isdigit())
        for note in (n for n in notes if cells.mentions_misdeal(n) or remarks.may_void(n)):
            nearest = above if remarks.has_any(note, PREVIOUS) else row
            by_row |= dict.fromkeys(rows_named(note) or [nearest.number], note)
    return by_row
