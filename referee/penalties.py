"""Take the house rule's penalty from a player for each revoke, unless the record already does."""

from collections.abc import Sequence
from typing import TypeAlias

from referee import scoring, waivers
from referee.facts.illegal import REVOKES
from referee.record import Adjustment, Path
from referee.rules.game import Game
from referee.table import Table
from referee.verdict import HandVerdict, Penalty, Verdict

Excused: TypeAlias = frozenset[Path]
"""The places in a record of the revokes that cost nothing, because they are doubtful."""
NONE_EXCUSED: Excused = frozenset()


def charge(
    game: Game, judged: HandVerdict, hand_index: int = 0, excused: Excused = NONE_EXCUSED
) -> HandVerdict:
    """Return the hand with its penalties, and with the totals that they give."""
    if not (points := game.options.get("revoke_penalty")):
        return judged
    table, findings = judged.result.table, judged.result.findings
    after_waivers = waivers.apply(game, table, findings)  # it replaces each finding that it waives
    penalties = [
        Penalty(
            table.people.index(finding.fact.player),
            -points,
            finding.fact.trick,
            finding.where,
            is_waived=decided is not finding,
        )
        for finding, decided in zip(findings, after_waivers, strict=False)
        if isinstance(finding.fact, REVOKES)
        and ("hands", hand_index, *finding.where) not in excused
    ]
    if not penalties:
        return judged
    penalties = _matched_to_adjustments(game, table, penalties)
    changes = [penalty.change for penalty in penalties if penalty.change]
    totals = scoring.adjusted(game, table, judged.totals, changes)
    return judged._replace(totals=totals, penalties=tuple(penalties))


def _matched_to_adjustments(
    game: Game, table: Table, penalties: Sequence[Penalty]
) -> list[Penalty]:
    """Mark the penalties that the hand's own adjustments give, and waived penalties last."""
    matched = list(penalties)
    for position, adjustment in enumerate(table.hand.adjustments):
        if not adjustment.may_be_for_revoke:
            continue
        side, is_refunded = game.side(adjustment.player), _is_refunded(game, table, adjustment)
        unmatched = [
            index
            for index, penalty in enumerate(matched)
            if penalty.seat in side
            and not penalty.is_written
            and not (penalty.is_waived and is_refunded)
        ]
        count = count_in(game, adjustment)
        # An adjustment with a reason may be for more revokes than the record proves.
        if count <= len(unmatched) or adjustment.reason:
            for index in sorted(unmatched, key=lambda index: matched[index].is_waived)[:count]:
                matched[index] = matched[index]._replace(written_at=position)
    return matched


def _is_refunded(game: Game, table: Table, adjustment: Adjustment) -> bool:
    """Whether another adjustment in the hand cancels this one."""
    side, others = game.side(adjustment.player), table.hand.adjustments
    return any(other.player in side and other.points == -adjustment.points for other in others)


def count_in(game: Game, adjustment: Adjustment) -> int:
    """How many penalties an adjustment equals, or 0 if it isn't a whole number of them."""
    count, remainder = divmod(adjustment.points, -int(game.options["revoke_penalty"]))
    return 0 if remainder else max(count, 0)


def penalised_revokes(verdict: Verdict) -> set[Path]:
    """Return the places of the revokes that are penalised."""
    return {
        ("hands", index, *penalty.where)
        for index, judged in enumerate(verdict.hands)
        for penalty in judged.penalties
        if not penalty.is_waived
    }


def revokes_to_excuse(verdict: Verdict) -> Excused:
    """Return the places of the revokes that are penalised although they are doubtful."""
    revokes = [finding for finding in verdict.findings if isinstance(finding.fact, REVOKES)]
    doubtful = {finding.where for finding in revokes if finding.doubt}
    return frozenset(doubtful & penalised_revokes(verdict))
