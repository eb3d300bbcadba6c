"""Warnings about records that a league counts, but that someone should look at."""

from typing import ClassVar, Literal

from referee.facts import Fact


class LeagueWarning(Fact):
    code: ClassVar[str]


class PossibleDuplicate(LeagueWarning):
    """The record may repeat an earlier record, which the fields identify."""

    code = "possible_duplicate"

    index: int
    file: str | None
    match: int | None


class SimilarNames(LeagueWarning):
    code = "similar_names"

    one: str
    other: str
    id: str | None  # the id that one of the two names has


class SumsDisagree(LeagueWarning):
    code = "score_mismatch"

    first: str  # the first such finding, in words
    more: int  # how many more such findings there are


class ReadingUnconfirmed(LeagueWarning):
    """The file has an open question, but counts as an earlier release read it."""

    code = "reading_unconfirmed"


class OneTable(LeagueWarning):
    """An alias or an id would merge these players, who sat at the same table."""

    code = "same_table"

    names: tuple[str, ...]


class DateAssumed(LeagueWarning):
    code = "date_assumed"

    written: str
    taken: str | None  # the date that was used in place of `written`
    cause: Literal["unread", "year"]


class DateInDoubt(LeagueWarning):
    code = "date_assumed"

    written: str
    days: tuple[str, ...]  # the days that it could be
