"""Two neighbouring cards written the wrong way round."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from referee.facts import Face
from referee.facts.slips import Swapped
from referee.record import Hand, Move
from referee.rules.game import Game
from referee.slips import writing
from referee.slips.repairs.trial import Judge, Trial, player_at

_RARITY = 3.5


def unproven(game: Game, hand: Hand, judge: Judge) -> Iterator[Trial]:
    """Where only the order says who played either card. These alone are an excuse."""
    for place, first, second in _neighbours(hand):
        if not _is_proven(hand, first, second):
            yield _swapped(game, hand, judge, place, second, first)._replace(is_excuse=True)


def in_the_order(game: Game, hand: Hand, judge: Judge) -> Iterator[Trial]:
    """Where a name or the deal says who played them, and each card stays its player's."""
    for place, first, second in _neighbours(hand):
        in_columns = writing.round_at(game, hand, place) - 1 in hand.columns
        if _is_proven(hand, first, second) and not in_columns:
            yield _swapped(game, hand, judge, place, second, first)


def under_the_names(game: Game, hand: Hand, judge: Judge) -> Iterator[Trial]:
    """Where the names stay, so that each card becomes the other player's."""
    for place, first, second in _neighbours(hand):
        if first.player != second.player and first.card != second.card:
            moves = replace(second, player=first.player), replace(first, player=second.player)
            trial = _swapped(game, hand, judge, place, *moves)
            yield trial._replace(id=f"{trial.id}-cards", needs_more=True)


def _neighbours(hand: Hand) -> Iterator[tuple[int, Move, Move]]:
    """A list of moves has neighbours across the end of a trick, and a list of tricks hasn't."""
    start = 0
    for row in hand.tricks or [hand.moves]:
        for place, (first, second) in enumerate(pairwise(row), start):
            if first != second:
                yield place, first, second
        start += len(row)


def _is_proven(hand: Hand, *moves: Move) -> bool:
    piles = (hand.deal or {}).values()
    dealt = any(move.card in cards for move in moves for cards in piles)
    return dealt or hand.stock is not None or any(move.player is not None for move in moves)


def _swapped(game: Game, hand: Hand, judge: Judge, place: int, first: Move, second: Move) -> Trial:
    result = judge(writing.changed(hand, {place: first, place + 1: second}))

    def slip() -> Swapped:
        rounds = writing.rounds_at(game, hand, place, place + 1)
        one, other = player_at(result, place), player_at(result, place + 1)
        told_apart = one and other and one != other and not rounds.numbers[1:]
        cards = Face(second.card), Face(first.card)
        return Swapped(rounds, cards, one, other) if told_apart else Swapped(rounds, cards)

    return Trial(f"swap-{place + 1}", slip, _RARITY, result)
