"""Propose slips that affect a whole hand: its dealer, its leader, or the order of every trick."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from referee.facts.slips import InPlayOrder, InSeatOrder, OtherDealer, OtherLeader
from referee.play.turns import orders_by_leader
from referee.record import Hand, Move, Person, Seat
from referee.rules.game import Game
from referee.slips import written_moves
from referee.slips.repairs.candidate import Candidate, Judge
from referee.table import Table

_OTHER_OPENING, _SEAT_ORDER, _FROM_FIRST_LEADER = 1.0, 3.0, 2.0  # see `Candidate.rarity`


class _Opening(NamedTuple):
    hand: Hand  # the hand with another dealer or leader written in
    id: str = ""  # the repair's id, or empty for the hand as it was written
    dealer: Person | None = None
    leader: Person | None = None


def _other_openings(game: Game, table: Table) -> Iterator[_Opening]:
    """Yield the hand with each other leader and dealer that the record leaves possible.

    Leaders come first, because the lead also shows who dealt.
    """
    hand, people = table.hand, table.people
    if game.several_may_lead and hand.leader is None:
        may_lead = game.leaders(table)
        dealer_known = hand.dealer is not None or table.before.due_dealer.known
        for seat in may_lead if dealer_known else table.playing:
            if seat != may_lead[0]:
                yield _Opening(hand._replace(leader=seat), f"leader-{seat + 1}", None, people[seat])
    for person in table.line_up.at_table if hand.dealer is None else ():
        if person != table.dealt_by:
            seat = people.index(person)
            yield _Opening(hand._replace(dealer=seat), f"dealer-{seat + 1}", person)


def dealers_and_leaders(game: Game, table: Table, judge: Judge) -> Iterator[Candidate]:
    for hand, repair_id, dealer, leader in _other_openings(game, table):
        slip = partial(OtherLeader, leader) if leader else partial(OtherDealer, dealer or "")
        yield Candidate(repair_id, slip, _OTHER_OPENING, judge(hand), raises_doubt=True)


def seat_orders(game: Game, table: Table, judge: Judge) -> Iterator[Candidate]:
    """Try reading each trick in seat order, from the first seat or the hand's first leader."""
    if "tricks" not in game.fields or table.hand.columns:
        return
    openings = list(_other_openings(game, table))
    if game.several_may_lead:
        openings = [opening for opening in openings if opening.leader]
    elif table.before.due_dealer.known or not game.lead_follows_deal:
        openings = []
    for opening in (_Opening(table.hand), *openings):
        playing, leader = _players_and_leader(game, table, opening.hand)
        two_slips = bool(opening.id)  # the dealer or leader is wrong, as well as the order
        for first in dict.fromkeys((playing[0], leader)):
            order = orders_by_leader(playing)[first] if first in playing else ()
            if hand := _in_order_of_play(game, opening.hand, order, leader, judge):
                repair_id = "-".join(filter(None, (f"seat-order-{first + 1}", opening.id)))
                slip = partial(InSeatOrder, table.names_of(order), opening.dealer, opening.leader)
                rarity = _SEAT_ORDER + _OTHER_OPENING * two_slips
                rarity += _FROM_FIRST_LEADER * (first != playing[0])
                candidate = Candidate(repair_id, slip, rarity, judge(hand), raises_doubt=True)
                yield candidate._replace(is_weak=two_slips)


def play_order(game: Game, table: Table, judge: Judge) -> Iterator[Candidate]:
    """Try reading the players' columns as if each trick was written in order of play."""
    hand = table.hand
    if not hand.tricks or len(hand.columns) < len(hand.tricks):
        return
    unnamed = [[replace(move, player=None) for move in row] for row in hand.tricks]
    result = judge(written_moves.with_rows(hand._replace(columns=frozenset()), unnamed))
    if result.contradiction or len(result.play.tricks) < len(unnamed):
        return
    columns = [
        [replace(move, player=seat) for seat, move in sorted(zip(trick.seats, row, strict=False))]
        for trick, row in zip(result.play.tricks, unnamed, strict=True)
    ]
    repaired = written_moves.with_rows(hand, columns)
    if all(len(row) == game.round_size for row in columns) and repaired != hand:
        yield Candidate("play-order", InPlayOrder, _SEAT_ORDER, judge(repaired), is_weak=True)


def _players_and_leader(game: Game, table: Table, hand: Hand) -> tuple[tuple[Seat, ...], Seat]:
    """Return the seats that play and the seat that leads, given this version of the hand."""
    if hand.dealer is not None:
        table = table._replace(dealer=table.line_up.dealers_seat(table.people[hand.dealer]))
    leader = game.leaders(table)[0] if hand.leader is None else hand.leader
    return game.playing(table.dealer), leader


def _in_order_of_play(
    game: Game, hand: Hand, order: Sequence[Seat], leader: Seat, judge: Judge
) -> Hand | None:
    """Rewrite tricks that are in seat `order` into order of play.

    Replaying them as columns shows who led each. Returns None if that fails or changes nothing.
    """
    rows = written_moves.rows(game, hand)
    full_rows = [row for row in rows if len(row) == len(order)]
    if not full_rows or full_rows != list(rows[: len(full_rows)]):
        return None
    if not all(_names_match(row, order) for row in full_rows):
        return None
    columns = tuple(
        tuple(replace(move, player=seat) for seat, move in zip(order, row, strict=True))
        for row in full_rows
    )
    as_columns = hand._replace(moves=(), tricks=columns, columns=frozenset(range(len(full_rows))))
    result = judge(written_moves.with_rows(as_columns._replace(leader=leader), columns))
    winners = [trick.winner for trick in result.play.tricks if trick.winner is not None]
    leaders = [leader, *winners][: len(rows)]
    if result.contradiction or len(leaders) < len(rows):
        return None
    played = [_from_leader(row, order, first) for row, first in zip(rows, leaders, strict=True)]
    return written_moves.with_rows(hand, played) if played != list(map(list, rows)) else None


def _names_match(row: Sequence[Move], order: Sequence[Seat]) -> bool:
    return all(move.player in (None, seat) for move, seat in zip(row, order, strict=True))


def _from_leader(row: Sequence[Move], order: Sequence[Seat], leader: Seat) -> list[Move]:
    seats = orders_by_leader(tuple(order))[leader][: len(row)]
    by_seat = dict(zip(sorted(seats, key=order.index), row, strict=False))
    return [by_seat[seat] for seat in seats]
