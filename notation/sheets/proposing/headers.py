"""Find the headers in a worksheet, and cut it into a block of rows for each one."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from languages import vocabulary
from languages.vocabulary import HAND_LABELS, PLAYER_LABELS, ROUND_LABELS, TRICK_LABELS
from notation.asking import Asker, fingerprint
from notation.sheets import cells, remarks, roles
from notation.sheets.grids import Row
from notation.statements import translations
from notation.statements.keywords import HAND_KEYWORDS
from schemas import limits, spelling

# The headings that may be in the corner of a table, above its first column.
CORNERS = PLAYER_LABELS | HAND_LABELS | ROUND_LABELS | {"", "players", "names"}
_SUM_LABELS = ("total", "running total")


class Block(NamedTuple):
    """A header, with the rows above and below it. It may hold several matches."""

    above: Sequence[Row]
    header: Row  # it has no cells if the players are down the side with no headings
    body: Sequence[Row]
    span: tuple[int, int] = (0, limits.SHEET_COLUMNS)


def row_key(row: Row) -> str:
    return f"{fingerprint(row.cells)}.row"


def split(rows: Sequence[Row], asker: Asker) -> Iterator[Block]:
    """A header that is only repeated, as on a new page, stays in its block's body."""
    chosen = {row.number: asker.given(row_key(row), (roles.HEADER, roles.IGNORED)) for row in rows}
    usable = [
        row for row in rows if not cells.is_remark(row) and chosen[row.number] != roles.IGNORED
    ]
    following = {row.number: after for row, after in pairwise(usable)}
    found = _first_header(usable)
    headers = [row for row in rows if chosen[row.number] == roles.HEADER]
    if headers and (found is None or not _has_figures_between(usable, found, headers[0])):
        found = headers[0]
    if found is None:
        return
    above, body = [row for row in rows if row.number < found.number], list[Row]()
    header = found
    if _is_a_players_row(found, following.get(found.number)) and not chosen[found.number]:
        header, body = Row(found.line, 0, ()), [found]
    has_figures = bool(body)
    for row in (row for row in rows if row.number > found.number):
        after = following.get(row.number)
        is_new = chosen[row.number] == roles.HEADER
        if after and has_figures and not chosen[row.number]:
            is_new = _starts_another_table(row, after, header, body[-1])
        if not is_new:
            body.append(row)
            has_figures = has_figures or any(map(cells.opens_as_figure, row.cells))
            continue
        end = len(body)  # titles and dates at the end of the body go with the next header
        while end and may_separate_matches(body[end - 1]):
            end -= 1
        yield _with_joined_header(Block(above, header, body[:end]))
        above, header, body, has_figures = body[end:], row, [], False
    yield _with_joined_header(Block(above, header, body))


def _has_figures_between(rows: Sequence[Row], top: Row, bottom: Row) -> bool:
    between = (row for row in rows if top.number < row.number < bottom.number)
    return any(sum(map(cells.is_figure, row.cells)) > 1 for row in between)


def _with_joined_header(block: Block) -> Block:
    """Join a header of two rows, in which each name has columns such as Score and Total."""
    above, names, body = block.above, block.header, block.body
    if body and is_row_of_labels(body[0]) and "" in names.cells[names.first.column :]:
        labels = body[0]
    elif above and is_row_of_labels(names) and not cells.statement_of(above[-1]):
        names, labels, above, body = above[-1], names, above[:-1], [names, *body]
    else:
        return block
    texts, name, is_placed = [], "", False
    for column in range(max(len(names.cells), len(labels.cells))):
        label = labels.cell(column)
        if names.cell(column):
            name, is_placed = names.cell(column), False
        is_last = not labels.cell(column + 1) or bool(names.cell(column + 1))
        if cells.heading(label) not in vocabulary.FIGURE_LABELS:
            is_the_players = remarks.is_adjustment_word(label) and name
            texts.append(f"{label} {name}" if is_the_players else label or names.cell(column))
        elif is_placed or (cells.heading(label) in _SUM_LABELS and not is_last):
            texts.append("Total")
        else:
            texts.append(name)
            is_placed = True
    return Block(above, names._replace(cells=texts), body)


def is_row_of_labels(row: Row) -> bool:
    labels = [text for text in cells.headings(row) if text in vocabulary.FIGURE_LABELS]
    return len(labels) >= 4 and len(set(labels)) > 1 and not any(map(cells.is_figure, row.cells))


def is_row_of_seats(texts: Sequence[str]) -> bool:
    """Whether the cells are seats, such as North and East, or one unit, such as pts."""
    words = [cells.heading(text).strip("()[]. 0123456789") for text in texts if text]
    return bool(words) and all(word in vocabulary.SEATS_AND_UNITS for word in words)


