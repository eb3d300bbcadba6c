"""The verdict in two facts: what was wrong, and how the match stands."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from referee.facts import CONTRADICTION, ILLEGAL, MISMATCH, Fact
from referee.record import People
from referee.table import Finding
from referee.verdict import IN_PROGRESS, UNSCORABLE, Verdict

BREACH = "breach"  # of a rule that isn't about a card, such as whose deal it is
MOST_HANDS_NAMED = 5


class ResultsAddUp(Fact):
    """Nothing was wrong, and there were no plays to check."""


class NoIllegalPlay(Fact):
    """Nothing was wrong."""


@dataclass(frozen=True)
class Count(Fact):
    kind: str
    count: int


@dataclass(frozen=True)
class Faults(Fact):
    counts: tuple[Count, ...]


@dataclass(frozen=True)
class Won(Fact):
    winners: People
    total: int


@dataclass(frozen=True)
class Unscored(Fact):
    count: int
    hands: tuple[int, ...]  # empty if there are too many to name


@dataclass(frozen=True)
class Undecided(Fact):
    in_progress: int | None  # the hand's number
    leaders: People  # empty if all are level
    total: int


class NotBegun(Fact):
    """The record has no hands."""


class Ruling(NamedTuple):
    faults: ResultsAddUp | NoIllegalPlay | Faults | None  # None if there was nothing to check
    outcome: Won | Unscored | Undecided | NotBegun


def ruling(verdict: Verdict) -> Ruling:
    return Ruling(_faults(verdict), _outcome(verdict))


def _faults(verdict: Verdict) -> ResultsAddUp | NoIllegalPlay | Faults | None:
    if verdict.valid and not verdict.hands:
        return None
    if verdict.valid:
        evidence = {hand.result.table.evidence for hand in verdict.hands}
        return ResultsAddUp() if evidence <= {"result", "scores"} else NoIllegalPlay()
    found = Counter(map(_kind, verdict.findings))
    kinds = (ILLEGAL, BREACH, CONTRADICTION, MISMATCH)
    return Faults(tuple(Count(kind, found[kind]) for kind in kinds if found[kind]))


def _kind(finding: Finding) -> str:
    return BREACH if finding.fact.kind == ILLEGAL and not finding.is_foul else finding.fact.kind


def _outcome(verdict: Verdict) -> Won | Unscored | Undecided | NotBegun:
    if not verdict.hands:
        return NotBegun()
    leaders, last = verdict.leaders, verdict.hands[-1]
    best = verdict.totals[leaders[0]]
    if verdict.finished:
        return Won(leaders, best)
    if lost := [
        hand.number for hand in verdict.hands if hand.status == UNSCORABLE and hand.counted
    ]:
        return Unscored(len(lost), tuple(lost) if len(lost) <= MOST_HANDS_NAMED else ())
    all_level = len(leaders) == len(verdict.contenders)
    in_progress = last.number if last.status == IN_PROGRESS else None
    return Undecided(in_progress, () if all_level else leaders, best)
