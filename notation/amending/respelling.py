"""Write a card in the spelling that a text has."""

import re
import unicodedata
from collections.abc import Callable, Sequence

from languages import card_names
from languages.card_names import SUIT_SYMBOLS, Name
from referee.cards import CODES, UNKNOWN, Card, suit_of
from schemas import named_cards, spelling
from schemas.plain_text import INVISIBLE
from schemas.spelling import CARDS

_SUIT_MARKS = "".join(SUIT_SYMBOLS)
# Letters, digits and cards' symbols. An x is a capture, and joins two cards.
_WORD = re.compile(rf"(?:[^\W_xXｘＸ]|[{_SUIT_MARKS}\U0001f0a0-\U0001f0df{INVISIBLE}])+")
_VISIBLE = dict.fromkeys(map(ord, INVISIBLE))
_WIDE = {code: code + 0xFEE0 for code in range(ord("0"), ord("z") + 1)}
_NARROW = {ord(unicodedata.normalize("NFKC", chr(code))): code for code in range(0xFF65, 0xFFA0)}
_SYMBOL_CARDS = {card: word for word, card in CARDS.items() if len(word) == 1}


def cards_in(text: str) -> list[str]:
    return [text[start:end] for start, end in _mentions(text)]


def changed(text: str, old: Card, new: Card, around: Sequence[str], last: bool = False) -> str:
    """With the first mention of `old` changed, or the `last`."""
    mentions = [at for at in _mentions(text) if spelling.card(text[slice(*at)]) == old]
    if not mentions:
        return text
    start, end = mentions[-1 if last else 0]
    return text[:start] + spelt(new, [text[start:end], *around]) + text[end:]


def _mentions(text: str) -> list[tuple[int, int]]:
    """Where each card starts and ends."""
    rest = named_cards.rewritten(text, _blank, _blank)
    codes = [word.span() for word in _WORD.finditer(rest) if spelling.plain(word[0]) in CARDS]
    return sorted([*named_cards.spans(text), *codes])


def _blank(text: str) -> str:
    return " " * len(text)


def _parts(word: str) -> tuple[str, str, bool]:
    """A card's rank and suit as they are written, and whether the suit comes first."""
    marks = spelling.normalized("NFKC", word).translate(_VISIBLE)
    letter = CODES[spelling.card(word)][-1]
    suit_first = marks[0] in _SUIT_MARKS or (
        marks[0].upper() == letter and marks[-1] not in _SUIT_MARKS
    )
    return (marks[1:], marks[0], True) if suit_first else (marks[:-1], marks[-1], False)


def spelt(new: Card, examples: Sequence[str]) -> str:
    """As the first of the `examples` would have it, or else as the others do."""
    if new == UNKNOWN or not examples:
        return CODES[new]
    names = [named_cards.read(one) for one in examples]
    written = examples[0]
    if names[0]:
        text = _named(new, [name for name in names if name and name.tag == names[0].tag]).text
        text = _in_case_of(written, names[0], text)
    else:
        text = _coded(new, [one for one, name in zip(examples, names, strict=True) if not name])
    widths = {*map(unicodedata.east_asian_width, "".join(written.split()))}
    if "H" in widths:
        text = unicodedata.normalize("NFD", text).translate(_NARROW)
    return text.translate(_WIDE) if "F" in widths else text


def _named(new: Card, examples: Sequence[Name]) -> Name:
    like = examples[0]
    suits, ranks = card_names.suit_words(new, like.tag), card_names.rank_words(new, like.tag)
    places = [card_names.suit_words(one.card, like.tag).index(one.suit) for one in examples]
    used = [one.suit for one in examples if suit_of(one.card) == suit_of(new)]
    aligned = [suits[place] for place in places if 0 < place < len(suits)]
    same = [one.rank for one in examples if one.card % 13 == new % 13]
    # Those who write a queen in full may still write a seven as a digit.
    kinds = [_kind(one.rank) for one in examples if _is_pip(one.card) == _is_pip(new)]
    alike = [rank for rank in ranks if [_kind(rank)] == kinds[:1]]
    rank = [*same, *alike, *ranks][0]
    return like._replace(card=new, suit=[*used, *aligned, *suits][0], rank=rank)


def _in_case_of(written: str, name: Name, text: str) -> str:
    """Such as "Pikdame", where the catalogue has "Pik" and "Dame"."""
    bare = " ".join(spelling.normalized("NFKC", written).split())
    cases: tuple[Callable[[str], str], ...]
    cases = (str, str.capitalize, str.lower, str.upper, str.title)
    return next((case(text) for case in cases if case(name.text) == bare), text)


def _is_pip(card: Card) -> bool:
    return CODES[card][0].isdigit()


def _kind(rank: str) -> str:
    if rank.isdigit():
        return "digits"
    return "letter" if rank.isascii() and len(rank) == 1 else "word"


def _coded(new: Card, examples: Sequence[str]) -> str:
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
    return suit + rank if suit_first else rank + suit
