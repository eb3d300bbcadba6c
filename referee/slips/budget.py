"""What a search may cost. It is counted in cards replayed, so a verdict never depends on time."""

from collections.abc import Callable
from typing import TypeAlias

from referee.record import Hand
from referee.table import Result

Pause: TypeAlias = Callable[[], None]
"""Called before each replay, so that a server can attend to other requests."""

CARDS_A_RECORD = 120_000
CARDS_A_HAND = 50_000
MANY_HANDS_AT_FAULT = 200
REPLAYS_A_CARD = 30  # so that a few cards can't cost as much as a whole hand
_LEAST_REPLAYS = 400  # enough to try each card of the pack in a few places
_LAYING_THE_TABLE, _A_FINDING = 12, 5  # each costs as much as so many cards


class CutShort(Exception):
    """The search has used up its budget."""


def carry_on() -> None:
    """The pause for a caller with nothing else to do."""


class Budget:
    """For one kind of search, over the hands of a record."""

    def __init__(self, pause: Pause = carry_on, assured: int = 0) -> None:
        """Each hand is `assured` of so many replays, however much the others have used."""
        self.pause, self._assured = pause, assured
        self._of_record, self._of_hand, self._replays = CARDS_A_RECORD, 0, 0

    def allow_for(self, hands_at_fault: int) -> None:
        """With very many, most would be cut short anyway, and the findings are costly enough."""
        if hands_at_fault > MANY_HANDS_AT_FAULT:
            self._of_record //= 4

    @property
    def is_spent(self) -> bool:
        return self._of_record <= 0

    def start(self, hand: Hand) -> None:
        replays = _LEAST_REPLAYS + REPLAYS_A_CARD * len(hand.written)
        self._of_hand, self._replays = min(CARDS_A_HAND, _cost(hand) * replays, self._of_record), 0

    def spend(self, hand: Hand, replay: Callable[[Hand], Result]) -> Result:
        """Raises `CutShort`."""
        if _cost(hand) > self._of_hand and self._replays >= self._assured:
            raise CutShort
        self.pause()
        result = replay(hand)
        cost = _cost(hand) + _A_FINDING * len(result.findings)
        self._of_hand -= cost
        self._of_record -= cost
        self._replays += 1
        return result


def _cost(hand: Hand) -> int:
    return _LAYING_THE_TABLE + len(hand.moves) + sum(map(len, hand.tricks))
