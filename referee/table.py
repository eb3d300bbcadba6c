"""One hand as the replay has established it so far."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from referee.cards import Card, Cards, Suit
from referee.findings import Finding
from referee.record import Hand, Move, Path, Record, Seat
from referee.words import listed

if TYPE_CHECKING:
    from referee.game import Game


class Dealer(NamedTuple):
    """Whose deal it is, and how sure that is."""

    seat: Seat
    known: bool = False  # an assumed dealer supports no accusation
    only: tuple[Seat, ...] = ()  # who alone may deal; empty if anyone may


@dataclass(slots=True)
class Trick:
    moves: Sequence[Move]
    seats: Sequence[Seat]
    winner: Seat | None  # None while the trick is short


class Transfer(NamedTuple):
    """A card that leaves its trick for another player's pile."""

    trick: int
    card: Card
    to: Seat
    sent_by: Card


class Contract(NamedTuple):
    bidder: Seat
    bid: int


class Next(NamedTuple):
    player: Seat
    legal: Cards | None
    action: str = "play"  # or "bid", or "turn" for the top card of the stock


class Line(NamedTuple):
    """One line of a score's working."""

    code: str
    player: Seat
    points: int
    message: str
    cards: Cards = 0


class Table:
    # Class-level defaults cost a hand nothing until it needs them.
    trump: Suit | None = None
    holdings: list[Cards] | None = None  # each player's cards: dealt, or proved by the plays
    tricks: Sequence[Trick] = ()
    turns: Sequence[tuple[Seat, Move]] = ()  # of a fishing game: hand card, stock card, ...
    piles: list[Cards] | None = None
    points: list[int] | None = None
    transfer: Transfer | None = None
    contract: Contract | None = None
    contradiction: Finding | None = None
    next: Next | None = None
    played_out = False

    def __init__(
        self, record: Record, index: int, hand: Hand, due: Dealer, totals: Sequence[int]
    ) -> None:
        self.game: Game = record.game
        self.names = record.players
        self.index = index
        self.number = record.first_hand + index
        self.hand = hand
        self.totals = totals  # before this hand
        self.due = due
        self.dealer = due.seat if hand.dealer is None else hand.dealer
        self.dealer_known = due.known or hand.dealer is not None
        self.playing = self.game.playing(self.dealer)
        self.teams: Sequence[Sequence[Seat]] | None = self.game.pairs or None
        self.findings: list[Finding] = []
        if hand.has_result or (hand.awarded is not None and not hand.has_plays):
            self.evidence = "result"
        elif hand.deal is None or (self.game.draws and hand.stock is None):
            self.evidence = "plays"
        else:
            self.evidence = "deal"

    def finding(self, code: str, text: str, *field: str | int, **details: Any) -> Finding:
        """A finding whose message opens with its place. `field` leads to it from the hand."""
        place = f"Hand {self.number}"
        if (move := details.get("move")) is not None:
            count = self.game.round_of(move)
            place += f", {self.game.round_name} {count}"
            if self.game.round_name == "trick":
                details["trick"] = count
        elif (trick := details.get("trick")) is not None:
            place += f", trick {trick}"
        where = ("hands", self.index, *field)
        return Finding(code, f"{place}: {text}", self.number, where, **details)

    def flag(self, code: str, text: str, *field: str | int, **details: Any) -> None:
        self.findings.append(self.finding(code, text, *field, **details))

    def contradict(self, code: str, text: str, *field: str | int, **details: Any) -> None:
        """Note that the record can't be true. Only the first such fault can be trusted."""
        if self.contradiction is None:
            self.contradiction = self.finding(code, text, *field, **details)

    def path(self, move: int, seat: Seat) -> Path:
        """Where in the hand the record has its `move`th card, which `seat` played."""
        if not self.hand.tricks:
            return ("moves", move - 1)
        trick, place = divmod(move - 1, len(self.playing))
        return ("tricks", trick, self.names[seat] if trick in self.hand.columns else place)

    @property
    def lead_assumed(self) -> bool:
        """Whether only an assumed dealer says who plays first."""
        return not self.dealer_known and self.game.lead_follows_deal

    @property
    def order_assumed(self) -> bool:
        """Columns show who played each card, but only the dealer or leader shows in what order."""
        return 0 in self.hand.columns and self.lead_assumed

    def plays(self) -> Sequence[tuple[Seat, Move]]:
        """Every card replayed, in order, with who played it."""
        return self.turns or [
            play for trick in self.tricks for play in zip(trick.seats, trick.moves, strict=False)
        ]

    def who(self, seats: Iterable[Seat], joint: str = "and") -> str:
        return listed([self.names[seat] for seat in seats], joint)
