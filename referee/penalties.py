"""Take the house rule's penalty from a player for each revoke, unless the record already does."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from referee import scoring, waivers
from referee.facts.illegal import REVOKES, Costs
from referee.facts.notices import (
    AdjustmentDoubled,
    AdjustmentRepeated,
    PenaltyMaybeTwice,
    PenaltyWritten,
)
from referee.record import Adjustment, Path, Person
from referee.rules.game import Game
from referee.table import Finding, Table
from referee.verdict import HandVerdict, Penalty, Verdict

Excused: TypeAlias = frozenset[Path]
"""The places in a record of the revokes that cost nothing, because they are doubtful."""
NONE_EXCUSED: Excused = frozenset()
_REPEATS = (AdjustmentRepeated, AdjustmentDoubled)  # no fault, if each is for its own revoke


def charge(
    game: Game, judged: HandVerdict, hand_index: int = 0, excused: Excused = NONE_EXCUSED
) -> HandVerdict:
    """Return the hand with its penalties, and with the totals that they give."""
    if not (points := game.options.get("revoke_penalty")):
        return judged
    table, findings = judged.result.table, judged.result.findings
    penalties = [
        Penalty(
            table.people.index(finding.fact.player),
            -points,
            finding.fact.trick,
            finding.where,
            is_waived=decided is not finding,
        )
        for finding, decided in zip(findings, waivers.apply(game, table, findings), strict=False)
        if isinstance(finding.fact, REVOKES)
        and ("hands", hand_index, *finding.where) not in excused
    ]
    penalties = _with_written_marked(game, table, penalties)
    changes = [penalty.change for penalty in penalties if penalty.change]
    totals = scoring.adjusted(game, table, judged.totals, changes)
    return judged._replace(totals=totals, penalties=tuple(penalties))


def _with_written_marked(game: Game, table: Table, penalties: Sequence[Penalty]) -> list[Penalty]:
    """Match each side's adjustments to its revokes, starting with those that aren't waived."""
    marked = list(penalties)
    for position, adjustment in enumerate(table.hand.adjustments if penalties else ()):
        side = game.side(adjustment.player)
        is_given_back = _is_given_back(game, table, adjustment)
        unmatched = [
            index
            for index, one in enumerate(marked)
            if one.seat in side and not one.is_written and not (one.is_waived and is_given_back)
        ]
        count = _times(adjustment.points, penalties[0].points) * adjustment.may_be_for_revoke
        # The table may have seen more revokes than the record proves, if its reason says so.
        if count <= len(unmatched) or adjustment.reason:
            for index in sorted(unmatched, key=lambda n: marked[n].is_waived)[:count]:
                marked[index] = marked[index]._replace(written_at=position)
    return marked


def _is_given_back(game: Game, table: Table, adjustment: Adjustment) -> bool:
    side, others = game.side(adjustment.player), table.hand.adjustments
    return any(other.player in side and other.points == -adjustment.points for other in others)


def _times(points: int, penalty: int) -> int:
    """How many whole penalties an adjustment is, or 0."""
    count, remainder = divmod(points, penalty)
    return 0 if remainder else max(count, 0)


def explained(judged: HandVerdict, findings: Sequence[Finding]) -> Iterator[Finding]:
    """Yield the hand's findings with what each revoke costs, and a notice for each written one."""
    table = judged.result.table
    costs = {one.where: Costs(-one.points) for one in judged.penalties if not one.is_waived}
    written = sorted({one.written_at for one in judged.penalties if one.written_at is not None})
    for finding in findings:
        if isinstance(finding.fact, REVOKES) and finding.where in costs:
            yield finding._replace(remarks=(*finding.remarks, costs[finding.where]))
        elif not (isinstance(finding.fact, _REPEATS) and finding.where[-1] in written):
            yield finding
    for position in written:
        adjustment = table.hand.adjustments[position]
        fact = PenaltyWritten(table.people[adjustment.player], adjustment.points)
        yield Finding(fact, ("adjustments", position))


def maybe_twice(game: Game, hands: Sequence[HandVerdict]) -> Iterator[Finding]:
    """Find the adjustments that may be for a revoke, but weren't matched to it."""
    charged, waived = set[Person](), set[Person]()
    for index, judged in enumerate(hand for hand in hands if hand.counted):
        table = judged.result.table
        waived.update(table.people[one.seat] for one in judged.penalties if one.is_waived)
        matched = {penalty.written_at for penalty in judged.penalties}
        for position, adjustment in enumerate(table.hand.adjustments):
            side = table.names_of(game.side(adjustment.player))
            is_waived = not waived.isdisjoint(side)
            if adjustment.points > 0:
                is_suspect = is_waived  # it may give a penalty back
            else:
                has_earlier = is_waived or not charged.isdisjoint(side)
                is_suspect = adjustment.points < 0 and _may_repeat(
                    game, judged, adjustment, has_earlier
                )
            if is_suspect and position not in matched:
                fact = PenaltyMaybeTwice(
                    table.people[adjustment.player], adjustment.points, is_waived
                )
                yield Finding(fact, ("hands", index, "adjustments", position), hand=judged.number)
        charged.update(table.people[one.seat] for one in judged.penalties if not one.is_written)


def _may_repeat(game: Game, judged: HandVerdict, adjustment: Adjustment, has_earlier: bool) -> bool:
    side = game.side(adjustment.player)
    if any(penalty.seat in side for penalty in judged.penalties):
        return True
    facts = (finding.fact for finding in judged.result.findings)
    revokers = {fact.player for fact in facts if isinstance(fact, REVOKES)}
    if revokers.intersection(judged.result.table.names_of(side)):
        return False  # the revoke is doubtful, and this is how the director confirms it
    is_whole = _times(adjustment.points, -game.options["revoke_penalty"]) > 0
    return has_earlier and adjustment.may_be_for_revoke and (is_whole or bool(adjustment.reason))


def places(verdict: Verdict) -> set[Path]:
    """Return the places of the revokes that are penalised."""
    return {
        ("hands", index, *penalty.where)
        for index, judged in enumerate(verdict.hands)
        for penalty in judged.penalties
        if not penalty.is_waived
    }


def doubtful(verdict: Verdict) -> Excused:
    """Return the places of the revokes that are penalised although they are doubtful."""
    revokes = [finding for finding in verdict.findings if isinstance(finding.fact, REVOKES)]
    return frozenset({finding.where for finding in revokes if finding.doubt} & places(verdict))
