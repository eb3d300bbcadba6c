"""The values that describe one hand as it is judged. Each stage reads some, and makes new ones.

    MatchState + LineUp + Hand -> Table -> Opening -> Play -> Closing -> Result

They are named tuples, as frozen dataclasses are slow to build.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final, Literal, NamedTuple, TypeAlias

from referee.cards import Card, Cards, Suit, pick
from referee.facts import CONTRADICTION, ILLEGAL, Face, Fact, FindingFact, Illegal
from referee.facts.illegal import Caveat
from referee.record import Hand, LineUp, Move, Path, People, Person, Seat, Totals

BySeat: TypeAlias = tuple[Cards, ...]
# The most detailed thing that a hand records, which decides what can be checked.
Evidence: TypeAlias = Literal["deal", "plays", "result", "scores"]
Teams: TypeAlias = Sequence[Sequence[Seat]]


class Doubt(NamedTuple):
    """Why a finding of an illegal play or bid may be false."""

    cause: Literal["slip", "assumed", "earlier_hand", "cut_short"]
    question: tuple[Fact, ...]  # what to ask the players, and what follows if they agree
    repair: str | None = None  # the id of the repair that would remove the finding
    repair_hand: int | None = None  # the hand that lists the repair, if it may be another hand


class Finding(NamedTuple):
    """A fact, and where in the record it applies.

    The rules give the location within the hand, and `match.py` adds the hand's own location.
    """

    fact: FindingFact
    where: Path = ()
    move: int | None = None  # the card's number in order of play, from 1
    trick: int | None = None
    turn: int | None = None
    hand: int | None = None
    caveat: Caveat | None = None
    remarks: tuple[Fact, ...] = ()  # sentences that follow the finding's own
    doubt: Doubt | None = None

    @property
    def is_in_a_hand(self) -> bool:
        return self.where[:1] == ("hands",)

    @property
    def hand_index(self) -> int:
        """The index of this finding's hand in the record, which is not the hand's number."""
        return int(self.where[1])

    @property
    def is_illegal_play(self) -> bool:
        """Whether this is an illegal play of a card, which a slip of the pen could have caused."""
        return isinstance(self.fact, Illegal) and self.fact.depends_on_cards

    @property
    def player(self) -> Person | None:
        return getattr(self.fact, "player", None)

    @property
    def card(self) -> Face | None:
        """The card that was played, if the finding names one."""
        return getattr(self.fact, "card", None) or getattr(self.fact, "played", None)


def first_contradiction(findings: Iterable[Finding]) -> Finding | None:
    for finding in findings:
        if finding.fact.kind == CONTRADICTION:
            return finding
    return None


class Dealer(NamedTuple):
    """Who is due to deal, and how certain that is. A chair is an index in `LineUp.at_table`."""

    chair: int
    known: bool = False  # False if assumed, in which case nobody is accused because of it
    allowed: tuple[int, ...] = ()  # the chairs that may deal; empty if anyone may
    unsettled: bool = False  # True after a misdeal or new line-up: the lead may show who dealt


class MatchState(NamedTuple):
    """The state of the match before a hand."""

    number: int
    due_dealer: Dealer
    trump: Suit | None  # the trumps of the previous hand
    totals: Totals


class Contract(NamedTuple):
    bidder: Seat
    bid: int


class Table(NamedTuple):
    """Who sits where, and which cards they hold, as a hand's first card is played."""

    people: People  # by seat, and then the bystanders
    line_up: LineUp
    hand: Hand
    before: MatchState
    dealt_by: Person
    dealer: Seat  # the seat that acts as dealer, as `dealt_by` may be sitting out
    dealer_known: bool
    playing: tuple[Seat, ...]
    evidence: Evidence
    trump: Suit | None = None
    holdings: BySeat | None = None  # if the deal is recorded
    stock: tuple[Cards, ...] = ()  # one card in each entry, top first, if the stock is recorded
    layout: Cards = 0
    contract: Contract | None = None

    @property
    def dealers_chair(self) -> int:
        return self.line_up.at_table.index(self.dealt_by)

    def names_of(self, seats: Iterable[Seat]) -> People:
        return tuple([self.people[seat] for seat in seats])

    def path(self, move: int, seat: Seat) -> Path:
        """Return the path within the hand to its `move`th card, which `seat` played."""
        if not self.hand.tricks:
            return ("moves", move - 1)
        trick, position = divmod(move - 1, len(self.playing))
        return ("tricks", trick, self.people[seat] if trick in self.hand.columns else position)

    def trick_path(self, trick: int) -> Path:
        """Return the path to a trick, or to its first card if the hand is a list of moves."""
        first_card = (trick - 1) * len(self.playing)
        return ("tricks", trick - 1) if self.hand.tricks else ("moves", first_card)

    def finding_at(
        self, move: int, seat: Seat, fact: FindingFact, caveat: Caveat | None = None
    ) -> Finding:
        """Make a finding about the `move`th card, which `seat` played."""
        return Finding(fact, self.path(move, seat), move, caveat=caveat)


