"""What each kind of slip gives the search: a hand as it may have been meant, judged."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from referee.facts.slips import Slip
from referee.record import Hand, Person
from referee.slips import writing
from referee.table import Result

Judge: TypeAlias = Callable[[Hand], Result]


class Trial(NamedTuple):
    """One slip put right, and what the referee makes of the hand then."""

    id: str
    slip: Callable[[], Slip]  # put off, as most trials are thrown away
    rarity: float  # minus the log of how often a scribe makes this very slip, roughly
    result: Result
    is_excuse: bool = False  # for an illegal play that it removes
    # It could explain almost any one illegal play, so it must explain two, or a wrong claim too.
    needs_more: bool = False


def player_at(result: Result, place: int) -> Person | None:
    found = writing.as_played(result, place)
    return found and result.table.people[found[1]]
