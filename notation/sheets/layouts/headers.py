"""Tell a sheet's headers and footers from its hands, and cut it into a grid for each header."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from languages import vocabulary
from languages.vocabulary import HAND_LABELS, PLAYER_LABELS, ROUND_LABELS, TRICK_LABELS
from notation.sheets import cells
from notation.sheets.grids import Grid, Row
from notation.statements import phrases
from notation.statements.keywords import HAND_KEYWORDS, META, keyword

# The headings that may be in the corner of a grid, above its first column.
CORNERS = PLAYER_LABELS | HAND_LABELS | ROUND_LABELS | {"", "players", "names"}
_OPENS_AS_A_FIGURE = re.compile(r"\W?\d")
_ABOVE_A_HEADER = (*META, "meta", "game", "players", "options", "first_hand")


def split_at_headers(rows: Sequence[Row]) -> Iterator[Grid]:
    """A grid for each header. A match may span several grids, if each page repeats the header."""
    if (top := _first_header(rows)) is None:
        return
    preamble, header = list(rows[:top]), rows[top]
    below = [row for row in rows[top + 1 :] if not cells.is_remark(row)]
    if _is_a_players_row(header, below[0] if below else None):
        header, below = header._replace(cells=()), [header, *below]
    elif below and _is_second_header_row(below[0]) and _has_spanning_names(header):
        header = _join_header_rows(header, below.pop(0))
    elif preamble and _is_second_header_row(header) and _has_spanning_names(preamble[-1]):
        header = _join_header_rows(preamble.pop(), header)
    body: list[Row] = []
    headings, has_hand_heading = cells.headings(header), cells.is_header(header.cells)
    is_sideways = not header.cells or has_hands_across(header, None, any_corner=True)
    for row, following in zip(below, [*below[1:], None], strict=False):
        repeats = len(row.cells) == len(headings) and cells.headings(row) == headings
        is_another = not is_sideways and _is_new_header(row, following, has_hand_heading)
        if not (repeats or is_another or (following and has_hands_across(row, following))):
            body.append(row)
            continue
        end = len(body)  # titles and dates at the end of the body go with the next header
        while end and may_separate_matches(body[end - 1]):
            end -= 1
        yield Grid(preamble, header, body[:end])
        preamble, header, body, headings = body[end:], row, [], cells.headings(row)
    yield Grid(preamble, header, body)


def _is_second_header_row(row: Row) -> bool:
    """Whether the row is like "Score, Total, Score, Total", under names that span two columns."""
    labels = [text for text in cells.headings(row) if text and text not in CORNERS]
    return len(labels) >= 4 and all(text in vocabulary.FIGURE_LABELS for text in labels)


def _has_spanning_names(row: Row) -> bool:
    return row.cells[row.first.column :].count("") >= 1 and not statement_of(row)


def _join_header_rows(names: Row, labels: Row) -> Row:
    """Merge a two-row header. Each name heads its first column, and the rest become Total."""
    texts = []
    for column in range(max(len(names.cells), len(labels.cells))):
        is_a_sum = cells.heading(labels.cell(column)) in vocabulary.FIGURE_LABELS
        texts.append(names.cell(column) or ("Total" if is_a_sum else labels.cell(column)))
    return names._replace(cells=texts)


def statement_of(row: Row) -> str | None:
    """The keyword, if the row is a statement about the match, such as Date or Options."""
    label = phrases.split_label(row.first.text[:100])[0]
    if (parsed := keyword(label)) and parsed.word in _ABOVE_A_HEADER:
        return parsed.word
    return "figures" if cells.heading(label) == "figures" else None


def may_separate_matches(row: Row) -> bool:
    """Whether the row could come between two matches, as a date or a title does."""
    if statement_of(row):
        return True
    is_entry = (cells.is_entry(text) or cells.is_row_number(text) for text in row.cells)
    return not cells.row_label(row.first.text) and not any(is_entry)


def _first_header(rows: Sequence[Row]) -> int | None:
    certain = next((index for index, row in enumerate(rows) if cells.is_header(row.cells)), None)
    if certain is not None and not _may_be_a_hand(rows[certain]):
        return certain
    indexes = [index for index, row in enumerate(rows[:certain]) if not cells.is_remark(row)]
    for index, after in zip(indexes, [*indexes[1:], certain], strict=False):
        row, following = rows[index], None if after is None else rows[after]
        if _has_keywords(row) or _heads_figures(row, following):
            return index
        if _is_a_players_row(row, following) or has_hands_across(row, following, any_corner=True):
            return index
    unfilled = (index for index in indexes if _is_unfilled_header(rows[index]))
    return next(unfilled, None) if certain is None else certain


def _may_be_a_hand(row: Row) -> bool:
    """Whether a row that looks like a header may be a hand whose note says "hand"."""
    opens_as_header = cells.heading(row.first.text) in HAND_LABELS | TRICK_LABELS
    return not opens_as_header and sum(map(cells.is_figure, row.cells)) > 1


def _is_new_header(row: Row, following: Row | None, has_hand_heading: bool) -> bool:
    if any(map(cells.is_entry, row.cells)) or cells.row_label(row.first.text):
        return False
    if has_hand_heading:
        return cells.is_header(row.cells)
    if cells.mostly(_OPENS_AS_A_FIGURE.match, row.cells):
        return False  # it is an unreadable hand, and must not be taken for new players' names
    return _has_keywords(row) or _heads_figures(row, following)


def _has_keywords(row: Row) -> bool:
    """Whether the row is like "Bidder, Bid, Partners, Made" or "Player, Points"."""
    known = sum(map(_is_known_heading, filter(None, row.cells)))
    has_figures = any(map(cells.is_figure, row.cells))
    return known >= 2 and not has_figures and statement_of(row) not in ("players", "figures")


def _is_known_heading(text: str) -> bool:
    parsed = keyword(text[:100])
    return cells.heading(text) in PLAYER_LABELS or bool(parsed and parsed.word in HAND_KEYWORDS)


def _is_unfilled_header(row: Row) -> bool:
    """Whether the row is a header that has no hands under it yet."""
    numbered = cells.heading(row.first.text) in ROUND_LABELS - {"game"}
    return numbered and sum(map(cells.is_word, row.cells)) >= 3


def _heads_figures(row: Row, following: Row | None) -> bool:
    """Whether this row has words above most of the figures in the following row."""
    if following is None or statement_of(following) or sum(map(cells.is_figure, row.cells)) > 1:
        return False
    if any(map(cells.is_misdeal, following.cells)):
        return sum(map(cells.is_word, row.cells)) >= 2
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
        is_a_title = cells.is_word(following.first.text) and not keyword(row.first.text[:100])
        return len(names) >= 2 and not statement_of(row) and not is_a_title
    return headed >= 2 and headed * 2 > len(above_figures)


def _is_a_players_row(row: Row, following: Row | None) -> bool:
    """Whether both rows are a name and then figures, as in a sideways grid with no header."""

    def is_name_and_figures(line: Row | None) -> bool:
        if line is None or not _starts_with_name(line) or cells.heading(line.first.text) in CORNERS:
            return False
        rest = [text for text in line.cells[line.first.column + 1 :] if text]
        return bool(rest) and all(map(cells.is_entry, rest))

    both_are = is_name_and_figures(row) and is_name_and_figures(following)
    return both_are and not has_hands_across(row, None, any_corner=True)


def starts_with_word(row: Row) -> bool:
    return cells.is_word(row.first.text) and not cells.is_row_number(row.first.text)


def _starts_with_name(row: Row) -> bool:
    return starts_with_word(row) and not (statement_of(row) or cells.row_label(row.first.text))


def has_hands_across(row: Row, following: Row | None, any_corner: bool = False) -> bool:
    """Whether the row is like "Player, 1, 2, Total". `following` must start with a name."""
    by_column = enumerate(map(cells.row_number, row.cells))
    counted = [(column, number) for column, number in by_column if number is not None]
    if not counted or not counted[0][0] or cells.column_headed(row, TRICK_LABELS) is not None:
        return False
    start, numbers = counted[0][0], [number for _, number in counted]
    corner = cells.heading(row.first.text) if row.first.column < start else ""
    follows_names = corner and cells.heading(row.cells[start - 1]) in PLAYER_LABELS
    if follows_names and row.first.column < start - 1:  # as in Table, Player, 1, 2
        return following is None or cells.is_word(following.cell(start - 1))
    # If the corner has a known heading, the first row below may also be Date or Aces.
    opens = starts_with_word if corner and corner in CORNERS else _starts_with_name
    if following and not (opens(following) and following.first.column < start):
        return False
    if len(numbers) == 1:
        return corner in PLAYER_LABELS
    if corner in CORNERS or not cells.is_figure(row.cells[start]):
        return sum(after == before + 1 for before, after in pairwise(numbers)) * 2 >= len(counted)
    return any_corner and len(numbers) >= 3 and numbers == list(range(1, len(numbers) + 1))


def without_footers(grid: Grid, hand_column: int | None) -> Grid:
    """Drop remarks, signatures and ranks. Closing statements such as Scorer join the preamble."""
    column = grid.header.first.column if hand_column is None else hand_column
    if hand_column is None and keyword(grid.header.cell(column)):
        column = -1  # text in the first column is a value, such as the dealer's name
    body = [row for row in grid.body if not _is_remark(row, column, grid.one_of_several)]
    statements: list[Row] = []
    while body and body[-1].first.column == column and statement_of(body[-1]):
        statements.insert(0, body.pop())
    return grid._replace(preamble=[*grid.preamble, *statements], body=body)


def _is_remark(row: Row, column: int, one_of_several: bool) -> bool:
    """Whether the row has words in place of a hand's number, and nothing that affects a score."""
    label = row.cell(column) if column >= 0 else row.first.text
    word = cells.heading(label)
    if word == vocabulary.GRAND_TOTAL:
        return one_of_several  # it is then the total of all the matches
    is_summary = word in vocabulary.SUMMARY_LABELS
    if is_summary and (word != "place" or any(map(cells.is_figure, row.cells))):
        return True
    if row.first.column != column or not starts_with_word(row):
        return False
    rest = " ".join(row.cells[column + 1 :])
    has_entries = any(map(str.isdigit, rest)) or any(map(cells.is_card, rest.split()[:9]))
    means_something = keyword(phrases.split_label(label[:100])[0]) or cells.row_label(label)
    return len(label) > 3 and not (has_entries or means_something or _affects_score(label))


def _affects_score(label: str) -> bool:
    """Whether the label itself affects the score, as "Penalty Ben -10" or "Misdeal" does."""
    signed = (word for word in label[:200].split() if word[0] in "+-−")
    return cells.mentions_misdeal(label) or any(map(cells.is_figure, signed))
