"""What a cell's text can be: a heading, a row's number or label, a figure or a mark."""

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
_COUNT = re.compile(f"(?:(?:{_PREFIX}) ?)?{NUMBER}")
_ERROR = re.compile(r"#(?:N/A|[A-ZÄÖÜ/_0]{3,12}[!?])|Err:\d{3}")
_SIGN_UNCLEAR = re.compile(r"[△▽▼] ?\d+")  # a plus to some, and a minus to others
_ROW_LABELS = (*FIGURES, *PILES, "start", "totals", "adjustment")
_LONGEST = 100  # No longer text is any of these, and looking at one costs more.


def heading(text: str) -> str:
    return _plain(text[:_LONGEST]).rstrip(":")


_plain = lru_cache(maxsize=4096)(spelling.plain)  # each cell is asked about many times


def headings(row: Row) -> list[str]:
    return [heading(text) for text in row.cells]


def column_headed(header: Row, labels: Iterable[str]) -> int | None:
    return next((at for at, text in enumerate(headings(header)) if text in labels), None)


def is_header(cells: Sequence[str]) -> bool:
    """Whether this is a header beyond doubt, as it has Hand or Trick."""
    labels = [heading(cell) for cell in cells if cell.strip()]
    counters = HAND_LABELS | TRICK_LABELS
    return (
        len(labels) >= 3 and labels[0] not in ("players", "options") and bool(counters & {*labels})
    )


def is_remark(row: Row) -> bool:
    return row.cell(0).startswith("# ") and heading(row.cell(0)) not in vocabulary.ROUND_LABELS


def count(text: str) -> int | None:
    """A hand's or a trick's number."""
    return _count(text[:_LONGEST])


@lru_cache(maxsize=4096)
def _count(text: str) -> int | None:
    found = _COUNT.fullmatch(_plain(text))
    return found and figure(found[1])


def is_count(text: str) -> bool:
    return count(text) is not None


def row_label(text: str) -> str | None:
    """The keyword, if this is a label such as Total."""
    found = keyword(text[:_LONGEST].rstrip(":："))
    if found and found.word in _ROW_LABELS and found.name is None:
        return found.word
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
    """A ? may be anything. Outside tricks, so may a name: Pik Dame is a game, Karo 10 a score."""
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
    """As a note does: "Misdeal, dealt again"."""
    return heading(text).startswith((*MISDEAL, *translations.spellings(keywords.MISDEAL)))


def is_error(text: str) -> bool:
    """Such as #REF!"""
    return bool(_ERROR.fullmatch(text))


def is_entry(text: str) -> bool:
    """Whether this could stand under a player of a score sheet."""
    is_broken = is_error(text) or isinstance(text, Uncalculated) or bool(_SIGN_UNCLEAR.match(text))
    return is_figure(text) or is_dash(text) or is_out(text) or is_misdeal(text) or is_broken


def is_word(text: str) -> bool:
    """Whether this could be a name or a heading."""
    return bool(text) and not is_entry(text)


def mostly(is_so: Callable[[str], object], texts: Iterable[str]) -> bool:
    """Whether it holds for more than half of those that are filled."""
    verdicts = [bool(is_so(text)) for text in texts if text]
    return sum(verdicts) * 2 > len(verdicts)
