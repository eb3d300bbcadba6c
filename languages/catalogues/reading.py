"""Read .po files. A translation with the wrong placeholders is left out, and reported."""

import codecs
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from gettext import c2py
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import NamedTuple, TypeAlias

from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

# A message's context and its English. As in gettext, a NUL joins a singular to its plural.
Key: TypeAlias = tuple[str | None, str]


@dataclass(frozen=True)
class PluralRule:
    """Picks the plural form for a count. From 200 up, only the last two digits matter."""

    forms: tuple[int, ...]  # the form for each count from 0 to 199, as data that the pages can use

    def __call__(self, count: int) -> int:
        return self.forms[abs(count) if abs(count) < 200 else 100 + abs(count) % 100]


class Forms(NamedTuple):
    """A translated message's plural forms, and the rule that picks one."""

    texts: tuple[str, ...]
    rule: PluralRule


class Catalogue:
    def __init__(self, paths: Iterable[Path]) -> None:
        """Read the files in order. A later file's translation overrides an earlier file's."""
        self.texts: dict[Key, str] = {}
        self.plurals: dict[Key, Forms] = {}
        self.spellings: dict[Key, list[str]] = {}  # each term's spellings, from all files
        self.problems: list[str] = []
        for path in paths:
            try:
                self._add(path, parse(path))
            except (OSError, ValueError, LookupError, ArithmeticError, PoFileError) as error:
                self.problems.append(f"{path}: The file can't be read, and isn't used: {error}")

    def count_missing(self, wanted: set[Key]) -> int:
        return len(wanted - self.texts.keys() - self.plurals.keys())

    def _add(self, path: Path, catalog: Catalog) -> None:
        rule = _plural_rule(catalog)
        for message in catalog:
            texts = _as_tuple(message.string)
            if not message.id or message.fuzzy or not any(texts):
                continue
            key = key_of(message)
            if fault := _translation_fault(message, catalog.num_plurals):
                self.problems.append(f"{path}:{message.lineno}: {fault} It isn't used.")
            elif message.pluralizable:
                self.plurals[key] = Forms(texts, rule)
            else:
                self.texts[key] = texts[0]
                # A later file keeps the earlier spellings, so that logs using them stay readable.
                words = [word.strip() for word in texts[0].split("|") if word.strip()]
                self.spellings[key] = [*words, *self.spellings.get(key, ())]


def parse(path: Path) -> Catalog:
    content = path.read_bytes()
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        content = content.decode("utf-16").encode()
    return read_po(BytesIO(content.removeprefix(codecs.BOM_UTF8)), abort_invalid=True)


def key_of(message: Message) -> Key:
    context, english = message.context, "\0".join(_as_tuple(message.id))
    return context.decode() if isinstance(context, bytes) else context, english


def _as_tuple(texts: str | Sequence[str] | None) -> tuple[str, ...]:
    return (texts or "",) if texts is None or isinstance(texts, str) else tuple(texts)


def _plural_rule(catalog: Catalog) -> PluralRule:
    formula = c2py(catalog.plural_expr)
    forms = [formula(count) for count in range(200)]
    if not set(forms) <= set(range(catalog.num_plurals)):
        raise ValueError("Its Plural-Forms chooses a form that it doesn't have.")
    return PluralRule(tuple(forms))


def placeholders(text: str) -> set[str]:
    """Return a text's placeholders, such as {cards:or}. Unpaired braces raise `ValueError`."""
    return {
        "{" + name + (f"!{conversion}" if conversion else "") + (f":{style}" if style else "") + "}"
        for _, name, style, conversion in Formatter().parse(text)
        if name is not None
    }


def _translation_fault(message: Message, plural_forms: int) -> str | None:
    english, texts = _as_tuple(message.id), _as_tuple(message.string)
    if len(texts) != (plural_forms if message.pluralizable else 1) or not all(texts):
        return f"The translation should have {plural_forms} forms."
    try:
        allowed, used = [*map(placeholders, english)], [*map(placeholders, texts)]
    except ValueError:
        return "A { or a } has no partner."
    # The last form needs all the English placeholders. The others may match the English singular.
    if used[-1] != allowed[-1] or any(form not in allowed for form in used):
        return f"The placeholders should be: {' '.join(sorted(allowed[-1])) or 'none'}."
    return None