def may_separate_matches(row: Row) -> bool:
    """Whether the row could come between two matches, as a date or a title does."""
    if cells.statement_of(row) and sum(map(cells.is_figure, row.cells)) < 3:
        return True
    if any(cells.is_entry(text) or cells.is_row_number(text) for text in row.cells):
        return False
    words = remarks.words(remarks.text_of(row))
    is_signed = any(word[0] in "+-−" and cells.is_figure(word) for word in words)
    is_about_hands = cells.row_label(row.first.text) or cells.mentions_misdeal(row.first.text)
    return not (is_signed or is_about_hands or any(map(remarks.is_adjustment_word, words[:1])))


def _first_header(rows: Sequence[Row]) -> Row | None:
    for above, row, following in zip([None, *rows], rows, [*rows[1:], None], strict=False):
        if following and _is_surely_header(following):
            continue
        if _is_surely_header(row) or _has_keywords(row, following):
            return row
        if _heads_figures(row, following) or _has_numbers_for_names(row, following):
            return above if above and _is_a_second_row(row, above) else row
        if _is_a_players_row(row, following) or has_hands_across(row, following, any_corner=True):
            return row
    return next(filter(_is_unfilled_header, rows), None)


def _is_a_second_row(row: Row, above: Row) -> bool:
    """Whether the row above is the real header, and this one has only seats, units or surnames."""
    filled = [column for column, text in enumerate(row.cells) if text]
    if len(filled) < 2 or not all(cells.is_word(above.cell(column)) for column in filled[1:]):
        return False
    if is_row_of_seats(above.cells[filled[1] :]) or cells.statement_of(above) == "players":
        return False
    has_counter = cells.heading(above.first.text) in ROUND_LABELS and not row.cell(
        above.first.column
    )
    return has_counter or is_row_of_seats(row.cells[filled[1] :])


def _is_surely_header(row: Row) -> bool:
    """A row with a Hand heading is one, unless it is a hand whose note says "hand"."""
    opens_as_header = cells.heading(row.first.text) in HAND_LABELS | TRICK_LABELS
    return cells.is_header(row.cells) and (
        opens_as_header or sum(map(cells.is_figure, row.cells)) < 2
    )


def _starts_another_table(row: Row, following: Row, header: Row, previous: Row) -> bool:
    if has_hands_across(row, following):
        return following.number == row.number + 1 or cells.is_word(row.first.text)
    if not previous.cells[previous.first.column + 1 :] and remarks.is_adjustment_word(
        previous.first.text
    ):
        return False  # it heads a list of penalties, each of which is read as a line of text
    if any(map(cells.opens_as_figure, row.cells)) or cells.row_label(row.first.text):
        return False
    if cells.headings(row) == cells.headings(header):
        return cells.heading(row.first.text) in PLAYER_LABELS | {"players"} and (
            len(row.cells) == 2
        )
    is_apart = row.number > previous.number + 1
    if not is_apart and (not header.cells or has_hands_across(header, None, any_corner=True)):
        return cells.is_header(row.cells)  # the row is one such as Dealer, down the side
    if cells.is_header(row.cells) or _has_keywords(row, following):
        return True
    if not _heads_figures(row, following):
        return False
    # Names that follow straight on from the hands above may only be a change of seats.
    if (number := cells.row_number(following.cell(0))) is not None and not row.cell(0):
        return number <= 1
    are_all_new = {*cells.headings(row)}.isdisjoint({*cells.headings(header)} - CORNERS)
    return are_all_new or is_apart or may_separate_matches(previous)


def _has_keywords(row: Row, following: Row | None) -> bool:
    """Whether the row is like "Bidder, Bid, Partners, Made" or "Player, Total"."""
    filled = [text for text in row.cells if text]
    known = sum(map(_is_known_heading, filled))
    if known < 2 or any(map(cells.is_figure, filled)):
        return False
    if (statement := cells.statement_of(row)) == "players":  # or Player, in some languages
        heads_figures = following is not None and any(map(cells.is_figure, following.cells))
        return cells.is_foreign(filled[0]) and heads_figures
    return statement != "figures"


def _is_known_heading(text: str) -> bool:
    parsed, word = cells.keyword(text), cells.heading(text)
    is_of_a_hand = bool(parsed and parsed.word in HAND_KEYWORDS)
    return is_of_a_hand or word in PLAYER_LABELS or word in ("players", "total")


