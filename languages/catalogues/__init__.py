"""The gettext catalogues: a folder for each language, and a .po file in it for each domain."""

import os
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from babel import Locale, UnknownLocaleError

from languages.catalogues.reading import Catalogue, Key, key_of, parse

SOURCE = "en"  # the language that the messages are written in
DOMAINS = ("keywords", "cards", "rulings", "screens")
FOLDER = Path(__file__).parent
CLUBS_FOLDER = "CARDREF_CATALOGUES"


def _clubs_own() -> Path | None:
    named = os.environ.get(CLUBS_FOLDER, "").strip()
    return Path(named).expanduser().absolute() if named else None


@cache
def _folders() -> list[Path]:
    """A club's own come last, and so correct Cardref's."""
    tops = [top for top in (FOLDER, _clubs_own()) if top]
    return [one for top in tops for one in sorted({path.parent for path in top.glob("*/*.po")})]


@cache
def _tag_of(folder: Path) -> str | None:
    try:
        Locale.parse(folder.name.replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        return None
    language, *parts = folder.name.replace("_", "-").split("-")
    return "-".join([language.lower(), *(p.title() if len(p) == 4 else p.upper() for p in parts)])


@cache
def tags() -> tuple[str, ...]:
    """Such as de and zh-TW."""
    return tuple(dict.fromkeys([SOURCE, *filter(None, map(_tag_of, _folders()))]))


def files(tag: str, domain: str) -> list[Path]:
    paths = (folder / f"{domain}.po" for folder in _folders() if _tag_of(folder) == tag)
    return [path for path in paths if path.is_file()]


@cache
def read(tag: str, domain: str) -> Catalogue:
    return Catalogue(files(tag, domain))


def wanted(domain: str) -> set[Key]:
    """Every message of its template."""
    return {key_of(message) for message in parse(FOLDER / f"{domain}.pot") if message.id}


def troubles(of_tags: Iterable[str]) -> Iterator[str]:
    """What is wrong with any catalogue, each with its place. The rest of it is still used."""
    if (own := _clubs_own()) and not any(own.glob("*/*.po")):
        yield f"{own}: {CLUBS_FOLDER} should name a folder with files such as fr/rulings.po."
    for folder in _folders():
        if _tag_of(folder) is None:
            yield f"{folder}: The folder should be named for a language, such as fr or pt_BR."
        for path in sorted(folder.glob("*.po")):
            if path.stem not in DOMAINS:
                yield f"{path}: The file should be named for one of: {', '.join(DOMAINS)}."
    for tag in of_tags:
        for domain in DOMAINS:
            yield from read(tag, domain).troubles
