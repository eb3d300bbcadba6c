"""Find who took one red five with the other, and check that a result allows it."""

from collections.abc import Sequence
from typing import Literal

from referee.cards import named
from referee.facts import Notice
from referee.facts.notices import ScoreImpossible
from referee.record import Person, Seat
from referee.rules.game import Game
from referee.table import Result

RED_FIVES = named("5H 5D")


class RedFivesDoubted(Notice):
    code = "red_fives_doubted"

    taker: Person
    cause: Literal["no_bonus"] = "no_bonus"


class RedFivesNotCaptured(ScoreImpossible):
    taker: Person
    cause: Literal["red_fives"] = "red_fives"


FINDINGS = (RedFivesDoubted, RedFivesNotCaptured)


def taker(result: Result) -> Seat | None:
    for play in result.play.turns:
        if play.copy & RED_FIVES and play.taken & RED_FIVES:
            return play.seat
    return result.table.hand.red_fives


def could_be_with(game: Game, counts: Sequence[int], seat: Seat) -> bool:
    """Whether the pack can be divided into these card points, with both fives in one pile."""
    rest = [*counts]
    rest[seat] -= game.worth(game.pack & RED_FIVES)
    return game.can_divide(rest, without=RED_FIVES)
