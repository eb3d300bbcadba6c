"""Summarise a verdict: what to ask the players, what was wrong, and how the match stands."""

from collections import Counter
from typing import NamedTuple

from referee.facts import CONTRADICTION, ILLEGAL, MISMATCH, Fact
from referee.facts.appeals import Waived
from referee.facts.slips import CardsUnknown, Slip
from referee.record import People
from referee.table import Finding
from referee.verdict import IN_PROGRESS, UNSCORABLE, Verdict

BREACH = "breach"  # a broken rule that isn't about a card, such as whose deal it is
DOUBTFUL, UNKNOWN = "doubtful", "unknown"  # a doubtful illegal play, and a hand with unknown cards
MAX_HANDS_NAMED = 5


class Question(Fact):
    """The first thing to ask the players, before anyone is accused."""

    hand: int | None  # None if the record has only one hand
    asked: tuple[Fact, ...]
    others: int  # how many more questions there are


class ResultsAddUp(Fact):
    """Nothing was wrong, and there were no plays to check."""


class NoIllegalPlay(Fact):
    """Nothing was wrong."""


class Count(Fact):
    kind: str
    count: int


class Faults(Fact):
    counts: tuple[Count, ...]
    in_doubt: bool


class CouldClear(Fact):
    """A slip that would remove a hand's illegal plays, though they are not marked doubtful."""

    hand: int
    slip: Slip


class Withdrawn(Fact):
    count: int


class Unlisted(Fact):
    """There are more findings than a verdict lists."""

    listed: int


class Won(Fact):
    winners: People
    total: int


class Unscored(Fact):
    count: int
    hands: tuple[int, ...]  # empty if there are too many to name


class Undecided(Fact):
    in_progress: int | None  # the number of the hand being played
    leaders: People  # empty if all are level
    total: int


class NotBegun(Fact):
    """The record has no hands."""


class Ruling(NamedTuple):
    question: Question | None
    faults: ResultsAddUp | NoIllegalPlay | Faults | None  # None if there was nothing to check
    could_clear: CouldClear | None
    withdrawn: Withdrawn | None
    outcome: Won | Unscored | Undecided | NotBegun


def ruling(verdict: Verdict) -> Ruling:
    waived = sum([isinstance(finding.fact, Waived) for finding in verdict.findings])
    question, faults, could_clear = _question(verdict), _faults(verdict), _could_clear(verdict)
    withdrawn = Withdrawn(waived) if waived else None
    return Ruling(question, faults, could_clear, withdrawn, _outcome(verdict))


def _could_clear(verdict: Verdict) -> CouldClear | None:
    for finding in verdict.findings:
        if finding.is_illegal_play and not finding.doubt:
            judged = verdict.hands[finding.hand_index]
            for repair in judged.repairs[:1]:  # only the likeliest repair
                if not repair.outcome.illegal_plays:
                    return CouldClear(judged.number, repair.slip)
    return None


def _question(verdict: Verdict) -> Question | None:
    findings = verdict.findings
    doubts = [(finding.hand, finding.doubt.question) for finding in findings if finding.doubt]
    if not doubts:
        return None
    hand, asked = doubts[0]
    return Question(hand if len(verdict.hands) > 1 else None, asked, len(set(doubts)) - 1)


def _faults(verdict: Verdict) -> ResultsAddUp | NoIllegalPlay | Faults | None:
    if verdict.valid and not verdict.hands:
        return None
    if verdict.valid:
        evidence = {hand.result.table.evidence for hand in verdict.hands}
        return ResultsAddUp() if evidence <= {"result", "scores"} else NoIllegalPlay()
    by_kind = Counter(map(_counted_as, verdict.findings))
    kinds = (ILLEGAL, DOUBTFUL, BREACH, CONTRADICTION, UNKNOWN, MISMATCH)
    counts = tuple(Count(kind, by_kind[kind]) for kind in kinds if by_kind[kind])
    return Faults(counts, in_doubt=DOUBTFUL in by_kind)


def _counted_as(finding: Finding) -> str:
    if finding.doubt:
        return DOUBTFUL
    if isinstance(finding.fact, CardsUnknown):
        return UNKNOWN
    kind = finding.fact.kind
    return BREACH if kind == ILLEGAL and not finding.is_illegal_play else kind


def _outcome(verdict: Verdict) -> Won | Unscored | Undecided | NotBegun:
    if not verdict.hands:
        return NotBegun()
    leaders, last = verdict.leaders, verdict.hands[-1]
    best = verdict.totals[leaders[0]]
    if verdict.finished:
        return Won(leaders, best)
    unscored = [hand.number for hand in verdict.hands if hand.status == UNSCORABLE and hand.counted]
    if unscored:
        return Unscored(len(unscored), tuple(unscored) if len(unscored) <= MAX_HANDS_NAMED else ())
    all_level = len(leaders) == len(verdict.contenders)
    in_progress = last.number if last.status == IN_PROGRESS else None
    return Undecided(in_progress, () if all_level else leaders, best)
