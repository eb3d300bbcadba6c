"""The one place where facts and errors are put into words."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from string import Formatter
from typing import Any, TypeVar

from languages.english import ENGLISH
from languages.wording import By, Template, When
from referee.cards import RANKS, Suit
from referee.facts import Face, Fact
from referee.table import Finding

Key = TypeVar("Key")
Words = TypeVar("Words")

FACES = (*(rank + symbol for symbol in "♠♥♦♣" for rank in RANKS), "[?]")
_SUITS = ("spades", "hearts", "diamonds", "clubs")
_LEADS = {
    "spade": "a spade lead",
    "heart": "a heart lead",
    "diamond": "a diamond lead",
    "club": "a club lead",
    "trump": "a trump lead",
    "undeclared": "an undeclared lead",
}
_PLACED = When(
    "hand",
    When(
        "trick",
        "Hand {hand}, trick {trick}: {text}",
        When("turn", "Hand {hand}, turn {turn}: {text}", "Hand {hand}: {text}"),
    ),
    When("totals", "Final totals: {text}", "{text}"),
)
_IN_DOUBT = "{question} As it is written, {text}"
_SUMMED_UP = (
    When("place", "{place}: {text}", When("line", "Line {line}: {text}", "{text}")),
    By("more", {0: ""}, "(+{more} more)"),
)


def say(fact: Fact) -> str:
    return _fill(_looked_up(ENGLISH.facts, type(fact), "facts"), vars(fact))


def say_all(facts: Iterable[Fact | None]) -> str:
    return " ".join([say(fact) for fact in facts if fact])


def finding(found: Finding) -> str:
    """It leads with the question to ask the table, if it is in doubt."""
    if found.doubt is None:
        return as_written(found)
    parts = {"question": say_all(found.doubt.question), "text": _what_was_found(found)}
    return _placed(found, _fill(_IN_DOUBT, parts))


def as_written(found: Finding) -> str:
    return _placed(found, _what_was_found(found))


def _what_was_found(found: Finding) -> str:
    return say_all((found.fact, *found.remarks, found.caveat))


def _placed(found: Finding, text: str) -> str:
    place = {"hand": found.hand, "trick": found.trick, "turn": found.turn}
    place["totals"] = found.where[:1] == ("claimed",)
    return _fill(_PLACED, {**place, "text": text})


def error(code: str, params: Mapping[str, Any]) -> str:
    return _fill(_looked_up(ENGLISH.errors, code, "errors"), params)


def refusal(first: str, place: str, line: int | None, more: int) -> str:
    """A refusal summed up by its `first` error."""
    return _fill(_SUMMED_UP, {"text": first, "place": place or None, "line": line, "more": more})


def meaning(code: str) -> str:
    return _looked_up(ENGLISH.meanings, code, "meanings")


def option(game: str, name: str) -> str:
    return ENGLISH.options.get(f"{game}.{name}") or _looked_up(ENGLISH.options, name, "options")


def ask(game: str, field: str) -> tuple[str, str]:
    """Its label, and its question."""
    return ENGLISH.asks.get(f"{game}.{field}") or _looked_up(ENGLISH.asks, field, "asks")


def how_to_play(game: str) -> tuple[str, ...]:
    return ENGLISH.how_to_play.get(game, ())


def _looked_up(table: Mapping[Key, Words], key: Key, part: str) -> Words:
    if key not in table:
        raise LookupError(f"No Wording in languages/english/ has {key!r} among its {part}.")
    return table[key]


def _fill(template: Template, values: Mapping[str, Any]) -> str:
    while not isinstance(template, str):
        if isinstance(template, tuple):
            return " ".join(filter(None, [_fill(part, values) for part in template]))
        template = template.choose(values[template.field])
    if "{" not in template:
        return template
    text = ""
    for words, name, style in _parsed(template):
        text += words + STYLES[style](values[name]) if name else words
    return text


@cache
def _parsed(template: str) -> list[tuple[str, str | None, str]]:
    return [(words, name, style or "") for words, name, style, _ in Formatter().parse(template)]


def _worded(value: Any) -> str:
    if type(value) in (str, int):
        return str(value)
    if isinstance(value, Suit):
        return _SUITS[value]
    if isinstance(value, tuple):
        return _listed(value, "and")
    if isinstance(value, Face):
        return FACES[value.card]
    return say(value) if isinstance(value, Fact) else str(value)


def _listed(items: Sequence[Any], joint: str) -> str:
    words = [*map(_worded, items)]
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if words[1:] else "".join(words)


def _shown(value: Any) -> str:
    if isinstance(value, str):
        return f'"{value}"'
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    return "null" if value is None else str(value).lower()


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _options(settings: Mapping[str, Any]) -> str:
    """As a log has them."""
    return ", ".join(
        f"{name} {('yes' if value else 'no') if isinstance(value, bool) else value}"
        for name, value in settings.items()
    )


def _span(numbers: Sequence[int]) -> str:
    return f"{numbers[0]} to {numbers[-1]}" if numbers[3:] else _listed(numbers, "or")


STYLES: Mapping[str, Callable[[Any], str]] = {
    "": _worded,  # a tuple is "A, B and C"
    "or": lambda items: _listed(items, "or"),
    "commas": lambda items: ", ".join(map(_worded, items)),
    "sentences": say_all,
    "rule": lambda name: _looked_up(ENGLISH.rules, name, "rules"),
    "lead": _LEADS.__getitem__,
    "shown": _shown,  # a value that a user sent
    "Shown": lambda value: _capitalised(_shown(value)),  # to open a sentence
    "title": str.title,
    "span": _span,
    "options": _options,
    "json": lambda names: json.dumps(names, ensure_ascii=False),
    "thousands": lambda number: f"{number:,}",
    "mib": lambda size: f"{size >> 20} MiB",
}
