"""What the referee has to say, as small frozen values that `languages` puts into words.

A fact's fields are all that its wording may use, and a finding's are published as its `params`.
They hold people, numbers, `Suit`s, `Face`s, fixed words, house rules by name, other facts, and
tuples of these.
"""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, TypeAlias

from referee.cards import Card, Cards, distinct

ILLEGAL, CONTRADICTION, MISMATCH, NOTICE = KINDS = (
    "illegal",
    "contradiction",
    "mismatch",
    "notice",
)


@dataclass(frozen=True)
class Face:
    """A card in a fact, where a bare `Card` couldn't be told from a number."""

    card: Card


Faces: TypeAlias = tuple[Face, ...]
_FACES = [Face(card) for card in range(52)]


def faces(cards: Cards) -> Faces:
    return tuple([_FACES[card] for card in distinct(cards)])


@dataclass(frozen=True)
class Fact:
    """Anything that has a wording."""


class Found(Fact):
    """What a finding says. Subclass one of the four kinds below."""

    code: ClassVar[str]
    kind: ClassVar[str]


class Illegal(Found):
    """A rule was broken at the table. The play stands."""

    kind = ILLEGAL
    depends_on_cards: ClassVar[bool] = True  # so a mistyped card could have caused it


class Contradiction(Found):
    """The record can't be true."""

    kind = CONTRADICTION


class Mismatch(Found):
    """The table's own arithmetic is wrong."""

    kind = MISMATCH


class Notice(Found):
    """Something was assumed or set aside."""

    kind = NOTICE


class Reason(Fact):
    """Why a line of a score is what it is."""

    code: ClassVar[str]


@dataclass(frozen=True)
class Rounds(Fact):
    """Some tricks or turns."""

    name: str
    numbers: tuple[int, ...]


@dataclass(frozen=True)
class Objection:
    """Why a game can't take a field as written. It needs no replay, and refuses the record."""

    field: str
    code: str
    params: Mapping[str, object] = dataclasses.field(default_factory=dict)
