"""Keep a message as plain data with no language in it, and put it into words later.

The data names this release's classes, so only this release can read it.
"""

import sys
from dataclasses import fields, is_dataclass
from typing import Any, TypeAlias

from languages.sentences import Language
from referee.cards import Suit
from referee.facts import Fact
from referee.table import Finding
from schemas.problems import Refusal
from schemas.questions import Question

Message: TypeAlias = list[Any]
_PACKAGES = ("referee", "schemas")


def of(*parts: Fact | Finding | Refusal | Question | None) -> Message:
    return [_encode(part) for part in parts if part is not None]


def say(message: Message, language: Language) -> str:
    return language.say_all(_decode(part, language) for part in message)


def questions(message: Message, language: Language) -> list[dict[str, Any]]:
    return [_decode(part, language).as_dict(language) for part in message]


def _encode(value: Any) -> Any:
    """A tuple becomes a list. Any other container becomes an object with one key, its type."""
    kind = type(value)
    if isinstance(value, Suit):
        return {"suit": int(value)}
    if value is None or isinstance(value, str | int | float):
        return value
    if kind is tuple:
        return [*map(_encode, value)]
    if isinstance(value, Refusal):
        return {"refusal": _encode((value.code, *value.faults))}
    if is_dataclass(value):
        items = [getattr(value, field.name) for field in fields(value)]
    elif isinstance(value, tuple):
        items = list(value)
    elif isinstance(value, list):
        return {"list": _encode(tuple(value))}
    else:
        return {"dict": _encode(tuple(value.items()))}
    return {f"{kind.__module__}:{kind.__name__}": [*map(_encode, items)]}


def _decode(data: Any, language: Language) -> Any:
    """The value that was encoded, except that a finding or a refusal becomes its words."""
    if isinstance(data, list):
        return tuple([_decode(item, language) for item in data])
    if not isinstance(data, dict):
        return data
    ((kind, content),) = data.items()
    items = _decode(content, language)
    match kind:
        case "suit":
            return Suit(items)
        case "list":
            return list(items)
        case "dict":
            return dict(items)
        case "refusal":
            return Refusal(*items).detail(language)
    value = _class_named(kind)(*items)
    return language.finding(value) if isinstance(value, Finding) else value


def _class_named(name: str) -> Any:
    module, _, class_name = name.partition(":")
    named = getattr(sys.modules[module], class_name)
    if not isinstance(named, type) or named.__module__.partition(".")[0] not in _PACKAGES:
        raise LookupError(name)
    return named
