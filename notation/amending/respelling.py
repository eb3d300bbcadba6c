"""Write a card in the spelling that a text has."""

import re
import unicodedata
from collections.abc import Sequence

from languages.vocabulary import SUIT_SYMBOLS
from referee.cards import CODES, UNKNOWN, Card, suit_of
from schemas import spelling

_SUIT_MARKS = "".join(SUIT_SYMBOLS)
# Letters, digits and cards' symbols. An x is a capture, and joins two cards.
_WORD = re.compile(rf"(?:[^\W_xXｘＸ]|[{_SUIT_MARKS}\U0001f0a0-\U0001f0df{spelling.INVISIBLE}])+")
_VISIBLE = dict.fromkeys(map(ord, spelling.INVISIBLE))
_WIDE = {code: code + 0xFEE0 for code in range(ord("0"), ord("z") + 1)}
_SYMBOL_CARDS = {card: word for word, card in spelling.CARDS.items() if len(word) == 1}


def cards_in(text: str) -> list[str]:
    return [word for word in _WORD.findall(text) if _card(word) is not None]


def changed(text: str, old: Card, new: Card, around: Sequence[str], last: bool = False) -> str:
    """With the first mention of `old` changed, or the `last`."""
    mentions = [word for word in _WORD.finditer(text) if _card(word[0]) == old]
    if not mentions:
        return text
    word = mentions[-1 if last else 0]
    return text[: word.start()] + spelt(new, [word[0], *around]) + text[word.end() :]


def _card(word: str) -> Card | None:
    return spelling.CARDS.get(spelling.plain(word))


def _parts(word: str) -> tuple[str, str, bool]:
    """A card's rank and suit as they are written, and whether the suit comes first."""
    marks = spelling.normalized("NFKC", word).translate(_VISIBLE)
    letter = CODES[_card(word) or 0][-1]
    suit_first = marks[0] in _SUIT_MARKS or (
        marks[0].upper() == letter and marks[-1] not in _SUIT_MARKS
    )
    return (marks[1:], marks[0], True) if suit_first else (marks[:-1], marks[-1], False)


def spelt(new: Card, examples: Sequence[str]) -> str:
    """As the first of the `examples` would have it, or else as the others do."""
    if new == UNKNOWN or not examples:
        return CODES[new]
    written = examples[0]
    if len(spelling.plain(written)) == 1:
        return _SYMBOL_CARDS[new]
    _, old_suit, suit_first = _parts(written)
    rank, suit = CODES[new][:-1], CODES[new][-1]
    ranks = [_parts(word)[0] for word in examples]
    short = {"10": "T"} if "T" in map(str.upper, ranks) else {}
    if old_suit in _SUIT_MARKS:
        shade = any(old_suit == symbols[1] for symbols in SUIT_SYMBOLS)
        suit = SUIT_SYMBOLS[suit_of(new)][shade] + "\ufe0f" * ("\ufe0f" in written)
        short |= {"J": "B", "Q": "D"} if {"B", "D"} & {*map(str.upper, ranks)} else {}
    elif old_suit.islower():
        suit = suit.lower()
    rank = short.get(rank, rank)
    if next(filter(str.isalpha, ranks), old_suit).islower():
        rank = rank.lower()
    card = suit + rank if suit_first else rank + suit
    is_wide = any(unicodedata.east_asian_width(mark) == "F" for mark in written)
    return card.translate(_WIDE) if is_wide else card
