"""The notices that result from a director's waivers."""

from dataclasses import dataclass

from referee.facts import FindingFact, Notice
from referee.record import Person


@dataclass(frozen=True)
class Waived(Notice):
    code = "finding_waived"

    player: Person | None
    reason: str
    was: str  # the code of the withdrawn finding
    finding: FindingFact


@dataclass(frozen=True)
class WaiverUnused(Notice):
    code = "waiver_unused"

    reason: str


FINDINGS = (Waived, WaiverUnused)
