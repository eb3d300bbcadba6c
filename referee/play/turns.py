"""Check whose turn it is: who plays a hand's first card, and cards played out of turn."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from referee.cards import Card
from referee.facts import Face
from referee.facts.contradictions import Activity, PlayedTwice, SittingOut
from referee.facts.illegal import Caveat, OutOfTurn
from referee.facts.notices import DealerAssumed, LeaderAssumed
from referee.record import Path, Seat
from referee.rules.game import Game
from referee.table import Finding, Table

_RESTS_ON_ORDER = Caveat("order")


class Opener(NamedTuple):
    """What the record shows of who played first."""

    seat: Seat | None  # None means the player whose lead it is by the rules
    card: Card | None = None
    where: Path = ("leader",)  # the part of the hand that shows who led
    assumed: bool = False  # True if nothing in the record confirms who the rules say led


@cache
def orders_by_leader(playing: tuple[Seat, ...]) -> dict[Seat, tuple[Seat, ...]]:
    """Map each seat to the order of play when that seat leads."""
    return {seat: playing[index:] + playing[:index] for index, seat in enumerate(playing)}


def lead_assumed(game: Game, table: Table) -> bool:
    """Whether the leader is only assumed, because the dealer is, and the deal decides who leads."""
    return not table.dealer_known and game.lead_follows_deal


def lead_is_open(game: Game, table: Table) -> bool:
    """Whether the record leaves more than one player who could rightly play first."""
    dealer_is_open = table.hand.dealer is None and table.before.due_dealer.unsettled
    several = lead_assumed(game, table) or dealer_is_open or len(game.leaders(table)) > 1
    return several and table.hand.leader is None


def _order_assumed(game: Game, table: Table) -> bool:
    """Whether the first trick is in columns, and its order rests on an assumed dealer."""
    return 0 in table.hand.columns and lead_assumed(game, table)


def caveat(game: Game, table: Table) -> Caveat | None:
    """Return what an accusation in this hand assumes, or None if names or the deal prove it."""
    hand = table.hand
    if _order_assumed(game, table):
        return Caveat("leader", table.names_of(game.leaders(table)))
    rows = hand.tricks or [hand.moves]
    if hand.deal or all(move.player is not None for row in rows for move in row):
        return None
    return _RESTS_ON_ORDER


def check_opener(game: Game, table: Table, opener: Opener) -> list[Finding]:
    if opener.seat is None:
        return list(_assumption_notices(game, table)) if opener.assumed else []
    if opener.seat not in table.playing:
        return [Finding(sitting_out(game, table, opener.seat, "leads"), opener.where, move=1)]
    if opener.seat in (due := game.leaders(table)):
        return []
    fact = OutOfTurn(
        table.people[opener.seat],
        None if opener.card is None else Face(opener.card),
        table.names_of(due),
        opening=True,
        dealer=table.dealt_by if game.lead_follows_deal else None,
        dealer_named=game.lead_follows_deal and table.hand.dealer is not None,
    )
    return [Finding(fact, opener.where, move=1)]


def _assumption_notices(game: Game, table: Table) -> Iterator[Finding]:
    leaders = table.names_of(game.leaders(table))
    if lead_assumed(game, table):
        dealer = (table.dealt_by,)
        in_columns = _order_assumed(game, table)
        yield Finding(DealerAssumed(dealer, "tricks" if in_columns else "names", leaders[0]))
    if len(leaders) > 1:
        yield Finding(LeaderAssumed(leaders[0], leaders))


def out_of_turn(
    game: Game, table: Table, waiting: Sequence[Seat], seat: Seat, card: Card, move: int
) -> Finding:
    """Return the finding for a card that was not played by the first of the `waiting` seats."""
    person, face = table.people[seat], Face(card)
    if seat not in table.playing:
        return table.finding_at(move, seat, sitting_out(game, table, seat, "plays", card=face))
    if seat not in waiting:
        return table.finding_at(move, seat, PlayedTwice(person, face, table.names_of(waiting)))
    return table.finding_at(move, seat, OutOfTurn(person, face, table.names_of(waiting[:1])))


def sitting_out(
    game: Game,
    table: Table,
    seat: Seat,
    does: Activity,
    card: Face | None = None,
    count: int | None = None,
) -> SittingOut:
    """Return the contradiction for an act by a bystander, or by a dealer who must sit out."""
    if seat >= game.seats:
        return SittingOut(table.people[seat], does, card=card, count=count)
    dealers, named = table.names_of(game.side(table.dealer)), table.hand.dealer is not None
    return SittingOut(table.people[seat], does, dealers, named, card, count)
