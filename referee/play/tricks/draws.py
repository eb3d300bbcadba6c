"""Handle draws from the stock, and work out what the plays prove if the stock isn't recorded.

A player who doesn't follow suit denies holding that suit, so each card of the suit that they play
later must have been drawn later. They draw only one card a trick, so there may be too few draws to
account for those cards, which proves a revoke.
"""

from bisect import bisect_left
from collections.abc import Sequence
from math import log
from typing import NamedTuple

from referee.cards import Cards
from referee.play.turns import orders_by_leader
from referee.record import Seat
from referee.rules.duties import Duties
from referee.rules.trick_game import TrickGame
from referee.table import Table


class Denial(NamedTuple):
    """A play that is legal only if its player held none of `cards`."""

    trick: int
    move: int
    cards: Cards
    duties: Duties


def after_trick(
    game: TrickGame, table: Table, trick: int, winner: Seat
) -> list[tuple[Seat, Cards]]:
    """Return who draws after a trick, winner first, and each card (0 if it isn't recorded)."""
    if trick > game.draws:
        return []
    top = (trick - 1) * game.round_size
    return [
        (seat, table.stock[top + position] if table.stock else 0)
        for position, seat in enumerate(orders_by_leader(table.playing)[winner])
    ]


def first_false_denial(
    game: TrickGame, played: Sequence[Cards], dealt: Cards | None, denials: Sequence[Denial]
) -> int | None:
    """Return the index of the first denial that can't be true along with those before it."""

    def false_by(index: int) -> bool:
        return not _denials_can_hold(game, played, dealt, denials[: index + 1])

    if not denials or not false_by(len(denials) - 1):
        return None
    return bisect_left(range(len(denials)), True, key=false_by)


def left_after(game: TrickGame, trick: int) -> int:
    """Return how many cards a player has yet to draw when they play to this trick."""
    return max(0, game.draws - trick + 1)


def shortest_proof(
    game: TrickGame, played: Sequence[Cards], denials: Sequence[Denial]
) -> tuple[list[int], Cards]:
    """Return the tricks whose denials need more draws than were left, and the cards to be drawn.

    The denials can't all be true. An earlier one is cited only if the later ones aren't enough.
    """
    tricks: list[int] = []
    to_draw = 0
    for denial in reversed(denials):
        cards = denial.cards & sum(played[denial.trick :])
        if cards & ~to_draw or not tricks:
            tricks.insert(0, denial.trick)
            to_draw |= cards
            if to_draw.bit_count() > left_after(game, denial.trick):
                break
    return tricks, to_draw


def _denials_can_hold(
    game: TrickGame, played: Sequence[Cards], dealt: Cards | None, denials: Sequence[Denial]
) -> bool:
    """Whether some order of the stock lets a player make these plays with every denial true."""
    if dealt and any(dealt & denial.cards & ~sum(played[: denial.trick]) for denial in denials):
        return False
    # Each card played came from one of the free places in the deal, or from a free draw. Bit n of
    # `draws` is set while the draw after trick n is free.
    in_the_deal = game.hand_size if dealt is None else 0
    draws = (2 << game.draws) - 2
    # Taking the cards in order of play, it is always safe to give each its earliest free source.
    for trick, since in enumerate(_earliest_draws(played, denials), 1):
        if dealt and dealt & played[trick - 1]:
            continue
        if in_the_deal and not since:
            in_the_deal -= 1
        elif suitable := draws & ((1 << trick) - (1 << since)):  # bits `since` to `trick` - 1
            draws ^= suitable & -suitable  # use the earliest
        else:
            return False
    return True


def _earliest_draws(played: Sequence[Cards], denials: Sequence[Denial]) -> list[int]:
    """Return, for each card, the earliest trick after which it can have been drawn, or 0."""
    since = [0] * len(played)
    for trick, _, cards, _ in denials:
        for later in range(trick, len(played)):
            if played[later] & cards:
                since[later] = trick
    return since


def improbability(game: TrickGame, played: Sequence[Cards], denials: Sequence[Denial]) -> float:
    """Return minus the log of the chance that each card was drawn as late as was needed."""
    # `stays` is the chance that a held card is kept for another trick.
    stays, total = 1 - 1 / game.hand_size, 0.0
    for trick, since in enumerate(_earliest_draws(played, denials), 1):
        if since:
            chances = max(min(trick, game.draws + 1) - since, 0.01)
            total -= log(1 - stays**chances)
    return total
