"""What a hand in progress asks of whoever is writing it down."""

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
    "instead",  # of the rest of a result
]


class Tally(NamedTuple):
    """What the figures of a result must come to."""

    total: int
    least: int  # for one side
    most: int
    may_fall_short: bool


class Ask(NamedTuple):
    field: str  # of `Hand`
    kind: Kind
    # As that field has them, or one entry of it if it is a list. For `tricks`, a whole `Hand`.
    choices: Sequence[Any] = ()
    optional: bool = False
    size: int | None = None  # how many entries a list needs, if that is fixed
    sides: Sequence[Sequence[Seat]] = ()  # for figures and piles
    tally: Tally | None = None
    only_at: Sequence[int] = ()  # if any: it is asked only where a side's figure is one of them
