"""What the plays prove when nobody wrote down the stock.

A player who doesn't follow suit denies holding the suit, so each card of it that they play
later must have been drawn later. They draw one card a trick, so it may not all fit.
"""

from bisect import bisect_left
from collections.abc import Sequence
from math import log

from referee.cards import BIT, Card, Cards, mask


def first_false_denial(
    played: Sequence[Card],
    dealt: Cards | None,
    denials: Sequence[tuple[int, Cards]],
    hand_size: int,
    draws: int,
) -> int | None:
    """The index of the first (trick, cards denied) that can't be true with those before it."""

    def false_by(index: int) -> bool:
        return not _possible(played, dealt, denials[: index + 1], hand_size, draws)

    if not denials or not false_by(len(denials) - 1):
        return None
    return bisect_left(range(len(denials)), True, key=false_by)


def _possible(
    played: Sequence[Card],
    dealt: Cards | None,
    denials: Sequence[tuple[int, Cards]],
    hand_size: int,
    draws: int,
) -> bool:
    if dealt and any(dealt & denied & ~mask(played[:trick]) for trick, denied in denials):
        return False
    # Room for a card at each moment: 0 is the deal, and n is the draw after trick n.
    room = [hand_size if dealt is None else 0] + [1] * draws
    # In order of play, the earliest moment that suits each card is never a worse choice.
    for trick, card in enumerate(played, 1):
        if dealt and dealt & BIT[card]:
            continue
        for moment in range(_last_denied(card, trick, denials), min(trick, draws + 1)):
            if room[moment]:
                room[moment] -= 1
                break
        else:
            return False
    return True


def _last_denied(card: Card, trick: int, denials: Sequence[tuple[int, Cards]]) -> int:
    """The trick after which a card played in `trick` was drawn at the earliest, or 0."""
    for when, denied in reversed(denials):
        if when < trick and denied & BIT[card]:
            return when
    return 0


def oddness(
    played: Sequence[Card], denials: Sequence[tuple[int, Cards]], hand_size: int, draws: int
) -> float:
    """Minus the log of the chance that each card was drawn as lately as the denials need."""
    stays, total = 1 - 1 / hand_size, 0.0  # the chance that a card outlasts a trick
    for trick, card in enumerate(played, 1):
        if since := _last_denied(card, trick, denials):
            chances = max(min(trick, draws + 1) - since, 0.01)
            total -= log(1 - stays**chances)
    return total
