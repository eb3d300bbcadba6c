"""Why a record that can be read is left out of a league."""

from dataclasses import dataclass

from referee.facts import Fact


@dataclass(frozen=True)
class OtherGame(Fact):
    game: str
    league: str


@dataclass(frozen=True)
class StillInPlay(Fact):
    hand: int


@dataclass(frozen=True)
class NotRedealt(Fact):
    hand: int


@dataclass(frozen=True)
class Duplicate(Fact):
    """Of this earlier record."""

    index: int
    file: str | None
    match: int | None  # if the file has several
