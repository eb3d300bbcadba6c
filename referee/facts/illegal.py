"""Findings of illegal plays and bids that apply to any game, or to a family of games."""

from typing import Literal

from referee.facts import Face, Faces, Fact, Illegal
from referee.record import People, Person


class Caveat(Fact):
    """An assumption behind an accusation. If it is wrong, a legal play can look illegal."""

    assumes: Literal["order", "leader", "equal_cards"]
    leaders: People = ()  # who may lead, if the leader is what was assumed


class Held(Fact):
    card: Face
    trick: int | None  # the later trick in which it was played, which proves that it was held


class BrokenDuty(Illegal):
    """A card that a `Duty` didn't allow. A subclass need only give its code."""

    player: Person
    card: Face
    trick: int
    legal: Faces
    held: tuple[Held, ...]  # the legal cards again, each with the proof that it was held
    lead: str | None
    rule: str | None


class Revoke(BrokenDuty):
    code = "must_follow_suit"


class RevokeImplied(Illegal):
    """A revoke that is proved although the cards drawn from the stock are not recorded."""

    code = "revoke_implied"

    player: Person
    played: Face
    trick: int
    lead: str | None
    rule: str | None
    dealt: Faces  # cards in the player's deal that made the play illegal
    later: tuple[Held, ...]  # otherwise, such cards that the player played later
    earlier: tuple[int, ...]  # earlier failures to follow, by trick, if the proof needs them
    draws: int  # how many draws were left after the first of all these tricks


REVOKES = (BrokenDuty, RevokeImplied)


class RevokeCost(Fact):
    """A remark on a revoke for which the house rules take points."""

    points: int


class OutOfTurn(Illegal):
    code = "out_of_turn"

    player: Person
    card: Face | None
    due: People  # whose turn it was
    opening: bool = False  # whether this is the hand's first card
    dealer: Person | None = None  # if the deal decides who opens
    dealer_named: bool = False


class MissedCapture(Illegal):
    code = "missed_capture"

    player: Person
    card: Face
    legal: Faces
    count: int  # how many of the `legal` cards had to be captured


class InvalidCapture(Illegal):
    code = "invalid_capture"

    player: Person
    card: Face
    taken: Faces
    legal: Faces
    count: int
    rule: str


class CouldTake(Fact):
    card: Face
    takes: Faces


class CaptureWithheld(Illegal):
    code = "must_play_capture"

    player: Person
    card: Face
    legal: Faces
    captures: tuple[CouldTake, ...]


class IllegalBid(Illegal):
    depends_on_cards = False

    player: Person
    bid: int


class BidTooLow(IllegalBid):
    code = "bid_too_low"

    lowest: int
    to_beat: int | None = None
    rival: Person | None = None  # who bid `to_beat`


class BidTooHigh(IllegalBid):
    code = "bid_too_high"

    highest: int


class BidOffStep(IllegalBid):
    code = "bid_off_step"

    step: int


class BidAfterPass(IllegalBid):
    code = "bid_after_pass"


class WrongDealer(Illegal):
    code = "wrong_dealer"
    depends_on_cards = False

    player: Person
    due: People
    due_is_out: bool = False  # True if the rightful dealer sits this hand out
