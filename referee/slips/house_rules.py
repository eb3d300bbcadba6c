"""Find a house rule that the players followed but did not write down."""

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

HANDS_SAMPLED = 4  # every setting is first tried on this many hands with wrong scores
HANDS_RETRIED = 600  # limits hands times settings, though one setting is always tried
# The largest usual bonus: a larger difference that occurs only once is taken for a slip.
USUAL_BONUS = 100
_MULTIPLES = (0, 1, 2, 3)  # the values to try for an option that multiplies the bid
_BONUSES_TRIED = 3


def find_likely_rule(verdict: Verdict, judge: Judge, budget: Budget) -> Finding | None:
    """Return a notice if one option would clear most of the wrong scores and add no other fault."""
    wrong, other_faults = _count_faults(verdict.findings)
    if not wrong or not verdict.hands:
        return None
    best, max_tries = None, max(1, HANDS_RETRIED // len(verdict.hands))
    for setting in _promising_settings(verdict, judge, budget)[:max_tries]:
        retried = judge(_with_setting(verdict.record, setting))
        still_wrong, new_other_faults = _count_faults(retried.findings)
        cleared = wrong - still_wrong
        if new_other_faults <= other_faults and cleared > (best.cleared if best else wrong / 2):
            best = HouseRuleLikely(setting, wrong, cleared)
            if not still_wrong:
                break
    return Finding(best, ("options",)) if best else None


def _count_faults(findings: Sequence[Finding]) -> tuple[int, int]:
    """Return the number of wrong scores and the number of other faults."""
    kinds = Counter(finding.fact.kind for finding in findings)
    return kinds[MISMATCH], len(findings) - kinds[MISMATCH] - kinds[NOTICE]


def _with_setting(record: Record, setting: Setting) -> Record:
    return record._replace(options={**record.options, **setting})


def _promising_settings(verdict: Verdict, judge: Judge, budget: Budget) -> list[Setting]:
    """Return the settings that improve a sample of the hands, best first.

    If only the totals are wrong, there are no hands to sample, so every setting is returned.
    """
    record = verdict.record
    mismatches = [finding for finding in verdict.findings if finding.fact.kind == MISMATCH]
    wrong_hands = [finding.hand_index for finding in mismatches if finding.hand is not None]
    indexes = sorted(set(wrong_hands))
    if not indexes:
        return [*_bonuses_in_totals(verdict, judge), *_other_settings(record, ())]
    sampled = indexes[:: len(indexes) // HANDS_SAMPLED + 1]  # evenly spaced
    sample = [verdict.hands[index] for index in sampled]
    gaps = Counter(gap for index in indexes for gap in _possible_bonuses(verdict.hands[index]))
    bonuses = [gap for gap, times in gaps.most_common() if gap <= USUAL_BONUS or times > 1]
    wrong_by_setting = [
        (_count_wrong_scores(_with_setting(record, setting), sample, budget), setting)
        for setting in _other_settings(record, bonuses[:_BONUSES_TRIED])
    ]
    wrong_by_setting.sort(key=itemgetter(0))
    wrong_before = sum(index in sampled for index in wrong_hands)
    return [setting for still_wrong, setting in wrong_by_setting if still_wrong < wrong_before]


def _count_wrong_scores(record: Record, sample: Sequence[HandVerdict], budget: Budget) -> float:
    """Count the wrong scores in the sampled hands under the record's options."""
    count = 0
    for judged in sample:
        table = judged.result.table
        game = games.played_in(record, table.line_up)
        budget.meter.charge_for(table.hand)
        result = unknowns.judge(game, table.line_up, table.hand, table.before, budget)
        if result.contradiction and not judged.result.contradiction:
            return inf
        scored = scoring.check(game, scoring.settle(game, result, last=False))
        count += _count_faults([*result.findings, *scored])[0]
    return count


def _other_settings(record: Record, steps: Sequence[int]) -> Iterator[Setting]:
    """Yield each option's other values. A bonus is also tried `steps` higher and lower."""
    game = games.played_in(record)
    for rule in game.house_rules:
        base = game.options[rule.name]
        values: Sequence[Any] = (not base,) if rule.kind == "flag" else rule.choices
        if rule.scores_as == "multiple":
            values = _MULTIPLES
        elif rule.scores_as == "bonus":
            values = [0, *steps, *(base + n for n in steps), *(max(0, base - n) for n in steps)]
        yield from ({rule.name: value} for value in dict.fromkeys(values) if value != base)


def _possible_bonuses(judged: HandVerdict) -> set[int]:
    """Return the differences between a hand's figures that might be an unrecorded bonus."""
    hand, scores = judged.result.table.hand, judged.scores or ()
    claimed = hand.claimed if hand.claimed and scores else {}  # a void hand has no scores
    differences = {abs(figure - scores[seat]) for seat, figure in claimed.items()}
    figures = sorted({*(hand.scores or {}).values(), hand.bid or 0} - {0}, reverse=True)
    top_two_gap = [figures[0] - figures[1]] if len(figures) > 1 else []
    return {*differences, *top_two_gap} - {0}


def _bonuses_in_totals(verdict: Verdict, judge: Judge) -> Iterator[Setting]:
    """Yield the value of each bonus option that would explain the wrong totals.

    Raising a bonus by one point shows how often each player won it, which gives its true value.
    """
    game = games.played_in(verdict.record)
    facts = [finding.fact for finding in verdict.findings]
    wrong = [fact for fact in facts if isinstance(fact, ScoreMismatch)]
    for name in (rule.name for rule in game.house_rules if rule.scores_as == "bonus"):
        current = game.options[name]
        totals = judge(_with_setting(verdict.record, {name: current + 1})).totals
        amounts = Counter(
            current + (fact.claimed - fact.computed) // times
            for fact in wrong
            if (times := totals[fact.player] - fact.computed)
        )
        for amount, players in amounts.most_common(1):
            if amount >= 0 and (amount <= USUAL_BONUS or players > 1):
                yield {name: amount}
