"""The notices that result from a director's waivers."""

from referee.facts import FindingFact, Notice
from referee.record import Person


class Waived(Notice):
    code = "finding_waived"

    player: Person | None
    reason: str
    was: str  # the code of the withdrawn finding
    finding: FindingFact


class WaiverUnused(Notice):
    code = "waiver_unused"

    reason: str


FINDINGS = (Waived, WaiverUnused)
