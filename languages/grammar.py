"""How a language writes lists and large numbers. Babel knows, so no catalogue has to say."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from babel import Locale
from babel.lists import format_list
from babel.numbers import get_group_symbol


class Grammar(NamedTuple):
    listed: Callable[[Sequence[str], str], str]  # by "and" or "or"
    thousands: str


def _in_english(words: Sequence[str], joint: str) -> str:
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if words[1:] else "".join(words)


ENGLISH_GRAMMAR = Grammar(_in_english, ",")


def locale_of(tag: str) -> Locale:
    return Locale.parse(tag, sep="-")


def grammar_of(tag: str) -> Grammar:
    locale = locale_of(tag)

    def listed(words: Sequence[str], joint: str) -> str:
        return format_list(words, "or" if joint == "or" else "standard", locale)

    return Grammar(listed, get_group_symbol(locale))
