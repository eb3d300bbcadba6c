"""The base class of every game's rules."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar

from referee.cards import EVERY_CARD, Card, Cards, Suit, card_list, distinct, whole_packs
from referee.facts import Face, FindingFact, Mismatch, Objection, contradictions, notices, slips
from referee.facts.appeals import FINDINGS as WAIVER_NOTICES
from referee.facts.illegal import OutOfTurn
from referee.facts.readings import NOTICES as SHEET_NOTICES
from referee.facts.scores import CardsCaptured, PointsCounted, Priced
from referee.ranking import Ranking
from referee.record import Figures, Hand, Seat
from referee.rules.asks import Ask, Tally
from referee.rules.card_values import USUAL_VALUES, CardValues
from referee.rules.division import PileWorths, can_divide
from referee.rules.options import Option
from referee.table import Closing, Dealer, Finding, MatchState, Opening, Play, Result, Table
from referee.verdict import ScoreLine

_COMMON_FIELDS = (
    "players out dealer misdeal leader deal moves captured points scores awarded adjustments "
    "waived claimed subtotal meta"
)
_COMMON_FINDINGS = (
    OutOfTurn,
    contradictions.BadDeal,
    contradictions.CardNotInPack,
    contradictions.CardRepeated,
    contradictions.CardNotHeld,
    contradictions.PlayedTwice,
    contradictions.SittingOut,
    contradictions.MoveAfterEnd,
    contradictions.CardsMissing,
    contradictions.WrongSum,
    contradictions.CountOutOfRange,
    contradictions.HandUnfinished,
    contradictions.HandAfterMatchEnd,
    notices.ScoreMismatch,
    notices.ScoresDoNotAddUp,
    notices.ScoreOutOfReach,
    notices.TotalsDoNotAddUp,
    notices.PartnersDiffer,
    notices.NoDivision,
    notices.HouseRuleLikely,
    notices.VoidHandScored,
    notices.SubstituteListed,
    notices.DealerAssumed,
    notices.ClaimUnchecked,
    notices.CountImpossible,
    notices.AwardEmpty,
    notices.AdjustmentRepeated,
    *slips.FINDINGS,
    *WAIVER_NOTICES,
    *SHEET_NOTICES,
)
NO_OPENING, NO_CLOSING = Opening(), Closing()


class Game:
    """A game's rules for one number of seats and one set of options. Records share instances."""

    slug: ClassVar[str]
    name: ClassVar[str]
    aliases: ClassVar[tuple[str, ...]] = ()
    variants: ClassVar[Mapping[str, Mapping[str, Any]]] = {}  # the options that an alias selects
    player_counts: ClassVar[tuple[int, ...]]  # the usual count first
    # A smaller player count, which is assumed only if too few people are there for the usual one.
    short_handed: ClassVar[int | None] = None
    house_rules: ClassVar[tuple[Option, ...]] = ()
    example: ClassVar[Mapping[str, Any]]  # one hand, for the usual number of players
    # The fields that a hand may have.
    fields: ClassVar[frozenset[str]] = frozenset(_COMMON_FIELDS.split())
    # The findings that the API lists for the game; nothing enforces the list.
    possible_findings: ClassVar[tuple[type[FindingFact], ...]] = _COMMON_FINDINGS
    ranking: ClassVar[Ranking] = Ranking.HIGHEST_WINS
    round_name: ClassVar[str]  # "trick" or "turn": a round is either of these
    declarations: ClassVar[Mapping[Card, tuple[str, ...]]] = {}  # what a card may be led as
    cards_take_cards: ClassVar[bool] = False  # True in fishing games
    deal_must_pass: ClassVar[bool] = True  # whether dealing out of turn is reported
    lead_follows_deal: ClassVar[bool] = True  # whether the dealer decides who plays first
    several_may_lead: ClassVar[bool] = False  # if so, a record should say who led
    paired: ClassVar[bool] = False  # partners sit opposite
    fixed_seats: ClassVar[bool] = False  # totals belong to seats, so a substitute takes one over
    unit: ClassVar[str] = "point"
    stock_size: ClassVar[int] = 0
    layout_size: ClassVar[int] = 0
    round_size: int  # how many cards a trick or turn has
    packs = 1  # how many packs are shuffled together
    cards_known = True  # if False, only results that don't depend on the pack can be recorded
    plays_known = True  # if False, no card can be recorded
    unnamed_values: Sequence[int] = ()  # the values of cards that have no code, such as jokers
    needs_side_points = False  # whether scores depend on more than whether a bid was made
    must_capture = True  # if False, capturing is optional, and cards may be left that nobody scores
    side_scores = range(0)  # the rough range of a winner's score, if sides change every hand
    draws = 0  # how many cards each player takes from the stock into their hand

    def __init__(self, seats: int, stated: Mapping[str, Any]) -> None:
        self.seats, self.stated_options = seats, stated
        self.options = {**self.defaults(stated), **stated}
        self.everyone = tuple(range(seats))
        half = seats // 2
        self.pairs = tuple((seat, seat + half) for seat in range(half)) if self.paired else ()
        self.pack = self.cards_in_play() & whole_packs(self.packs)
        self.revalued: CardValues = self.options.get("card_values", USUAL_VALUES)
        values = self.revalued.applied_to(self.card_values())
        self.values = tuple((cards & self.pack, value) for cards, value in values)
        dealt = self.pack.bit_count() - self.stock_size - self.layout_size
        self.hand_size = dealt // len(self.playing(0))

    @classmethod
    def defaults(cls, stated: Mapping[str, Any]) -> dict[str, Any]:
        """Return every option's default, which may depend on the `stated` options."""
        return {rule.name: rule.default for rule in cls.house_rules}

    @classmethod
    def allowed_player_counts(cls, stated: Mapping[str, Any]) -> tuple[int, ...]:
        """Return how many can play under the `stated` options, with the usual count first."""
        added = [rule.adds_players for rule in cls.house_rules if stated.get(rule.name)]
        return (*cls.player_counts, *filter(None, added))

    @classmethod
    def likely_player_counts(cls, people: int, stated: Mapping[str, Any]) -> list[int]:
        """Return how many of these people may be taken to play, if a record doesn't say."""
        counts = [count for count in cls.allowed_player_counts(stated) if count <= people]
        is_full_table = people >= cls.player_counts[0]
        return [count for count in counts if not (is_full_table and count == cls.short_handed)]

    @classmethod
    def option_allowing(cls, players: int) -> str | None:
        """Return the name of the option that this number of players needs, if there is one."""
        return next((rule.name for rule in cls.house_rules if rule.adds_players == players), None)

    @classmethod
    def fewest_usual_players(cls) -> int:
        return min(count for count in cls.player_counts if count != cls.short_handed)

    # The pack

    def cards_in_play(self) -> Cards:
        return EVERY_CARD

    @abstractmethod
    def card_values(self) -> Iterable[tuple[Cards, int]]:
        """Return sets of cards, each with the usual value of one card. No sets may overlap."""

    def worth(self, pile: Cards) -> int:
        total = 0
        for cards, value in self.values:
            total += (pile & cards).bit_count() * value
        return total

    @cached_property
    def pack_worth(self) -> int:
        return self.worth(self.pack) + sum(self.unnamed_values)

    @cached_property
    def value_of(self) -> Mapping[Card, int]:
        return {card: value for cards, value in self.values for card in distinct(cards)}

    @cached_property
    def scoring_cards(self) -> Cards:
        return sum(cards for cards, _ in self.values)

    def _each_value(self, without: Cards = 0) -> list[int]:
        cards = card_list(self.scoring_cards & ~without)
        return [*(self.value_of[card] for card in cards), *self.unnamed_values]

    @cached_property
    def pile_worths(self) -> PileWorths:
        return PileWorths(self._each_value())

    @property
    def worth_range(self) -> tuple[int, int]:
        return self.pile_worths.least, self.pile_worths.most

    # What a record may say

    def option_objections(self) -> Iterator[Objection]:
        return self.revalued.objections(self.pack)

    def objection_to(self, written_fields: Collection[str]) -> Objection | None:
        """Refuse a hand for one of its fields. It is asked only if `plays_known` is False."""
        return None

    def objections(self, hand: Hand, dealer_named: bool) -> Iterator[Objection]:
        """Yield reasons to refuse a hand. `dealer_named` is True once any hand names a dealer."""
        if hand.stock is not None and hand.deal is None:
            yield Objection("stock", "stock_needs_deal")

    # Before the play

    def is_void(self, hand: Hand) -> bool:
        """Whether the hand was thrown in, to be dealt again."""
        return bool(hand.misdeal)

    def first_dealer(self, number: int, chairs: int) -> Dealer:
        """Return who deals the record's first hand. `chairs` counts the people at the table."""
        return Dealer(chairs - 1)

    def next_dealer(self, result: Result, scores: Sequence[int] | None) -> Dealer:
        table = result.table
        chair = (table.dealers_chair + 1) % len(table.line_up.at_table)
        if table.hand.awarded is not None:
            return Dealer(chair)  # after an awarded hand, anyone may deal
        return Dealer(chair, table.dealer_known, (chair,) if self.binds_next_deal(table) else ())

    def binds_next_deal(self, table: Table) -> bool:
        """Whether this hand's dealer is certain enough to report a wrong dealer in the next."""
        is_certain = table.hand.dealer is not None or bool(table.before.due_dealer.allowed)
        return self.deal_must_pass and is_certain

    def playing(self, dealer: Seat) -> tuple[Seat, ...]:
        return self.everyone

    def trumps(self, hand: Hand, before: MatchState) -> Suit | None:
        """Return the trump suit that the hand was played with."""
        return None

    def before_play(self, table: Table) -> Opening:
        """Judge whatever comes between the deal and the first card, such as an auction."""
        return NO_OPENING

    def leaders(self, table: Table) -> Sequence[Seat]:
        """Return the seats that may play first. The first is assumed if the record doesn't say."""
        return ((table.dealer + 1) % self.seats,)

    def dealer_shown_by(self, table: Table, leader: Seat) -> Seat:
        """Return who must have dealt, given who played first."""
        return (leader - 1) % self.seats

    # The play

    def round_of(self, move: int) -> int:
        """Return the number of the trick or turn that has the hand's `move`th card."""
        return (move - 1) // self.round_size + 1

    def round_of_finding(self, finding: Finding) -> int | None:
        return finding.trick if finding.move is None else self.round_of(finding.move)

    @property
    def cards_to_play(self) -> int:
        return self.pack.bit_count() - self.layout_size

    def after_play(self, table: Table, play: Play) -> Closing:
        """Work out whatever the plays or the result settle, such as who are partners."""
        return NO_CLOSING

    # What a scorer is asked

    def opening_asks(self, table: Table) -> Iterator[Ask]:
        """Yield, in order, the questions left before the first card, except who dealt."""
        if table.hand.leader is None and len(leaders := self.leaders(table)) > 1:
            yield Ask("leader", "player", leaders)

    def result_asks(self, table: Table) -> Iterator[Ask]:
        """Yield the questions that make up a result: by default, each side's points."""
        tally = Tally(self.pack_worth, *self.worth_range, not self.must_capture)
        yield Ask("points", "figures", sides=self.sides(table), tally=tally)

    def sides(self, table: Table) -> Sequence[Sequence[Seat]]:
        """Return the seats that play the hand, with fixed partners grouped together."""
        return list(dict.fromkeys(map(self.side, table.playing)))

    # The score

    def score(self, result: Result) -> list[ScoreLine]:
        """Return the breakdown of a complete hand. By default, players score what they captured."""
        return [self.captures(result, seat) for seat in self.everyone]

    def made(self, result: Result, scores: Sequence[int]) -> bool | None:
        """Whether the bidder of a complete hand made the bid. None if that isn't known."""
        return None

    def check_written_scores(self, table: Table, scores: Sequence[int]) -> Mismatch | None:
        """Return why the written `scores` are impossible under the rules, if they are."""
        return self.check_captured_scores(table, scores, [0] * self.seats)

    def check_captured_scores(
        self, table: Table, scores: Sequence[int], extras: Sequence[int]
    ) -> Mismatch | None:
        """Check scores that should be each seat's captured points plus its `extras`."""
        counts = [score - extra for score, extra in zip(scores, extras, strict=True)]
        if not self.adds_up(counts):
            total = self.pack_worth + sum(extras)
            return notices.ScoresDoNotAddUp(sum(scores), total, at_most=not self.must_capture)
        for seat, count in enumerate(counts):
            if count not in self.pile_worths:
                return notices.ScoreOutOfReach(table.people[seat], scores[seat])
        return None if self.can_divide(counts) else notices.NoDivision(tuple(scores))

    def can_divide(self, counts: Sequence[int], without: Cards = 0) -> bool:
        """Whether the pack, less some cards, can be divided into piles of these card points."""
        values = self._each_value(without)
        return can_divide(values, [*counts, sum(values) - sum(counts)])  # some may be uncaptured

    def adds_up(self, counts: Sequence[int]) -> bool:
        """Whether these card points add up to the value of the pack, as far as they must."""
        left = self.pack_worth - sum(counts)
        return left == 0 or (left >= self.pile_worths.least and not self.must_capture)

    def captures(self, result: Result, seat: Seat, excluding: Cards = 0) -> ScoreLine:
        """Return the score line for the cards that one player captured, except `excluding`."""
        person = result.table.people[seat]
        if result.piles is None:
            points = (result.points or ())[seat]
            return ScoreLine(seat, points, PointsCounted(person, points))
        cards = result.piles[seat] & self.scoring_cards & ~excluding
        priced = tuple([self._priced[card] for card in card_list(cards)])
        return ScoreLine(seat, self.worth(cards), CardsCaptured(person, priced), cards)

    @cached_property
    def _priced(self) -> Mapping[Card, Priced]:
        return {card: Priced(Face(card), value) for card, value in self.value_of.items()}

    # The match

    def sum_of_scores(self) -> int | None:
        """What every hand's scores add up to, or None if that differs from hand to hand."""
        return self.pack_worth if self.must_capture else None

    def opening_total(self) -> int:
        return 0

    @cached_property
    def open_ended(self) -> bool:
        """Whether the match has no set length or target, and so ends where the record does."""
        is_limited = self.length(self.seats) is not None or self.options.get("target") is not None
        return "hands" in self.options and not is_limited

    def length(self, chairs: int) -> int | None:
        """How many hands a match has with `chairs` people at the table, if that is fixed."""
        each = self.options.get("hands_each")
        return each * chairs // self.seats if each else self.options.get("hands")

    def can_reach(self, totals: Sequence[int]) -> bool:
        """Whether play alone could give each seat these totals, before or as the match ends."""
        return True

    def ends_on(self, totals: Sequence[int]) -> bool:
        """Whether these totals end the match: by default, if one side alone leads at the target."""
        target = self.options.get("target")
        if target is None or max(totals) < target:
            return False
        return len({self.side(seat) for seat in self.ranking.leaders(dict(enumerate(totals)))}) == 1

    def side(self, seat: Seat) -> tuple[Seat, ...]:
        """Return the seat together with its fixed partner, if it has one."""
        return self.pairs[seat % len(self.pairs)] if self.pairs and seat < self.seats else (seat,)

    def with_partners(self, figures: Figures) -> Figures:
        """Return the figures, with each one copied to a fixed partner who has none."""
        copied = {other: figure for seat, figure in figures.items() for other in self.side(seat)}
        return {**copied, **figures}
