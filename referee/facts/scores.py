"""The reasons that any game may give for a line in a score's breakdown."""

from referee.facts import Face, Fact, Reason
from referee.record import Person


class Priced(Fact):
    card: Face
    value: int


class CardsCaptured(Reason):
    code = "cards_captured"

    player: Person
    cards: tuple[Priced, ...]


class RevokePenaltyReason(Reason):
    """The reason for a penalty that the house rules give."""

    code = "revoke_penalty"

    trick: int
    is_waived: bool  # if so, a penalty that the record has is given back


class GivenPoints(Reason):
    """Points that the record gives for a player, which weren't worked out from cards."""

    player: Person
    points: int


class PointsCounted(GivenPoints):
    code = "points_counted"


class Awarded(GivenPoints):
    code = "awarded"


class ScoreWritten(GivenPoints):
    code = "score_written"
