"""Slips of the pen, and cards that nobody remembers: what to ask the table about them."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from referee.facts import Contradiction, Face, Faces, Fact, Notice, Rounds
from referee.record import People, Person

# Unknown cards


@dataclass(frozen=True)
class CardInferred(Notice):
    code = "card_inferred"

    player: Person | None  # if it is sure
    card: Face
    takes: Faces
    only_takes: bool  # were unknown, and not the card
    because: Literal["only_fit", "fewest_illegal", "claimed", "same_score"]
    others: Faces  # that it could as well be


@dataclass(frozen=True)
class UnknownCard(Fact):
    round: Rounds
    player: Person | None  # if it is sure
    played: Face | None  # if only what it took is unknown
    cards: Faces  # that it could be


@dataclass(frozen=True)
class CardsUnknown(Contradiction):
    code = "cards_unknown"

    cause: Literal["scores_differ", "none_fits", "cut_short"]
    unknown: tuple[UnknownCard, ...] = ()
    claimed: bool = False  # whether scores are written down, which don't settle it


class CardNotYetKnown(Notice):
    code = "card_not_yet_known"


class FoulUnplaced(Notice):
    code = "illegal_play_unplaced"


class MayBeUnknown(Fact):
    """Said of a short trick that no repair fills."""


class OneWayOfSeveral(Fact):
    """Said of a finding whose details depend on what an unknown card was."""


# Slips, each worded as a question


class Slip(Fact):
    kind: ClassVar[str]


@dataclass(frozen=True)
class Swapped(Slip):
    kind = "swap"

    round: Rounds
    cards: Faces
    first: Person | None = None  # whose places they are in, if that tells them apart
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
    player: Person | None  # if it is sure
    written: Face
    meant: Face | None  # None if it could be any card not yet seen
    taken: bool  # and not played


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
    player: Person | None  # if it is sure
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
    """What putting a slip right would do."""

    illegal_plays: int  # that would be left
    claim: Literal["right", "wrong"] | None  # the scores written down, if that is news
    scores_change: bool


# Doubts


@dataclass(frozen=True)
class WhoOpened(Fact):
    """Asked where an accusation names someone only because the dealer or leader is assumed."""

    role: Literal["dealer", "leader"]
    assumed: Person


@dataclass(frozen=True)
class InEarlierHand(Fact):
    """Asked where a slip in the hand before would change who was to deal."""

    hand: int
    slip: Slip


class NotRuledOut(Fact):
    """Asked where the search for a slip was cut short."""


class NoSlipExplains(Fact):
    """Said of an accusation that only the order of the cards proves."""


@dataclass(frozen=True)
class SearchCutShort(Notice):
    code = "search_cut_short"

    search: Literal["unknown_cards", "repairs"]


FINDINGS = (CardInferred, CardsUnknown, CardNotYetKnown, FoulUnplaced, SearchCutShort)
