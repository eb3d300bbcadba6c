"""The record of a match, as the players wrote it down.

A record lists people. A hand has seats, numbered in order of play, and its line-up says who sat in
each seat. People who don't play a hand are its bystanders, and are numbered after the last seat.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

from referee.cards import UNKNOWN, Card, Suit, Trump

Person: TypeAlias = str
"""A name, spelt as the record's list of people has it."""
People: TypeAlias = tuple[Person, ...]
Seat: TypeAlias = int
Piles: TypeAlias = Mapping[Seat, Sequence[Card]]
Figures: TypeAlias = Mapping[Seat, int]  # points or scores
Totals: TypeAlias = Mapping[Person, int]
Path: TypeAlias = tuple[str | int, ...]
"""The location of a part of the record, such as ("hands", 0, "tricks", 3, 1)."""


@dataclass(frozen=True, slots=True)
class Move:
    card: Card
    player: Seat | None = None
    declared: str | None = None  # what the leader declared the card to be, such as "trump"
    takes: tuple[Card, ...] = ()  # the cards captured, in a fishing game

    @property
    def has_unknown(self) -> bool:
        return self.card == UNKNOWN or UNKNOWN in self.takes


@dataclass(frozen=True, slots=True)
class Adjustment:
    player: Seat
    points: int
    reason: str | None = None
    by: str | None = None  # who entered it, which only a league knows
    may_be_for_revoke: bool = True  # False if its reason is something else


@dataclass(frozen=True, slots=True)
class Waiver:
    """A director's decision to withdraw every finding of a hand that matches the fields given."""

    reason: str
    code: str | None = None
    player: Seat | None = None
    round: int | None = None  # the trick or turn
    move: int | None = None
    card: Card | None = None


class Bid(NamedTuple):
    amount: int | None  # None is a pass
    player: Seat | None = None  # if the record names them


class Call(NamedTuple):
    card: Card
    nth: int = 1  # which copy of the card is meant, counting in the order that they are played


class Hand(NamedTuple):
    """The record of one hand. It is a named tuple, as a wide frozen dataclass is slow to build."""

    dealer: Seat | None = None
    misdeal: bool | None = None
    leader: Seat | None = None
    deal: Piles | None = None
    stock: Sequence[Card] | None = None
    layout: Sequence[Card] | None = None  # the cards dealt face up, in a fishing game
    bids: Sequence[Bid] | None = None
    bidder: Seat | None = None
    bid: int | None = None
    trump: Trump | None = None
    called: Sequence[Call] | None = None  # the cards that the bidder calls, to choose partners
    partners: Sequence[Seat] | None = None
    moves: tuple[Move, ...] = ()
    tricks: tuple[tuple[Move, ...], ...] = ()
    # The indexes of the tricks that are written in the players' columns, not in order of play.
    columns: frozenset[int] = frozenset()
    unknown: int = 0  # how many of the moves have an unknown card
    captured: Piles | None = None
    points: Figures | None = None
    aces: Piles | None = None
    red_fives: Seat | None = None
    side_points: int | None = None  # the card points of the bidder's side
    made: bool | None = None  # whether the bidder's side made its bid
    scores: Figures | None = None  # the scores, if the hand is recorded by them alone
    awarded: Figures | None = None  # scores that a director gave in place of the hand's own
    adjustments: Sequence[Adjustment] = ()
    waived: Sequence[Waiver] = ()
    claimed: Figures | None = None  # the scores that the players wrote, to be checked
    subtotal: Figures | None = None
    meta: Mapping[str, Any] | None = None

    @property
    def trump_suit(self) -> Suit | None:
        return self.trump if isinstance(self.trump, Suit) else None

    @property
    def has_plays(self) -> bool:
        return bool(self.moves) or any(self.tricks)

    @property
    def written_moves(self) -> Sequence[Move]:
        """Every move in the order written, which for a trick in columns isn't the order of play."""
        return self.moves or [move for trick in self.tricks for move in trick]

    @property
    def has_result(self) -> bool:
        """Whether the hand has a result to score. `made` is no result if `scores` are given."""
        counted = self.captured is not None or self.points is not None
        decided = self.made is not None and self.scores is None
        return counted or decided or self.side_points is not None


class LineUp(NamedTuple):
    """Who sits where for one hand."""

    at_table: People  # in order of play, including those who sit out
    people: People  # by seat, and then the bystanders
    seats: int
    # Each person's seat for the whole match, if totals belong to seats and there are substitutes.
    seat_of: Mapping[Person, Seat] = MappingProxyType({})

    @classmethod
    def of(cls, everyone: People, at_table: People, out: People = ()) -> "LineUp":
        if at_table == everyone and not out:
            return cls(everyone, everyone, len(everyone))
        playing = tuple([person for person in at_table if person not in out])
        bystanders = tuple([person for person in everyone if person not in playing])
        return cls(at_table, playing + bystanders, len(playing))

    @property
    def playing(self) -> People:
        return self.people[: self.seats]

    @property
    def out(self) -> People:
        return tuple([person for person in self.at_table if person not in self.playing])

    def dealers_seat(self, dealer: Person) -> Seat:
        """Return the dealer's seat or, if the dealer sits out, that of the player before them."""
        while (seat := self.people.index(dealer)) >= self.seats:
            dealer = self.at_table[self.at_table.index(dealer) - 1]
        return seat


class SeatedHand(NamedTuple):
    line_up: LineUp
    hand: Hand


class Record(NamedTuple):
    game: str  # the game's slug
    people: People
    opening: LineUp  # the line-up for the first hand, whether or not it has been dealt
    hands: Sequence[SeatedHand]
    options: Mapping[str, Any] = MappingProxyType({})  # only the options that the record states
    first_hand: int = 1
    start_totals: Totals | None = None
    claimed: Totals | None = None  # the final totals that the players wrote
    meta: Mapping[str, Any] | None = None
    variant: str | None = None  # the record's name for the game, if it is one of `Game.variants`
    ids: Mapping[Person, str] | None = None  # ids that identify people across matches
    totals: Totals | None = None  # each person's final total, if no hand is recorded
    adjusted: Totals | None = None  # the penalties and bonuses that those totals include
    hands_played: int | None = None  # how many hands those totals are for
    from_running_totals: bool = False  # whether its sheet gave totals, and not each hand's scores
