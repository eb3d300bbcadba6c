"""Classify a cell's text as a heading, a row's number or label, a figure or a mark.

A word in any language is looked up by its English meaning. Whether a heading is a keyword or a
player's name is not decided here, but by what stands under it.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from languages import keywords, vocabulary
from languages.vocabulary import HAND_LABELS, MISDEAL, NO_FIGURE, OUT, TRICK_LABELS
from notation.sheets.grids import Row, Uncalculated
from notation.statements import phrases, translations
from notation.statements.keywords import FIGURES, META, PILES, Keyword, keyword_in_any_language
from referee.cards import UNKNOWN
from schemas import named_cards, spelling
from schemas.figures import MINUS
from schemas.problems import Unreadable

_PREFIX = "|".join(map(re.escape, vocabulary.HAND_NUMBER_PREFIXES))
NUMBER = r"#?([0-9]{1,9}|[0-9.]{1,12}e\+0[0-9])(?:[.,]0{0,2})?"
_ROW_NUMBER = re.compile(f"(?:(?:{_PREFIX}) ?)?{NUMBER}")
_ERROR = re.compile(r"#(?:N/A|[A-ZÄÖÜ/_0]{3,12}[!?])|Err:\d{3}")
_SIGN_UNCLEAR = re.compile(r"[△▽▼] ?\d+")  # some writers mean a plus by these, and others a minus
_OPENS_AS_A_FIGURE = re.compile(r"\W?\d")
_ROW_LABELS = (*FIGURES, *PILES, "start", "totals", "adjustment", "hands_played")
_ABOUT_THE_MATCH = (*META, "meta", "game", "players", "options", "first_hand", "hands_played")
_LONGEST = 100  # no heading, label or figure is longer, and long texts are slow to examine
_cached = lru_cache(maxsize=4096)  # each cell is examined many times


def heading(text: str) -> str:
    """Any cell's text in English and in lower case, for looking it up."""
    return _heading(text[:_LONGEST])


@_cached
def _heading(text: str) -> str:
    text = _without_mark(text)
    english = spelling.plain(translations.word(text) or text)
    return "total" if english == "totals" else english


def _without_mark(text: str) -> str:
    """A heading may end like "Dealer:" or "Made?", but a question mark alone is a card."""
    return text.rstrip(":：").rstrip("?？") or text.rstrip(":：")


def headings(row: Row) -> list[str]:
    return [heading(text) for text in row.cells]


def is_foreign(text: str) -> bool:
    return translations.word(_without_mark(text[:_LONGEST])) is not None


def keyword(text: str) -> Keyword | None:
    return _keyword(text[: _LONGEST * 2])


@_cached
def _keyword(text: str) -> Keyword | None:
    return keyword_in_any_language(_without_mark(text))


def statement_of(row: Row) -> str | None:
    """The keyword, if the row starts like a statement about the match, such as Date or Options."""
    label = phrases.split_label(row.first.text[:_LONGEST])[0]
    if (parsed := keyword(label)) and parsed.word in _ABOUT_THE_MATCH:
        return parsed.word
    return "figures" if heading(label) == "figures" else None


def is_header(cells: Sequence[str]) -> bool:
    """Whether the row is a header by its words alone, because it has a Hand or Trick heading."""
    filled = [cell for cell in cells if cell.strip()]
    labels = [*map(heading, filled)]
    if len(labels) < 3 or labels[0] in ("players", "options"):
        return False
    counters = [text for text in filled if heading(text) in HAND_LABELS | TRICK_LABELS]
    # Some languages have one word for a hand and for a tournament's round, as in "Runde, 3".
    is_a_label = all(map(is_foreign, counters)) and any(map(is_figure, filled))
    return bool(counters) and not is_a_label


def is_remark(row: Row) -> bool:
    return row.cell(0).startswith("# ") and heading(row.cell(0)) not in vocabulary.ROUND_LABELS


def row_number(text: str) -> int | None:
    """Read the number of a hand or a trick."""
    return _row_number(text[:_LONGEST])


@_cached
def _row_number(text: str) -> int | None:
    if match := _ROW_NUMBER.fullmatch(spelling.plain(text)):
        return figure(match[1])
    if not any(map(str.isdigit, text)) and text.isascii():
        return None
    numbered = (translations.number(text, term) for term in keywords.NUMBERED[:2])
    return translations.NUMERALS.get(text) or next(filter(None, numbered), None)


def is_row_number(text: str) -> bool:
    return row_number(text) is not None


def row_label(text: str) -> str | None:
    """The keyword, if the text is a row label such as Total."""
    parsed = keyword(text)
    if parsed and parsed.word in _ROW_LABELS and parsed.name is None:
        return parsed.word
    return vocabulary.ROW_SYNONYMS.get(heading(text))


def figure(text: str) -> int | None:
    if not 0 < len(text) < _LONGEST or (text[0].isalpha() and text[0] not in MINUS):
        return None
    return _figure(str(text))


@_cached
def _figure(text: str) -> int | None:
    try:
        return spelling.number(text)
    except Unreadable:
        return None


def is_figure(text: str) -> bool:
    return figure(text) is not None


def opens_as_figure(text: str) -> bool:
    """Whether the text is a figure, or may be a mistyped or annotated one, such as 29*."""
    return bool(_OPENS_AS_A_FIGURE.match(text)) or is_figure(text)


def is_card(text: str, by_name: bool = False) -> bool:
    """Whether the text is a known card, not "?".

    A card's name counts only with `by_name`: outside tricks, "Pik Dame" is a game, and "Karo 10"
    may be a player's score.
    """
    if not by_name and named_cards.read(text):
        return False
    try:
        return spelling.move(text[:_LONGEST]).card != UNKNOWN
    except Unreadable:
        return False


def is_dash(text: str) -> bool:
    return heading(text) in NO_FIGURE


def is_out(text: str) -> bool:
    return heading(text) in OUT


def is_misdeal(text: str) -> bool:
    return heading(text[:_LONGEST].strip("(!.)")) in MISDEAL


def is_win_or_loss(text: str) -> bool:
    """Whether the text is a mark such as ✓, ✗, W or L."""
    return heading(text) in spelling.YES | spelling.NO and not is_figure(text)


def is_draw(text: str) -> bool:
    return heading(text) in vocabulary.DRAWS


def mentions_misdeal(text: str) -> bool:
    """Whether the text starts with a word for a misdeal, as in "Misdeal, dealt again"."""
    return heading(text).startswith((*MISDEAL, *translations.spellings(keywords.MISDEAL)))


def is_error(text: str) -> bool:
    """Whether the text is a spreadsheet error, such as #REF!"""
    return bool(_ERROR.fullmatch(text))


def is_entry(text: str) -> bool:
    """Whether the text could be in a player's column: a figure, a mark or a formula's error."""
    return isinstance(text, Uncalculated) or _is_entry(text[:_LONGEST])


@_cached
def _is_entry(text: str) -> bool:
    is_broken = is_error(text) or bool(_SIGN_UNCLEAR.match(text))
    is_mark = is_dash(text) or is_out(text) or is_misdeal(text) or text in vocabulary.MARKS
    return is_figure(text) or is_mark or is_broken


def is_word(text: str) -> bool:
    """Whether this could be a name or a heading."""
    return bool(text) and not is_entry(text)


def mostly(test: Callable[[str], object], texts: Iterable[str]) -> bool:
    """Whether more than half of the non-empty texts pass the test."""
    results = [bool(test(text)) for text in texts if text]
    return sum(results) * 2 > len(results)
