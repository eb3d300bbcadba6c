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
    is_counted: bool


class SimilarNames(LeagueWarning):
    code = "similar_names"

    one: str
    other: str
    id: str | None  # the id that one of the two names has


class SumsDisagree(LeagueWarning):
    code = "score_mismatch"

    first: object  # the first such finding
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


class DateMissing(LeagueWarning):
    code = "date_missing"

    others: int  # how many more undated matches were added on the same day


class HandUnscored(LeagueWarning):
    code = "hand_unscored"

    finding: object  # the contradiction


class MatchShort(LeagueWarning):
    code = "match_short"

    hands: int
    is_abandoned: bool  # whether it is marked as being played, but has had no hand for days


class TwoTables(LeagueWarning):
    """These players are also in another match of the same round, which the last fields identify."""

    code = "two_tables"

    names: tuple[str, ...]
    round: str
    file: str | None
    match: int | None


class DecisionUnplaced(LeagueWarning):
    code = "decision_unplaced"

    kind: str
    gone: str  # match, hand or player
    counts: bool


class AwardOutdated(LeagueWarning):
    code = "award_outdated"

    hand: int


class PenaltyTwice(LeagueWarning):
    """The table's record has a penalty that the director has also given."""

    code = "adjustment_repeated"

    player: str
    points: int


class VersionUnread(LeagueWarning):
    code = "version_unread"

    counted: int  # the version that counts in place of the latest


class PlayerUnknown(LeagueWarning):
    """The league has a roster, and this name isn't on it."""

    code = "player_unknown"

    name: str
    candidates: tuple[str, ...]  # the players whom it may mean


class PlayerUnclear(LeagueWarning):
    """In one match, this name may mean any of several people."""

    code = "player_unclear"

    name: str
    candidates: tuple[str, ...]


class SeatingDiffers(LeagueWarning):
    code = "seating_differs"

    absent: tuple[str, ...]  # those who were seated at the table, but aren't in its match


class ByeLapsed(LeagueWarning):
    code = "bye_lapsed"

    name: str
    round: int


class TurnsUneven(LeagueWarning):
    """With `hands_each`, the record says that the players didn't sit out equally often."""

    code = "turns_uneven"

    each: int
    names: tuple[str, ...]  # those who played fewer hands than that
