"""Propose that two neighbouring cards were written the wrong way round."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from referee.facts import Face
from referee.facts.slips import Swapped
from referee.record import Hand, Move
from referee.rules.game import Game
from referee.slips import written_moves
from referee.slips.repairs.candidate import Candidate, Judge, player_at

_RARITY = 3.5  # see `Candidate.rarity`


def of_unnamed_cards(game: Game, hand: Hand, judge: Judge) -> Iterator[Candidate]:
    """Swap cards whose players are known only from the order. Only these swaps raise a doubt."""
    for index, first, second in _neighbours(hand):
        if not _player_is_known(hand, first, second):
            candidate = _swap_candidate(game, hand, judge, index, second, first)
            yield candidate._replace(raises_doubt=True)


def keeping_players(game: Game, hand: Hand, judge: Judge) -> Iterator[Candidate]:
    """Swap cards whose players are known from a name or the deal. Each keeps its player."""
    for index, first, second in _neighbours(hand):
        in_columns = written_moves.round_at(game, hand, index) - 1 in hand.columns
        if _player_is_known(hand, first, second) and not in_columns:
            yield _swap_candidate(game, hand, judge, index, second, first)


def between_players(game: Game, hand: Hand, judge: Judge) -> Iterator[Candidate]:
    """Swap two cards but not their names, so that each card goes to the other player."""
    for index, first, second in _neighbours(hand):
        if first.player != second.player and first.card != second.card:
            moves = replace(second, player=first.player), replace(first, player=second.player)
            candidate = _swap_candidate(game, hand, judge, index, *moves)
            yield candidate._replace(id=f"{candidate.id}-cards", is_weak=True)


def _neighbours(hand: Hand) -> Iterator[tuple[int, Move, Move]]:
    """Yield each pair of adjacent moves. Only a flat list of moves has pairs that span tricks."""
    start = 0
    for row in hand.tricks or [hand.moves]:
        for index, (first, second) in enumerate(pairwise(row), start):
            if first != second:
                yield index, first, second
        start += len(row)


def _player_is_known(hand: Hand, *moves: Move) -> bool:
    piles = (hand.deal or {}).values()
    dealt = any(move.card in cards for move in moves for cards in piles)
    return dealt or hand.stock is not None or any(move.player is not None for move in moves)


def _swap_candidate(
    game: Game, hand: Hand, judge: Judge, index: int, first: Move, second: Move
) -> Candidate:
    result = judge(written_moves.changed(hand, {index: first, index + 1: second}))

    def slip() -> Swapped:
        rounds = written_moves.rounds_at(game, hand, index, index + 1)
        players = player_at(result, index), player_at(result, index + 1)
        name_players = all(players) and players[0] != players[1] and not rounds.numbers[1:]
        cards = Face(second.card), Face(first.card)
        return Swapped(rounds, cards, *players) if name_players else Swapped(rounds, cards)

    return Candidate(f"swap-{index + 1}", slip, _RARITY, result)
