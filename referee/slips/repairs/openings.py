"""Slips that misread a whole hand: who dealt or led it, and the order of every trick."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from referee.facts.slips import InPlayOrder, InSeatOrder, OtherDealer, OtherLeader
from referee.play.turns import going_round
from referee.record import Hand, Move, Person, Seat
from referee.rules.game import Game
from referee.slips import writing
from referee.slips.repairs.trial import Judge, Trial
from referee.table import Table

_OTHER_OPENING, _SEAT_ORDER, _FROM_FIRST_LEADER = 1.0, 3.0, 2.0  # how rare each is


class _Opening(NamedTuple):
    hand: Hand
    id: str = ""
    dealer: Person | None = None
    leader: Person | None = None


def _others(game: Game, table: Table) -> Iterator[_Opening]:
    """Where the record doesn't say. A leader comes first, as a lead shows who dealt."""
    hand, people = table.hand, table.people
    if game.several_may_lead and hand.leader is None:
        may_lead = game.leaders(table)
        dealer_known = hand.dealer is not None or table.before.due.known
        for seat in may_lead if dealer_known else table.playing:
            if seat != may_lead[0]:
                yield _Opening(hand._replace(leader=seat), f"leader-{seat + 1}", None, people[seat])
    for person in table.line_up.at_table if hand.dealer is None else ():
        if person != table.dealt_by:
            seat = people.index(person)
            yield _Opening(hand._replace(dealer=seat), f"dealer-{seat + 1}", person)


def dealers_and_leaders(game: Game, table: Table, judge: Judge) -> Iterator[Trial]:
    for hand, name, dealer, leader in _others(game, table):
        slip = partial(OtherLeader, leader) if leader else partial(OtherDealer, dealer or "")
        yield Trial(name, slip, _OTHER_OPENING, judge(hand), is_excuse=True)


def seat_orders(game: Game, table: Table, judge: Judge) -> Iterator[Trial]:
    """The cards may run from the first player listed, or always from the first who led."""
    if "tricks" not in game.fields or table.hand.columns:
        return
    others = list(_others(game, table))
    if game.several_may_lead:
        others = [opening for opening in others if opening.leader]
    elif table.before.due.known or not game.lead_follows_deal:
        others = []
    for opening in (_Opening(table.hand), *others):
        playing, leader = _who_plays(game, table, opening.hand)
        two_slips = bool(opening.id)
        for first in dict.fromkeys((playing[0], leader)):
            order = going_round(playing)[first] if first in playing else ()
            if hand := _in_order_of_play(game, opening.hand, order, leader, judge):
                name = "-".join(filter(None, (f"seat-order-{first + 1}", opening.id)))
                slip = partial(InSeatOrder, table.who(order), opening.dealer, opening.leader)
                rarity = _SEAT_ORDER + _OTHER_OPENING * two_slips
                rarity += _FROM_FIRST_LEADER * (first != playing[0])
                yield Trial(name, slip, rarity, judge(hand), is_excuse=True, needs_more=two_slips)


def play_order(game: Game, table: Table, judge: Judge) -> Iterator[Trial]:
    """Columns that were filled in from left to right, whoever led."""
    hand = table.hand
    if not hand.tricks or len(hand.columns) < len(hand.tricks):
        return
    unnamed = [[replace(move, player=None) for move in row] for row in hand.tricks]
    result = judge(writing.with_rows(hand._replace(columns=frozenset()), unnamed))
    if result.contradiction or len(result.play.tricks) < len(unnamed):
        return
    columns = [
        [replace(move, player=seat) for seat, move in sorted(zip(trick.seats, row, strict=False))]
        for trick, row in zip(result.play.tricks, unnamed, strict=True)
    ]
    mended = writing.with_rows(hand, columns)
    if all(len(row) == game.round_size for row in columns) and mended != hand:
        yield Trial("play-order", InPlayOrder, _SEAT_ORDER, judge(mended), needs_more=True)


def _who_plays(game: Game, table: Table, hand: Hand) -> tuple[tuple[Seat, ...], Seat]:
    """And who leads, if this is the hand."""
    if hand.dealer is not None:
        table = table._replace(dealer=table.line_up.dealers_seat(table.people[hand.dealer]))
    leader = game.leaders(table)[0] if hand.leader is None else hand.leader
    return game.playing(table.dealer), leader


def _in_order_of_play(
    game: Game, hand: Hand, order: Sequence[Seat], leader: Seat, judge: Judge
) -> Hand | None:
    """Read each trick as columns, which shows who led it."""
    rows = writing.rows(game, hand)
    whole = [row for row in rows if len(row) == len(order)]
    if not whole or whole != list(rows[: len(whole)]) or not all(_fits(r, order) for r in whole):
        return None
    columns = tuple(
        tuple(replace(move, player=seat) for seat, move in zip(order, row, strict=True))
        for row in whole
    )
    as_columns = hand._replace(moves=(), tricks=columns, columns=frozenset(range(len(whole))))
    result = judge(writing.with_rows(as_columns._replace(leader=leader), columns))
    winners = [trick.winner for trick in result.play.tricks if trick.winner is not None]
    leaders = [leader, *winners][: len(rows)]
    if result.contradiction or len(leaders) < len(rows):
        return None
    played = [_from_leader(row, order, first) for row, first in zip(rows, leaders, strict=True)]
    return writing.with_rows(hand, played) if played != list(map(list, rows)) else None


def _fits(row: Sequence[Move], order: Sequence[Seat]) -> bool:
    return all(move.player in (None, seat) for move, seat in zip(row, order, strict=True))


def _from_leader(row: Sequence[Move], order: Sequence[Seat], leader: Seat) -> list[Move]:
    seats = going_round(tuple(order))[leader][: len(row)]
    by_seat = dict(zip(sorted(seats, key=order.index), row, strict=False))
    return [by_seat[seat] for seat in seats]
