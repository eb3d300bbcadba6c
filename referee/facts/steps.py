"""The events that a step of a replay can show."""

from typing import ClassVar

from referee.facts import Face, Faces, Fact
from referee.record import Person


class Event(Fact):
    action: ClassVar[str]  # how a viewer moves the cards

    player: Person


class Leads(Event):
    action = "play"

    card: Face
    declared: str | None


class Plays(Event):
    action = "play"

    card: Face


class WinsTrick(Event):
    action = "take"


class GetsBack(Event):
    action = "return"

    card: Face
    sent_by: Face


class Draws(Event):
    action = "draw"

    card: Face | None


class TakesLayout(Event):
    action = "take"

    cards: Faces


class TurnsUp(Event):
    action = "turn"

    card: Face


class Captures(Event):
    action = "take"

    card: Face
    takes: Faces
