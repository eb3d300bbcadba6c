"""The reasons for leaving a readable record out of a league."""

from referee.facts import Fact


class OtherGame(Fact):
    game: str
    league: str


class StillInPlay(Fact):
    hand: int


class NotRedealt(Fact):
    hand: int


class Duplicate(Fact):
    """The record repeats an earlier record, which the fields identify."""

    index: int
    file: str | None
    match: int | None  # the match's number, if the file has several


class KnownCopy(Fact):
    """The director has said that the record is a copy of another."""
