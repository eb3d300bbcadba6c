"""Find the one house rule that the table played by, and didn't write down."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from math import inf
from operator import itemgetter
from typing import Any, TypeAlias

from referee import games, scoring
from referee.facts import MISMATCH, NOTICE
from referee.facts.notices import HouseRuleLikely, ScoreMismatch
from referee.record import Record
from referee.slips.budget import Budget
from referee.slips.unknowns import judging as unknowns
from referee.table import Finding
from referee.verdict import HandVerdict, Verdict

Judge: TypeAlias = Callable[[Record], Verdict]
Setting: TypeAlias = dict[str, Any]  # one option, and its value

HANDS_SAMPLED = 4  # with wrong scores, on which every setting is tried first
HANDS_RETRIED = 600  # in whole records, though the likeliest setting is always tried
USUAL_BONUS = 100  # at most. A larger gap that is seen only once is a slip of the pen.
_MULTIPLES = (0, 1, 2, 3)
_COMMONEST_GAPS = 3


def likely(verdict: Verdict, judge: Judge, budget: Budget) -> Finding | None:
    """A notice, if one option would clear most of the wrong scores and add no other fault."""
    wrong, others = _tally(verdict.findings)
    if not wrong or not verdict.hands:
        return None
    best, allowed = None, max(1, HANDS_RETRIED // len(verdict.hands))
    for setting in _promising(verdict, judge, budget)[:allowed]:
        left, now_others = _tally(judge(_with(verdict.record, setting)).findings)
        cleared = wrong - left
        if now_others <= others and cleared > (best.cleared if best else wrong / 2):
            best = HouseRuleLikely(setting, wrong, cleared)
            if not left:
                break
    return Finding(best, ("options",)) if best else None


def _tally(findings: Sequence[Finding]) -> tuple[int, int]:
    """How many are wrong scores, and how many are other faults."""
    kinds = Counter(finding.fact.kind for finding in findings)
    return kinds[MISMATCH], len(findings) - kinds[MISMATCH] - kinds[NOTICE]


def _with(record: Record, setting: Setting) -> Record:
    return record._replace(options={**record.options, **setting})


def _promising(verdict: Verdict, judge: Judge, budget: Budget) -> list[Setting]:
    """The settings that help a sample of the hands, best first. All, if only totals are wrong."""
    record = verdict.record
    mismatches = [finding for finding in verdict.findings if finding.fact.kind == MISMATCH]
    places = sorted({one.place for one in mismatches if one.hand is not None})
    if not places:
        return [*_bonuses_in_totals(verdict, judge), *_settings(record, ())]
    sampled = places[:: len(places) // HANDS_SAMPLED + 1]
    sample = [verdict.hands[place] for place in sampled]
    gaps = Counter(gap for place in places for gap in _gaps(verdict.hands[place]))
    bonuses = [gap for gap, times in gaps.most_common() if gap <= USUAL_BONUS or times > 1]
    settings = _settings(record, bonuses[:_COMMONEST_GAPS])
    tried = sorted(
        ((_wrong_in(_with(record, one), sample, budget), one) for one in settings),
        key=itemgetter(0),
    )
    at_first = sum(one.hand is not None and one.place in sampled for one in mismatches)
    return [one for left, one in tried if left < at_first]


def _wrong_in(record: Record, sample: Sequence[HandVerdict], budget: Budget) -> float:
    """How many wrong scores these hands have under the record's options."""
    count = 0
    for judged in sample:
        table = judged.result.table
        game = games.played_in(record, table.line_up)
        result = unknowns.judge(game, table.line_up, table.hand, table.before, budget)
        if result.contradiction and not judged.result.contradiction:
            return inf
        scored = scoring.check(game, scoring.settle(game, result, last=False))
        count += _tally([*result.findings, *scored])[0]
    return count


def _settings(record: Record, gaps: Sequence[int]) -> Iterator[Setting]:
    game = games.played_in(record)
    for rule in game.house_rules:
        now = game.options[rule.name]
        values: Sequence[Any] = (not now,) if rule.kind == "flag" else rule.choices
        if rule.scores_as == "multiple":
            values = _MULTIPLES
        elif rule.scores_as == "bonus":
            values = [0, *gaps, *(now + gap for gap in gaps), *(max(0, now - gap) for gap in gaps)]
        yield from ({rule.name: value} for value in dict.fromkeys(values) if value != now)


def _gaps(judged: HandVerdict) -> set[int]:
    """The amounts in a hand that a forgotten bonus might be."""
    hand, scores = judged.result.table.hand, judged.scores or ()
    claimed = hand.claimed if hand.claimed and scores else {}  # a void hand has no scores
    gaps = {abs(figure - scores[seat]) for seat, figure in claimed.items()}
    figures = sorted({*(hand.scores or {}).values(), hand.bid or 0} - {0}, reverse=True)
    return {*gaps, *(figures[0] - lower for lower in figures[1:2])} - {0}


def _bonuses_in_totals(verdict: Verdict, judge: Judge) -> Iterator[Setting]:
    """One point more of a bonus shows how often each player won it, and so what it must be."""
    game = games.played_in(verdict.record)
    wrong = [one.fact for one in verdict.findings if isinstance(one.fact, ScoreMismatch)]
    for name in (rule.name for rule in game.house_rules if rule.scores_as == "bonus"):
        now = game.options[name]
        totals = judge(_with(verdict.record, {name: now + 1})).totals
        amounts = Counter(
            now + (one.claimed - one.computed) // times
            for one in wrong
            if (times := totals[one.player] - one.computed)
        )
        for amount, players in amounts.most_common(1):
            if amount >= 0 and (amount <= USUAL_BONUS or players > 1):
                yield {name: amount}
