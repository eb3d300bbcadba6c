"""Decide whether a pack's cards can be divided into piles that are worth the given figures."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TypeAlias

_Cards: TypeAlias = tuple[tuple[int, int], ...]  # each card value, and how many cards have it


def can_divide(card_values: Iterable[int], figures: Iterable[int]) -> bool:
    """Whether each figure can have a pile of its own. The figures must add up to the cards."""
    # The largest values go first, which leaves the small ones to make up the later piles.
    cards = sorted(Counter(card_values).items(), key=lambda entry: -abs(entry[0]))
    return _can_divide(tuple(cards), tuple(sorted(filter(None, figures))))


@lru_cache(maxsize=4096)
def _can_divide(cards: _Cards, figures: tuple[int, ...]) -> bool:
    if len(figures) < 2:
        return True  # the last pile takes whatever is left
    return any(_can_divide(left, figures[1:]) for left in _after_taking(cards, figures[0]))


def _after_taking(cards: _Cards, worth: int) -> Iterator[_Cards]:
    """Yield the cards that are left, for each way of taking a pile of this worth."""
    if not cards:
        yield ()
        return
    (value, count), others = cards[0], cards[1:]
    least = sum([other * copies for other, copies in others if other < 0])
    most = sum([other * copies for other, copies in others if other > 0])
    for taken in range(count, -1, -1):
        if least <= worth - value * taken <= most:
            for left in _after_taking(others, worth - value * taken):
                yield ((value, count - taken), *left)
