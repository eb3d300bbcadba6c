"""Build each supported language, and choose the one that best matches a user's preferences."""

from collections.abc import Iterable
from functools import cache

from languages import catalogues, english
from languages.grammar import ENGLISH_GRAMMAR, grammar_of, locale_of
from languages.sentences import Language
from languages.translating import translated


@cache
def language(tag: str) -> Language:
    """Return the language for one of `catalogues.tags()`."""
    wording = translated(english.WORDING, catalogues.read(tag, "rulings"))
    return Language(tag, wording, ENGLISH_GRAMMAR if tag == catalogues.SOURCE else grammar_of(tag))


ENGLISH = language(catalogues.SOURCE)


def best_match(wanted: Iterable[str]) -> Language | None:
    """Return the first wanted language that Cardref has. de-AT matches de, and zh matches zh-TW."""
    known = {tag.lower(): tag for tag in catalogues.tags()}
    for tag in catalogues.tags():
        known.setdefault(tag.partition("-")[0], tag)  # also list it without its region
    for choice in wanted:
        # Split de_AT.UTF-8 into ["de", "at"], then try "de-at" before "de".
        parts = choice.strip().lower().replace("_", "-").partition(".")[0].split("-", 3)
        for size in range(len(parts), 0, -1):
            if match := known.get("-".join(parts[:size])):
                return language(match)
    return None


@cache
def native_name(tag: str) -> str:
    """Return the language's name in that language, such as Deutsch."""
    # Each catalogue translates the word "English" as the name of its own language.
    name = catalogues.read(tag, "screens").texts.get(("this language", "English"))
    return name or locale_of(tag).display_name or tag
