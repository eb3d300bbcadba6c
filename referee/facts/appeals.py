"""A director's decision to withdraw a finding."""

from dataclasses import dataclass

from referee.facts import Found, Notice
from referee.record import Person


@dataclass(frozen=True)
class Waived(Notice):
    code = "finding_waived"

    player: Person | None
    reason: str
    was: str  # the finding's code
    finding: Found


@dataclass(frozen=True)
class WaiverUnused(Notice):
    code = "waiver_unused"

    reason: str


FINDINGS = (Waived, WaiverUnused)
