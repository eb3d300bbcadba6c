"""What the referee decided."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.findings import NOTICE, Finding
from referee.record import Record, Seat
from referee.table import Line, Table

COMPLETE, IN_PROGRESS, UNSCORABLE = "complete", "in_progress", "unscorable"


class HandVerdict(NamedTuple):
    table: Table
    status: str
    totals: Sequence[int]
    scores: Sequence[int] | None = None
    breakdown: Sequence[Line] = ()
    counted: bool = True  # False after the match's end, where even adjustments do nothing


class Verdict(NamedTuple):
    record: Record
    hands: Sequence[HandVerdict]
    findings: Sequence[Finding]
    totals: Sequence[int]
    finished: bool

    @property
    def valid(self) -> bool:
        return all(finding.kind == NOTICE for finding in self.findings)

    @property
    def opening_totals(self) -> Sequence[int]:
        return self.hands[0].table.totals

    @property
    def winners(self) -> list[Seat]:
        best = max(self.totals)
        return [seat for seat, total in enumerate(self.totals) if self.finished and total == best]


def ranks(figures: Sequence[int]) -> list[tuple[int, int]]:
    """(rank, index) for each figure, best first. Ties share a rank and keep their order."""
    ranked: list[tuple[int, int]] = []
    order = sorted(range(len(figures)), key=figures.__getitem__, reverse=True)
    for place, index in enumerate(order, 1):
        tied = ranked and figures[ranked[-1][1]] == figures[index]
        ranked.append((ranked[-1][0] if tied else place, index))
    return ranked
