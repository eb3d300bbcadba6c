"""Decide whether an accusation could be due only to a slip of the pen or to an assumption.

An accusation is a finding of an illegal play or an illegal bid.
"""

from collections.abc import Sequence

from referee.facts.illegal import Caveat
from referee.facts.notices import DealerAssumed, LeaderAssumed
from referee.facts.slips import NoSlipExplains, NotRuledOut, WhoOpened
from referee.slips.repairs.evaluation import HandContext, RankedRepair
from referee.slips.repairs.search import Search
from referee.table import Doubt, Finding, Result

_CUT_SHORT = Doubt("cut_short", (NotRuledOut(),))


def with_doubt(
    accusation: Finding, context: HandContext, search: Search, accepted: Sequence[RankedRepair]
) -> Finding:
    """Add a doubt if the accusation may be false. Otherwise, remark if no slip explains it."""
    if not (accepted or search.depend_on_opener or search.doubts_checked):
        return accusation._replace(doubt=_CUT_SHORT)  # return early, as there may be very many
    result, key = context.judged.result, context.key_of(accusation)
    if repair := next((ranked.repair for ranked in accepted if key in ranked.doubted_keys), None):
        return accusation._replace(doubt=Doubt("slip", (repair.slip, repair.outcome), repair.id))
    if key in search.depend_on_opener and (question := _opener_question(result, accusation)):
        return accusation._replace(doubt=Doubt("assumed", (question,)))
    if not search.doubts_checked:
        return accusation._replace(doubt=_CUT_SHORT)
    hand = result.table.hand
    has_proof = hand.deal or any(move.player is not None for move in hand.written_moves)
    # If only some moves name their players, the others still depend on the written order.
    depends_on_order = accusation.caveat == Caveat("order")
    has_repair = any(key in ranked.removes for ranked in accepted)
    if accusation.is_illegal_play and (not has_proof or (depends_on_order and not has_repair)):
        return accusation._replace(remarks=(*accusation.remarks, NoSlipExplains()))
    return accusation


def _opener_question(result: Result, accusation: Finding) -> WhoOpened | None:
    """Return the question to ask if the hand's leader or dealer was only assumed."""
    facts = [finding.fact for finding in result.findings]
    for fact in facts:
        if isinstance(fact, LeaderAssumed) and accusation.is_illegal_play:
            return WhoOpened("leader", fact.leader)
    # After a misdeal or a change of players, the rules allow more than one dealer.
    unsettled = result.table.before.due_dealer.unsettled
    assumed = unsettled or any(isinstance(fact, DealerAssumed) for fact in facts)
    return WhoOpened("dealer", result.table.dealt_by) if assumed else None
