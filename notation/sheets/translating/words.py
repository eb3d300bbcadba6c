"""Translate every cell that could be a keyword, whether or not it is one."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from languages.keywords import HAND, HAND_NUMBER, PLAYER, PLAYERS, ROUND, TOTAL, TRICK_NUMBER
from languages.vocabulary import HAND_LABELS, ROUND_LABELS
from notation.sheets import cells
from notation.sheets.grids import Hidden, Row, Translated
from notation.statements import phrases, translations
from notation.statements.keywords import keyword


def translated(rows: Sequence[Row]) -> Sequence[Row]:
    """The same list, if there is nothing to translate."""
    texts = {text for row in rows for text in row.cells if not text.isdecimal()}
    english = {text: found for text in texts if (found := in_english(text)) != text}
    if not english:
        return rows
    return [
        row if english.keys().isdisjoint(row.cells) else _row(row, following, english)
        for row, following in pairwise([*rows, None])
        if row is not None
    ]


def in_english(text: str) -> str:
    written, *value = phrases.at_colon(text)
    label = translations.label(written)
    # A title may open with any word. Options alone would be a mistake to pass over.
    is_known = translations.word(written) or keyword(label) or label.startswith("Options ")
    if label != written and is_known:
        is_a_round = label == HAND.english and any(value)
        return ":".join([ROUND.english if is_a_round else label, *value])
    for term in (HAND_NUMBER, TRICK_NUMBER):
        if (number := translations.number(text, term)) is not None:
            return term.english.format(number=number)
    return text


def _row(row: Row, following: Row | None, english: Mapping[str, str]) -> Row:
    texts = [english.get(text, text) if type(text) in (str, Hidden) else text for text in row.cells]
    plainly, headings = row._replace(cells=texts), [*map(cells.heading, texts)]
    counters = sum(one in HAND_LABELS or one in ROUND_LABELS for one in headings)
    found = [*texts]
    for at, written in enumerate(row.cells):
        if texts[at] is written:
            continue
        if headings[at] == "hand" and (counters > 1 or not _heads_hands(plainly, at, following)):
            found[at] = ROUND.english  # which numbers the hands only if nothing does it better
        elif headings[at] == "players" and _heads_names(row, plainly, at, following):
            found[at] = PLAYER.english
        elif headings[at] == "totals":
            found[at] = TOTAL.english
        found[at] = Translated.of(written, found[at])
    return row._replace(cells=found)


def _heads_hands(row: Row, column: int, following: Row | None) -> bool:
    """A language may have one word for a hand, and for the round that a match is in."""
    if sum(map(bool, row.cells)) < 3 or cells.is_count(row.cell(column + 1)):
        return False
    below = in_english(following.cell(column)) if following else ""
    return not cells.is_word(below) or cells.is_count(below) or bool(cells.row_label(below))


def _heads_names(written: Row, row: Row, column: int, following: Row | None) -> bool:
    """A language may have one word for Players, before a list, and for Player, over a column."""
    word = cells.heading(written.cell(column))
    if word not in translations.spellings(PLAYER) & translations.spellings(PLAYERS):
        return False
    rest = [text for text in row.cells[column + 1 :] if text]
    is_known = (cells.is_count(text) or keyword(text[:100]) for text in rest[:2])
    if column == row.first.column or not row.cell(column - 1):
        has_figures = following is not None and any(map(cells.is_figure, following.cells))
        return bool(rest) and (cells.is_count(rest[0]) or (has_figures and all(is_known)))
    return any(is_known) or not HAND_LABELS.isdisjoint(cells.headings(row))
