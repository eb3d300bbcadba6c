"""Classify a cell's text as a heading, a row's number or label, a figure or a mark."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from languages import keywords, vocabulary
from languages.vocabulary import HAND_LABELS, MISDEAL, NO_FIGURE, OUT, TRICK_LABELS
from notation.sheets.grids import Row, Uncalculated
from notation.statements import translations
from notation.statements.keywords import FIGURES, PILES, keyword
from referee.cards import UNKNOWN
from schemas import named_cards, spelling
from schemas.figures import MINUS
from schemas.problems import Unreadable

_PREFIX = "|".join(map(re.escape, vocabulary.HAND_NUMBER_PREFIXES))
NUMBER = r"#?([0-9]{1,9}|[0-9.]{1,12}e\+0[0-9])(?:[.,]0{0,2})?"
_ROW_NUMBER = re.compile(f"(?:(?:{_PREFIX}) ?)?{NUMBER}")
_ERROR = re.compile(r"#(?:N/A|[A-ZÄÖÜ/_0]{3,12}[!?])|Err:\d{3}")
_SIGN_UNCLEAR = re.compile(r"[△▽▼] ?\d+")  # some writers mean a plus by these, and others a minus
_ROW_LABELS = (*FIGURES, *PILES, "start", "totals", "adjustment")
_LONGEST = 100  # no heading, label or figure is longer, and long texts are slow to examine


def heading(text: str) -> str:  # normalises any cell's text, for looking it up
    return _plain(text[:_LONGEST]).rstrip(":")


_plain = lru_cache(maxsize=4096)(spelling.plain)  # each cell is examined many times


def headings(row: Row) -> list[str]:
    return [heading(text) for text in row.cells]


def column_headed(header: Row, labels: Iterable[str]) -> int | None:
    return next((column for column, text in enumerate(headings(header)) if text in labels), None)


def is_header(cells: Sequence[str]) -> bool:
    """Whether the row is certainly a header, because it has a Hand or Trick heading."""
    labels = [heading(cell) for cell in cells if cell.strip()]
    has_counter = not (HAND_LABELS | TRICK_LABELS).isdisjoint(labels)
    return len(labels) >= 3 and labels[0] not in ("players", "options") and has_counter


def is_remark(row: Row) -> bool:
    return row.cell(0).startswith("# ") and heading(row.cell(0)) not in vocabulary.ROUND_LABELS


def row_number(text: str) -> int | None:
    """Read the number of a hand or a trick."""
    return _row_number(text[:_LONGEST])


@lru_cache(maxsize=4096)
def _row_number(text: str) -> int | None:
    match = _ROW_NUMBER.fullmatch(_plain(text))
    return match and figure(match[1])


def is_row_number(text: str) -> bool:
    return row_number(text) is not None


def row_label(text: str) -> str | None:
    """The keyword, if the text is a row label such as Total."""
    parsed = keyword(text[:_LONGEST].rstrip(":："))
    if parsed and parsed.word in _ROW_LABELS and parsed.name is None:
        return parsed.word
    return vocabulary.ROW_SYNONYMS.get(heading(text))


def figure(text: str) -> int | None:
    if not 0 < len(text) < _LONGEST or (text[0].isalpha() and text[0] not in MINUS):
        return None
    return _figure(str(text))


@lru_cache(maxsize=4096)
def _figure(text: str) -> int | None:
    try:
        return spelling.number(text)
    except Unreadable:
        return None


def is_figure(text: str) -> bool:
    return figure(text) is not None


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
    return heading(text).strip("(!.)") in MISDEAL


def mentions_misdeal(text: str) -> bool:
    """Whether the text starts with a word for a misdeal, as in "Misdeal, dealt again"."""
    return heading(text).startswith((*MISDEAL, *translations.spellings(keywords.MISDEAL)))


def is_error(text: str) -> bool:
    """Whether the text is a spreadsheet error, such as #REF!"""
    return bool(_ERROR.fullmatch(text))


def is_entry(text: str) -> bool:
    """Whether the text could be in a player's column: a figure, a mark or a formula's error."""
    is_broken = is_error(text) or isinstance(text, Uncalculated) or bool(_SIGN_UNCLEAR.match(text))
    return is_figure(text) or is_dash(text) or is_out(text) or is_misdeal(text) or is_broken


def is_word(text: str) -> bool:
    """Whether this could be a name or a heading."""
    return bool(text) and not is_entry(text)


def mostly(test: Callable[[str], object], texts: Iterable[str]) -> bool:
    """Whether more than half of the non-empty texts pass the test."""
    results = [bool(test(text)) for text in texts if text]
    return sum(results) * 2 > len(results)
