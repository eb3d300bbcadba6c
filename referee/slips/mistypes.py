"""List the changes to a single card that might remove a contradiction."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from referee.cards import UNKNOWN, Card, distinct, rank_of, suit_of
from referee.facts.contradictions import ABOUT_ONE_CARD, CardNotOnTable
from referee.record import Hand
from referee.rules.game import Game
from referee.slips import written_moves
from referee.table import Finding


class Change(NamedTuple):
    move_index: int
    old: Card
    new: Card
    taken: bool = False  # whether the card was captured by the move, and not played

    @property
    def wrong_keys(self) -> int:
        """How many keys were mistyped: one for the rank, and one for the suit."""
        if self.new == UNKNOWN:
            return 1
        return (rank_of(self.old) != rank_of(self.new)) + (suit_of(self.old) != suit_of(self.new))

    def apply_to(self, hand: Hand) -> Hand:
        move = hand.written_moves[self.move_index]
        if self.taken:
            position = move.takes.index(self.old)
            takes = (*move.takes[:position], self.new, *move.takes[position + 1 :])
            move = replace(move, takes=takes)
        else:
            move = replace(move, card=self.new, declared=None)
        return written_moves.changed(hand, {self.move_index: move})


def could_repair(contradiction: Finding) -> bool:
    return isinstance(contradiction.fact, ABOUT_ONE_CARD) and contradiction.move is not None


def changes(game: Game, hand: Hand, contradiction: Finding) -> Iterator[Change]:
    """Yield the changes that are worth a replay, the most promising first."""
    moves, move_number = hand.written_moves, contradiction.move or 0
    unseen = distinct(written_moves.unseen(game, hand))
    if surplus := written_moves.surplus(game, hand):  # a card written too often must be the slip
        indexes = [index for index, move in enumerate(moves) if move.card in surplus]
    else:
        if isinstance(contradiction.fact, CardNotOnTable):
            absent = contradiction.fact.card.card
            yield from _capture_changes(hand, absent, move_number)
            unseen = [card for card in unseen if card == absent]
        # Try the nearest moves first. A slip as late as the trick's end can change who led it.
        end = min(len(moves), move_number + len(game.playing(0)) - 1)
        indexes = sorted(range(end), key=lambda index: abs(index + 1 - move_number))
    for index in indexes:
        if moves[index].card != UNKNOWN:
            yield from (Change(index, moves[index].card, card) for card in unseen)


def _capture_changes(hand: Hand, absent: Card, move_number: int) -> Iterator[Change]:
    """Replace each capture of `absent` with each face-up card that no other move takes."""
    for index, move in enumerate(hand.moves[:move_number]):
        if absent in move.takes:
            for card in sorted(written_moves.left_face_up(hand, index)):
                yield Change(index, absent, card, taken=True)
