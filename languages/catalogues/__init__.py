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
FOLDER_VARIABLE = "CARDREF_CATALOGUES"  # names a folder of a club's own translations


def _custom_folder() -> Path | None:
    setting = os.environ.get(FOLDER_VARIABLE, "").strip()
    return Path(setting).expanduser().absolute() if setting else None


@cache
def _folders() -> list[Path]:
    """Return every language's folder. A club's folders come last, so they override Cardref's."""
    roots = [root for root in (FOLDER, _custom_folder()) if root]
    return [path for root in roots for path in sorted({po.parent for po in root.glob("*/*.po")})]


@cache
def _tag_of(folder: Path) -> str | None:
    """Return a folder's language tag, such as zh-TW for zh_TW, or None if it names no language."""
    try:
        Locale.parse(folder.name.replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        return None
    language, *parts = folder.name.replace("_", "-").split("-")
    return "-".join([language.lower(), *(p.title() if len(p) == 4 else p.upper() for p in parts)])


@cache
def tags() -> tuple[str, ...]:
    """Return the tags of the available languages, such as en, de and zh-TW."""
    return tuple(dict.fromkeys([SOURCE, *filter(None, map(_tag_of, _folders()))]))


def files(tag: str, domain: str) -> list[Path]:
    paths = (folder / f"{domain}.po" for folder in _folders() if _tag_of(folder) == tag)
    return [path for path in paths if path.is_file()]


@cache
def read(tag: str, domain: str) -> Catalogue:
    return Catalogue(files(tag, domain))


def template_keys(domain: str) -> set[Key]:
    """Return the key of every message in the domain's .pot file."""
    return {key_of(message) for message in parse(FOLDER / f"{domain}.pot") if message.id}


def problems(language_tags: Iterable[str]) -> Iterator[str]:
    """Describe each problem in the catalogues, with its file. Valid messages are still used."""
    if (custom := _custom_folder()) and not any(custom.glob("*/*.po")):
        yield f"{custom}: {FOLDER_VARIABLE} should name a folder with files such as fr/rulings.po."
    for folder in _folders():
        if _tag_of(folder) is None:
            yield f"{folder}: The folder should be named for a language, such as fr or pt_BR."
        for path in sorted(folder.glob("*.po")):
            if path.stem not in DOMAINS:
                yield f"{path}: The file should be named for one of: {', '.join(DOMAINS)}."
    for tag in language_tags:
        for domain in DOMAINS:
            yield from read(tag, domain).problems
