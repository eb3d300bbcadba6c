"""What the referee decided."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from referee.cards import Card, Cards
from referee.facts import NOTICE, Reason
from referee.facts.slips import Outcome, Slip
from referee.facts.steps import Event
from referee.ranking import Ranking
from referee.record import Hand, People, Person, Record, Seat, Totals
from referee.table import Finding, Result

COMPLETE, IN_PROGRESS, UNSCORABLE, VOID = "complete", "in_progress", "unscorable", "void"


class Line(NamedTuple):
    """One line of a score's working."""

    seat: Seat
    points: int
    reason: Reason
    cards: Cards = 0


class Step(NamedTuple):
    """One step of a replay, which moves cards about, so that a viewer needs no rules."""

    event: Event
    cards: Sequence[Card]  # empty for the draw of an unknown card
    round: int
    move: int | None = None
    legal: Cards | None = None


class Repair(NamedTuple):
    """One slip of the pen, put right."""

    id: str
    slip: Slip
    outcome: Outcome
    hand: Hand
    scores: Sequence[int] | None


class HandVerdict(NamedTuple):
    result: Result
    status: str
    totals: Totals  # after the hand
    scores: Sequence[int] | None = None  # by seat, and then the bystanders
    breakdown: Sequence[Line] = ()
    counted: bool = True  # False after the match's end, where even adjustments do nothing
    repairs: Sequence[Repair] = ()  # likeliest first, with those too unlikely to be listed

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
    ended: bool  # it has reached its set end, so that no further hand would count

    @property
    def valid(self) -> bool:
        return not [finding for finding in self.findings if finding.fact.kind != NOTICE]

    @property
    def ranks(self) -> Mapping[Person, int]:
        """Best first."""
        return self.ranking.ranks(self.totals)

    @property
    def leaders(self) -> People:
        return tuple(self.ranking.leaders(self.contenders))

    @property
    def contenders(self) -> Totals:
        """A reserve who never came to the table can't lead."""
        record = self.record
        if len(record.opening.at_table) == len(record.people):
            return self.totals
        tables = [record.opening.at_table, *(hand.line_up.at_table for hand in record.hands)]
        came = set(record.start_totals or ()).union(record.opening.seat_of, *tables)
        return {person: total for person, total in self.totals.items() if person in came}

    @property
    def winners(self) -> People:
        return self.leaders if self.finished else ()
