"""How each language writes lists and large numbers. This comes from Babel, not the catalogues."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from babel import Locale
from babel.lists import format_list
from babel.numbers import get_group_symbol


class Grammar(NamedTuple):
    join_list: Callable[[Sequence[str], str], str]  # takes the words, and "and" or "or"
    thousands: str  # the thousands separator


def _join_in_english(words: Sequence[str], conjunction: str) -> str:
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}" if words[1:] else "".join(words)


ENGLISH_GRAMMAR = Grammar(_join_in_english, ",")


def locale_of(tag: str) -> Locale:
    return Locale.parse(tag, sep="-")


def grammar_of(tag: str) -> Grammar:
    locale = locale_of(tag)

    def join_list(words: Sequence[str], conjunction: str) -> str:
        return format_list(words, "or" if conjunction == "or" else "standard", locale)

    return Grammar(join_list, get_group_symbol(locale))
