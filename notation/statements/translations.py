"""Translate keywords, headings and phrases such as "Runde 2" into English."""

import re
from collections import Counter
from collections.abc import Iterable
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
_DIGITS = str.maketrans("〇零一二三四五六七八九", "00123456789")
_LONGEST = limits.NAME_LENGTH * 2  # a keyword, and a name after it


def with_digits(text: str) -> str:
    """Replace Chinese and Japanese numerals with digits: 十六 with 16, and 二〇二六 with 2026."""

    def digits(run: re.Match[str]) -> str:
        return str(NUMERALS.get(run[0]) or run[0].translate(_DIGITS))

    return re.sub("[〇零一二三四五六七八九十]+", digits, text)


@cache
def spellings(term: Term) -> frozenset[str]:
    """The term's spellings in every language but English, normalised by `plain`."""
    return frozenset(map(plain, terms.translations(term)))


@cache
def _words() -> dict[str, str]:
    """Map each foreign word to its first English meaning, omitting words that English shares."""
    meanings = {word: term.english for term in keywords.WORDS[::-1] for word in spellings(term)}
    shared = {word for word, text in meanings.items() if text.lower() in (word, SYNONYMS.get(word))}
    return {word: english for word, english in meanings.items() if word not in shared}


def word(text: str) -> str | None:
    """The English for a foreign keyword, such as Dealer for Geber."""
    return _words().get(plain(text)) if len(text) <= _LONGEST else None


def label(text: str) -> str:
    """Translate a keyword that may have a name after it. Any other text is returned unchanged."""
    first, *name = text.split(None, 1) or [""]
    if whole := word(text):
        return whole
    return f"{english} {name[0]}" if name and (english := word(first)) else text


def language_of(labels: Iterable[str]) -> Language:
    """The language of most of the keywords among the labels."""
    written, votes = {plain(text[:_LONGEST]) for text in labels}, Counter[str]()
    for tag in catalogues.tags():
        for term in keywords.WORDS:
            words = terms.spellings(term, tag) or [term.english]
            votes[tag] += not written.isdisjoint(map(plain, words))
    return choosing.language(votes.most_common(1)[0][0])


@cache
def numbered_pattern(term: Term) -> re.Pattern[str]:
    """A pattern for phrases such as "Runde 2" or "第二局". `number_in` reads its matches."""
    forms = []
    for spelling in sorted(spellings(term), key=len, reverse=True):
        before, _, after = (re.escape(part.strip()) for part in spelling.partition("{number}"))
        opening = rf"{before}\s?[:：]?\s?#?" if before else r"(?<!\d)"
        forms.append(opening + _NUMBER + (rf"\s?{after}" if after else r"(?!\d)"))
    return re.compile("|".join(forms) or "(?!)", re.IGNORECASE)


def in_language_of(text: str, numbered: Term, term: Term) -> tuple[str, ...]:
    """The spellings of `term` in the language whose form of `numbered` the text has."""
    for tag in catalogues.tags()[1:]:
        forms = (plain(form).split("{number}") for form in terms.spellings(numbered, tag))
        if any(all(part.strip() in plain(text) for part in form) for form in forms):
            return tuple(terms.spellings(term, tag)[:2])
    return (term.english,)


def number_in(match: re.Match[str]) -> int:
    digits = match[match.lastindex or 0]
    return int(digits) if digits.isdecimal() else NUMERALS[digits]


def number(text: str, term: Term) -> int | None:
    """The number, if the whole text is the term with a number, such as "Runde 2"."""
    match = len(text) <= _LONGEST and numbered_pattern(term).fullmatch(plain(text).rstrip(":.。 "))
    return number_in(match) if match else None


def with_english_numbering(text: str) -> str:
    """Translate each phrase such as "Stich 4" into "trick 4"."""
    for term in keywords.NUMBERED:
        text = numbered_pattern(term).sub(partial(_in_english, term), text)
    return text


def _in_english(term: Term, match: re.Match[str]) -> str:
    return f" {term.english.format(number=number_in(match))} "
