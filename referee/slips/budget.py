"""Limit the cost of a search. Cost is counted in cards replayed, so no verdict depends on time."""

from collections.abc import Callable
from math import inf
from typing import TypeAlias

from referee.record import Hand
from referee.table import Result

Pause: TypeAlias = Callable[[], None]
"""Called before each replay, so that a server can attend to other requests."""

CARDS_PER_RECORD = 120_000
CARDS_PER_HAND = 50_000
MANY_HANDS_AT_FAULT = 200
REPLAYS_PER_CARD = 30  # so that a short hand can't cost as much as a complete one
_MIN_REPLAYS = 400  # enough to try each card of the pack in a few places
_SETUP_COST, _FINDING_COST = 12, 5  # in cards: setting up a replay, and making one finding


class OutOfBudget(Exception):
    """The search has used up its budget."""


class OverAllowance(Exception):
    """A record needs more searching than its caller allows, so it gets no verdict."""


class Meter:
    """Counts the cards that all of one record's searches replay."""

    def __init__(self, allowance: float = inf) -> None:
        self.used, self._allowance = 0, allowance

    def charge(self, cards: int) -> None:
        self.used += cards
        if self.used > self._allowance:
            raise OverAllowance

    def charge_for(self, hand: Hand) -> None:
        self.charge(_cost(hand))


def no_pause() -> None:
    """The default `Pause`, which does nothing."""


class Budget:
    """The cards that one kind of search may still replay, in a record and in the current hand."""

    def __init__(self, pause: Pause, meter: Meter, guaranteed_replays: int = 0) -> None:
        """Each hand gets at least `guaranteed_replays`, however much the others have used."""
        self.pause, self.meter, self._guaranteed_replays = pause, meter, guaranteed_replays
        self._record_left, self._hand_left, self._replays = CARDS_PER_RECORD, 0, 0

    def allow_for(self, hands_at_fault: int) -> None:
        """Shrink the budget if very many hands have faults, as most searches would not finish."""
        if hands_at_fault > MANY_HANDS_AT_FAULT:
            self._record_left //= 4

    @property
    def is_spent(self) -> bool:
        return self._record_left <= 0

    def start(self, hand: Hand) -> None:  # sets the budget for the next hand's search
        replays = _MIN_REPLAYS + REPLAYS_PER_CARD * len(hand.written_moves)
        self._hand_left = min(CARDS_PER_HAND, _cost(hand) * replays, self._record_left)
        self._replays = 0

    def spend(self, hand: Hand, replay: Callable[[Hand], Result]) -> Result:
        """Replay a hand and charge for it. Raises `OutOfBudget` if too little is left."""
        if _cost(hand) > self._hand_left and self._replays >= self._guaranteed_replays:
            raise OutOfBudget
        self.pause()
        result = replay(hand)
        cost = _cost(hand) + _FINDING_COST * len(result.findings)
        self._hand_left -= cost
        self._record_left -= cost
        self._replays += 1
        self.meter.charge(cost)
        return result


def _cost(hand: Hand) -> int:
    return _SETUP_COST + len(hand.moves) + sum(map(len, hand.tricks))
