"""Judge changed versions of a hand, with the same game, line-up and match state as the original."""

from typing import NamedTuple

from referee import hands
from referee.record import Hand, LineUp
from referee.rules.game import Game
from referee.slips.budget import Budget
from referee.table import MatchState, Result


class Replayer(NamedTuple):
    game: Game
    line_up: LineUp
    before: MatchState
    budget: Budget

    def replay(self, hand: Hand) -> Result:
        """Judge a hand that has no unknown card, and charge the budget. Raises `OutOfBudget`."""
        return self.budget.spend(hand, self.free_replay)

    def free_replay(self, hand: Hand) -> Result:
        return hands.judge(self.game, self.line_up, hand, self.before)