def _is_unfilled_header(row: Row) -> bool:
    """Whether the row is a header that has no hands under it yet."""
    numbered = cells.heading(row.first.text) in ROUND_LABELS - {"game"}
    return numbered and sum(map(cells.is_word, row.cells)) >= 3


def _has_numbers_for_names(row: Row, following: Row | None) -> bool:
    """Whether the row is like "Round, 1, 2, 3, 4", over a hand that has its number."""
    if following is None or cells.heading(row.first.text) not in HAND_LABELS | ROUND_LABELS:
        return False
    is_first_hand = cells.row_number(following.cell(row.first.column)) in (0, 1)
    return is_first_hand and len(row.cells) == len(following.cells) > 2


def _heads_figures(row: Row, following: Row | None) -> bool:
    """Whether this row has words above most of the figures in the following row."""
    if following is None or sum(map(cells.is_figure, row.cells)) > 1:
        return False
    if cells.statement_of(following) and sum(map(cells.is_figure, following.cells)) < 3:
        return False
    if any(map(cells.is_misdeal, following.cells)):
        is_a_statement = cells.statement_of(row) and len(row.cells) < 3
        return sum(map(cells.is_word, row.cells)) >= 2 and not is_a_statement
    if cells.row_label(following.first.text) and sum(map(cells.is_word, following.cells)) > 1:
        return False  # as in Start, Anna, 10, Ben, 12
    if has_hands_across(following, None) and cells.is_word(following.first.text):
        return False
    above_figures = [
        row.cell(column) for column, text in enumerate(following.cells) if cells.is_entry(text)
    ]
    headed = sum(map(cells.is_word, above_figures))  # how many figures have a word above them
    if headed == 1 and above_figures[:-1] in ([], [""]):
        # If zeros are left blank, the first hand may have only one figure, and perhaps its number.
        names = [text for text in row.cells if cells.is_word(text)]
        is_a_title = cells.is_word(following.first.text) and not cells.keyword(row.first.text)
        return len(names) >= 2 and not cells.statement_of(row) and not is_a_title
    return headed >= 2 and headed * 2 > len(above_figures)


def _is_a_players_row(row: Row, following: Row | None) -> bool:
    """Whether both rows are a name and then figures, as in a sideways table with no header."""

    def is_name_and_figures(line: Row | None) -> bool:
        if line is None or not _starts_with_name(line) or cells.heading(line.first.text) in CORNERS:
            return False
        rest = [text for text in line.cells[line.first.column + 1 :] if text]
        return bool(rest) and all(map(cells.is_entry, rest))

    both_are = is_name_and_figures(row) and is_name_and_figures(following)
    return both_are and not has_hands_across(row, None, any_corner=True)


def is_name(text: str) -> bool:
    """A kanji numeral may number a hand, but it may also be a name."""
    return cells.is_word(text) and (not cells.is_row_number(text) or text in translations.NUMERALS)


def _starts_with_name(row: Row) -> bool:
    is_labelled = cells.statement_of(row) or cells.row_label(row.first.text)
    is_a_summary = cells.heading(row.first.text) in vocabulary.SUMMARY_LABELS
    return is_name(row.first.text) and not is_labelled and not is_a_summary


def has_hands_across(row: Row, following: Row | None, any_corner: bool = False) -> bool:
    """Whether the row is like "Player, 1, 2, Total". `following` must start with a name."""
    by_column = enumerate(map(cells.row_number, row.cells))
    counted = [(column, number) for column, number in by_column if number is not None]
    if not counted or not counted[0][0] or not TRICK_LABELS.isdisjoint(cells.headings(row)):
        return False
    start, numbers = counted[0][0], [number for _, number in counted]
    corner = cells.heading(row.first.text) if row.first.column < start else ""
    named = [i for i in range(start) if cells.heading(row.cells[i]) in PLAYER_LABELS | {"players"}]
    if spelling.plain(row.first.text) == "players" and row.cells[start] in translations.NUMERALS:
        return False  # they are the players' names
    if named and named[0] > row.first.column:  # as in Table, Player, 1, 2
        return following is None or cells.is_word(following.cell(named[0]))
    if following:
        # If the corner has a known heading, the first row below may also be Date or Aces.
        is_known = bool(corner) and corner in CORNERS
        opens = is_name(following.first.text) if is_known else _starts_with_name(following)
        if not opens or following.first.column >= start:
            return False
    if len(numbers) == 1:
        return bool(named)
    if corner in CORNERS or not cells.is_figure(row.cells[start]):
        steps = [abs(after - before) for before, after in pairwise(numbers)]
        return steps.count(1) * 2 >= len(counted)
    return any_corner and len(numbers) >= 3 and numbers == list(range(1, len(numbers) + 1))
