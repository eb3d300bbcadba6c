"""What someone should look at, in a table that counts it all the same."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from referee.facts import Fact


class LeagueWarning(Fact):
    code: ClassVar[str]


@dataclass(frozen=True)
class PossibleDuplicate(LeagueWarning):
    """Of this earlier record."""

    code = "possible_duplicate"

    index: int
    file: str | None
    match: int | None


@dataclass(frozen=True)
class SimilarNames(LeagueWarning):
    code = "similar_names"

    one: str
    other: str
    id: str | None  # that one of them has


@dataclass(frozen=True)
class SumsDisagree(LeagueWarning):
    code = "score_mismatch"

    first: str  # the first such finding, in words
    more: int


@dataclass(frozen=True)
class OneTable(LeagueWarning):
    """An alias or an id would make one player of these."""

    code = "same_table"

    names: tuple[str, ...]


@dataclass(frozen=True)
class DateAssumed(LeagueWarning):
    code = "date_assumed"

    written: str
    taken: str | None
    cause: Literal["unread", "order", "year"]
