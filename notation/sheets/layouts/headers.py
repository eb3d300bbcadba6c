"""Find the header rows of a sheet, and so cut it into tables."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from languages.vocabulary import (
    FIGURE_LABELS,
    HAND_LABELS,
    PLAYER_LABELS,
    ROUND_LABELS,
    TRICK_LABELS,
)
from notation.sheets import cells
from notation.sheets.grids import Row, Table
from notation.statements import phrases
from notation.statements.keywords import META, OF_HAND, keyword

CORNERS = PLAYER_LABELS | HAND_LABELS | ROUND_LABELS | {"", "players", "names"}
_OPENS_AS_A_FIGURE = re.compile(r"\W?\d")
_ABOVE_A_HEADER = (*META, "meta", "game", "players", "options", "first_hand")


def tables(rows: Sequence[Row]) -> Iterator[Table]:
    """A table for each header. A page's header may be repeated, so they needn't be matches."""
    if (top := _first(rows)) is None:
        return
    preamble, header = list(rows[:top]), rows[top]
    below = [row for row in rows[top + 1 :] if not cells.is_remark(row)]
    if _is_a_players_row(header, below[0] if below else None):
        header, below = header._replace(cells=()), [header, *below]
    elif below and _is_a_second_line(below[0]) and _has_spans(header):
        header = _joined(header, below.pop(0))
    elif preamble and _is_a_second_line(header) and _has_spans(preamble[-1]):
        header = _joined(preamble.pop(), header)
    body: list[Row] = []
    same, has_hand = cells.headings(header), cells.is_header(header.cells)
    is_sideways = not header.cells or has_hands_across(header, None, any_corner=True)
    for row, following in pairwise([*below, None]):
        assert row is not None
        repeats = len(row.cells) == len(same) and cells.headings(row) == same
        is_another = not is_sideways and _is_another(row, following, has_hand)
        if not (repeats or is_another or (following and has_hands_across(row, following))):
            body.append(row)
            continue
        kept = len(body)
        while kept and is_interlude(body[kept - 1]):
            kept -= 1
        yield Table(preamble, header, body[:kept])
        preamble, header, body, same = body[kept:], row, [], cells.headings(row)
    yield Table(preamble, header, body)


def _is_a_second_line(row: Row) -> bool:
    """As in Score, Total, Score, Total, under names that span two columns each."""
    labels = [text for text in cells.headings(row) if text and text not in CORNERS]
    return len(labels) >= 4 and all(text in FIGURE_LABELS for text in labels)


def _has_spans(row: Row) -> bool:
    return row.cells[row.first.column :].count("") >= 1 and not statement(row)


def _joined(names: Row, labels: Row) -> Row:
    """Each name over the first of its columns. The others are worked out from that one."""
    texts = []
    for at in range(max(len(names.cells), len(labels.cells))):
        is_a_sum = cells.heading(labels.cell(at)) in FIGURE_LABELS
        texts.append(names.cell(at) or ("Total" if is_a_sum else labels.cell(at)))
    return names._replace(cells=texts)


def statement(row: Row) -> str | None:
    """The label, if the row says something such as Date or Options."""
    label = phrases.at_colon(row.first.text[:100])[0]
    if (found := keyword(label)) and found.word in _ABOVE_A_HEADER:
        return found.word
    return "figures" if cells.heading(label) == "figures" else None


def is_interlude(row: Row) -> bool:
    """Whether the row could stand between two matches, as a date or a title does."""
    if statement(row):
        return True
    is_entry = (cells.is_entry(text) or cells.is_count(text) for text in row.cells)
    return not cells.row_label(row.first.text) and not any(is_entry)


def _first(rows: Sequence[Row]) -> int | None:
    sure = next((at for at, row in enumerate(rows) if cells.is_header(row.cells)), None)
    if sure is not None and not _may_be_a_hand(rows[sure]):
        return sure
    said = [at for at, row in enumerate(rows[:sure]) if not cells.is_remark(row)]
    for at, after in pairwise([*said, sure]):
        assert at is not None
        row, following = rows[at], None if after is None else rows[after]
        if _has_keywords(row) or _heads(row, following) or _is_a_players_row(row, following):
            return at
        if has_hands_across(row, following, any_corner=True):
            return at
    return sure if sure is not None else next((at for at in said if _is_blank(rows[at])), None)


def _may_be_a_hand(row: Row) -> bool:
    """Whose note happens to say "hand"."""
    opens_as_header = cells.heading(row.first.text) in HAND_LABELS | TRICK_LABELS
    return not opens_as_header and sum(map(cells.is_figure, row.cells)) > 1


def _is_another(row: Row, following: Row | None, has_hand: bool) -> bool:
    if any(map(cells.is_entry, row.cells)) or cells.row_label(row.first.text):
        return False
    if has_hand:
        return cells.is_header(row.cells)
    if cells.mostly(_OPENS_AS_A_FIGURE.match, row.cells):
        return False  # a hand that can't be read, which must not pass for new players
    return _has_keywords(row) or _heads(row, following)


def _has_keywords(row: Row) -> bool:
    """As in Bidder, Bid, Partners, Made, or in Player, Points."""
    known = sum(
        cells.heading(text) in PLAYER_LABELS or (found is not None and found.word in OF_HAND)
        for text in row.cells
        if text
        for found in [keyword(text[:100])]
    )
    has_figures = any(map(cells.is_figure, row.cells))
    return known >= 2 and not has_figures and statement(row) not in ("players", "figures")


def _is_blank(row: Row) -> bool:
    """A header with no hands under it yet."""
    numbered = cells.heading(row.first.text) in ROUND_LABELS - {"game"}
    return numbered and sum(map(cells.is_word, row.cells)) >= 3


def _heads(row: Row, following: Row | None) -> bool:
    """Whether most of the figures that follow stand under words."""
    if following is None or statement(following) or sum(map(cells.is_figure, row.cells)) > 1:
        return False
    if any(map(cells.is_misdeal, following.cells)):
        return sum(map(cells.is_word, row.cells)) >= 2
    if cells.row_label(following.first.text) and sum(map(cells.is_word, following.cells)) > 1:
        return False  # as in Start, Anna, 10, Ben, 12
    if has_hands_across(following, None) and cells.is_word(following.first.text):
        return False
    over = [row.cell(at) for at, text in enumerate(following.cells) if cells.is_entry(text)]
    headed = sum(map(cells.is_word, over))
    if headed == 1 and over[:-1] in ([], [""]):
        # Where blanks are noughts, the first hand may have one figure, and perhaps a number.
        names = [text for text in row.cells if cells.is_word(text)]
        is_a_title = cells.is_word(following.first.text) and not keyword(row.first.text[:100])
        return len(names) >= 2 and not statement(row) and not is_a_title
    return headed >= 2 and headed * 2 > len(over)


def _is_a_players_row(row: Row, following: Row | None) -> bool:
    """A name and then figures, where the players run down the side with no header."""

    def is_so(one: Row | None) -> bool:
        if one is None or not _starts_with_name(one) or cells.heading(one.first.text) in CORNERS:
            return False
        rest = [text for text in one.cells[one.first.column + 1 :] if text]
        return bool(rest) and all(map(cells.is_entry, rest))

    return is_so(row) and is_so(following) and not has_hands_across(row, None, any_corner=True)


def starts_with_word(row: Row) -> bool:
    return cells.is_word(row.first.text) and not cells.is_count(row.first.text)


def _starts_with_name(row: Row) -> bool:
    return starts_with_word(row) and not (statement(row) or cells.row_label(row.first.text))


def has_hands_across(row: Row, following: Row | None, any_corner: bool = False) -> bool:
    """As in Player, 1, 2, Total. Any `following` row must then start with a name."""
    counted = [(at, n) for at, text in enumerate(row.cells) if (n := cells.count(text)) is not None]
    if not counted or not counted[0][0] or cells.column_headed(row, TRICK_LABELS) is not None:
        return False
    start, numbers = counted[0][0], [number for _, number in counted]
    corner = cells.heading(row.first.text) if row.first.column < start else ""
    if (
        corner
        and cells.heading(row.cells[start - 1]) in PLAYER_LABELS
        and row.first.column < start - 1
    ):
        # As in Table, Player, 1, 2.
        return following is None or cells.is_word(following.cell(start - 1))
    # Under a corner that says what it is, the first row may as well be Date or Aces.
    opens = starts_with_word if corner and corner in CORNERS else _starts_with_name
    if following and not (opens(following) and following.first.column < start):
        return False
    if len(numbers) == 1:
        return corner in PLAYER_LABELS
    if corner in CORNERS or not cells.is_figure(row.cells[start]):
        return sum(after == before + 1 for before, after in pairwise(numbers)) * 2 >= len(counted)
    return any_corner and len(numbers) >= 3 and numbers == list(range(1, len(numbers) + 1))
