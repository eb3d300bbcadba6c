"""Words that are both read and written, such as keywords and the names of cards.

A catalogue gives a term's spellings as "Geber | Geberin". Cardref writes the first, and reads all.
"""

from typing import NamedTuple

from languages import catalogues

DOMAINS = ("keywords", "cards")  # the .po files that hold terms


class Term(NamedTuple):
    english: str
    context: str  # the kind of word, such as keyword or suit: gettext's msgctxt
    note: str = ""  # for translators


def spellings(term: Term, tag: str) -> list[str]:
    """Return a term's spellings from one language's catalogue. The list may be empty."""
    key = (term.context, term.english)
    return [word for name in DOMAINS for word in catalogues.read(tag, name).spellings.get(key, ())]


def translations(term: Term) -> list[str]:
    """Return a term's spellings in every language but English."""
    return list(dict.fromkeys(word for tag in catalogues.tags() for word in spellings(term, tag)))


def main_spelling(term: Term, tag: str) -> str:
    return next(iter(spellings(term, tag)), term.english)
