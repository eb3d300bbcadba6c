"""Decide whether an accusation could be due only to a slip of the pen or to an assumption.

An accusation is a finding of an illegal play or an illegal bid.
"""

from collections.abc import Sequence

from referee import penalties
from referee.facts.illegal import REVOKES
from referee.facts.notices import DealerAssumed, LeaderAssumed
from referee.facts.slips import NotRuledOut, WhoOpened
from referee.slips.repairs.evaluation import HandContext, RankedRepair
from referee.slips.repairs.search import Search
from referee.table import Doubt, Finding, Result
from referee.verdict import Verdict

_CUT_SHORT = Doubt("cut_short", (NotRuledOut(),))


def with_doubt(
    accusation: Finding, context: HandContext, search: Search, accepted: Sequence[RankedRepair]
) -> Finding:
    """Add a doubt if the accusation may be false."""
    if not (accepted or search.depend_on_opener or search.doubts_checked):
        return accusation._replace(doubt=_CUT_SHORT)  # return early, as there may be very many
    result, key = context.judged.result, context.key_of(accusation)
    if repair := next((ranked.repair for ranked in accepted if key in ranked.doubted_keys), None):
        return accusation._replace(doubt=Doubt("slip", (repair.slip, repair.outcome), repair.id))
    if key in search.depend_on_opener and (question := _opener_question(result, accusation)):
        return accusation._replace(doubt=Doubt("assumed", (question,)))
    return accusation if search.doubts_checked else accusation._replace(doubt=_CUT_SHORT)


def for_unpenalised_revokes(verdict: Verdict) -> Verdict:
    """Keep a revoke doubtful if it was excused for a doubt that the last review didn't repeat."""
    penalised = penalties.penalised_revokes(verdict)
    findings = [
        finding._replace(doubt=finding.doubt or _CUT_SHORT)
        if isinstance(finding.fact, REVOKES) and finding.where not in penalised
        else finding
        for finding in verdict.findings
    ]
    return verdict._replace(findings=tuple(findings))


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
