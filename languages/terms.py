"""Words that are both read and written, such as keywords and the names of cards.

A catalogue gives a term's spellings as "Geber | Geberin". Cardref writes the first, and reads all.
"""

from typing import NamedTuple

from languages import catalogues

DOMAINS = ("keywords", "cards")


class Term(NamedTuple):
    english: str
    context: str  # what kind of word it is, such as keyword or suit
    note: str = ""  # for translators


def spellings(term: Term, tag: str) -> list[str]:
    """In one language. There are none in English, or where a catalogue lacks the term."""
    key = (term.context, term.english)
    return [word for one in DOMAINS for word in catalogues.read(tag, one).spellings.get(key, ())]


def translations(term: Term) -> list[str]:
    """In every language but English."""
    return list(dict.fromkeys(word for tag in catalogues.tags() for word in spellings(term, tag)))


def written(term: Term, tag: str) -> str:
    return next(iter(spellings(term, tag)), term.english)
