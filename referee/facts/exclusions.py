"""The reasons for leaving a readable record out of a league."""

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
    """The record repeats an earlier record, which the fields identify."""

    index: int
    file: str | None
    match: int | None  # the match's number, if the file has several
