"""Facts: what the referee has to say, as small frozen values that `languages` puts into words.

A fact's wording may use only the fact's fields. A finding's fields are published as its `params`.
Fields hold people, numbers, `Suit`s, `Face`s, fixed words, house rules by name, other facts, and
tuples of these.
"""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass
from inspect import get_annotations
from typing import ClassVar, TypeAlias, dataclass_transform

from referee.cards import Card, Cards, distinct

KINDS = ("illegal", "contradiction", "mismatch", "notice")
ILLEGAL, CONTRADICTION, MISMATCH, NOTICE = KINDS


@dataclass(frozen=True)
class Face:
    """A card in a fact. It is wrapped because a bare `Card` looks like any other number."""

    card: Card


Faces: TypeAlias = tuple[Face, ...]
_FACES = [Face(card) for card in range(52)]


def faces(cards: Cards) -> Faces:
    return tuple([_FACES[card] for card in distinct(cards)])


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Fact:
    """Anything that has a wording. Every subclass is a frozen dataclass, with no decorator."""

    def __init_subclass__(cls) -> None:
        if get_annotations(cls):  # a class with no new fields inherits all that it needs
            dataclass(frozen=True)(cls)


class FindingFact(Fact):
    """The fact that a finding reports. Subclass one of the four kinds below."""

    code: ClassVar[str]
    kind: ClassVar[str]


class Illegal(FindingFact):
    """A rule was broken at the table. The play stands."""

    kind = ILLEGAL
    depends_on_cards: ClassVar[bool] = True  # so a mistyped card could have caused it


class Contradiction(FindingFact):
    """The record can't be true."""

    kind = CONTRADICTION


class Mismatch(FindingFact):
    """The players' own arithmetic is wrong."""

    kind = MISMATCH


class Notice(FindingFact):
    """Something was assumed or set aside."""

    kind = NOTICE


class Reason(Fact):
    """Why a line of a score is what it is."""

    code: ClassVar[str]


class Rounds(Fact):
    """The numbers of some tricks or turns. `name` is "trick" or "turn"."""

    name: str
    numbers: tuple[int, ...]


@dataclass(frozen=True)
class Objection:
    """Why a game refuses a record because of one field. It is found without a replay."""

    field: str
    code: str
    params: Mapping[str, object] = dataclasses.field(default_factory=dict)
