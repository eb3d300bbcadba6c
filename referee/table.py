"""One hand on its way through the referee. Each stage reads these values, and makes new ones.

    Before + line-up + Hand -> Table -> Opening -> Play -> Closing -> Result

They are named tuples, as frozen dataclasses are slow to build.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final, Literal, NamedTuple, TypeAlias

from referee.cards import Card, Cards, Suit, pick
from referee.facts import CONTRADICTION, ILLEGAL, Face, Fact, Found, Illegal
from referee.facts.illegal import Caveat
from referee.record import Hand, LineUp, Move, Path, People, Person, Seat, Totals

BySeat: TypeAlias = tuple[Cards, ...]
Evidence: TypeAlias = Literal["deal", "plays", "result", "scores"]
Teams: TypeAlias = Sequence[Sequence[Seat]]


class Doubt(NamedTuple):
    """Why an accusation may be false."""

    cause: Literal["slip", "assumed", "earlier_hand", "cut_short"]
    question: tuple[Fact, ...]  # to ask the table, and what follows if it is so
    repair: str | None = None  # the id of the one that would remove it


class Finding(NamedTuple):
    """A fact, and its place. The rules give the place within the hand, and the match the rest."""

    fact: Found
    where: Path = ()
    move: int | None = None  # the count of cards played, from 1
    trick: int | None = None
    turn: int | None = None
    hand: int | None = None
    caveat: Caveat | None = None
    remarks: tuple[Fact, ...] = ()  # said after it
    doubt: Doubt | None = None

    @property
    def is_in_a_hand(self) -> bool:
        return self.where[:1] == ("hands",)

    @property
    def place(self) -> int:
        """Of its hand among the record's. A void hand and its redeal have one number."""
        return int(self.where[1])

    @property
    def is_foul(self) -> bool:
        """Whether this accuses someone over a card, as a slip of the pen could."""
        return isinstance(self.fact, Illegal) and self.fact.depends_on_cards

    @property
    def player(self) -> Person | None:
        return getattr(self.fact, "player", None)

    @property
    def card(self) -> Face | None:
        """That was played."""
        return getattr(self.fact, "card", None) or getattr(self.fact, "played", None)


def first_contradiction(findings: Iterable[Finding]) -> Finding | None:
    for finding in findings:
        if finding.fact.kind == CONTRADICTION:
            return finding
    return None


class Dealer(NamedTuple):
    """Whose deal it is, and how sure that is. Chairs count round `LineUp.at_table`."""

    chair: int
    known: bool = False  # an assumed dealer supports no accusation
    only: tuple[int, ...] = ()  # the chairs that alone may deal; empty if any may
    open: bool = False  # whoever plays first may show that another of them dealt


class Before(NamedTuple):
    """What the match so far hands on to a hand."""

    number: int
    due: Dealer
    trump: Suit | None  # of the last hand
    totals: Totals


class Contract(NamedTuple):
    bidder: Seat
    bid: int


class Table(NamedTuple):
    """The table as the first card is played."""

    people: People  # by seat, and then the bystanders
    line_up: LineUp
    hand: Hand
    before: Before
    dealt_by: Person
    dealer: Seat  # who has the dealer's part, as `dealt_by` may be out
    dealer_known: bool
    playing: tuple[Seat, ...]
    evidence: Evidence
    trump: Suit | None = None
    holdings: BySeat | None = None  # if the deal is recorded
    stock: tuple[Cards, ...] = ()  # a card each, top first, if it is recorded
    layout: Cards = 0
    contract: Contract | None = None

    @property
    def dealers_chair(self) -> int:
        return self.line_up.at_table.index(self.dealt_by)

    def who(self, seats: Iterable[Seat]) -> People:
        return tuple([self.people[seat] for seat in seats])

    def path(self, move: int, seat: Seat) -> Path:
        """Where in the hand the record has its `move`th card, which `seat` played."""
        if not self.hand.tricks:
            return ("moves", move - 1)
        trick, place = divmod(move - 1, len(self.playing))
        return ("tricks", trick, self.people[seat] if trick in self.hand.columns else place)

    def trick_path(self, trick: int) -> Path:
        """Where in the hand the record has a trick, or the first card of it."""
        first_card = (trick - 1) * len(self.playing)
        return ("tricks", trick - 1) if self.hand.tricks else ("moves", first_card)

    def at(self, move: int, seat: Seat, fact: Found, caveat: Caveat | None = None) -> Finding:
        """A finding about the `move`th card, which `seat` played."""
        return Finding(fact, self.path(move, seat), move, caveat=caveat)


