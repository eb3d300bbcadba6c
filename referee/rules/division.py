"""Decide what piles of a pack can be worth, and whether it divides into piles of given figures."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import TypeAlias

_Cards: TypeAlias = tuple[tuple[int, int], ...]  # each card value, and how many cards have it
# The usual packs need far fewer steps. A pack with many odd values could need billions.
MAX_STEPS = 3_000


class PileWorths:
    """Every total that a pile of some cards can be worth."""

    def __init__(self, card_values: Sequence[int]) -> None:
        self.least = sum(value for value in card_values if value < 0)
        self.most = sum(value for value in card_values if value > 0)
        self._bits = 1  # bit n is set if a pile can be worth `least` + n
        for value in card_values:
            self._bits |= self._bits << abs(value)

    def __contains__(self, worth: int) -> bool:
        return worth >= self.least and bool(self._bits >> (worth - self.least) & 1)

    def __iter__(self) -> Iterator[int]:
        return (worth for worth in range(self.least, self.most + 1) if worth in self)


def can_divide(card_values: Iterable[int], figures: Iterable[int]) -> bool:
    """Whether each figure can have a pile of its own. The figures must add up to the cards.

    If the search takes too long, the figures get the benefit of the doubt.
    """
    # The largest values go first, which leaves the small ones to make up the later piles.
    cards = sorted(Counter(card_values).items(), key=lambda entry: -abs(entry[0]))
    return _can_divide(tuple(cards), tuple(sorted(filter(None, figures))))


@lru_cache(maxsize=4096)
def _can_divide(cards: _Cards, figures: tuple[int, ...]) -> bool:
    try:
        return _Search().divides(cards, figures)
    except _TooManySteps:
        return True


class _TooManySteps(Exception):
    pass


class _Search:
    def __init__(self) -> None:
        self.steps = 0
        self._dead_ends: set[tuple[_Cards, int]] = set()

    def divides(self, cards: _Cards, figures: tuple[int, ...]) -> bool:
        if len(figures) < 2:
            return True  # the last pile takes whatever is left
        if (cards, len(figures)) in self._dead_ends:
            return False
        if any(self.divides(left, figures[1:]) for left in self._after_taking(cards, figures[0])):
            return True
        self._dead_ends.add((cards, len(figures)))
        return False

    def _after_taking(self, cards: _Cards, worth: int) -> Iterator[_Cards]:
        """Yield the cards that are left, for each way of taking a pile of this worth."""
        self.steps += 1
        if self.steps > MAX_STEPS:
            raise _TooManySteps
        if not cards:
            yield ()
            return
        (value, count), others = cards[0], cards[1:]
        least = sum([other * copies for other, copies in others if other < 0])
        most = sum([other * copies for other, copies in others if other > 0])
        for taken in range(count, -1, -1):
            if least <= worth - value * taken <= most:
                for left in self._after_taking(others, worth - value * taken):
                    yield ((value, count - taken), *left)
