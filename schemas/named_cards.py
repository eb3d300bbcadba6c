"""Find the cards that a text names in words, such as "queen of spades", in any language."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from languages import card_names
from languages.card_names import Name
from referee.cards import CODES, UNKNOWN
from schemas import limits
from schemas.plain_text import plain


def _any_of(words: Iterable[str]) -> str:
    """A pattern for any of the words, longest first. With no words, it matches nothing."""
    return "|".join(map(re.escape, sorted({*words}, key=len, reverse=True))) or "(?!)"


_TAKES = _any_of({*map(plain, card_names.in_any_language(card_names.TAKES))} - {"x"})
_SUIT = _any_of(
    plain(word) for suit in card_names.SUITS for word in card_names.in_any_language(suit)
)
_HINT = re.compile(f"{_SUIT}|{_TAKES}")  # a text with neither needs no closer look
_DELIMITERS = "xｘ×=＝,;、，；"
# A card's name is a run of pieces. The x of a capture is a piece, because "six" also has an x.
_PIECE = re.compile(rf"{_TAKES}|[{_DELIMITERS}]|(?:(?!{_TAKES})[^\s{_DELIMITERS}])+", re.IGNORECASE)
_CAPTURE = re.compile(rf"(?:(?<!\s)\s++)?(?:{_TAKES})\s*+", re.IGNORECASE)


@cache
def _names() -> dict[str, Name]:
    """Index every card name by its text, leaving out any text that names two different cards."""
    pairs = [(plain(name.text), name) for card in range(UNKNOWN) for name in card_names.names(card)]
    by_text = dict(reversed(pairs))
    ambiguous = {text for text, name in pairs if by_text[text].card != name.card}
    return {text: name for text, name in by_text.items() if text not in ambiguous}


@cache
def _prefixes() -> set[str]:
    return {text[:size] for text in _names() for size in range(1, len(text) + 1)}


def may_be_in(text: str) -> bool:
    """Check quickly whether the text has a suit's name or a word for a capture."""
    return bool(_HINT.search(text.lower() if text.isascii() else plain(text)))


def read(text: str) -> Name | None:
    if len(text) > limits.NAME_LENGTH or not may_be_in(text):
        return None
    name = _names().get(plain(text))
    if name is None or text.isupper():
        return name
    # "Karo As" is the ace of diamonds, but "Karo AS" could be a player and the ace of spades.
    codes = {*text.split()} & {*CODES}
    return name if codes <= {CODES[name.card]} else None


def spans(text: str) -> Iterator[tuple[int, int]]:
    """Yield the start and end of each card name in the text, preferring the longest name."""
    pieces = [piece.span() for piece in _PIECE.finditer(text)]
    first = 0
    while first < len(pieces):
        start, last = pieces[first][0], None
        # The word after = is a declaration, even if it is a suit's name.
        is_declared = first > 0 and text[pieces[first - 1][0]] in "=＝"
        for index in () if is_declared else range(first, len(pieces)):
            written = text[start : pieces[index][1]]
            if len(written) > limits.NAME_LENGTH or plain(written) not in _prefixes():
                break
            if read(written):
                last = index
        if last is not None:
            yield start, pieces[last][1]
        first = 1 + (first if last is None else last)


def rewrite(text: str, name: Callable[[str], str], capture: Callable[[str], str]) -> str:
    """Replace each card name using `name`, and each capture word and its spaces using `capture`."""
    parts, position = [], 0
    for start, end in spans(text):
        parts += [text[position:start], name(text[start:end])]
        position = end
    return _CAPTURE.sub(lambda match: capture(match[0]), "".join([*parts, text[position:]]))
