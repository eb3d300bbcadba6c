"""Summarise a verdict: what to ask the players, what was wrong, and how the match stands."""

from collections import Counter
from typing import NamedTuple

from referee import games
from referee.facts import CONTRADICTION, ILLEGAL, MISMATCH, Fact
from referee.facts.appeals import Waived
from referee.facts.illegal import WrongDealer
from referee.facts.slips import CardsUnknown, IllegalPlayUnplaced, OtherSeating, Slip
from referee.record import People
from referee.table import Finding
from referee.unchecked import MAX_HANDS_NAMED, Unchecked, unchecked
from referee.verdict import IN_PROGRESS, UNSCORABLE, Verdict

BREACH = "breach"  # a broken rule that isn't about a card, such as whose deal it is
DOUBTFUL, UNKNOWN = "doubtful", "unknown"  # a doubtful illegal play, and a hand with unknown cards
DOUBTFUL_DEAL = "doubtful_deal"  # a deal out of turn that another seating order would explain


class Question(Fact):
    """The first thing to ask the players, before anyone is accused."""

    hand: int | None  # None if the record has only one hand, or the question is about the seats
    asked: tuple[Fact, ...]
    others: int  # how many more questions there are


class AskFirst(Fact):
    """Stands for the questions in a summary, which leaves them to the findings."""

    count: int


class ResultsAddUp(Fact):
    """Nothing was wrong, and there were no plays to check."""


class NoIllegalPlay(Fact):
    """Nothing was wrong."""

    partial: bool  # True if some of the play couldn't be checked


class Count(Fact):
    kind: str
    count: int


class Faults(Fact):
    counts: tuple[Count, ...]
    in_doubt: bool


class Unplaced(Fact):
    """Someone played illegally, but unknown cards hide who."""

    hands: tuple[int, ...]  # the first few such hands
    revoke: bool  # whether each of these illegal plays was a revoke


class Limits(Fact):
    """What couldn't be checked."""

    unchecked: tuple[Unchecked, ...]


class CouldClear(Fact):
    """A slip that would remove a hand's illegal plays, though they are not marked doubtful."""

    hand: int
    slip: Slip | None  # None in a summary, which leaves it to the hand's repairs


class Withdrawn(Fact):
    count: int


class Unlisted(Fact):
    """There are more findings than a verdict lists."""

    listed: int


class Pairs(Fact):
    """Who are partners, in a game of fixed pairs. Every score depends on it."""

    pairs: tuple["Pair", ...]


class Pair(Fact):
    first: str
    second: str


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
    unplaced: Unplaced | None
    could_clear: CouldClear | None
    withdrawn: Withdrawn | None
    pairs: Pairs | None
    outcome: Won | Unscored | Undecided | NotBegun
    limits: Limits | None

    def in_brief(self) -> tuple[Fact | None, ...]:
        """The ruling without what a verdict says elsewhere: its questions, slips and limits."""
        ask_first = AskFirst(self.question.others + 1) if self.question else None
        could_clear = CouldClear(self.could_clear.hand, None) if self.could_clear else None
        found = self.faults, self.unplaced, could_clear, self.withdrawn
        return ask_first, *found, self.pairs, self.outcome


def ruling(verdict: Verdict) -> Ruling:
    waived = sum([isinstance(finding.fact, Waived) for finding in verdict.findings])
    gaps = unchecked(verdict)
    return Ruling(
        _question(verdict),
        _faults(verdict, partial=any(gap.code != "totals" for gap in gaps)),
        _unplaced(verdict),
        _could_clear(verdict),
        Withdrawn(waived) if waived else None,
        _pairs(verdict),
        _outcome(verdict),
        Limits(gaps) if gaps else None,
    )


def _pairs(verdict: Verdict) -> Pairs | None:
    people, seats = verdict.record.opening.people, games.played_in(verdict.record).pairs
    return Pairs(tuple(Pair(people[one], people[other]) for one, other in seats)) if seats else None


def _unplaced(verdict: Verdict) -> Unplaced | None:
    is_revoke_by_hand = {
        finding.hand or 0: finding.fact.revoke
        for finding in verdict.findings
        if isinstance(finding.fact, IllegalPlayUnplaced)
    }
    hands = tuple(is_revoke_by_hand)[:MAX_HANDS_NAMED]
    return Unplaced(hands, all(is_revoke_by_hand.values())) if hands else None


def _could_clear(verdict: Verdict) -> CouldClear | None:
    for finding in verdict.findings:
        if finding.is_illegal_play and not finding.doubt:
            judged = verdict.hands[finding.hand_index]
            for repair in judged.repairs[:1]:  # only the likeliest repair
                if not repair.outcome.illegal_plays and not isinstance(repair.slip, OtherSeating):
                    return CouldClear(judged.number, repair.slip)
    return None


def _question(verdict: Verdict) -> Question | None:
    findings = verdict.findings
    doubts = [
        (doubt.repair_hand or finding.hand, doubt.question)
        for finding in findings
        if (doubt := finding.doubt)
    ]
    if not doubts:
        return None
    hand, asked = doubts[0]
    names_hand = len(verdict.hands) > 1 and not isinstance(asked[0], OtherSeating)
    return Question(hand if names_hand else None, asked, len(set(doubts)) - 1)


def _faults(verdict: Verdict, partial: bool) -> ResultsAddUp | NoIllegalPlay | Faults | None:
    if verdict.valid and not verdict.hands:
        return None
    if verdict.valid:
        evidence = {hand.result.table.evidence for hand in verdict.hands}
        return ResultsAddUp() if evidence <= {"result", "scores"} else NoIllegalPlay(partial)
    by_kind = Counter(map(_counted_as, verdict.findings))
    kinds = (ILLEGAL, DOUBTFUL, DOUBTFUL_DEAL, BREACH, CONTRADICTION, UNKNOWN, MISMATCH)
    counts = tuple(Count(kind, by_kind[kind]) for kind in kinds if by_kind[kind])
    return Faults(counts, in_doubt=DOUBTFUL in by_kind or DOUBTFUL_DEAL in by_kind)


def _counted_as(finding: Finding) -> str:
    if finding.doubt:
        return DOUBTFUL_DEAL if isinstance(finding.fact, WrongDealer) else DOUBTFUL
    if isinstance(finding.fact, CardsUnknown):
        return UNKNOWN
    kind = finding.fact.kind
    return BREACH if kind == ILLEGAL and not finding.is_illegal_play else kind


def _outcome(verdict: Verdict) -> Won | Unscored | Undecided | NotBegun:
    if not verdict.hands and not verdict.finished:
        return NotBegun()
    leaders = verdict.leaders
    best = verdict.totals[leaders[0]]
    if verdict.finished:
        return Won(leaders, best)
    unscored = [hand.number for hand in verdict.hands if hand.status == UNSCORABLE and hand.counted]
    if unscored:
        return Unscored(len(unscored), tuple(unscored) if len(unscored) <= MAX_HANDS_NAMED else ())
    last = verdict.hands[-1]
    all_level = len(leaders) == len(verdict.contenders)
    in_progress = last.number if last.status == IN_PROGRESS else None
    return Undecided(in_progress, () if all_level else leaders, best)
