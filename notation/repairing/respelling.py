"""Write a card in the same style as the other cards in a text."""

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
# A run of letters, digits and card symbols. An x marks a capture, so it separates two cards.
_WORD = re.compile(rf"(?:[^\W_xXｘＸ]|[{_SUIT_MARKS}\U0001f0a0-\U0001f0df{INVISIBLE}])+")
_DROP_INVISIBLE = dict.fromkeys(map(ord, INVISIBLE))
_WIDE = {code: code + 0xFEE0 for code in range(ord("0"), ord("z") + 1)}  # to full width
_NARROW = {ord(unicodedata.normalize("NFKC", chr(code))): code for code in range(0xFF65, 0xFFA0)}
_SYMBOL_CARDS = {card: word for word, card in CARDS.items() if len(word) == 1}


def cards_in(text: str) -> list[str]:
    return [text[start:end] for start, end in _mentions(text)]


def replace_card(
    text: str, old: Card, new: Card, neighbours: Sequence[str], last: bool = False
) -> str:
    """Replace the first mention of `old` with `new`, or the last mention if `last` is set."""
    mentions = [span for span in _mentions(text) if spelling.card(text[slice(*span)]) == old]
    if not mentions:
        return text
    start, end = mentions[-1 if last else 0]
    return text[:start] + spell_like(new, [text[start:end], *neighbours]) + text[end:]


def _mentions(text: str) -> list[tuple[int, int]]:
    """The start and end of each card in the text."""
    rest = named_cards.rewrite(text, _blank, _blank)
    codes = [word.span() for word in _WORD.finditer(rest) if spelling.plain(word[0]) in CARDS]
    return sorted([*named_cards.spans(text), *codes])


def _blank(text: str) -> str:
    return " " * len(text)


def _parts(word: str) -> tuple[str, str, bool]:
    """A card's rank and suit as they are written, and whether the suit comes first."""
    marks = spelling.normalized("NFKC", word).translate(_DROP_INVISIBLE)
    letter = CODES[spelling.card(word)][-1]
    opens_with_letter = marks[0].upper() == letter and marks[-1] not in _SUIT_MARKS
    suit_first = marks[0] in _SUIT_MARKS or opens_with_letter
    return (marks[1:], marks[0], True) if suit_first else (marks[:-1], marks[-1], False)


def spell_like(new: Card, examples: Sequence[str]) -> str:
    """Spell a card in the style of the first example. The others settle what that leaves open."""
    if new == UNKNOWN or not examples:
        return CODES[new]
    names = [named_cards.read(example) for example in examples]
    written = examples[0]
    if names[0]:
        text = _as_name(new, [name for name in names if name and name.tag == names[0].tag]).text
        text = _match_case(written, names[0], text)
    else:
        codes = [example for example, name in zip(examples, names, strict=True) if not name]
        text = _as_code(new, codes)
    widths = {*map(unicodedata.east_asian_width, "".join(written.split()))}
    if "H" in widths:  # the example is in half-width kana; "F" below means full-width
        text = unicodedata.normalize("NFD", text).translate(_NARROW)
    return text.translate(_WIDE) if "F" in widths else text


def _as_name(new: Card, examples: Sequence[Name]) -> Name:
    """Name the card in words, choosing the suit and rank words that are most like the examples."""
    model = examples[0]
    suits, ranks = card_names.suit_words(new, model.tag), card_names.rank_words(new, model.tag)
    indexes = [card_names.suit_words(name.card, model.tag).index(name.suit) for name in examples]
    used = [name.suit for name in examples if suit_of(name.card) == suit_of(new)]
    same_style_suits = [suits[index] for index in indexes if 0 < index < len(suits)]
    same = [name.rank for name in examples if name.card % 13 == new % 13]
    # Someone who writes a queen in full may still write a seven as a digit.
    styles = [_rank_style(name.rank) for name in examples if _is_pip(name.card) == _is_pip(new)]
    alike = [rank for rank in ranks if [_rank_style(rank)] == styles[:1]]
    rank = [*same, *alike, *ranks][0]
    return model._replace(card=new, suit=[*used, *same_style_suits, *suits][0], rank=rank)


def _match_case(written: str, name: Name, text: str) -> str:
    """Capitalise `text` as `written` is: "Pikdame", where the catalogue has "Pik" and "Dame"."""
    bare = " ".join(spelling.normalized("NFKC", written).split())
    cases: list[Callable[[str], str]] = [str, str.capitalize, str.lower, str.upper, str.title]
    return next((case(text) for case in cases if case(name.text) == bare), text)


def _is_pip(card: Card) -> bool:  # a card from 2 to 10
    return CODES[card][0].isdigit()


def _rank_style(rank: str) -> str:
    is_letter = rank.isascii() and len(rank) == 1
    return "digits" if rank.isdigit() else "letter" if is_letter else "word"


def _as_code(new: Card, examples: Sequence[str]) -> str:
    written = examples[0]
    if len(spelling.plain(written)) == 1:
        return _SYMBOL_CARDS[new]
    _, old_suit, suit_first = _parts(written)
    rank, suit = CODES[new][:-1], CODES[new][-1]
    ranks = [_parts(word)[0] for word in examples]
    short = {"10": "T"} if "T" in map(str.upper, ranks) else {}
    if old_suit in _SUIT_MARKS:
        shade = any(old_suit == symbols[1] for symbols in SUIT_SYMBOLS)  # outlined, not solid
        suit = SUIT_SYMBOLS[suit_of(new)][shade] + "\ufe0f" * ("\ufe0f" in written)
        short |= {"J": "B", "Q": "D"} if {"B", "D"} & {*map(str.upper, ranks)} else {}  # German
    elif old_suit.islower():
        suit = suit.lower()
    rank = short.get(rank, rank)
    if next(filter(str.isalpha, ranks), old_suit).islower():
        rank = rank.lower()
    return suit + rank if suit_first else rank + suit
