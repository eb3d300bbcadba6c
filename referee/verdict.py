"""The verdict on a match, and on each of its hands."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from referee.cards import Card, Cards
from referee.facts import NOTICE, Reason
from referee.facts.slips import Outcome, Slip
from referee.facts.steps import Event
from referee.ranking import Ranking
from referee.record import Adjustment, Hand, Path, People, Person, Record, Seat, Totals
from referee.table import Finding, Result

COMPLETE, IN_PROGRESS, UNSCORABLE, VOID = "complete", "in_progress", "unscorable", "void"


class ScoreLine(NamedTuple):
    """One line in the breakdown of a hand's score."""

    seat: Seat
    points: int
    reason: Reason
    cards: Cards = 0


class Step(NamedTuple):
    """One step of a replay. It says which cards move, so that a viewer needs no rules."""

    event: Event
    cards: Sequence[Card]  # empty for the draw of an unknown card
    round: int
    move: int | None = None
    legal: Cards | None = None


class Repair(NamedTuple):
    """A correction of one slip of the pen, with the hand and the scores that it gives."""

    id: str
    slip: Slip
    outcome: Outcome
    hand: Hand
    scores: Sequence[int] | None
    # A running total is part of two hands' scores. This is the later hand, with its index.
    later: tuple[int, Hand] | None = None


class Penalty(NamedTuple):
    """What the house rules take from a player for one revoke."""

    seat: Seat
    points: int  # negative
    trick: int
    where: Path  # the finding's place within the hand
    is_waived: bool
    written_at: int | None = None  # the index of the hand's own adjustment for it, if it has one

    @property
    def is_written(self) -> bool:
        return self.written_at is not None

    @property
    def change(self) -> Adjustment | None:
        """What to add to the record's adjustments: the penalty, nothing, or the penalty back."""
        if self.is_waived != self.is_written:
            return None
        return Adjustment(self.seat, -self.points if self.is_waived else self.points)


class HandVerdict(NamedTuple):
    result: Result
    status: str
    totals: Totals  # after the hand
    scores: Sequence[int] | None = None  # by seat, and then the bystanders
    breakdown: Sequence[ScoreLine] = ()
    counted: bool = True  # False after the match's end, where even adjustments do nothing
    repairs: Sequence[Repair] = ()  # likeliest first, including any too unlikely to be listed
    penalties: Sequence[Penalty] = ()

    @property
    def number(self) -> int:
        return self.result.table.before.number


class Verdict(NamedTuple):
    record: Record
    hands: Sequence[HandVerdict]
    findings: Sequence[Finding]
    opening_totals: Totals
    totals: Totals
    ranking: Ranking
    finished: bool
    ended: bool  # the match has reached its set end, so no further hand would count

    @property
    def valid(self) -> bool:
        return not [finding for finding in self.findings if finding.fact.kind != NOTICE]

    @property
    def ranks(self) -> Mapping[Person, int]:
        """Each person's rank, best first."""
        return self.ranking.ranks(self.totals)

    @property
    def leaders(self) -> People:
        return tuple(self.ranking.leaders(self.contenders))

    @property
    def contenders(self) -> Totals:
        """The totals of those who can lead, which leaves out a reserve who never came."""
        record = self.record
        if len(record.opening.at_table) == len(record.people):
            return self.totals
        line_ups = [record.opening.at_table, *(hand.line_up.at_table for hand in record.hands)]
        attended = set(record.start_totals or ()).union(record.opening.seat_of, *line_ups)
        attended.update(record.totals or ())
        return {person: total for person, total in self.totals.items() if person in attended}

    @property
    def winners(self) -> People:
        return self.leaders if self.finished else ()
