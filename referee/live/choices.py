"""List the moves that may come next: those that are legal for some cards the player may hold."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations

from referee.cards import COPIES, Card, Cards, distinct
from referee.live import snapshot
from referee.play.tricks import revokes
from referee.record import Move, Seat
from referee.rules.fishing_game import FishingGame, Pool
from referee.rules.game import Game
from referee.rules.trick_game import TrickGame
from referee.table import NextMove, Result


def moves(game: Game, result: Result, due: NextMove) -> list[Move]:
    """Return the possible moves. Each names its player if it isn't known whose turn it is."""
    players = due.possibilities.players if due.possibilities else {due.player or 0: due.legal}
    return [
        move if due.player is not None else replace(move, player=seat)
        for seat, legal in sorted(players.items())
        for card in distinct(legal or _possibly_legal(game, result, due, seat))
        for move in _ways_to_play(game, result, due, card)
    ]


def _possibly_legal(game: Game, result: Result, due: NextMove, seat: Seat) -> Cards:
    """Return the cards that the seat may hold and could legally play, if its hand isn't known."""
    table = result.table
    unseen, dealt = snapshot.unseen(game, table.hand, due), table.holdings or (0,) * game.seats
    undealt = unseen & ~sum(dealt)
    rounds = len(table.hand.written_moves) // game.round_size
    if due.action == "turn":
        return table.stock[rounds] if table.stock else undealt
    held = unseen & dealt[seat]
    if due.possibilities:
        drawn = sum(table.stock[: rounds * game.round_size]) if table.stock else undealt
        return held | (undealt & drawn if game.draws or not table.holdings else 0)
    if isinstance(game, TrickGame):
        legal = partial(game.legal, revokes.position_after(table, result.play.tricks))
        shrunk = max(0, rounds - game.draws)  # how many cards smaller the hand has become
    else:
        assert isinstance(game, FishingGame)
        legal = partial(game.legal, Pool(due.face_up, table.layout))
        shrunk = sum(play.seat == seat for play in result.play.turns[::2])  # skips stock cards
    return for_some_holding(legal, held, undealt, game.hand_size - shrunk - held.bit_count())


def for_some_holding(
    legal: Callable[[Cards], Cards], held: Cards, others: Cards, hidden: int
) -> Cards:
    """Return the cards that could be legal for a player with `held` and `hidden` of the `others`.

    Start as if the player had all the `others`. Then remove the cards that impose a duty, for as
    long as enough cards remain.
    """
    possible, others = 0, others if hidden else 0
    while True:
        allowed = legal(held | others)
        possible, forbidden = possible | allowed, (held | others) & ~allowed
        if not forbidden:
            return possible
        copies = (allowed & COPIES[card] for card in distinct(allowed))
        binding = sum(copy for copy in copies if not legal(copy | forbidden) & forbidden)
        others &= ~binding
        if not binding or binding & held or others.bit_count() < hidden:
            return possible


def _ways_to_play(game: Game, result: Result, due: NextMove, card: Card) -> Iterator[Move]:
    if isinstance(game, FishingGame):
        yield from _ways_to_take(game, result, due, card)
    elif card in game.declarations and not snapshot.current_round(game, result.table.hand):
        yield from (Move(card, declared=declared) for declared in game.declarations[card])
    else:
        yield Move(card)


def _ways_to_take(game: FishingGame, result: Result, due: NextMove, card: Card) -> Iterator[Move]:
    captures: set[tuple[Card, ...]] = set()
    legal_by_face_up = due.possibilities.face_up if due.possibilities else {due.face_up: None}
    for face_up, legal in legal_by_face_up.items():
        if legal is None or legal & COPIES[card]:
            catch = game.catch(card, Pool(face_up & ~COPIES[card], result.table.layout))
            captures.update(combinations(distinct(catch.cards), catch.size))
            if not (game.must_capture and catch.cards):
                captures.add(())
    for takes in sorted(captures, key=lambda takes: (not takes, takes)):  # no capture comes last
        yield Move(card, takes=takes)
