"""The one-card changes that might remove a contradiction."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from referee.cards import UNKNOWN, Card, distinct, rank_of, suit_of
from referee.facts.contradictions import (
    CardNotHeld,
    CardNotInPack,
    CardNotOnTable,
    CardRepeated,
    WrongStockCard,
)
from referee.record import Hand
from referee.rules.game import Game
from referee.slips import writing
from referee.table import Finding

_MENDABLE = (CardNotInPack, CardRepeated, CardNotHeld, CardNotOnTable, WrongStockCard)


class Change(NamedTuple):
    place: int
    old: Card
    new: Card
    taken: bool = False  # and not played

    @property
    def keys_apart(self) -> int:
        if self.new == UNKNOWN:
            return 1
        return (rank_of(self.old) != rank_of(self.new)) + (suit_of(self.old) != suit_of(self.new))

    def made_in(self, hand: Hand) -> Hand:
        move = hand.written[self.place]
        if not self.taken:
            return writing.changed(hand, {self.place: replace(move, card=self.new, declared=None)})
        at = move.takes.index(self.old)
        takes = (*move.takes[:at], self.new, *move.takes[at + 1 :])
        return writing.changed(hand, {self.place: replace(move, takes=takes)})


def could_mend(fault: Finding) -> bool:
    return isinstance(fault.fact, _MENDABLE) and fault.move is not None


def changes(game: Game, hand: Hand, fault: Finding) -> Iterator[Change]:
    """Those worth a replay, the most promising first."""
    moves, reached = hand.written, fault.move or 0
    unseen = distinct(writing.unseen(game, hand))
    if surplus := writing.surplus(game, hand):
        places = [place for place, move in enumerate(moves) if move.card in surplus]
    else:
        if isinstance(fault.fact, CardNotOnTable):
            absent = fault.fact.card.card
            yield from _mistaken(hand, absent, reached)
            unseen = [card for card in unseen if card == absent]
        # A slip later in the trick can hide who led it, and an earlier one who won the last.
        end = min(len(moves), reached + len(game.playing(0)) - 1)
        places = sorted(range(end), key=lambda place: abs(place + 1 - reached))
    for place in places:
        if moves[place].card != UNKNOWN:
            yield from (Change(place, moves[place].card, card) for card in unseen)


def _mistaken(hand: Hand, wrong: Card, reached: int) -> Iterator[Change]:
    """Changes to each capture of `wrong`: to any card laid down that nothing else takes."""
    for place, move in enumerate(hand.moves[:reached]):
        if wrong in move.takes:
            for card in sorted(writing.left_face_up(hand, place)):
                yield Change(place, wrong, card, taken=True)
