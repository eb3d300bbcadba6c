"""Tell a heading such as Geber from a player who is called so.

It is a name unless its column shows otherwise. Once one heading has shown that the sheet is in
another language, the rest are read much as their English would be.
"""

from collections.abc import Sequence
from typing import NamedTuple

from languages.vocabulary import (
    HAND_LABELS,
    MATCH_LABELS,
    REMARK_LABELS,
    ROUND_LABELS,
    SUMMARY_LABELS,
    TRICK_LABELS,
)
from notation.sheets import cells
from notation.sheets.columns.candidates import Candidate, Mentions, kind_of
from notation.sheets.grids import Row, Table, Translated, as_written
from notation.sheets.layouts import headers, numbering
from notation.statements.keywords import FIGURES, LISTS, META, PILES, PLAYER, PLAYERS, keyword
from notation.statements.phrases import Cast
from schemas import limits

_HAVE_FIGURES = (*FIGURES, *META, "meta", "side_points", "bid", "bids", "made", "adjustment")
_HAVE_CARDS = (*PILES, *LISTS, "moves")


class Sorted(NamedTuple):
    names: set[int]  # the columns whose headings are
    is_foreign: bool  # beyond doubt


def among(table: Table, listed: Cast, is_foreign: bool) -> Sorted:
    """`table` has every word translated, and `listed` has those who are known to be players."""
    header = table.header
    doubtful = [at for at, text in enumerate(header.cells) if isinstance(text, Translated)]
    if not doubtful:
        return Sorted(set(), is_foreign)
    hands = [row for row in table.body[: limits.HANDS] if _is_of_a_hand(row)]
    naming = [at for at, text in enumerate(header.cells) if _word(text) in (*PLAYER, *PLAYERS)]
    named = Mentions([as_written(row.cell(at)) for at in naming for row in hands])
    in_tricks = cells.column_headed(header, TRICK_LABELS) is not None
    columns = [
        Candidate(
            at, label, [row.cell(at) for row in hands], named.has(as_written(label)), in_tricks
        )
        for at in doubtful
        for label in [header.cells[at]]
    ]
    counter = numbering.counter(table)
    shown = [one for one in columns if _shows_itself(one, hands, counter)]
    # A sheet in English may head its remarks in another language.
    is_foreign |= any(cells.heading(one.label) not in REMARK_LABELS for one in shown)
    numbers = [cells.count(row.cell(counter)) for row in hands]
    matches = sum(number in (0, 1) for number in numbers) if any(numbers) else len(hands)
    names = {
        one.column
        for one in columns
        if one not in shown
        if not is_foreign
        or listed.has(one.heading)
        or (one.is_named and (one.has_entries or one.is_empty))
        or _has_what_a_player_has(one, matches, in_tricks)
    }
    return Sorted(names, is_foreign)


def _word(heading: str) -> str | None:
    found = keyword(heading[: limits.NAME_LENGTH * 2].rstrip(":："))
    return found.word if found else None


def _is_of_a_hand(row: Row) -> bool:
    if any(map(cells.row_label, row.cells[:2])) and not cells.is_count(row.cell(0)):
        return False
    if cells.heading(row.cell(0)) in SUMMARY_LABELS:
        return False
    return any(map(cells.is_count, row.cells[:2])) or not headers.statement(row)


def _shows_itself(one: Candidate, hands: Sequence[Row], counter: int | None) -> bool:
    """Whether no player's column could look like this one."""
    heading = cells.heading(one.label)
    if heading in HAND_LABELS or heading in ROUND_LABELS:
        is_numbered = not one.known or cells.mostly(cells.is_count, one.texts)
        if one.column == counter and is_numbered:
            return not any((figure or 0) < 0 for figure in one.figures)
    if heading in TRICK_LABELS and cells.mostly(cells.is_count, one.texts):
        others = (text for row in hands[:2] for text in row.cells)
        return any(map(one.is_card, others))
    return one.has_words and not any(map(cells.is_figure, one.known))


def _has_what_a_player_has(one: Candidate, matches: int, in_tricks: bool) -> bool:
    heading, word = cells.heading(one.label), _word(one.label)
    if cells.mostly(one.is_card, one.known):
        return in_tricks and word not in _HAVE_CARDS
    figures = {figure for figure in one.figures if figure is not None}
    if not figures or not one.has_entries:
        return False
    if heading in TRICK_LABELS:
        return one.figures[0] != 1 or min(figures) < 1 or max(figures) > len(one.texts)
    if word == "misdeal":
        return not figures <= {0, 1}
    if heading in MATCH_LABELS:  # which stays the same all through a match
        return min(figures) < 0 or (heading not in ROUND_LABELS and len(figures) > matches + 1)
    return word not in _HAVE_FIGURES and kind_of(one.label) == "name"
