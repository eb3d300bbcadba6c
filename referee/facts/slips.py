"""Facts about slips of the pen and unknown cards, most of them questions for the players."""

from typing import ClassVar, Literal

from referee.facts import Contradiction, Face, Faces, Fact, Illegal, Notice, Rounds
from referee.record import People, Person

# Unknown cards


class CardInferred(Notice):
    code = "card_inferred"

    player: Person | None  # None if uncertain
    card: Face
    takes: Faces
    only_takes: bool  # whether only the captured cards were unknown, and not the card played
    because: Literal["only_fit", "fewest_illegal", "claimed", "same_score"]
    others: Faces  # the other cards that would fit equally well


class UnknownCard(Fact):
    round: Rounds
    player: Person | None  # None if uncertain
    played: Face | None  # the card played, if only its captures are unknown
    cards: Faces  # the cards that the unknown card could be


class CardsUnknown(Contradiction):
    code = "cards_unknown"

    cause: Literal["scores_differ", "none_fits", "cut_short"]
    unknown: tuple[UnknownCard, ...] = ()
    claimed: bool = False  # True if scores are written down, but they don't identify the cards


class CardNotYetKnown(Notice):
    code = "card_not_yet_known"


class IllegalPlayUnplaced(Illegal):
    code = "illegal_play_unplaced"

    revoke: bool  # whether it is certain that the illegal play was a revoke


class MayBeUnknown(Fact):
    """A remark on a trick that lacks a card, when no repair can supply the card."""


class OneWayOfSeveral(Fact):
    """A remark on a finding whose details depend on what an unknown card was."""


# Slips, each worded as a question


class Slip(Fact):
    kind: ClassVar[str]


class Swapped(Slip):
    kind = "swap"

    round: Rounds
    cards: Faces
    first: Person | None = None  # the two players, if naming them helps to identify the cards
    second: Person | None = None


class InSeatOrder(Slip):
    kind = "seat_order"

    order: People
    dealer: Person | None = None  # if the repair names one
    leader: Person | None = None


class InPlayOrder(Slip):
    kind = "play_order"


class OtherDealer(Slip):
    kind = "dealer"

    dealer: Person


class OtherLeader(Slip):
    kind = "leader"

    leader: Person


class Mistype(Fact):
    round: Rounds
    player: Person | None  # None if uncertain
    written: Face
    meant: Face | None  # None if it could be any card not yet seen
    taken: bool  # whether the card was captured, and not played


class Mistyped(Slip):
    kind = "mistyped"

    mistypes: tuple[Mistype, ...]


class TwoMistyped(Mistyped):
    kind = "two_mistyped"


class CaptureLeftOut(Slip):
    kind = "left_out"

    round: Rounds
    card: Face
    takes: Faces


class LeftOut(Slip):
    kind = "left_out"

    round: Rounds
    player: Person | None  # None if uncertain
    card: Face | None  # None if it could be any card not yet seen
    after: Face | None  # the card written before it in its round
    from_stock: bool


class OtherSeating(Slip):
    kind = "seating"

    order: People


class FigureSlip(Slip):
    """A slip in one figure of a result. A subclass gives the `kind`."""

    owners: People  # one player, or two fixed partners
    written: int
    meant: int
    for_side: bool  # whether the figure is for the whole of the owner's side


class WrongSign(FigureSlip):
    kind = "sign"


class DigitsSwapped(FigureSlip):
    kind = "digits"


class WrongFigure(FigureSlip):
    kind = "figure"


class Advice(Fact):
    """What the likeliest one-card repair would do."""

    round: Rounds
    player: Person | None  # given only if the round alone doesn't identify the card
    replace: Face
    by: Face
    all_legal: bool  # whether the repaired hand has no illegal play
    others: int  # how many other one-card repairs there are


class Outcome(Fact):
    """What correcting a slip would do."""

    illegal_plays: int  # how many would remain
    # Whether the written scores would then be right. None unless they were wrong or unchecked.
    claim: Literal["right", "wrong"] | None
    scores_change: bool


class SeatingOutcome(Outcome):
    """Its `illegal_plays` counts only the deals and the cards that would be out of turn."""


class FigureOutcome(Outcome):
    """Its `claim` is about the changed figure's player alone."""


class CarriedOutcome(FigureOutcome):
    """The wrong figure was carried into the later rows of a sheet of running totals."""


# Doubts


class WhoOpened(Fact):
    """Asks who dealt or led, when an accusation depends on an assumed dealer or leader."""

    role: Literal["dealer", "leader"]
    assumed: Person


class InEarlierHand(Fact):
    """Asks about a slip in the previous hand, which would change who was due to deal."""

    hand: int
    slip: Slip


class NotRuledOut(Fact):
    """Says that a slip is still possible, because the search for one was cut short."""


class SearchCutShort(Notice):
    code = "search_cut_short"

    search: Literal["unknown_cards", "repairs"]


FINDINGS = (CardInferred, CardsUnknown, CardNotYetKnown, IllegalPlayUnplaced, SearchCutShort)
