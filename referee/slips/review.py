"""Review a verdict's findings, and look for the slips of the pen that could have caused them."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from referee import games
from referee.facts import CONTRADICTION, MISMATCH
from referee.facts.contradictions import TrickSize
from referee.facts.illegal import IllegalBid
from referee.facts.notices import HouseRuleLikely
from referee.facts.slips import MayBeUnknown, SearchCutShort
from referee.record import Totals
from referee.slips import advice, claims, doubts
from referee.slips.budget import Budget, OutOfBudget
from referee.slips.repairs import figures, running_totals
from referee.slips.repairs.evaluation import HandContext
from referee.slips.repairs.next_hand import NextHand
from referee.slips.repairs.search import Search
from referee.slips.replayer import Replayer
from referee.table import Finding
from referee.verdict import VOID, Repair, Verdict


def review(verdict: Verdict, budget: Budget) -> Verdict:
    """Return the verdict with repairs and doubts added."""
    return _Review(verdict, budget).run()


class _Review:
    def __init__(self, verdict: Verdict, budget: Budget) -> None:
        self.verdict, self.hands = verdict, list(verdict.hands)
        self.implied = claims.implied_by_totals(verdict)  # scores, by hand index
        self.budget = budget
        self.record_findings: list[Finding] = []
        self.by_hand: dict[int, list[Finding]] = defaultdict(list)
        for finding in verdict.findings:
            if finding.is_in_a_hand:
                self.by_hand[finding.hand_index].append(finding)
            else:
                self.record_findings.append(finding)
        hands = enumerate(self.hands)
        self.reviewable = [index for index, hand in hands if hand.counted and hand.status != VOID]
        self.at_fault = set(filter(self._is_at_fault, self.reviewable))
        self.budget.allow_for(len(self.at_fault))

    def run(self) -> Verdict:
        for index in sorted(self.at_fault):
            self._search(index)
        # A slip in any hand could make the totals wrong, unless a house rule explains them.
        if not any(isinstance(finding.fact, HouseRuleLikely) for finding in self.record_findings):
            for index in filter(self._may_explain_totals, self.reviewable):
                if index not in self.at_fault and not self._search(index):
                    break  # the budget is spent
        with suppress(OutOfBudget):
            self._repair_figures()
        in_hands = [finding for index in sorted(self.by_hand) for finding in self.by_hand[index]]
        findings = (*in_hands, *self.record_findings)
        return self.verdict._replace(hands=tuple(self.hands), findings=findings)

    def _is_at_fault(self, hand_index: int) -> bool:
        findings, result = self.by_hand[hand_index], self.hands[hand_index].result
        if not result.table.hand.has_plays:
            return any(isinstance(finding.fact, IllegalBid) for finding in findings)
        if not result.played_out:  # a card may be missing
            return True
        return any(_is_accusation(finding) or finding.fact.kind == MISMATCH for finding in findings)

    def _may_explain_totals(self, hand_index: int) -> bool:
        judged, hand = self.hands[hand_index], self.hands[hand_index].result.table.hand
        if hand_index not in self.implied or not hand.has_plays or hand.claimed:
            return False
        return bool(claims.wrong_figures([self.implied[hand_index]], judged.scores))

    def _search(self, hand_index: int) -> bool:
        """Add one hand's repairs and doubts. Returns False if the search ran out of budget."""
        self.budget.pause()
        next_hand = NextHand(self.verdict, hand_index, self.budget)
        context, findings = self._context(hand_index, next_hand), self.by_hand[hand_index]
        search = Search(context, self.budget)
        accepted = search.run()
        # A repair ranks higher for each illegal play that it also clears from the next hand.
        cleared_by = next_hand.cleared_by
        accepted.sort(key=lambda ranked: ranked.rank.minus_faults(len(cleared_by(ranked))))
        repairs = tuple(ranked.repair for ranked in accepted)
        self.hands[hand_index] = context.judged._replace(repairs=repairs)
        for index, finding in enumerate(findings):
            if _is_accusation(finding) and not finding.doubt:
                findings[index] = doubts.with_doubt(finding, context, search, accepted)
            elif isinstance(fact := finding.fact, TrickSize) and fact.has < fact.needs:
                findings[index] = finding._replace(remarks=() if accepted else (MayBeUnknown(),))
            elif fact.kind == CONTRADICTION:
                findings[index] = advice.with_advice(finding, context.game, accepted)
        if next_findings := self.by_hand.get(hand_index + 1):
            next_findings[:] = [next_hand.doubted(finding, accepted) for finding in next_findings]
        if not search.all_tried:
            notice = SearchCutShort("repairs")
            findings.append(Finding(notice, ("hands", hand_index), hand=context.judged.number))
        return search.all_tried

    def _repair_figures(self) -> None:
        """Add repairs to the hands that are recorded by their figures."""
        gaps = figures.column_gaps(self.verdict.record)
        impossible = {n for n in self.reviewable if figures.is_impossible(self.by_hand[n])}
        search_in = partial(self._figure_search, gaps=gaps)
        if self.verdict.record.from_running_totals:
            found = running_totals.repairs(self.verdict, impossible, search_in)
        else:
            found = ((n, search_in(n).for_impossible_result()) for n in sorted(impossible))
        for index, repairs in found:
            self._add_repairs(index, repairs)
        if impossible:
            return
        # Wrong totals prove a possible hand wrong only if no other hand could explain them.
        proved = [
            (index, repair)
            for index in filter(self._has_one_wrong_score, self.reviewable)
            for repair in search_in(index).proved_by_totals()
        ]
        if len(proved) == 1:
            self._add_repairs(proved[0][0], [proved[0][1]])

    def _has_one_wrong_score(self, hand_index: int) -> bool:
        judged = self.hands[hand_index]
        if hand_index not in self.implied or judged.result.table.evidence != "scores":
            return False
        return len(claims.wrong_figures([self.implied[hand_index]], judged.scores)) == 1

    def _figure_search(self, hand_index: int, gaps: Totals) -> figures.FigureSearch:
        judged, table = self.hands[hand_index], self.hands[hand_index].result.table
        game = games.played_in(self.verdict.record, table.line_up)
        self.budget.pause()
        self.budget.start(table.hand)
        self.budget.meter.charge_for(table.hand)
        replayer = Replayer(game, table.line_up, table.before, self.budget)
        return figures.FigureSearch(replayer, judged, self.implied.get(hand_index), gaps)

    def _add_repairs(self, hand_index: int, repairs: Sequence[Repair]) -> None:
        judged = self.hands[hand_index]
        self.hands[hand_index] = judged._replace(repairs=(*judged.repairs, *repairs))

    def _context(self, hand_index: int, next_hand: NextHand) -> HandContext:
        record, judged = self.verdict.record, self.hands[hand_index]
        hand = judged.result.table.hand
        is_last = hand_index + 1 == len(self.hands)
        only_suspect = self.at_fault <= {hand_index}
        return HandContext(
            games.played_in(record, judged.result.table.line_up),
            judged,
            accusations=list(filter(_is_accusation, self.by_hand[hand_index])),
            claims=claims.for_repairs(judged, self.implied.get(hand_index), only_suspect),
            is_over=bool(not is_last or hand.claimed or hand.subtotal or record.claimed),
            suits_next_hand=next_hand.allows,
        )


def _is_accusation(finding: Finding) -> bool:
    """Whether this is an illegal play or bid, which a slip could blame on the wrong player."""
    return finding.is_illegal_play or isinstance(finding.fact, IllegalBid)
