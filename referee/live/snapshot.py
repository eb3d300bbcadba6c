"""Take a snapshot of what lies on the table in a hand in progress, for a screen to draw."""

from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from referee.cards import Cards, copies_of
from referee.record import Hand, Move, Seat
from referee.rules.game import Game
from referee.slips import written_moves
from referee.table import NextMove, Result


class Slot(NamedTuple):
    """The place for one card of a trick or turn."""

    seat: Seat | None  # None if the player isn't known
    move: Move | None  # None until the card is played


class Snapshot(NamedTuple):
    round: int
    places: Sequence[Slot]
    last_places: Sequence[Slot]  # the previous trick or turn
    last_winner: Seat | None
    unseen: Cards
    face_up: Cards | None  # in a fishing game
    # Cards that need no declaration, capture or player's name. Empty if a ? is in this trick.
    plain: Cards


def take(game: Game, result: Result, due: NextMove) -> Snapshot:
    hand, tricks = result.table.hand, result.play.tricks
    complete = len(hand.written_moves) // game.round_size  # how many rounds are over
    row = current_round(game, hand)
    last_order = [seat for seat, _ in result.play.moves()[max(complete - 1, 0) * game.round_size :]]
    last_row = written_moves.rows(game, hand)[complete - 1] if complete else ()
    last_places = _places(game, last_row, last_order, complete - 1 in hand.columns)
    left = unseen(game, hand, due)
    maybe_face_up = due.possibilities.face_up if due.possibilities else ()
    face_up = reduce(or_, maybe_face_up, due.face_up) & ~left  # possibly face up
    needs_details = game.cards_take_cards or due.player is None
    is_plain = not needs_details and not any(move.has_unknown for move in row)
    return Snapshot(
        complete + 1,
        _places(game, row, due.order, complete in hand.columns),
        last_places[: len(last_row)],
        tricks[complete - 1].winner if 0 < complete <= len(tricks) else None,
        left,
        face_up & game.pack if game.cards_take_cards else None,
        left & ~copies_of(game.declarations) if is_plain else 0,
    )


def current_round(game: Game, hand: Hand) -> Sequence[Move]:
    """Return the moves of the trick or turn that is being played."""
    moves = hand.written_moves
    return moves[len(moves) - len(moves) % game.round_size :]


def unseen(game: Game, hand: Hand, due: NextMove) -> Cards:
    """Return the cards not yet seen, including those that an unknown card may have been."""
    unwritten = written_moves.unseen(game, hand)
    return unwritten if due.unseen is None else unwritten & due.unseen


def _places(game: Game, row: Sequence[Move], order: Sequence[Seat], by_player: bool) -> list[Slot]:
    """Return a slot for each card of a round. `by_player` means that the row is in columns."""
    if by_player and order:
        row = sorted(row, key=lambda move: [*order, move.player].index(move.player))
    places = []
    for position in range(game.round_size):
        move = row[position] if position < len(row) else None
        named = move.player if move else None
        places.append(Slot(order[position] if position < len(order) else named, move))
    return places
