"""What the table wrote down.

A record has people. A hand has seats, numbered in order of play, and its line-up says who sat in
each.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

from referee.cards import Card, Suit

Person: TypeAlias = str
"""A name, spelt as the record's list of people has it."""
People: TypeAlias = tuple[Person, ...]
Seat: TypeAlias = int
Piles: TypeAlias = Mapping[Seat, Sequence[Card]]
Figures: TypeAlias = Mapping[Seat, int]
Totals: TypeAlias = Mapping[Person, int]
Path: TypeAlias = tuple[str | int, ...]
"""The way to a part of the record, such as ("hands", 0, "tricks", 3, 1)."""


@dataclass(frozen=True, slots=True)
class Move:
    card: Card
    player: Seat | None = None
    declared: str | None = None
    takes: tuple[Card, ...] = ()


@dataclass(frozen=True, slots=True)
class Adjustment:
    player: Seat
    points: int
    reason: str | None = None


class Hand(NamedTuple):
    """One hand. A named tuple, as a frozen dataclass this wide is slow to build."""

    dealer: Seat | None = None
    leader: Seat | None = None
    deal: Piles | None = None
    stock: Sequence[Card] | None = None
    layout: Sequence[Card] | None = None
    bids: Sequence[int | None] | None = None  # None is a pass
    bidder: Seat | None = None
    bid: int | None = None
    trump: Suit | None = None
    called: Sequence[Card] | None = None
    partners: Sequence[Seat] | None = None
    moves: Sequence[Move] = ()
    tricks: Sequence[Sequence[Move]] = ()
    columns: frozenset[int] = frozenset()  # the tricks written by player, not in order of play
    captured: Piles | None = None
    points: Figures | None = None
    aces: Piles | None = None
    made: bool | None = None
    awarded: Figures | None = None
    adjustments: Sequence[Adjustment] = ()
    claimed: Figures | None = None
    meta: Mapping[str, Any] | None = None

    @property
    def has_plays(self) -> bool:
        return bool(self.moves) or any(self.tricks)

    @property
    def has_result(self) -> bool:
        return self.captured is not None or self.points is not None or self.made is not None


class SeatedHand(NamedTuple):
    line_up: People  # the person in each seat
    hand: Hand


class Record(NamedTuple):
    game: str  # its slug
    people: People
    hands: Sequence[SeatedHand]  # one or more, all with as many seats
    options: Mapping[str, Any] = MappingProxyType({})  # only those written down
    first_hand: int = 1
    start_totals: Totals | None = None
    claimed: Totals | None = None
    meta: Mapping[str, Any] | None = None
