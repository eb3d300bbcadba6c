"""Say what each revoke costs, and which of a record's adjustments may be for a revoke."""

from collections.abc import Iterator, Sequence

from referee import penalties
from referee.facts.illegal import REVOKES, RevokeCost
from referee.facts.notices import (
    AdjustmentDoubled,
    AdjustmentRepeated,
    PenaltyMaybeTwice,
    PenaltyWritten,
)
from referee.record import Adjustment, Person
from referee.rules.game import Game
from referee.table import Finding
from referee.verdict import HandVerdict

# These notices are dropped for an adjustment that is the penalty for a revoke of its own.
_REPEAT_NOTICES = (AdjustmentRepeated, AdjustmentDoubled)


def added_to(findings: Sequence[Finding], judged: HandVerdict) -> Iterator[Finding]:
    """Yield a hand's findings with each revoke's cost, and a notice for each written penalty."""
    table = judged.result.table
    standing = [penalty for penalty in judged.penalties if not penalty.is_waived]
    costs = {penalty.where: RevokeCost(-penalty.points) for penalty in standing}
    written = _written_positions(judged)
    for finding in findings:
        if isinstance(finding.fact, REVOKES) and finding.where in costs:
            yield finding._replace(remarks=(*finding.remarks, costs[finding.where]))
        elif not (isinstance(finding.fact, _REPEAT_NOTICES) and finding.where[-1] in written):
            yield finding
    for position in sorted(written):
        adjustment = table.hand.adjustments[position]
        fact = PenaltyWritten(table.people[adjustment.player], adjustment.points)
        yield Finding(fact, ("adjustments", position))


def _written_positions(judged: HandVerdict) -> set[int]:
    """Return the indexes of the hand's adjustments that are taken to be revoke penalties."""
    return {penalty.written_at for penalty in judged.penalties if penalty.written_at is not None}


def for_unmatched_adjustments(game: Game, hands: Sequence[HandVerdict]) -> Iterator[Finding]:
    """Yield a notice for each adjustment that may be for a revoke, but wasn't matched to it."""
    charged, waived = set[Person](), set[Person]()
    for index, judged in enumerate(hand for hand in hands if hand.counted):
        table, written = judged.result.table, _written_positions(judged)
        by_player = [(table.people[penalty.seat], penalty) for penalty in judged.penalties]
        waived.update(player for player, penalty in by_player if penalty.is_waived)
        for position, adjustment in enumerate(table.hand.adjustments):
            if position in written or adjustment.points == 0:
                continue
            side = table.names_of(game.side(adjustment.player))
            is_waived = not waived.isdisjoint(side)
            if adjustment.points > 0:
                is_suspect = is_waived  # the bonus may refund the waived penalty
            else:
                has_earlier_revoke = is_waived or not charged.isdisjoint(side)
                is_suspect = _may_repeat_a_penalty(game, judged, adjustment, has_earlier_revoke)
            if is_suspect:
                owner = table.people[adjustment.player]
                fact = PenaltyMaybeTwice(owner, adjustment.points, is_waived)
                yield Finding(fact, ("hands", index, "adjustments", position), hand=judged.number)
        charged.update(player for player, penalty in by_player if not penalty.is_written)


def _may_repeat_a_penalty(
    game: Game, judged: HandVerdict, adjustment: Adjustment, has_earlier_revoke: bool
) -> bool:
    side = game.side(adjustment.player)
    if any(penalty.seat in side for penalty in judged.penalties):
        return True
    facts = (finding.fact for finding in judged.result.findings)
    revokers = {fact.player for fact in facts if isinstance(fact, REVOKES)}
    if revokers.intersection(judged.result.table.names_of(side)):
        return False  # the revoke is doubtful, and the director confirms it with this adjustment
    has_reason_or_size = bool(adjustment.reason) or penalties.count_in(game, adjustment) > 0
    return has_earlier_revoke and adjustment.may_be_for_revoke and has_reason_or_size
