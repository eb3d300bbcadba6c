"""The reasons that any game may give for a line in a score's breakdown."""

from dataclasses import dataclass

from referee.facts import Face, Fact, Reason
from referee.record import Person


@dataclass(frozen=True)
class Priced(Fact):
    card: Face
    value: int


@dataclass(frozen=True)
class CardsCaptured(Reason):
    code = "cards_captured"

    player: Person
    cards: tuple[Priced, ...]


@dataclass(frozen=True)
class PointsCounted(Reason):
    code = "points_counted"

    player: Person
    points: int


@dataclass(frozen=True)
class Awarded(Reason):
    code = "awarded"

    player: Person
    points: int


@dataclass(frozen=True)
class ScoreWritten(Reason):
    code = "score_written"

    player: Person
    points: int
