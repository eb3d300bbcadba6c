"""Decide whether a foreign heading such as Geber is a keyword or a player's name.

A heading is a name unless its column shows otherwise. Once one column has shown that the sheet is
in another language, the other headings are read much as their English equivalents would be.
"""

from collections.abc import Sequence

from languages import vocabulary
from languages.vocabulary import HAND_LABELS, MATCH_LABELS, REMARK_LABELS, ROUND_LABELS
from notation.sheets import cells
from notation.sheets.columns.candidates import Candidate, Mentions, describe, kind_of
from notation.sheets.grids import Grid, Row, Translated, as_written
from notation.sheets.layouts import headers, numbering
from notation.statements.keywords import FIGURES, LISTS, META, PILES, PLAYER, PLAYERS, keyword
from notation.statements.phrases import PlayerNames
from schemas import limits

_HAVE_FIGURES = (*FIGURES, *META, "meta", "side_points", "bid", "bids", "made", "adjustment")
_HAVE_CARDS = (*PILES, *LISTS, "moves")


def find(grid: Grid, known: PlayerNames, is_foreign: bool) -> tuple[set[int], bool]:
    """Returns the players' columns in a fully translated grid, and whether the sheet is foreign."""
    header = grid.header
    doubtful = [column for column, text in enumerate(header.cells) if isinstance(text, Translated)]
    if not doubtful:
        return set(), is_foreign
    hands = [row for row in grid.body[: limits.HANDS] if _is_hand_row(row)]
    of_names = [i for i, text in enumerate(header.cells) if _keyword(text) in (*PLAYER, *PLAYERS)]
    mentions = Mentions([as_written(row.cell(column)) for column in of_names for row in hands])
    columns = describe(header, hands, doubtful, mentions)
    counter = numbering.hand_column(grid)
    keyword_columns = [col for col in columns if _is_surely_keyword(col, hands, counter)]
    # An English sheet may have a foreign heading over its remarks.
    is_foreign |= any(cells.heading(col.label) not in REMARK_LABELS for col in keyword_columns)
    # Estimate the number of matches: each starts at hand 0 or 1.
    numbers = [cells.row_number(row.cell(counter)) for row in hands]
    matches = sum(number in (0, 1) for number in numbers) if any(numbers) else len(hands)
    names = {
        col.index
        for col in columns
        if col not in keyword_columns
        if not is_foreign
        or known.has(col.heading)
        or (col.is_mentioned and (col.has_entries or col.is_empty))
        or _looks_like_a_player(col, matches)
    }
    return names, is_foreign


def _keyword(heading: str) -> str | None:
    parsed = keyword(heading[: limits.NAME_LENGTH * 2].rstrip(":："))
    return parsed.word if parsed else None


def _is_hand_row(row: Row) -> bool:
    if any(map(cells.row_label, row.cells[:2])) and not cells.is_row_number(row.cell(0)):
        return False
    if cells.heading(row.cell(0)) in vocabulary.SUMMARY_LABELS:
        return False
    return any(map(cells.is_row_number, row.cells[:2])) or not headers.statement_of(row)


def _is_surely_keyword(candidate: Candidate, hands: Sequence[Row], counter: int | None) -> bool:
    """Whether the column's cells rule out its being a player's."""
    heading = cells.heading(candidate.label)
    if heading in HAND_LABELS or heading in ROUND_LABELS:
        is_numbered = not candidate.filled or cells.mostly(cells.is_row_number, candidate.texts)
        if candidate.index == counter and is_numbered:
            return not any((figure or 0) < 0 for figure in candidate.figures)
    if heading in vocabulary.TRICK_LABELS and cells.mostly(cells.is_row_number, candidate.texts):
        texts = (text for row in hands[:2] for text in row.cells)
        return any(map(candidate.is_card, texts))
    return candidate.has_words and not any(map(cells.is_figure, candidate.filled))


def _looks_like_a_player(candidate: Candidate, matches: int) -> bool:
    heading, word = cells.heading(candidate.label), _keyword(candidate.label)
    if cells.mostly(candidate.is_card, candidate.filled):
        return candidate.in_tricks and word not in _HAVE_CARDS
    figures = {figure for figure in candidate.figures if figure is not None}
    if not figures or not candidate.has_entries:
        return False
    if heading in vocabulary.TRICK_LABELS:
        return candidate.figures[0] != 1 or min(figures) < 1 or max(figures) > len(candidate.texts)
    if word == "misdeal":
        return not figures <= {0, 1}
    if heading in MATCH_LABELS:  # a label stays the same throughout a match
        return min(figures) < 0 or (heading not in ROUND_LABELS and len(figures) > matches + 1)
    return word not in _HAVE_FIGURES and kind_of(candidate.label) == "name"
