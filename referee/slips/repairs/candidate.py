"""A candidate repair, which each kind of slip proposes to the search."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from referee.facts.slips import Slip
from referee.record import Hand, Person
from referee.slips import written_moves
from referee.table import Result

Judge: TypeAlias = Callable[[Hand], Result]


class Candidate(NamedTuple):
    """A hand with one possible slip corrected, and the result of judging it."""

    id: str  # the repair's published id, such as "swap-7"
    slip: Callable[[], Slip]  # built lazily, as most candidates are discarded
    rarity: float  # roughly minus the log of the chance that a scorer makes this exact slip
    result: Result
    raises_doubt: bool = False  # whether it puts the illegal plays that it removes in doubt
    # Set for a slip that could explain almost any one illegal play. Such a slip is accepted only if
    # it explains two, or also corrects a wrong claim.
    is_weak: bool = False


def player_at(result: Result, index: int) -> Person | None:
    played = written_moves.as_played(result, index)
    return played and result.table.people[played[1]]
