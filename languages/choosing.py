"""The languages that Cardref speaks, and which of them somebody wants."""

from collections.abc import Iterable
from functools import cache

from languages import catalogues, english
from languages.grammar import ENGLISH_GRAMMAR, grammar_of, locale_of
from languages.sentences import Language
from languages.translating import translated


@cache
def language(tag: str) -> Language:
    """`tag` is one of `catalogues.tags()`."""
    wording = translated(english.WORDING, catalogues.read(tag, "rulings"))
    return Language(tag, wording, ENGLISH_GRAMMAR if tag == catalogues.SOURCE else grammar_of(tag))


ENGLISH = language(catalogues.SOURCE)


def best(wanted: Iterable[str]) -> Language | None:
    """The first that Cardref has, perhaps as another region's: de serves de-AT, and zh-TW zh."""
    known = {tag.lower(): tag for tag in catalogues.tags()}
    for tag in catalogues.tags():
        known.setdefault(tag.partition("-")[0], tag)
    for one in wanted:
        parts = one.strip().lower().replace("_", "-").partition(".")[0].split("-", 3)
        for size in range(len(parts), 0, -1):
            if found := known.get("-".join(parts[:size])):
                return language(found)
    return None


@cache
def own_name(tag: str) -> str:
    """As its speakers call it."""
    name = catalogues.read(tag, "screens").texts.get(("this language", "English"))
    return name or locale_of(tag).display_name or tag
