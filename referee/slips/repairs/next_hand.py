"""What a repair does to the hand that follows, by changing who was to deal it."""

from collections.abc import Hashable
from functools import cache

from referee import games
from referee.facts import ILLEGAL
from referee.facts.slips import InEarlierHand
from referee.play import dealers
from referee.slips.budget import Budget
from referee.slips.repairs.weighing import Mended, key
from referee.slips.unknowns import judging
from referee.table import Dealer, Doubt, Finding
from referee.verdict import VOID, HandVerdict, Verdict


class NextHand:
    def __init__(self, verdict: Verdict, place: int, budget: Budget) -> None:
        """Of the hand at `place`. If none follows that counts, a repair does nothing to it."""
        self._judged, self._record, self._budget = verdict.hands[place], verdict.record, budget
        following = verdict.hands[place + 1 : place + 2]
        self._next = next((hand for hand in following if hand.counted), None)
        self._cleared_with = cache(self._judge_again)

    def _due(self, mended: HandVerdict, following: HandVerdict) -> Dealer:
        game = games.played_in(self._record, mended.result.table.line_up)
        return dealers.due_after(game, mended, following.result.table.line_up)

    def allows(self, mended: HandVerdict) -> bool:
        """A repair mustn't put a dealer who is named, and was right, in the wrong."""
        if self._next is None or self._judged.scores is None:
            return True
        table = self._next.result.table
        if table.hand.dealer is None or dealers.check(table):
            return True
        due = self._due(mended, self._next).only
        return not due or table.dealers_chair in due

    def cleared_by(self, mended: Mended) -> set[Hashable]:
        """Its illegal plays, by their keys."""
        if self._next is None or self._next.status == VOID or not self._next.result.illegal:
            return set()
        return self._cleared_with(self._due(mended.judged, self._next))

    def _judge_again(self, due: Dealer) -> set[Hashable]:
        assert self._next is not None
        result, table = self._next.result, self._next.result.table
        if due == table.before.due:
            return set()
        game, before = games.played_in(self._record, table.line_up), table.before._replace(due=due)
        again = judging.judge(game, table.line_up, table.hand, before, self._budget)
        if again.contradiction or len(again.illegal) > len(result.illegal):
            return set()
        return {key(game, one) for one in result.illegal} - {
            key(game, one) for one in again.illegal
        }

    def doubted(self, finding: Finding, mended: list[Mended]) -> Finding:
        """One of its findings, in doubt if one of these repairs would clear it."""
        if finding.fact.kind == ILLEGAL:
            game = games.played_in(self._record, self._record.hands[finding.place].line_up)
            for one in mended:
                if key(game, finding) in self.cleared_by(one):
                    question = InEarlierHand(self._judged.number, one.repair.slip)
                    return finding._replace(doubt=Doubt("earlier_hand", (question,)))
        return finding
