"""Change one card in a text, in the spelling that the text has there."""

import re
import unicodedata
from collections.abc import Iterator

from languages.vocabulary import SUIT_SYMBOLS
from referee.cards import CODES, Card, suit_of
from schemas import spelling

_LINES = re.compile(r"[^\r\n]*(?:\r\n|\r|\n|$)")
_SUIT_MARKS = "".join(SUIT_SYMBOLS)
# Letters, digits and cards' symbols. An x is a capture, and joins two cards.
_WORD = re.compile(rf"(?:[^\W_xXｘＸ]|[{_SUIT_MARKS}\U0001f0a0-\U0001f0df{spelling.INVISIBLE}])+")
_WIDE = {code: code + 0xFEE0 for code in range(ord("0"), ord("z") + 1)}
_SYMBOL_CARDS = {card: word for word, card in spelling.CARDS.items() if len(word) == 1}


def edits(text: str, line: int, old: Card, new: Card) -> Iterator[str]:
    """The text with each mention of `old` changed in turn, from this line on.

    A row of a sheet may run over several lines.
    """
    start = next(found for at, found in enumerate(_LINES.finditer(text), 1) if at == line).start()
    for word in _WORD.finditer(text, start):
        if spelling.CARDS.get(spelling.plain(word[0])) == old:
            yield text[: word.start()] + _like(word[0], old, new) + text[word.end() :]


def _like(written: str, old: Card, new: Card) -> str:
    """`new`, with the suit's mark and place, the case and the width that `old` is `written` in."""
    plain = spelling.plain(written)
    if len(plain) == 1:
        return _SYMBOL_CARDS[new]
    rank, suit = CODES[new][:-1], CODES[new][-1]
    if symbol := next((mark for mark in plain if mark in _SUIT_MARKS), None):
        shade = min(SUIT_SYMBOLS[suit_of(old)].index(symbol), 2) % 2
        suit = SUIT_SYMBOLS[suit_of(new)][shade] + "\ufe0f" * ("\ufe0f" in written)
    suit_first = plain[0] in (symbol or CODES[old][-1].lower())
    old_rank = plain[1:] if suit_first else plain[:-1]
    short = {"t": {"10": "T"}, "b": {"J": "B", "Q": "D"}, "d": {"J": "B", "Q": "D"}}
    rank = short.get(old_rank, {}).get(rank, rank)
    card = suit + rank if suit_first else rank + suit
    card = card.lower() if written.islower() else card
    is_wide = any(unicodedata.east_asian_width(mark) == "F" for mark in written)
    return card.translate(_WIDE) if is_wide else card
