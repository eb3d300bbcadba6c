"""Drawing from the stock, and what the plays prove when nobody wrote it down.

A player who doesn't follow suit denies holding the suit, so each card of it that they play
later must have been drawn later. They draw one card a trick, so it may not all fit.
"""

from bisect import bisect_left
from collections.abc import Sequence
from math import log
from typing import NamedTuple

from referee.cards import Cards
from referee.play.turns import going_round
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


def after(game: TrickGame, table: Table, trick: int, winner: Seat) -> list[tuple[Seat, Cards]]:
    """Who draws after a trick, winner first, and what: 0 if the stock isn't recorded."""
    if trick > game.draws:
        return []
    top = (trick - 1) * game.round_size
    return [
        (seat, table.stock[top + place] if table.stock else 0)
        for place, seat in enumerate(going_round(table.playing)[winner])
    ]


def first_false_denial(
    game: TrickGame, played: Sequence[Cards], dealt: Cards | None, denials: Sequence[Denial]
) -> int | None:
    """The index of the first of a player's denials that can't be true with those before it."""

    def false_by(index: int) -> bool:
        return not _possible(game, played, dealt, denials[: index + 1])

    if not denials or not false_by(len(denials) - 1):
        return None
    return bisect_left(range(len(denials)), True, key=false_by)


def _possible(
    game: TrickGame, played: Sequence[Cards], dealt: Cards | None, denials: Sequence[Denial]
) -> bool:
    if dealt and any(dealt & one.cards & ~sum(played[: one.trick]) for one in denials):
        return False
    # Room for a card: so many in the deal, and one in the draw after trick n if bit n is set.
    in_the_deal, draws = game.hand_size if dealt is None else 0, (2 << game.draws) - 2
    # In order of play, the earliest moment that suits each card is never a worse choice.
    for trick, since in enumerate(_earliest(played, denials), 1):
        if dealt and dealt & played[trick - 1]:
            continue
        if in_the_deal and not since:
            in_the_deal -= 1
        elif suitable := draws & ((1 << trick) - (1 << since)):
            draws ^= suitable & -suitable
        else:
            return False
    return True


def _earliest(played: Sequence[Cards], denials: Sequence[Denial]) -> list[int]:
    """For each card, the trick after which it was drawn at the earliest, or 0."""
    since = [0] * len(played)
    for trick, _, cards, _ in denials:
        for later in range(trick, len(played)):
            if played[later] & cards:
                since[later] = trick
    return since


def improbability(game: TrickGame, played: Sequence[Cards], denials: Sequence[Denial]) -> float:
    """Minus the log of the chance that each card was drawn as lately as the denials need."""
    stays, total = 1 - 1 / game.hand_size, 0.0  # the chance that a card outlasts a trick
    for trick, since in enumerate(_earliest(played, denials), 1):
        if since:
            chances = max(min(trick, game.draws + 1) - since, 0.01)
            total -= log(1 - stays**chances)
    return total
