"""Facts about slips of the pen and unknown cards, most of them questions for the players."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from referee.facts import Contradiction, Face, Faces, Fact, Notice, Rounds
from referee.record import People, Person

# Unknown cards


@dataclass(frozen=True)
class CardInferred(Notice):
    code = "card_inferred"

    player: Person | None  # None if uncertain
    card: Face
    takes: Faces
    only_takes: bool  # whether only the captured cards were unknown, and not the card played
    because: Literal["only_fit", "fewest_illegal", "claimed", "same_score"]
    others: Faces  # the other cards that would fit equally well


@dataclass(frozen=True)
class UnknownCard(Fact):
    round: Rounds
    player: Person | None  # None if uncertain
    played: Face | None  # the card played, if only its captures are unknown
    cards: Faces  # the cards that the unknown card could be


@dataclass(frozen=True)
class CardsUnknown(Contradiction):
    code = "cards_unknown"

    cause: Literal["scores_differ", "none_fits", "cut_short"]
    unknown: tuple[UnknownCard, ...] = ()
    claimed: bool = False  # whether scores are written down, though they don't settle the cards


class CardNotYetKnown(Notice):
    code = "card_not_yet_known"


class FoulUnplaced(Notice):
    code = "illegal_play_unplaced"


class MayBeUnknown(Fact):
    """A remark on a trick that lacks a card, when no repair can supply the card."""


class OneWayOfSeveral(Fact):
    """A remark on a finding whose details depend on what an unknown card was."""


# Slips, each worded as a question


class Slip(Fact):
    kind: ClassVar[str]


@dataclass(frozen=True)
class Swapped(Slip):
    kind = "swap"

    round: Rounds
    cards: Faces
    first: Person | None = None  # the two players, if naming them helps to identify the cards
    second: Person | None = None


@dataclass(frozen=True)
class InSeatOrder(Slip):
    kind = "seat_order"

    order: People
    dealer: Person | None = None  # if the repair names one
    leader: Person | None = None


class InPlayOrder(Slip):
    kind = "play_order"


@dataclass(frozen=True)
class OtherDealer(Slip):
    kind = "dealer"

    dealer: Person


@dataclass(frozen=True)
class OtherLeader(Slip):
    kind = "leader"

    leader: Person


@dataclass(frozen=True)
class Mistype(Fact):
    round: Rounds
    player: Person | None  # None if uncertain
    written: Face
    meant: Face | None  # None if it could be any card not yet seen
    taken: bool  # whether the card was captured, and not played


@dataclass(frozen=True)
class Mistyped(Slip):
    kind = "mistyped"

    mistypes: tuple[Mistype, ...]


class TwoMistyped(Mistyped):
    kind = "two_mistyped"


@dataclass(frozen=True)
class CaptureLeftOut(Slip):
    kind = "left_out"

    round: Rounds
    card: Face
    takes: Faces


@dataclass(frozen=True)
class LeftOut(Slip):
    kind = "left_out"

    round: Rounds
    player: Person | None  # None if uncertain
    card: Face | None  # None if it could be any card not yet seen
    after: Face | None  # the card written before it in its round
    from_stock: bool


@dataclass(frozen=True)
class Advice(Fact):
    """What the likeliest one-card repair would do."""

    round: Rounds
    player: Person | None  # if the round alone doesn't say which card is meant
    replace: Face
    by: Face
    all_legal: bool
    others: int


@dataclass(frozen=True)
class Outcome(Fact):
    """What correcting a slip would do."""

    illegal_plays: int  # how many would remain
    # Whether wrong or unchecked written scores would then be right.
    claim: Literal["right", "wrong"] | None
    scores_change: bool


# Doubts


@dataclass(frozen=True)
class WhoOpened(Fact):
    """Asks who dealt or led, when an accusation depends on an assumed dealer or leader."""

    role: Literal["dealer", "leader"]
    assumed: Person


@dataclass(frozen=True)
class InEarlierHand(Fact):
    """Asks about a slip in the previous hand, which would change who was due to deal."""

    hand: int
    slip: Slip


class NotRuledOut(Fact):
    """Says that a slip is still possible, because the search for one was cut short."""


class NoSlipExplains(Fact):
    """Says that no slip explains an accusation that only the order of the cards proves."""


@dataclass(frozen=True)
class SearchCutShort(Notice):
    code = "search_cut_short"

    search: Literal["unknown_cards", "repairs"]


FINDINGS = (CardInferred, CardsUnknown, CardNotYetKnown, FoulUnplaced, SearchCutShort)
