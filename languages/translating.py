"""List a wording's messages for a catalogue, or replace them with their translations."""

import re
from collections.abc import Callable
from dataclasses import fields, replace
from typing import NamedTuple, TypeAlias

from languages.catalogues.reading import Catalogue
from languages.wording import By, Inflected, Plural, Several, Template, When, Wording

_NOTHING_TO_TRANSLATE = re.compile(r"(\{[^{}]*\})?")  # an empty text, or only a placeholder
# These sections get a gettext context, as their short texts may translate differently elsewhere.
_NEED_CONTEXT = ("labels", "asks")


class Message(NamedTuple):
    context: str | None
    english: str | Plural
    used_for: str  # a note for translators, such as "facts: RevokeImplied, with dealt"


Mapper: TypeAlias = Callable[[Message], Template]


def messages(wording: Wording) -> list[Message]:
    collected: list[Message] = []

    def collect(message: Message) -> Template:
        collected.append(message)
        return message.english

    _map_wording(wording, collect)
    return collected


def translated(wording: Wording, catalogue: Catalogue) -> Wording:
    """Translate a wording. Messages that the catalogue lacks stay in English."""

    def translate(message: Message) -> Template:
        context, english, _ = message
        if isinstance(english, str):
            return catalogue.texts.get((context, english), english)
        forms = catalogue.plurals.get((context, f"{english.one}\0{english.other}"))
        return Inflected(english.field, forms.texts, forms.rule) if forms else english

    return _map_wording(wording, translate)


def _map_wording(wording: Wording, mapper: Mapper) -> Wording:
    """Return a copy of the wording in which each message is replaced by `mapper(message)`."""
    parts = {}
    for kind in (section.name for section in fields(wording)):
        context = kind if kind in _NEED_CONTEXT else None
        parts[kind] = {
            key: _map_text(words, context, f"{kind}: {getattr(key, '__name__', key)}", mapper)
            for key, words in vars(wording)[kind].items()
        }
    return replace(wording, **parts)  # type: ignore[arg-type]


def _map_text(template: Template, context: str | None, used_for: str, mapper: Mapper) -> Template:
    def inner(part: Template, case: str = "") -> Template:
        return _map_text(part, context, f"{used_for}, {case}" if case else used_for, mapper)

    match template:
        case str() if _NOTHING_TO_TRANSLATE.fullmatch(template):
            return template
        case str() | Plural():
            return mapper(Message(context, template, used_for))
        case tuple():
            return tuple(map(inner, template))
        case When(field, then, otherwise):
            return When(field, inner(then, f"with {field}"), inner(otherwise, f"without {field}"))
        case Several(field, single, many):
            return Several(field, inner(single, f"{field} is 1"), inner(many, f"{field} is more"))
        case By(field, cases, otherwise):
            chosen = {value: inner(part, f"{field} is {value}") for value, part in cases.items()}
            return By(field, chosen, otherwise and inner(otherwise))
    return template
