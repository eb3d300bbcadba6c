"""Work out how a repair affects the next hand, by changing who was due to deal it."""

from collections.abc import Hashable
from functools import cache, partial

from referee import games
from referee.facts import ILLEGAL
from referee.facts.slips import InEarlierHand
from referee.play import dealers
from referee.slips.budget import Budget
from referee.slips.repairs.evaluation import RankedRepair, accusation_key
from referee.slips.unknowns import judging
from referee.table import Dealer, Doubt, Finding
from referee.verdict import VOID, HandVerdict, Verdict


class NextHand:
    def __init__(self, verdict: Verdict, hand_index: int, budget: Budget) -> None:
        """`hand_index` is the hand being repaired. A next hand that doesn't count is ignored."""
        self._judged, self._record, self._budget = verdict.hands[hand_index], verdict.record, budget
        following = verdict.hands[hand_index + 1 : hand_index + 2]
        self._next = next((hand for hand in following if hand.counted), None)
        self._cleared_by_dealer = cache(self._judge_again)

    def _dealer_due(self, repaired: HandVerdict, following: HandVerdict) -> Dealer:
        game = games.played_in(self._record, repaired.result.table.line_up)
        return dealers.due_after(game, repaired, following.result.table.line_up)

    def allows(self, repaired: HandVerdict) -> bool:
        """Return False if the repair would make the next hand's rightful dealer a wrong one."""
        if self._next is None or self._judged.scores is None:
            return True
        table = self._next.result.table
        if table.hand.dealer is None or dealers.check(table):
            return True
        due = self._dealer_due(repaired, self._next).allowed
        return not due or table.dealers_chair in due

    def cleared_by(self, ranked: RankedRepair) -> set[Hashable]:
        """Return the keys of the next hand's illegal plays that this repair would remove."""
        if self._next is None or self._next.status == VOID or not self._next.result.illegal:
            return set()
        return self._cleared_by_dealer(self._dealer_due(ranked.judged, self._next))

    def _judge_again(self, due: Dealer) -> set[Hashable]:
        """Return the keys of the next hand's illegal plays that vanish if `due` was to deal."""
        assert self._next is not None
        result, table = self._next.result, self._next.result.table
        if due == table.before.due_dealer:
            return set()
        game = games.played_in(self._record, table.line_up)
        before = table.before._replace(due_dealer=due)
        rejudged = judging.judge(game, table.line_up, table.hand, before, self._budget)
        if rejudged.contradiction or len(rejudged.illegal) > len(result.illegal):
            return set()
        key_of = partial(accusation_key, game)
        return set(map(key_of, result.illegal)) - set(map(key_of, rejudged.illegal))

    def doubted(self, finding: Finding, accepted: list[RankedRepair]) -> Finding:
        """Return a finding of the next hand, marked as doubtful if a repair would remove it."""
        if finding.fact.kind == ILLEGAL:
            game = games.played_in(self._record, self._record.hands[finding.hand_index].line_up)
            for ranked in accepted:
                if accusation_key(game, finding) in self.cleared_by(ranked):
                    question = InEarlierHand(self._judged.number, ranked.repair.slip)
                    return finding._replace(doubt=Doubt("earlier_hand", (question,)))
        return finding
