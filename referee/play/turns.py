"""Whose turn it is: the first card of a hand, and cards played by someone else."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from referee.cards import Card
from referee.facts import Face
from referee.facts.contradictions import Doing, PlayedTwice, SittingOut
from referee.facts.illegal import Caveat, OutOfTurn
from referee.facts.notices import DealerAssumed, LeaderAssumed
from referee.record import Path, Seat
from referee.rules.game import Game
from referee.table import Finding, Table

_RESTS_ON_ORDER = Caveat("order")


class Opener(NamedTuple):
    """What the record shows of who played first."""

    seat: Seat | None  # None leaves it to the rules
    card: Card | None = None
    where: Path = ("leader",)
    assumed: bool = False  # nothing in the record bears the rules out


@cache
def going_round(playing: tuple[Seat, ...]) -> dict[Seat, tuple[Seat, ...]]:
    """The order of play, for each leader."""
    return {seat: playing[place:] + playing[:place] for place, seat in enumerate(playing)}


def lead_assumed(game: Game, table: Table) -> bool:
    """Whether only an assumed dealer says who plays first."""
    return not table.dealer_known and game.lead_follows_deal


def lead_is_open(game: Game, table: Table) -> bool:
    """Whether more than one player could rightly play first, for all that the record says."""
    dealer_is_open = table.hand.dealer is None and table.before.due.open
    several = lead_assumed(game, table) or dealer_is_open or len(game.leaders(table)) > 1
    return several and table.hand.leader is None


def _order_assumed(game: Game, table: Table) -> bool:
    """Columns show who played each card, but only the dealer or leader shows in what order."""
    return 0 in table.hand.columns and lead_assumed(game, table)


def caveat(game: Game, table: Table) -> Caveat | None:
    """What an accusation in this hand rests on, if neither names nor the deal prove it."""
    hand = table.hand
    if _order_assumed(game, table):
        return Caveat("leader", table.who(game.leaders(table)))
    rows = hand.tricks or [hand.moves]
    if hand.deal or all(move.player is not None for row in rows for move in row):
        return None
    return _RESTS_ON_ORDER


def check_opener(game: Game, table: Table, opener: Opener) -> list[Finding]:
    if opener.seat is None:
        return list(_assumptions(game, table)) if opener.assumed else []
    if opener.seat not in table.playing:
        return [Finding(sitting_out(game, table, opener.seat, "leads"), opener.where, move=1)]
    if opener.seat in (due := game.leaders(table)):
        return []
    fact = OutOfTurn(
        table.people[opener.seat],
        None if opener.card is None else Face(opener.card),
        table.who(due),
        opening=True,
        dealer=table.dealt_by if game.lead_follows_deal else None,
        dealer_named=game.lead_follows_deal and table.hand.dealer is not None,
    )
    return [Finding(fact, opener.where, move=1)]


def _assumptions(game: Game, table: Table) -> Iterator[Finding]:
    leaders = table.who(game.leaders(table))
    if lead_assumed(game, table):
        dealer = (table.dealt_by,)
        in_columns = _order_assumed(game, table)
        yield Finding(DealerAssumed(dealer, "tricks" if in_columns else "names", leaders[0]))
    if len(leaders) > 1:
        yield Finding(LeaderAssumed(leaders[0], leaders))


def jump_queue(
    game: Game, table: Table, waiting: Sequence[Seat], seat: Seat, card: Card, move: int
) -> Finding:
    """Judge a card from someone other than the first of those `waiting` to play."""
    person, face = table.people[seat], Face(card)
    if seat not in table.playing:
        return table.at(move, seat, sitting_out(game, table, seat, "plays", card=face))
    if seat not in waiting:
        return table.at(move, seat, PlayedTwice(person, face, table.who(waiting)))
    return table.at(move, seat, OutOfTurn(person, face, table.who(waiting[:1])))


def sitting_out(
    game: Game,
    table: Table,
    seat: Seat,
    does: Doing,
    card: Face | None = None,
    count: int | None = None,
) -> SittingOut:
    """Of a bystander, or of a player whom the game itself has sit out."""
    if seat >= game.seats:
        return SittingOut(table.people[seat], does, card=card, count=count)
    dealers, named = table.who(game.side(table.dealer)), table.hand.dealer is not None
    return SittingOut(table.people[seat], does, dealers, named, card, count)
