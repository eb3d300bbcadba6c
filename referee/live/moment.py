"""What lies on the table in a hand in progress, for a screen to draw."""

from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from referee.cards import Cards, copies_of
from referee.record import Hand, Move, Seat
from referee.rules.game import Game
from referee.slips import writing
from referee.table import Next, Result


class Place(NamedTuple):
    """For one card of a trick or turn."""

    seat: Seat | None  # None if it isn't known whose it is
    move: Move | None  # None until it is played


class Moment(NamedTuple):
    round: int
    places: Sequence[Place]
    last_places: Sequence[Place]  # of the round before
    last_winner: Seat | None
    unseen: Cards
    face_up: Cards | None  # in a fishing game
    plain: Cards  # until a card is unknown, these are written as they fall, with nothing to ask


def of(game: Game, result: Result, due: Next) -> Moment:
    hand, tricks = result.table.hand, result.play.tricks
    whole, row = len(hand.written) // game.round_size, so_far(game, hand)
    played = result.play.cards()[max(whole - 1, 0) * game.round_size :]
    last_row = writing.rows(game, hand)[whole - 1] if whole else ()
    left = unseen(game, hand, due)
    face_up = reduce(or_, due.perhaps.face_up if due.perhaps else (), due.face_up) & ~left
    has_more_to_say = game.cards_take_cards or due.player is None
    is_plain = not has_more_to_say and not any(move.has_unknown for move in row)
    return Moment(
        whole + 1,
        _places(game, row, due.order, whole in hand.columns),
        _places(game, last_row, [one.seat for one in played], whole - 1 in hand.columns)[
            : len(last_row)
        ],
        tricks[whole - 1].winner if 0 < whole <= len(tricks) else None,
        left,
        face_up & game.pack if game.cards_take_cards else None,
        left & ~copies_of(game.declarations) if is_plain else 0,
    )


def so_far(game: Game, hand: Hand) -> Sequence[Move]:
    """The cards of the trick or turn that is being played."""
    moves = hand.written
    return moves[len(moves) - len(moves) % game.round_size :]


def unseen(game: Game, hand: Hand, due: Next) -> Cards:
    """An unknown card may have been one of these."""
    unwritten = writing.unseen(game, hand)
    return unwritten if due.unseen is None else unwritten & due.unseen


def _places(game: Game, row: Sequence[Move], order: Sequence[Seat], by_player: bool) -> list[Place]:
    if by_player and order:
        row = sorted(row, key=lambda move: [*order, move.player].index(move.player))
    places = []
    for place in range(game.round_size):
        move = row[place] if place < len(row) else None
        named = move.player if move else None
        places.append(Place(order[place] if place < len(order) else named, move))
    return places
