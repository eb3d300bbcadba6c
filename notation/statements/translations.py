"""Find the English for a keyword, a heading or a numbered hand that is in another language."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, partial

from languages import catalogues, choosing, keywords, terms
from languages.sentences import Language
from languages.terms import Term
from languages.vocabulary import SYNONYMS
from schemas import limits
from schemas.spelling import plain

_UNITS = ("", *"一二三四五六七八九")
_TENS = ("", "十", *(f"{digit}十" for digit in _UNITS[2:]))
NUMERALS = {_TENS[value // 10] + _UNITS[value % 10]: value for value in range(1, 100)}
_NUMBER = r"(\d{1,9}|[二三四五六七八九]?十[一二三四五六七八九]?|[一二三四五六七八九])"
_LONGEST = limits.NAME_LENGTH * 2  # a keyword, and a name after it


@cache
def spellings(term: Term) -> frozenset[str]:
    """In every language but English, as `plain` has them."""
    return frozenset(map(plain, terms.translations(term)))


@cache
def _words() -> dict[str, str]:
    """One that has two meanings has the first. One that English has too needs no translating."""
    found = {word: term.english for term in keywords.WORDS[::-1] for word in spellings(term)}
    return {
        word: english
        for word, english in found.items()
        if english.lower() not in (word, SYNONYMS.get(word))
    }


def word(text: str) -> str | None:
    """Dealer, for Geber."""
    return _words().get(plain(text)) if len(text) <= _LONGEST else None


def label(text: str) -> str:
    """A keyword, perhaps with a name after it. Any other text stays as it is."""
    first, *name = text.split(None, 1) or [""]
    if whole := word(text):
        return whole
    return f"{english} {name[0]}" if name and (english := word(first)) else text


def every_word() -> Iterator[str]:
    for term in keywords.WORDS:
        yield from terms.translations(term)


def language_of(labels: Iterable[str]) -> Language:
    """That of most of the keywords among them, for one more to be written in."""
    said, votes = {plain(one[:_LONGEST]) for one in labels}, Counter[str]()
    for tag in catalogues.tags():
        for term in keywords.WORDS:
            own = terms.spellings(term, tag) or [term.english]
            votes[tag] += not said.isdisjoint(map(plain, own))
    return choosing.language(votes.most_common(1)[0][0])


@cache
def numbered(term: Term) -> re.Pattern[str]:
    """For such as Runde 2 or 第二局. `number_in` reads what it finds."""
    forms = []
    for spelling in sorted(spellings(term), key=len, reverse=True):
        before, _, after = (re.escape(part.strip()) for part in spelling.partition("{number}"))
        opening = rf"{before}\s?[:：]?\s?#?" if before else r"(?<!\d)"
        forms.append(opening + _NUMBER + (rf"\s?{after}" if after else r"(?!\d)"))
    return re.compile("|".join(forms) or "(?!)", re.IGNORECASE)


def number_in(found: re.Match[str]) -> int:
    digits = found[found.lastindex or 0]
    return int(digits) if digits.isdecimal() else NUMERALS[digits]


def number(text: str, term: Term) -> int | None:
    """If that is all of the text."""
    found = len(text) <= _LONGEST and numbered(term).fullmatch(plain(text).rstrip(":.。 "))
    return number_in(found) if found else None


def with_english_numbering(text: str) -> str:
    """Each such as Stich 4 becomes trick 4."""
    for term in keywords.NUMBERED:
        text = numbered(term).sub(partial(_in_english, term), text)
    return text


def _in_english(term: Term, found: re.Match[str]) -> str:
    return f" {term.english.format(number=number_in(found))} "
