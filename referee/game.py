"""What every game must say of itself, with the commonest answers as defaults."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from referee.cards import FACES, PACK, Cards, Suit, each
from referee.findings import Objection
from referee.options import Option
from referee.record import Figures, Hand, Seat
from referee.table import Dealer, Line, Table

if TYPE_CHECKING:
    from referee.steps import Step

_COMMON_FIELDS = "dealer leader deal moves captured points awarded adjustments claimed meta"
_COMMON_CODES = """
    out_of_turn bad_deal card_not_in_pack card_repeated card_not_held played_twice move_after_end
    cards_missing points_total hand_unfinished hand_after_match_end score_mismatch dealer_assumed
    claim_unchecked count_impossible award_empty
"""


class Game(ABC):
    """A game as played by `seats` players under `options`. One instance serves many records."""

    slug: ClassVar[str]
    name: ClassVar[str]
    aliases: ClassVar[tuple[str, ...]] = ()
    player_counts: ClassVar[tuple[int, ...]]
    house_rules: ClassVar[tuple[Option, ...]] = ()
    example: ClassVar[Mapping[str, Any]]  # one hand of a record, for the fewest players
    fields: ClassVar[frozenset[str]] = frozenset(_COMMON_FIELDS.split())
    codes: ClassVar[frozenset[str]] = frozenset(_COMMON_CODES.split())
    round_name: ClassVar[str]
    declarations: ClassVar[Mapping[int, tuple[str, ...]]] = {}  # by the card declared
    deal_must_pass: ClassVar[bool] = True
    lead_follows_deal: ClassVar[bool] = True
    several_may_lead: ClassVar[bool] = False
    paired: ClassVar[bool] = False  # partners sit opposite
    unit: ClassVar[str] = "point"
    stock_size: ClassVar[int] = 0
    layout_size: ClassVar[int] = 0
    draws = 0  # how many cards each player takes from the stock into their hand

    def __init__(self, seats: int, options: Mapping[str, Any]) -> None:
        self.seats = seats
        self.options = options
        self.everyone = tuple(range(seats))
        half = seats // 2
        self.pairs = tuple((seat, seat + half) for seat in range(half)) if self.paired else ()
        self.pack = self.cards_in_play()
        self.values = tuple((cards & self.pack, value) for cards, value in self.card_values())
        dealt = self.pack.bit_count() - self.stock_size - self.layout_size
        self.hand_size = dealt // len(self.playing(0))

    # The pack

    def cards_in_play(self) -> Cards:
        return PACK

    @abstractmethod
    def card_values(self) -> Iterable[tuple[Cards, int]]:
        """Sets of cards, with what each card of the set is worth."""

    def worth(self, pile: Cards) -> int:
        total = 0
        for cards, value in self.values:
            total += (pile & cards).bit_count() * value
        return total

    @cached_property
    def value_of(self) -> Mapping[int, int]:
        return {card: value for cards, value in self.values for card in each(cards)}

    @cached_property
    def scoring_cards(self) -> Cards:
        return sum(cards for cards, _ in self.values)

    @cached_property
    def pile_worths(self) -> set[int]:
        """Every figure that some pile of this pack is worth."""
        worths = {0}
        for value in self.value_of.values():
            worths |= {worth + value for worth in worths}
        return worths

    # What a record may say

    def option_objections(self) -> Iterator[Objection]:
        yield from ()

    def objections(self, hand: Hand, dealer_named: bool) -> Iterator[Objection]:
        """`dealer_named` is whether this hand or an earlier one names a dealer."""
        if hand.stock is not None and hand.deal is None:
            yield Objection("stock", "A stock needs the deal beside it.")

    # Before the play

    def first_dealer(self, number: int) -> Dealer:
        return Dealer(self.seats - 1)

    def next_dealer(self, table: Table, scores: Sequence[int] | None) -> Dealer:
        seat = (table.dealer + 1) % self.seats
        if table.hand.awarded is not None:
            return Dealer(seat)
        named = table.hand.dealer is not None or table.due.only
        return Dealer(seat, table.dealer_known, (seat,) if named and self.deal_must_pass else ())

    def playing(self, dealer: Seat) -> tuple[Seat, ...]:
        return self.everyone

    def trumps(self, table: Table, last: Suit | None) -> Suit | None:
        return None

    def before_play(self, table: Table) -> None:  # noqa: B027 - most games have nothing here
        """Whatever comes between the deal and the first card, such as an auction."""

    def leaders(self, table: Table) -> Sequence[Seat]:
        """Who may play first, the one to assume first."""
        return ((table.dealer + 1) % self.seats,)

    def dealer_shown_by(self, table: Table, leader: Seat) -> Seat:
        return (leader - 1) % self.seats

    # The play

    @abstractmethod
    def replay(self, table: Table) -> None:
        """Follow the hand's moves, until they end or contradict themselves."""

    @abstractmethod
    def round_of(self, move: int) -> int:
        """The trick or turn that has the hand's `move`th card."""

    @abstractmethod
    def steps(self, table: Table) -> Iterator[Step]:
        """The replay, card by card, for a viewer to draw."""

    @abstractmethod
    def oddness(self, table: Table) -> float:
        """How unusual the play looks. It ranks repairs that are equally legal."""

    def after_play(self, table: Table) -> None:  # noqa: B027 - most games have nothing here
        """Whatever the plays or the result settle, before the points are counted."""

    # The score

    def score(self, table: Table) -> list[Line]:
        """The working of a hand that was played out. Here, each scores the points captured."""
        return [self.captures(table, seat) for seat in self.everyone]

    def captures(self, table: Table, seat: Seat, but: Cards = 0) -> Line:
        name = table.names[seat]
        if table.piles is None:
            points = (table.points or ())[seat]
            return Line("points_counted", seat, points, f"{name} counted {points}.")
        cards = table.piles[seat] & self.scoring_cards & ~but
        items = ", ".join([self._priced[card] for card in each(cards)]) or "nothing that scores"
        return Line("cards_captured", seat, self.worth(cards), f"{name} captured {items}.", cards)

    @cached_property
    def _priced(self) -> Mapping[int, str]:
        return {card: f"{FACES[card]} ({value})" for card, value in self.value_of.items()}

    # The match

    def opening_total(self) -> int:
        return 0

    def ends_on(self, totals: Sequence[int]) -> bool:
        """Whether these totals end the match. Here, one side alone is top and at the target."""
        target, best = self.options.get("target"), max(totals)
        return target is not None and best >= target and totals.count(best) == len(self.side(0))

    def side(self, seat: Seat) -> tuple[Seat, ...]:
        """The player and their fixed partner, if they have one."""
        return self.pairs[seat % len(self.pairs)] if self.pairs else (seat,)

    def shared(self, figures: Figures, default: int) -> list[int]:
        """A figure for everyone: their own, or else their partner's, or else `default`."""
        filled = [default] * self.seats
        for seat, figure in figures.items():
            for partner in self.side(seat):
                filled[partner] = figure
        return filled
