"""Whether a slip of the pen, or an assumption, could be all that there is to an accusation."""

from collections.abc import Sequence

from referee.facts.illegal import Caveat
from referee.facts.notices import DealerAssumed, LeaderAssumed
from referee.facts.slips import NoSlipExplains, NotRuledOut, WhoOpened
from referee.slips.repairs.search import Search
from referee.slips.repairs.weighing import Case, Mended
from referee.table import Doubt, Finding, Result

_CUT_SHORT = Doubt("cut_short", (NotRuledOut(),))


def weighed(accusation: Finding, case: Case, search: Search, mended: Sequence[Mended]) -> Finding:
    if not (mended or search.hang_on_opening or search.excuses_tried):
        return accusation._replace(doubt=_CUT_SHORT)  # quickly, as there may be very many
    result, same = case.judged.result, case.key(accusation)
    if excuse := next((one.repair for one in mended if same in one.excuses), None):
        return accusation._replace(doubt=Doubt("slip", (excuse.slip, excuse.outcome), excuse.id))
    if same in search.hang_on_opening and (question := _what_is_assumed(result, accusation)):
        return accusation._replace(doubt=Doubt("assumed", (question,)))
    if not search.excuses_tried:
        return accusation._replace(doubt=_CUT_SHORT)
    hand = result.table.hand
    has_proof = hand.deal or any(move.player is not None for move in hand.written)
    # A name or two leaves the rest of the hand resting on its order.
    rests_on_order = accusation.caveat == Caveat("order")
    has_repair = any(same in one.removes for one in mended)
    if accusation.is_foul and (not has_proof or (rests_on_order and not has_repair)):
        return accusation._replace(remarks=(*accusation.remarks, NoSlipExplains()))
    return accusation


def _what_is_assumed(result: Result, accusation: Finding) -> WhoOpened | None:
    facts = [finding.fact for finding in result.findings]
    for fact in facts:
        if isinstance(fact, LeaderAssumed) and accusation.is_foul:
            return WhoOpened("leader", fact.leader)
    # After a misdeal or a change of players, the rules allow more than one dealer.
    assumed = result.table.before.due.open or any(isinstance(one, DealerAssumed) for one in facts)
    return WhoOpened("dealer", result.table.dealt_by) if assumed else None