class Possibilities(NamedTuple):
    """The possibilities for the next move, when unknown cards leave it uncertain."""

    # Who may be next, and their legal cards if those are known.
    players: Mapping[Seat, Cards | None]
    # Each set of cards that may be face up, and what is then legal if that is known.
    face_up: Mapping[Cards, Cards | None]


class NextMove(NamedTuple):
    """Who is to act next in a hand in progress, and what they may do."""

    player: Seat | None  # None if an unknown card hides who won a trick
    legal: Cards | None
    action: Literal["play", "bid", "turn"] = "play"  # "turn" turns up the stock's top card
    unseen: Cards | None = None  # None until the cards are replayed
    order: Sequence[Seat] = ()  # who plays each card of this trick or turn, if that is known
    face_up: Cards = 0  # the cards that are certainly face up, in a fishing game
    possibilities: Possibilities | None = None


class Opening(NamedTuple):
    """What a game settles between the deal and the first card."""

    findings: Sequence[Finding] = ()
    holdings: BySeat | None = None  # if cards changed hands
    contract: Contract | None = None
    next: NextMove | None = None  # if the record stops before the play
    passed_out: bool = False  # True if everyone passed, so no card is played


class Trick:
    """A replayed trick. It is a plain class, as a replay makes many and NamedTuple is slower."""

    __slots__ = ("cards", "moves", "seats", "winner")

    def __init__(
        self, moves: Sequence[Move], seats: Sequence[Seat], cards: Cards, winner: Seat | None
    ) -> None:
        self.moves: Final = moves  # in order of play
        self.seats: Final = seats  # in order of play, including those still to play
        self.cards: Final = cards
        self.winner: Final = winner  # None while the trick is incomplete

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Trick) and self._parts() == other._parts()

    def __hash__(self) -> int:
        return hash(self._parts())

    def _parts(self) -> object:
        return self.moves, self.seats, self.cards, self.winner


class PlayedCard(NamedTuple):
    seat: Seat
    move: Move
    copy: Cards  # the physical card that was played, as a set of one
    taken: Cards = 0  # the cards captured, in a fishing game


class Play(NamedTuple):
    """What a hand's plays or its result show, up to the first contradiction."""

    findings: Sequence[Finding] = ()
    holdings: BySeat | None = None  # at the first card: as recorded, or as the plays prove
    over: bool = False  # True if the hand has reached its end
    next: NextMove | None = None
    piles: BySeat | None = None
    tricks: Sequence[Trick] = ()
    turns: Sequence[PlayedCard] = ()  # in a fishing game: hand card, stock card, ...
    counted: tuple[int, ...] | None = None  # each seat's points, if there are no piles
    has_unknown: bool = False  # if so, cards may be `UNKNOWN`, and the play may stop early

    @property
    def is_contradicted(self) -> bool:
        return first_contradiction(self.findings) is not None

    def cards(self) -> Sequence[PlayedCard]:
        """Every card replayed, in order."""
        return self.turns or [
            PlayedCard(seat, move, pick(move.card, trick.cards))
            for trick in self.tricks
            for seat, move in zip(trick.seats, trick.moves, strict=False)
        ]

    def moves(self) -> list[tuple[Seat, Move]]:
        """Every seat and move, in order. It is quicker than `cards`, as it ignores copies."""
        return [(turn.seat, turn.move) for turn in self.turns] or [
            pair for trick in self.tricks for pair in zip(trick.seats, trick.moves, strict=False)
        ]


class Transfer(NamedTuple):
    """A card that leaves its trick for another player's pile."""

    trick: int
    card: Card
    to: Seat
    sent_by: Card  # the card whose play caused the transfer


class Assumption(NamedTuple):
    """An assumption made at one trick, on which every later accusation depends."""

    trick: int
    caveat: Caveat


class Closing(NamedTuple):
    """What a game settles after the play, before the points are counted."""

    findings: Sequence[Finding] = ()
    transfer: Transfer | None = None
    teams: Teams | None = None  # if the play decides them
    assumption: Assumption | None = None


class Result(NamedTuple):
    """A judged hand, before it is scored."""

    table: Table
    play: Play
    teams: Teams | None
    findings: tuple[Finding, ...] = ()  # in order of play, without the contradiction
    contradiction: Finding | None = None
    transfer: Transfer | None = None
    piles: BySeat | None = None  # after any transfer
    points: tuple[int, ...] | None = None
    points_guessed: bool = False  # unknown cards leave the points uncertain, but not the scores
    unknown: Finding | None = None  # why unknown cards prevent a complete hand from being scored

    @property
    def played_out(self) -> bool:
        return self.play.over and self.contradiction is None

    @property
    def illegal(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.fact.kind == ILLEGAL]
