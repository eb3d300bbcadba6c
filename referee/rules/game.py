"""What every game must say of itself."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar

from referee.cards import EVERY_CARD, Card, Cards, Suit, distinct, each, whole_packs
from referee.facts import Face, Found, Objection, contradictions, illegal, notices
from referee.facts.scores import CardsCaptured, PointsCounted, Priced
from referee.ranking import Ranking
from referee.record import Figures, Hand, Seat, Totals
from referee.rules.options import Option
from referee.table import Before, Closing, Dealer, Opening, Play, Result, Table
from referee.verdict import Line

_COMMON_FIELDS = "dealer leader deal moves captured points awarded adjustments claimed meta"
_COMMON_FINDINGS = (
    illegal.OutOfTurn,
    contradictions.BadDeal,
    contradictions.CardNotInPack,
    contradictions.CardRepeated,
    contradictions.CardNotHeld,
    contradictions.PlayedTwice,
    contradictions.MoveAfterEnd,
    contradictions.CardsMissing,
    contradictions.WrongSum,
    contradictions.CountOutOfRange,
    contradictions.HandUnfinished,
    contradictions.HandAfterMatchEnd,
    notices.ScoreMismatch,
    notices.DealerAssumed,
    notices.ClaimUnchecked,
    notices.CountImpossible,
    notices.AwardEmpty,
)
NO_OPENING, NO_CLOSING = Opening(), Closing()


class Game:
    """A game as played in `seats` seats under `options`. One instance serves many records."""

    slug: ClassVar[str]
    name: ClassVar[str]
    aliases: ClassVar[tuple[str, ...]] = ()
    player_counts: ClassVar[tuple[int, ...]]
    house_rules: ClassVar[tuple[Option, ...]] = ()
    example: ClassVar[Mapping[str, Any]]  # one hand of a record, for the fewest players
    fields: ClassVar[frozenset[str]] = frozenset(_COMMON_FIELDS.split())  # that a hand may have
    may_find: ClassVar[tuple[type[Found], ...]] = _COMMON_FINDINGS  # published, never enforced
    ranking: ClassVar[Ranking] = Ranking.HIGHEST_WINS
    round_name: ClassVar[str]
    declarations: ClassVar[Mapping[Card, tuple[str, ...]]] = {}  # by the card declared
    cards_take_cards: ClassVar[bool] = False
    deal_must_pass: ClassVar[bool] = True
    lead_follows_deal: ClassVar[bool] = True
    several_may_lead: ClassVar[bool] = False  # so a record should say who did
    paired: ClassVar[bool] = False  # partners sit opposite
    unit: ClassVar[str] = "point"
    stock_size: ClassVar[int] = 0
    layout_size: ClassVar[int] = 0
    packs = 1  # shuffled together
    draws = 0  # how many cards each player takes from the stock into their hand

    def __init__(self, seats: int, options: Mapping[str, Any]) -> None:
        self.seats = seats
        self.options = options
        self.everyone = tuple(range(seats))
        half = seats // 2
        self.pairs = tuple((seat, seat + half) for seat in range(half)) if self.paired else ()
        self.pack = self.cards_in_play() & whole_packs(self.packs)
        self.values = tuple((cards & self.pack, value) for cards, value in self.card_values())
        dealt = self.pack.bit_count() - self.stock_size - self.layout_size
        self.hand_size = dealt // len(self.playing(0))

    # The pack

    def cards_in_play(self) -> Cards:
        return EVERY_CARD

    @abstractmethod
    def card_values(self) -> Iterable[tuple[Cards, int]]:
        """Sets of cards, with what each card of the set is worth. No card is in two."""

    def worth(self, pile: Cards) -> int:
        total = 0
        for cards, value in self.values:
            total += (pile & cards).bit_count() * value
        return total

    @cached_property
    def value_of(self) -> Mapping[Card, int]:
        return {card: value for cards, value in self.values for card in distinct(cards)}

    @cached_property
    def scoring_cards(self) -> Cards:
        return sum(cards for cards, _ in self.values)

    @cached_property
    def pile_worths(self) -> set[int]:
        """Every figure that some pile of this pack is worth."""
        worths = {0}
        for card in each(self.scoring_cards):
            worths |= {worth + self.value_of[card] for worth in worths}
        return worths

    # What a record may say

    def option_objections(self) -> Iterator[Objection]:
        yield from ()

    def objections(self, hand: Hand, dealer_named: bool) -> Iterator[Objection]:
        """`dealer_named` is whether this hand or an earlier one names a dealer."""
        if hand.stock is not None and hand.deal is None:
            yield Objection("stock", "stock_needs_deal")

    # Before the play

    def first_dealer(self, number: int) -> Dealer:
        """Who is due to deal the record's first hand, which has this number."""
        return Dealer(self.seats - 1)

    def next_dealer(self, result: Result, scores: Sequence[int] | None) -> Dealer:
        table = result.table
        seat = (table.dealer + 1) % self.seats
        if table.hand.awarded is not None:
            return Dealer(seat)
        named = table.hand.dealer is not None or table.before.due.only
        return Dealer(seat, table.dealer_known, (seat,) if named and self.deal_must_pass else ())

    def playing(self, dealer: Seat) -> tuple[Seat, ...]:
        return self.everyone

    def trumps(self, hand: Hand, before: Before) -> Suit | None:
        """Trumps as the hand was played."""
        return None

    def before_play(self, table: Table) -> Opening:
        """Whatever comes between the deal and the first card, such as an auction."""
        return NO_OPENING

    def leaders(self, table: Table) -> Sequence[Seat]:
        """Who may play first, the one to assume first."""
        return ((table.dealer + 1) % self.seats,)

    def dealer_shown_by(self, table: Table, leader: Seat) -> Seat:
        """Who dealt, in a record that shows only who played first."""
        return (leader - 1) % self.seats

    # The play

    @abstractmethod
    def round_of(self, move: int) -> int:
        """The trick or turn that has the hand's `move`th card."""

    def after_play(self, table: Table, play: Play) -> Closing:
        """Whatever the plays or the result settle, such as who are partners."""
        return NO_CLOSING

    # The score

    def score(self, result: Result) -> list[Line]:
        """The working of a hand that was played out. Here, each scores the points captured."""
        return [self.captures(result, seat) for seat in self.everyone]

    def captures(self, result: Result, seat: Seat, but: Cards = 0) -> Line:
        """The line for what one player captured."""
        person = result.table.people[seat]
        if result.piles is None:
            points = (result.points or ())[seat]
            return Line(seat, points, PointsCounted(person, points))
        cards = result.piles[seat] & self.scoring_cards & ~but
        priced = tuple([self._priced[card] for card in each(cards)])
        return Line(seat, self.worth(cards), CardsCaptured(person, priced), cards)

    @cached_property
    def _priced(self) -> Mapping[Card, Priced]:
        return {card: Priced(Face(card), value) for card, value in self.value_of.items()}

    # The match

    def opening_total(self) -> int:
        return 0

    def ends_on(self, totals: Totals) -> bool:
        """Whether these totals end the match. Here, one is at the target and one side leads."""
        target = self.options.get("target")
        if target is None or max(totals.values()) < target:
            return False
        return len(self.ranking.leaders(totals)) == len(self.side(0))

    def side(self, seat: Seat) -> tuple[Seat, ...]:
        """The player and their fixed partner, if they have one."""
        return self.pairs[seat % len(self.pairs)] if self.pairs else (seat,)

    def shared(self, figures: Figures) -> Figures:
        """The figures, with each player's given to their fixed partner too."""
        return {other: figure for seat, figure in figures.items() for other in self.side(seat)}
