"""Read the option `card_values`, from an object or from a text such as "QS -30 AH 10"."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from referee.cards import CODES
from referee.rules.card_values import MAX_VALUE, CardValues
from schemas import limits, spelling
from schemas.problems import Unreadable, fault, sample, wrong_type
from schemas.record import values

_SEPARATORS = re.compile(r"[\s,;、，；:：=＝/]+")
_SIGNED_VALUE = re.compile(r"([^-−+]+)([-−+]\d+)")
_MOST_WORDS = 4  # in a card's name, such as "the queen of spades"


def read(written: Any) -> CardValues:
    if isinstance(written, str):
        is_empty = spelling.is_nothing(values.short_text(written))
        pairs = [_pair(pair) for pair in _split(written)] if not is_empty else []
    elif isinstance(written, dict):
        values.within(len(written), limits.MOVES, "entries")
        pairs = [*values.read_each(zip(written, written.items(), strict=True), _pair).values()]
    else:
        raise wrong_type("card_values", written)
    by_code: dict[str, int] = {}
    for code, value in pairs:
        if by_code.setdefault(code, value) != value:
            raise Unreadable(fault("card_valued_twice", card=code))
    return CardValues(by_code)


def starts_with_card(text: str) -> bool:
    return _name_length(_words(text[: limits.TEXT_LENGTH])) > 0


def _words(text: str) -> list[str]:
    words = [word for word in _SEPARATORS.split(text) if word]
    return [part for word in words for part in _card_and_value(word)]


def _card_and_value(word: str) -> Sequence[str]:
    """Split a word such as QS-30, but not a card's name such as Herz-10."""
    joined = _SIGNED_VALUE.fullmatch(word)
    return joined.groups() if joined and spelling.card_or_none(joined[1]) is not None else [word]


def _name_length(words: Sequence[str]) -> int:
    """How many of the first words name a card, or 0 if none do."""
    sizes = range(1, min(len(words), _MOST_WORDS) + 1)
    return next((n for n in sizes if spelling.card_or_none(" ".join(words[:n])) is not None), 0)


def _split(text: str) -> Iterator[tuple[str, str]]:
    words = _words(text)
    while words:
        size = _name_length(words)
        if not 0 < size < len(words):
            raise Unreadable(fault("not_a_card_value", found=sample(" ".join(words))))
        yield " ".join(words[:size]), words[size]
        words = words[size + 1 :]


def _pair(written: tuple[str, Any]) -> tuple[str, int]:
    card, value = spelling.card(written[0]), spelling.number(written[1])
    if abs(value) > MAX_VALUE:
        raise Unreadable(fault("number_too_large", most=MAX_VALUE))
    return CODES[card], value
