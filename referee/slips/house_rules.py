"""Find the one house rule that the table played by, and didn't write down."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from math import gcd
from typing import Any

from referee import games, hands, scoring
from referee.facts import MISMATCH, NOTICE
from referee.facts.notices import HouseRuleLikely, ScoreMismatch
from referee.record import Record
from referee.table import Finding
from referee.verdict import HandVerdict, Verdict

HANDS_SAMPLED = 4  # with wrong scores, on which every rule is tried first
HANDS_RETRIED = 600  # in whole records, though the likeliest rule is always tried
_MULTIPLES = (0, 1, 2, 3)
_COMMONEST_GAPS = 3


def likely(verdict: Verdict, judge: Callable[[Record], Verdict]) -> Finding | None:
    """A notice, if one option would clear most of the wrong scores and add no other fault."""
    wrong, others = _tally(verdict.findings)
    if not wrong:
        return None
    best, allowed = None, max(1, HANDS_RETRIED // max(1, len(verdict.hands)))
    for setting in _promising(verdict)[:allowed]:
        left, now_others = _tally(judge(_with(verdict.record, setting)).findings)
        cleared = wrong - left
        if 2 * cleared > wrong and now_others <= others and not (best and best.cleared >= cleared):
            best = HouseRuleLikely(setting, wrong, cleared)
            if not left:
                break
    return Finding(best, ("options",)) if best else None


def _tally(findings: Sequence[Finding]) -> tuple[int, int]:
    """How many are wrong scores, and how many are other faults."""
    kinds = Counter(finding.fact.kind for finding in findings)
    return kinds[MISMATCH], len(findings) - kinds[MISMATCH] - kinds[NOTICE]


def _with(record: Record, setting: dict[str, Any]) -> Record:
    return record._replace(options={**record.options, **setting})


def _promising(verdict: Verdict) -> list[dict[str, Any]]:
    """The settings that help a sample of the hands, best first. All, if only totals are wrong."""
    mismatches = [finding for finding in verdict.findings if finding.fact.kind == MISMATCH]
    places = sorted({one.place for one in mismatches if one.hand is not None})
    sample = [verdict.hands[place] for place in places[:: len(places) // HANDS_SAMPLED + 1]]
    settings = list(_settings(verdict.record, _gaps(mismatches, sample)))
    if not sample:
        return settings
    at_first = _wrong_in(verdict.record, sample)
    tried = [(_wrong_in(_with(verdict.record, one), sample), one) for one in settings]
    return [one for left, one in sorted(tried, key=lambda trial: trial[0]) if left < at_first]


def _wrong_in(record: Record, sample: Sequence[HandVerdict]) -> int:
    """How many faults these hands have under the record's options."""
    count = 0
    for judged in sample:
        table = judged.result.table
        game = games.played_in(record, table.line_up)
        result = hands.judge(game, table.line_up, table.hand, table.before)
        if result.contradiction:
            return len(sample) * len(record.people) + 1
        count += _tally(
            [*result.findings, *scoring.check(game, scoring.settle(game, result, False))]
        )[0]
    return count


def _settings(record: Record, bonuses: Sequence[int]) -> Iterator[dict[str, Any]]:
    game = games.played_in(record)
    for rule in game.house_rules:
        now = game.options[rule.name]
        values: Sequence[Any] = (not now,) if rule.kind == "flag" else rule.choices
        if rule.scores_as == "multiple":
            values = _MULTIPLES
        elif rule.scores_as == "bonus":
            values = [0, *bonuses, *(now + gap * sign for gap in bonuses for sign in (1, -1))]
            values = [value for value in dict.fromkeys(values) if value >= 0]
        yield from ({rule.name: value} for value in values if value != now)


def _gaps(mismatches: Sequence[Finding], sample: Sequence[HandVerdict]) -> list[int]:
    """The amounts that a forgotten bonus might be."""
    facts = [finding.fact for finding in mismatches]
    gaps = [abs(one.claimed - one.computed) for one in facts if isinstance(one, ScoreMismatch)]
    for judged in sample:
        hand = judged.result.table.hand
        figures = sorted({*(hand.scores or {}).values(), hand.bid or 0} - {0}, reverse=True)
        gaps += [figures[0] - lower for lower in figures[1:2]]
    commonest = [gap for gap, _ in Counter(gaps).most_common(_COMMONEST_GAPS)]
    return [*commonest, gcd(*gaps)]
