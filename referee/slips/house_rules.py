"""Find a house rule that the players followed but did not write down."""

from collections import Counter
from collections.abc import Sequence
from math import inf
from operator import itemgetter

from referee import games, penalties, scoring
from referee.facts import MISMATCH, NOTICE
from referee.facts.contradictions import WrongSum
from referee.facts.notices import HouseRuleLikely
from referee.record import Record
from referee.slips import rule_settings
from referee.slips.budget import Budget
from referee.slips.rule_settings import Judge, Setting, applied
from referee.slips.unknowns import judging as unknowns
from referee.table import Finding
from referee.verdict import HandVerdict, Verdict

HANDS_SAMPLED = 4  # every setting is first tried on this many hands with wrong scores
HANDS_RETRIED = 600  # limits hands times settings, though one setting is always tried


def find_likely_rule(verdict: Verdict, judge: Judge, budget: Budget) -> Finding | None:
    """Return a notice if one option would clear most of the wrong scores and add no other fault."""
    if not verdict.hands:
        return None
    best = None
    if sums := {f.fact.sum for f in verdict.findings if isinstance(f.fact, WrongSum)}:
        best = _best_of(_settings_for_sums(verdict, sums), verdict, judge, with_sums=True)
    if best is None and _count_faults(verdict.findings)[0]:
        best = _best_of(_promising_settings(verdict, judge, budget), verdict, judge)
    return Finding(best, ("options",)) if best else None


def _best_of(
    settings: Sequence[Setting], verdict: Verdict, judge: Judge, with_sums: bool = False
) -> HouseRuleLikely | None:
    record, (wrong, other_faults) = verdict.record, _count_faults(verdict.findings, with_sums)
    best: list[Setting] = []
    most_cleared = wrong // 2 + 1
    for setting in settings[: max(1, HANDS_RETRIED // len(verdict.hands))]:
        retried = judge(applied(record, setting))
        still_wrong, new_other_faults = _count_faults(retried.findings, with_sums)
        if new_other_faults > other_faults or (cleared := wrong - still_wrong) < most_cleared:
            continue
        if cleared > most_cleared or not best:
            best, most_cleared = [setting], cleared
        elif not _is_same_rule(record, best[0], setting):
            best.append(setting)
            if not still_wrong:
                break  # no setting can clear more, and the notice names only two
    if not best:
        return None
    return HouseRuleLikely(best[0], wrong, most_cleared, best[1] if best[1:] else None)


def _is_same_rule(record: Record, first: Setting, second: Setting) -> bool:
    """Whether they set the same option, or the first is short for settings such as the second."""
    in_force = games.played_in(applied(record, first)).options
    return any(name in first or in_force[name] == value for name, value in second.items())


def _count_faults(findings: Sequence[Finding], with_sums: bool = False) -> tuple[int, int]:
    """Return the number of wrong scores and the number of other faults."""
    kinds = Counter(finding.fact.kind for finding in findings)
    sums = sum(isinstance(finding.fact, WrongSum) for finding in findings) if with_sums else 0
    wrong = kinds[MISMATCH] + sums
    return wrong, len(findings) - wrong - kinds[NOTICE]


def _settings_for_sums(verdict: Verdict, sums: set[int]) -> list[Setting]:
    """Return the settings under which the pack is worth what some hand's points add up to."""
    record = verdict.record
    line_ups = {line_up.seats: line_up for line_up, _ in record.hands}.values()

    def worths(changed: Record) -> set[int]:
        return {games.played_in(changed, line_up).pack_worth for line_up in line_ups}

    wanted = sums - worths(record)
    settings = rule_settings.for_hands(verdict, ())
    return [setting for setting in settings if wanted & worths(applied(record, setting))]


def _promising_settings(verdict: Verdict, judge: Judge, budget: Budget) -> list[Setting]:
    """Return the settings that improve a sample of the hands, best first.

    If only the totals are wrong, there are no hands to sample, so every setting is returned.
    """
    mismatches = [finding for finding in verdict.findings if finding.fact.kind == MISMATCH]
    wrong_hands = [finding.hand_index for finding in mismatches if finding.hand is not None]
    indexes = sorted(set(wrong_hands))
    settings = rule_settings.for_hands(verdict, [verdict.hands[index] for index in indexes])
    if not indexes:
        return [*rule_settings.for_totals(verdict, judge), *settings]
    sampled = indexes[:: len(indexes) // HANDS_SAMPLED + 1]  # evenly spaced
    sample = [verdict.hands[index] for index in sampled]
    wrong_by_setting = [
        (_count_wrong_scores(applied(verdict.record, setting), sample, budget), setting)
        for setting in settings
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
        settled = penalties.charge(game, scoring.settle(game, result, last=False))
        count += _count_faults([*result.findings, *scoring.check(game, settled)])[0]
    return count