class Perhaps(NamedTuple):
    """What unknown cards leave open about the next move."""

    # Who may be next, and their legal cards if those are known.
    players: Mapping[Seat, Cards | None]
    # Each set of cards that may be face up, and what is then legal if that is known.
    face_up: Mapping[Cards, Cards | None]


class Next(NamedTuple):
    player: Seat | None  # None if an unknown card hides who won a trick
    legal: Cards | None
    action: Literal["play", "bid", "turn"] = "play"  # "turn" is the top card of the stock
    unseen: Cards | None = None  # None until the cards are replayed
    order: Sequence[Seat] = ()  # who plays each card of this trick or turn, if that is known
    face_up: Cards = 0  # for certain, in a fishing game
    perhaps: Perhaps | None = None


class Opening(NamedTuple):
    """What a game settles between the deal and the first card."""

    findings: Sequence[Finding] = ()
    holdings: BySeat | None = None  # if cards changed hands
    contract: Contract | None = None
    next: Next | None = None  # if the record stops before the play
    passed_out: bool = False


class Trick:
    """A value too, but no NamedTuple: those are slow to make, and a replay makes many."""

    __slots__ = ("cards", "moves", "seats", "winner")

    def __init__(
        self, moves: Sequence[Move], seats: Sequence[Seat], cards: Cards, winner: Seat | None
    ) -> None:
        self.moves: Final = moves  # in order of play
        self.seats: Final = seats  # in order of play, with those still to play
        self.cards: Final = cards
        self.winner: Final = winner  # None while the trick is short

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Trick) and self._parts() == other._parts()

    def __hash__(self) -> int:
        return hash(self._parts())

    def _parts(self) -> object:
        return self.moves, self.seats, self.cards, self.winner


class Played(NamedTuple):
    """One card, as it was replayed."""

    seat: Seat
    move: Move
    copy: Cards
    taken: Cards = 0  # in a fishing game


class Play(NamedTuple):
    """What a hand's plays or its result show. They are followed up to any contradiction."""

    findings: Sequence[Finding] = ()
    holdings: BySeat | None = None  # at the first card: as recorded, or as the plays prove
    over: bool = False
    next: Next | None = None
    piles: BySeat | None = None
    tricks: Sequence[Trick] = ()
    turns: Sequence[Played] = ()  # of a fishing game: hand card, stock card, ...
    counted: tuple[int, ...] | None = None  # points, where there are no piles
    has_unknown: bool = False  # so its cards may be `UNKNOWN`, and stop before the record does

    def cards(self) -> Sequence[Played]:
        """Every card replayed, in order."""
        return self.turns or [
            Played(seat, move, pick(move.card, trick.cards))
            for trick in self.tricks
            for seat, move in zip(trick.seats, trick.moves, strict=False)
        ]

    def moves(self) -> list[tuple[Seat, Move]]:
        """As `cards`, but quicker, where it doesn't matter which copy each was."""
        return [(one.seat, one.move) for one in self.turns] or [
            one for trick in self.tricks for one in zip(trick.seats, trick.moves, strict=False)
        ]


class Transfer(NamedTuple):
    """A card that leaves its trick for another player's pile."""

    trick: int
    card: Card
    to: Seat
    sent_by: Card


class Proviso(NamedTuple):
    """An assumption that every accusation after a trick rests on."""

    trick: int
    caveat: Caveat


class Closing(NamedTuple):
    """What a game settles after the play, before the points are counted."""

    findings: Sequence[Finding] = ()
    transfer: Transfer | None = None
    teams: Teams | None = None  # if the play decides them
    proviso: Proviso | None = None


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
    points_guessed: bool = False  # unknown cards leave them open, though not the scores
    unknown: Finding | None = None  # why unknown cards leave a whole hand unscored

    @property
    def played_out(self) -> bool:
        return self.play.over and self.contradiction is None

    @property
    def illegal(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.fact.kind == ILLEGAL]
