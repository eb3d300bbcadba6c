"""Judge other hands in the place of one that was written down."""

from typing import NamedTuple

from referee import hands
from referee.record import Hand, LineUp
from referee.rules.game import Game
from referee.slips.budget import Budget
from referee.table import Before, Result


class Trials(NamedTuple):
    game: Game
    line_up: LineUp
    before: Before
    budget: Budget

    def replay(self, hand: Hand) -> Result:
        """Of a hand with no unknown card. Raises `CutShort`."""
        return self.budget.spend(hand, self.free_replay)

    def free_replay(self, hand: Hand) -> Result:
        return hands.judge(self.game, self.line_up, hand, self.before)
