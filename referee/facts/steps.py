"""The events that a step of a replay can show."""

from dataclasses import dataclass
from typing import ClassVar

from referee.facts import Face, Faces, Fact
from referee.record import Person


@dataclass(frozen=True)
class Event(Fact):
    action: ClassVar[str]  # how a viewer moves the cards

    player: Person


@dataclass(frozen=True)
class Leads(Event):
    action = "play"

    card: Face
    declared: str | None


@dataclass(frozen=True)
class Plays(Event):
    action = "play"

    card: Face


class WinsTrick(Event):
    action = "take"


@dataclass(frozen=True)
class GetsBack(Event):
    action = "return"

    card: Face
    sent_by: Face


@dataclass(frozen=True)
class Draws(Event):
    action = "draw"

    card: Face | None


@dataclass(frozen=True)
class TakesLayout(Event):
    action = "take"

    cards: Faces


@dataclass(frozen=True)
class TurnsUp(Event):
    action = "turn"

    card: Face


@dataclass(frozen=True)
class Captures(Event):
    action = "take"

    card: Face
    takes: Faces
