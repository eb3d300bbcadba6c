"""Go back over a verdict's findings, for the slips of the pen that could lie behind them."""

from collections import defaultdict

from referee import games
from referee.facts import CONTRADICTION, MISMATCH
from referee.facts.contradictions import TrickSize
from referee.facts.illegal import IllegalBid
from referee.facts.notices import HouseRuleLikely
from referee.facts.slips import MayBeUnknown, SearchCutShort
from referee.slips import advice, claims, doubts
from referee.slips.budget import Budget, Pause
from referee.slips.repairs.next_hand import NextHand
from referee.slips.repairs.search import Search
from referee.slips.repairs.weighing import Case
from referee.table import Finding
from referee.verdict import VOID, Verdict


def review(verdict: Verdict, pause: Pause) -> Verdict:
    """The verdict with its repairs and doubts."""
    return _Review(verdict, pause).run()


class _Review:
    def __init__(self, verdict: Verdict, pause: Pause) -> None:
        self.verdict, self.hands = verdict, list(verdict.hands)
        self.implied = claims.implied(verdict)
        self.budget = Budget(pause)
        self.of_record: list[Finding] = []
        self.by_hand: dict[int, list[Finding]] = defaultdict(list)
        for finding in verdict.findings:
            among = self.by_hand[finding.place] if finding.is_in_a_hand else self.of_record
            among.append(finding)
        self.judged = [n for n, one in enumerate(self.hands) if one.counted and one.status != VOID]
        self.at_fault = set(filter(self._is_at_fault, self.judged))
        self.budget.allow_for(len(self.at_fault))

    def run(self) -> Verdict:
        for place in sorted(self.at_fault):
            self._search(place)
        # Wrong totals could come of a slip in any hand, unless a house rule explains them.
        if not any(isinstance(finding.fact, HouseRuleLikely) for finding in self.of_record):
            for place in filter(self._may_spoil_totals, self.judged):
                if place not in self.at_fault and not self._search(place):
                    break
        of_hands = [one for place in sorted(self.by_hand) for one in self.by_hand[place]]
        return self.verdict._replace(hands=tuple(self.hands), findings=(*of_hands, *self.of_record))

    def _is_at_fault(self, place: int) -> bool:
        findings, result = self.by_hand[place], self.hands[place].result
        if not result.table.hand.has_plays:
            return any(isinstance(finding.fact, IllegalBid) for finding in findings)
        if not result.played_out:  # a card may be missing
            return True
        return any(_accuses(one) or one.fact.kind == MISMATCH for one in findings)

    def _may_spoil_totals(self, place: int) -> bool:
        judged, hand = self.hands[place], self.hands[place].result.table.hand
        if place not in self.implied or not hand.has_plays or hand.claimed:
            return False
        return bool(claims.wrong([self.implied[place]], judged.scores))

    def _search(self, place: int) -> bool:
        """Returns whether the search came to its end."""
        self.budget.pause()
        following = NextHand(self.verdict, place, self.budget)
        case, findings = self._case(place, following), self.by_hand[place]
        search = Search(case, self.budget)
        mended = sorted(search.run(), key=lambda one: one.rank.less(len(following.cleared_by(one))))
        self.hands[place] = case.judged._replace(repairs=tuple(one.repair for one in mended))
        for index, finding in enumerate(findings):
            if _accuses(finding) and not finding.doubt:
                findings[index] = doubts.weighed(finding, case, search, mended)
            elif isinstance(fact := finding.fact, TrickSize) and fact.has < fact.needs:
                findings[index] = finding._replace(remarks=() if mended else (MayBeUnknown(),))
            elif fact.kind == CONTRADICTION:
                findings[index] = advice.added_to(finding, case.game, self.hands[place].repairs)
        if later := self.by_hand.get(place + 1):
            later[:] = [following.doubted(finding, mended) for finding in later]
        if not search.all_tried:
            notice = SearchCutShort("repairs")
            findings.append(Finding(notice, ("hands", place), hand=case.judged.number))
        return search.all_tried

    def _case(self, place: int, following: NextHand) -> Case:
        record, judged = self.verdict.record, self.hands[place]
        hand = judged.result.table.hand
        is_last = place + 1 == len(self.hands)
        return Case(
            games.played_in(record, judged.result.table.line_up),
            judged,
            accusations=[finding for finding in self.by_hand[place] if _accuses(finding)],
            claims=claims.to_hold_to(judged, self.implied.get(place), self.at_fault <= {place}),
            is_over=bool(not is_last or hand.claimed or hand.subtotal or record.claimed),
            fits_next=following.allows,
        )


def _accuses(finding: Finding) -> bool:
    """Of something that a slip or an assumption could have put on the wrong player."""
    return finding.is_foul or isinstance(finding.fact, IllegalBid)
