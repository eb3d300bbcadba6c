"""How a wording is written: whole sentences with placeholders, and ways to choose among them.

A placeholder is a field of the fact, as in "{player} played {card}." `sentences` lists what may
follow a colon, as in "{cards:or}". A tuple of templates is said one after the other.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from referee.facts import Fact

Template: TypeAlias = "str | When | Several | Plural | Inflected | By | tuple[Template, ...]"


@dataclass(frozen=True)
class When:
    """`then` if the field is given, which None, False and an empty tuple aren't."""

    field: str
    then: Template
    otherwise: Template = ""

    def choose(self, value: Any) -> Template:
        return self.otherwise if value is None or value is False or value == () else self.then


def _count(value: Any) -> Any:
    return len(value) if isinstance(value, tuple) else value


@dataclass(frozen=True)
class Several:
    """Where one and several need different things said, whatever the language."""

    field: str
    one: Template
    several: Template

    def choose(self, value: Any) -> Template:
        return self.one if _count(value) == 1 else self.several


@dataclass(frozen=True)
class Plural:
    """One sentence, whose grammar follows a number or how many items a tuple has."""

    field: str
    one: str
    other: str

    def choose(self, value: Any) -> Template:
        return self.one if _count(value) == 1 else self.other


@dataclass(frozen=True)
class Inflected:
    """A `Plural` once it is translated, with as many forms as its language has."""

    field: str
    forms: tuple[str, ...]
    rule: Callable[[int], int]

    def choose(self, value: Any) -> Template:
        return self.forms[self.rule(_count(value))]


@dataclass(frozen=True)
class By:
    """By the field's value."""

    field: str
    cases: Mapping[object, Template]
    otherwise: "Template | None" = None

    def choose(self, value: Any) -> Template:
        if self.otherwise is None:
            return self.cases[value]
        # Not looked up, as a value that a user sent may be a list.
        return next((one for key, one in self.cases.items() if key == value), self.otherwise)


@dataclass(frozen=True)
class Wording:
    """Some of a language. All the parts are put together, so one needn't repeat another."""

    facts: Mapping[type[Fact], Template] = field(default_factory=dict)
    meanings: Mapping[str, str] = field(default_factory=dict)  # of each finding code
    rules: Mapping[str, str] = field(default_factory=dict)  # that a `Duty` or a `Catch` names
    errors: Mapping[str, Template] = field(default_factory=dict)  # by code
    options: Mapping[str, str] = field(default_factory=dict)  # by "name", or by "slug.name"
    labels: Mapping[str, str] = field(default_factory=dict)  # of an option, or "option.choice"
    asks: Mapping[str, tuple[str, str]] = field(default_factory=dict)  # (label, question), by field
    how_to_play: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by slug
    phrases: Mapping[str, Template] = field(default_factory=dict)  # anything else, by a name


def unknown(refusal: Template, expected: str = "Expected {known:or}.") -> Template:
    """For a word that isn't among the `known`: offer the `nearest`, or else list them all."""
    listing = (refusal, When("known", expected))
    return When("nearest", "{found}: did you mean {nearest}?", listing)
