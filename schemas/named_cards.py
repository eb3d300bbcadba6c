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
    return "|".join(map(re.escape, sorted({*words}, key=len, reverse=True))) or "(?!)"


_TAKES = _any_of({*map(plain, card_names.in_any_language(card_names.TAKES))} - {"x"})
_SUIT = _any_of(
    plain(word) for suit in card_names.SUITS for word in card_names.in_any_language(suit)
)
_TELLING = re.compile(f"{_SUIT}|{_TAKES}")
_JOINTS = "xｘ×=＝,;、，；"
# A name is a run of these. The x of a capture is one too, as it is also in "six".
_PIECE = re.compile(rf"{_TAKES}|[{_JOINTS}]|(?:(?!{_TAKES})[^\s{_JOINTS}])+", re.IGNORECASE)
_CAPTURE = re.compile(rf"(?:(?<!\s)\s++)?(?:{_TAKES})\s*+", re.IGNORECASE)


@cache
def _names() -> dict[str, Name]:
    """One that two catalogues give to different cards is neither's."""
    every = [(plain(name.text), name) for card in range(UNKNOWN) for name in card_names.names(card)]
    found = dict(reversed(every))
    unclear = {text for text, name in every if found[text].card != name.card}
    return {text: name for text, name in found.items() if text not in unclear}


@cache
def _openings() -> set[str]:
    return {text[:size] for text in _names() for size in range(1, len(text) + 1)}


def may_be_in(text: str) -> bool:
    """A quick look for a suit's name, or a word for a capture."""
    return bool(_TELLING.search(text.lower() if text.isascii() else plain(text)))


def read(text: str) -> Name | None:
    if len(text) > limits.NAME_LENGTH or not may_be_in(text):
        return None
    name = _names().get(plain(text))
    if name is None or text.isupper():
        return name
    # "Karo As" is an ace. "Karo AS" could as well be a player, and the ace of spades.
    codes = {*text.split()} & {*CODES}
    return name if codes <= {CODES[name.card]} else None


def spans(text: str) -> Iterator[tuple[int, int]]:
    """Where each name starts and ends. The longest is taken."""
    pieces = [piece.span() for piece in _PIECE.finditer(text)]
    at = 0
    while at < len(pieces):
        start, last = pieces[at][0], None
        # What follows an = is a declaration, even if it is a suit.
        is_declared = at > 0 and text[pieces[at - 1][0]] in "=＝"
        for reach in () if is_declared else range(at, len(pieces)):
            written = text[start : pieces[reach][1]]
            if len(written) > limits.NAME_LENGTH or plain(written) not in _openings():
                break
            if read(written):
                last = reach
        if last is not None:
            yield start, pieces[last][1]
        at = 1 + (at if last is None else last)


def rewritten(text: str, name: Callable[[str], str], capture: Callable[[str], str]) -> str:
    """With each name changed, and each word for a capture, with the spaces around it."""
    parts, done = [], 0
    for start, end in spans(text):
        parts += [text[done:start], name(text[start:end])]
        done = end
    return _CAPTURE.sub(lambda found: capture(found[0]), "".join([*parts, text[done:]]))
