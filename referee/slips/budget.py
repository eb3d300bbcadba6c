"""What a search may cost. It is counted in cards replayed, so a verdict never depends on time."""

from collections.abc import Callable
from typing import TypeAlias

from referee.record import Hand

Pause: TypeAlias = Callable[[], None]
"""Called before each replay, so that a server can attend to other requests."""

CARDS_A_RECORD = 120_000
CARDS_A_HAND = 50_000
REPLAYS_A_CARD = 30  # so that a few cards can't cost as much as a whole hand
_LEAST_REPLAYS = 250  # enough to try each card of the pack in a few places
_LAYING_THE_TABLE = 12  # costs as much as so many cards


class CutShort(Exception):
    """The search has used up its budget."""


def carry_on() -> None:
    """The pause for a caller with nothing else to do."""


class Budget:
    """For one kind of search, over the hands of a record."""

    def __init__(self, pause: Pause = carry_on, assured: int = 0) -> None:
        """Each hand is `assured` of so many replays, however much the others have used."""
        self._pause, self._assured = pause, assured
        self._of_record, self._of_hand = CARDS_A_RECORD, 0

    def start(self, hand: Hand) -> None:
        cost = _cost(hand)
        most = min(CARDS_A_HAND, cost * (_LEAST_REPLAYS + REPLAYS_A_CARD * len(hand.written)))
        self._of_hand = min(most, max(self._of_record, cost * self._assured))

    def spend(self, hand: Hand) -> None:
        """For one replay of it. Raises `CutShort`."""
        cost = _cost(hand)
        if cost > self._of_hand:
            raise CutShort
        self._of_hand -= cost
        self._of_record -= cost
        self._pause()


def _cost(hand: Hand) -> int:
    return _LAYING_THE_TABLE + len(hand.moves) + sum(map(len, hand.tricks))
