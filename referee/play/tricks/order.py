"""Infer who led a trick, and put a trick that is written in columns into order of play."""

from collections.abc import Sequence

from referee.cards import COPIES, Cards
from referee.play import turns
from referee.play.turns import Opener, orders_by_leader
from referee.record import Move, Seat
from referee.rules.trick_game import TrickGame
from referee.table import Table


def opener(game: TrickGame, table: Table) -> Opener:
    hand = table.hand
    moves = hand.tricks[0] if hand.tricks else hand.moves[: game.round_size]
    if 0 in hand.columns:  # the first trick is in columns
        seat = _column_leader(game, table, moves)
        card = next((move.card for move in moves if move.player == seat), None)
    elif not moves:
        seat, card = hand.leader, None
    else:
        seat, card = hand.leader if moves[0].player is None else moves[0].player, moves[0].card
        if seat is None and table.evidence == "deal":
            due = game.leaders(table)[0]
            seat = leader_by_holdings(table, table.holdings or (), moves, due)
            if seat == due:
                return Opener(None)  # the deal confirms that the player due led
    if seat is None:
        return Opener(None, assumed=True)
    return Opener(seat, card, ("leader",) if seat == hand.leader else table.path(1, seat))


def _column_leader(game: TrickGame, table: Table, columns: Sequence[Move]) -> Seat | None:
    """Return who led a first trick in columns, if the record or the empty columns show it."""
    if table.hand.leader is not None or not turns.lead_assumed(game, table):
        return table.hand.leader
    fitting = [seat for seat in table.playing if not skipped(table, columns, seat)]
    return fitting[0] if len(fitting) == 1 else None


def leader_by_holdings(
    table: Table, holdings: Sequence[Cards], moves: Sequence[Move], due: Seat
) -> Seat | None:
    """Return the leader for whom each card of the trick falls to a player who holds it."""
    orders = orders_by_leader(table.playing)
    for leader in orders.get(due, table.playing):
        seated = zip(orders[leader], moves, strict=False)
        if all(holdings[seat] & COPIES[move.card] for seat, move in seated):
            return leader
    return None


def skipped(table: Table, columns: Sequence[Move], leader: Seat) -> list[Seat]:
    """Return the seats that have no card in an incomplete trick, though a later seat has."""
    played = [move.player for move in columns]
    due = orders_by_leader(table.playing)[leader][: len(columns)]
    return [seat for seat in due if seat not in played]


def from_leader(table: Table, columns: Sequence[Move], leader: Seat) -> Sequence[Move]:
    return sorted(columns, key=lambda move: ((move.player or 0) - leader) % len(table.people))
