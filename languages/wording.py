"""Message templates: whole sentences with placeholders, and ways to choose among them.

A placeholder names a field of the fact, as in "{player} played {card}." `sentences.py` lists
the styles that may follow a colon, as in "{cards:or}". A tuple of templates is joined in order.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from referee.facts import Fact

Template: TypeAlias = "str | When | Several | Plural | Inflected | By | tuple[Template, ...]"


@dataclass(frozen=True)
class When:
    """Chooses `then`, or `otherwise` if the field is None, False or an empty tuple."""

    field: str
    then: Template
    otherwise: Template = ""

    def choose(self, value: Any) -> Template:
        return self.otherwise if value is None or value is False or value == () else self.then


def _count(value: Any) -> Any:
    return len(value) if isinstance(value, tuple) else value


@dataclass(frozen=True)
class Several:
    """Chooses by one item or several. Unlike a `Plural`, it holds two separate messages."""

    field: str
    one: Template
    several: Template

    def choose(self, value: Any) -> Template:
        return self.one if _count(value) == 1 else self.several


@dataclass(frozen=True)
class Plural:
    """A sentence with a singular and a plural, chosen by a number or by the length of a tuple."""

    field: str
    one: str
    other: str

    def choose(self, value: Any) -> Template:
        return self.one if _count(value) == 1 else self.other


@dataclass(frozen=True)
class Inflected:
    """A translated `Plural`, with as many forms as its language has."""

    field: str
    forms: tuple[str, ...]
    rule: Callable[[int], int]  # gives the index in `forms` for a count

    def choose(self, value: Any) -> Template:
        return self.forms[self.rule(_count(value))]


@dataclass(frozen=True)
class By:
    """Chooses a template by the field's value."""

    field: str
    cases: Mapping[Any, Template]
    otherwise: "Template | None" = None

    def choose(self, value: Any) -> Template:
        if self.otherwise is None:
            return self.cases[value]
        # Compare with each key, because a user's value may be a list, which can't be hashed.
        return next((case for key, case in self.cases.items() if key == value), self.otherwise)


@dataclass(frozen=True)
class Wording:
    """A set of messages. All the files' wordings are merged, so each message is defined once."""

    facts: Mapping[type[Fact], Template] = field(default_factory=dict)
    proofs: Mapping[type[Fact], Template] = field(default_factory=dict)  # of some accusations
    meanings: Mapping[str, str] = field(default_factory=dict)  # by finding code
    # By the `rule` that a finding names, or else by the finding's code.
    rules: Mapping[str, str] = field(default_factory=dict)
    errors: Mapping[str, Template] = field(default_factory=dict)  # by error code
    # Advice for a program, the command line or a file's notation, by error or finding code.
    hints: Mapping[str, Template] = field(default_factory=dict)
    options: Mapping[str, str] = field(default_factory=dict)  # by "option" or "game-slug.option"
    labels: Mapping[str, str] = field(default_factory=dict)  # by "option" or "option.choice"
    asks: Mapping[str, tuple[str, str]] = field(default_factory=dict)  # (label, question), by field
    how_to_play: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by the game's slug
    # By the game's slug: how a row of its printed sheet is scored. It may name the game's options.
    scoring_notes: Mapping[str, Template] = field(default_factory=dict)
    phrases: Mapping[str, Template] = field(default_factory=dict)  # everything else, by name


def by_word(field: str, /, **cases: Template) -> Template:
    """Make a `By` whose cases are keyword arguments, each named for a value of the field."""
    return By(field, cases)


def plural_unless_zero(field: str, one: str, other: str) -> Template:
    return By(field, {0: ""}, Plural(field, one, other))


def unknown(refusal: Template, expected: str = "Expected {known:or}.") -> Template:
    """Make the error for an unknown word. It suggests a close match, or lists the known words."""
    listing = (refusal, When("known", expected))
    return When("nearest", "{found}: did you mean {nearest}?", listing)
