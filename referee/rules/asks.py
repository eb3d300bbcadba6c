"""Describe the questions that the scorer is asked about a hand in progress."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from referee.record import Seat

Kind: TypeAlias = Literal[
    "card",
    "lead",  # a card, and who played it
    "number",
    "player",
    "players",
    "suit",
    "flag",
    "figures",  # a number for each side
    "piles",  # a side for each card
    "instead",  # an answer that replaces the rest of the result
]


class Tally(NamedTuple):
    """The total and the limits that the figures of a result must meet."""

    total: int
    least: int  # the lowest figure for one side
    most: int
    may_fall_short: bool


class Ask(NamedTuple):
    field: str  # the field of `Hand` that the answer fills
    kind: Kind
    # Values for the field, or single entries if it is a list. For `tricks`, each is a whole `Hand`.
    choices: Sequence[Any] = ()
    optional: bool = False
    size: int | None = None  # how many entries a list needs, if that is fixed
    repeats: int = 1  # how many times one player may be listed
    sides: Sequence[Sequence[Seat]] = ()  # for figures and piles
    tally: Tally | None = None
    only_at: Sequence[int] = ()  # if given, ask only when a side's figure is one of these
