"""The one trick replay: who played each card, and who won each trick.

Winners don't depend on legality, so this pass only notes the cards played off the suit led.
`revokes` judges them afterwards, when the later plays have shown what each player held.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, TypeAlias

from referee import strays, turns
from referee.cards import BIT, Card, Cards
from referee.duties import Lead
from referee.record import Move, Seat
from referee.table import Next, Table, Trick
from referee.words import counted

if TYPE_CHECKING:
    from referee.trick_game import TrickGame

OffSuit: TypeAlias = tuple[int, Seat, Card, Lead, Cards]
"""The move's number, its player and card, the lead, and what the player may have held."""


@cache
def going_round(playing: tuple[Seat, ...]) -> dict[Seat, tuple[Seat, ...]]:
    """The order of play, for each leader."""
    return {seat: playing[place:] + playing[:place] for place, seat in enumerate(playing)}


def lead_of(game: TrickGame, table: Table, move: Move) -> Lead:
    if move.declared is None:
        return game.leads(table.trump)[move.card]
    return game.lead(move.card, move.declared, table.trump)


def draws_after(table: Table, number: int, winner: Seat) -> list[tuple[Seat, Card | None]]:
    """Who draws after trick `number`, winner first, and what, if the stock is recorded."""
    order, stock = going_round(table.playing)[winner], table.hand.stock
    top = (number - 1) * len(order)
    if number > table.game.draws:
        return []
    return [(seat, stock[top + place] if stock else None) for place, seat in enumerate(order)]


class Replay:
    def __init__(self, game: TrickGame, table: Table) -> None:
        self.game, self.table = game, table
        self.size = len(table.playing)
        self.orders = going_round(table.playing)
        self.dealt = table.holdings
        self.known = table.evidence == "deal"
        # Where holdings are unknown, a player may hold any card that wasn't dealt to another.
        undealt = 0 if self.known else game.pack & ~sum(self.dealt or ())
        self.may_hold = [cards | undealt for cards in self.dealt or [0] * game.seats]
        self.unplayed = game.pack
        self.off_suit: list[OffSuit] = []

    def run(self) -> None:
        game, table, hand, size = self.game, self.table, self.table.hand, self.size
        written = hand.tricks or [
            hand.moves[start : start + size] for start in range(0, len(hand.moves), size)
        ]
        table.piles = piles = [0] * game.seats
        table.tricks = tricks = []
        leader = self._first_leader(written[0] if written else ())
        if table.contradiction:
            return
        last = game.pack.bit_count() // size
        leads, columns, stock = game.leads(table.trump), hand.columns, hand.stock
        for number, moves in enumerate(written, 1):
            if (len(moves) != size or number > last) and not self._fits(number, moves, written):
                break
            unplayed = self.unplayed
            in_order = (
                self._from(number, leader, moves) if columns and number - 1 in columns else moves
            )
            trick = self._play(number, in_order, leader, leads)
            if trick.moves:
                tricks.append(trick)
            if trick.winner is None:
                break
            leader = trick.winner
            piles[leader] |= unplayed ^ self.unplayed
            if stock:
                for seat, card in draws_after(table, number, leader):
                    self.may_hold[seat] |= BIT[card or 0]
        self._finish(leader)

    def _skipped(self, leader: Seat, columns: Sequence[Move]) -> list[Seat]:
        """Who has no card in a short trick, though someone after them has."""
        played = [move.player for move in columns]
        return [seat for seat in self.orders[leader][: len(columns)] if seat not in played]

    def _from(self, number: int, leader: Seat, columns: Sequence[Move]) -> Sequence[Move]:
        """Columns in order of play. A gap is a card not written down, and accuses nobody."""
        table, skipped = self.table, self._skipped(leader, columns)
        if skipped and all(move.player in self.orders for move in columns):
            text = (
                f"The trick has no card for {table.who(skipped)}, yet has one for a later player."
            )
            table.contradict("trick_size", text, "tricks", number - 1, trick=number)
        return sorted(columns, key=lambda move: ((move.player or 0) - leader) % self.game.seats)

    def _play(self, number: int, moves: Sequence[Move], due: Seat, leads: Sequence[Lead]) -> Trick:
        """Play one trick. It has no winner if it is short or stops at a contradiction."""
        table, may_hold, unplayed = self.table, self.may_hold, self.unplayed
        count, first = (number - 1) * self.size, moves[0]
        if first.player is not None or not may_hold[due] & BIT[first.card]:
            due = self._leader(count, moves, due)
            if table.contradiction:
                return Trick((), (), None)
        lead = leads[first.card] if first.declared is None else lead_of(self.game, table, first)
        follows, strengths = lead.follows, lead.strengths
        order: Sequence[Seat] = self.orders[due]
        counting_draws = self.dealt and not self.known
        best, winner, place = 0, due, 0
        for move in moves:
            card, seat = move.card, order[place]
            if move.player is not None and move.player != seat:
                turns.jump_queue(table, order[place:], move.player, card, count + place + 1)
                if table.contradiction:
                    break
                seat = move.player
                order = [*order[:place], seat, *(s for s in order[place:] if s != seat)]
            bit, held = BIT[card], may_hold[seat] & unplayed
            if not held & bit or (counting_draws and self._overdrawn(number, seat, card)):
                self._impossible(seat, card, count + place + 1, unplayed)
                break
            place += 1
            if not bit & follows and place > 1:
                self.off_suit.append((count + place, seat, card, lead, held))
            unplayed ^= bit
            if strengths[card] > best:
                best, winner = strengths[card], seat
        self.unplayed = unplayed
        if place < self.size:
            return Trick(moves[:place], order, None)
        return Trick(moves, order, winner)

    def _first_leader(self, moves: Sequence[Move]) -> Seat:
        table, hand = self.table, self.table.hand
        if 0 in hand.columns:
            shown = self._column_leader(moves)
            card = next((move.card for move in moves if move.player == shown), None)
        else:
            named = moves[0].player if moves else None
            shown, card = hand.leader if named is None else named, moves[0].card if moves else None
        confirmed = False
        if shown is None and moves and 0 not in hand.columns:
            holder = self._holder(moves)
            confirmed = holder == self.game.leaders(table)[0]
            shown = None if confirmed else holder
        where = ("leader",) if shown in (None, hand.leader) else table.path(1, shown or 0)
        leader = turns.first_player(table, shown, card, where)
        if shown is None and not confirmed:
            turns.note_assumptions(table, leader)
        return leader

    def _column_leader(self, columns: Sequence[Move]) -> Seat | None:
        """Columns hide the order, but a short trick shows an assumed leader to be wrong."""
        table = self.table
        if table.hand.leader is not None or not table.lead_assumed:
            return table.hand.leader
        fitting = [seat for seat in self.orders if not self._skipped(seat, columns)]
        return fitting[0] if len(fitting) == 1 else None

    def _leader(self, count: int, moves: Sequence[Move], due: Seat) -> Seat:
        """Who led, when the first card is named or isn't one that the player due holds."""
        leader = moves[0].player
        if leader is None and (count or self.table.hand.leader is None):
            leader = self._holder(moves)
        if leader is None or leader == due or self.table.contradiction:
            return due
        turns.jump_queue(self.table, self.orders[due], leader, moves[0].card, count + 1)
        return leader

    def _holder(self, moves: Sequence[Move]) -> Seat | None:
        """The player from whom, going round, everyone holds their card of this trick."""
        if self.known:
            for leader, order in self.orders.items():
                for seat, move in zip(order, moves, strict=False):
                    if not self.may_hold[seat] & self.unplayed & BIT[move.card]:
                        break
                else:
                    return leader
        return None

    def _fits(self, number: int, moves: Sequence[Move], written: Sequence[object]) -> bool:
        """Whether a trick that is short, long or surplus has cards to replay."""
        table = self.table
        if len(moves) > self.size or (len(moves) < self.size and number < len(written)):
            text = f"The trick has {counted(len(moves), 'card')}, and needs {self.size}."
            table.contradict("trick_size", text, "tricks", number - 1, trick=number)
        elif moves and not self.unplayed:
            count, text = (number - 1) * self.size + 1, "Every card has already been played."
            where = table.path(count, moves[0].player or 0)
            table.contradict("move_after_end", text, *where, move=count, card=moves[0].card)
        return bool(moves) and not table.contradiction

    def _overdrawn(self, number: int, seat: Seat, card: Card) -> bool:
        """Whether this card would make more undealt cards than the player has had draws."""
        dealt = (self.dealt or ())[seat]
        cards = [card] + [t.moves[t.seats.index(seat)].card for t in self.table.tricks]
        draws = min(number - 1, self.game.draws)
        return sum(not dealt & BIT[played] for played in cards) > draws

    def _impossible(self, seat: Seat, card: Card, move: int, unplayed: Cards) -> None:
        table = self.table
        if strays.stray(table, seat, card, move, seen=~unplayed):
            return
        drawn_by = [other for other in table.playing if self.may_hold[other] & BIT[card]]
        why = strays.whereabouts(table, card)
        if seat in drawn_by:
            why = "it wasn't dealt to them, and their earlier cards account for every draw"
        elif drawn_by and card in (table.hand.stock or ()):
            why = f"{table.who(drawn_by)} drew it"
        strays.not_held(table, seat, card, move, why)

    def _finish(self, leader: Seat) -> None:
        table = self.table
        if self.dealt is None:
            table.holdings = holdings = [0] * self.game.seats
            for trick in table.tricks:
                for seat, move in zip(trick.seats, trick.moves, strict=False):
                    holdings[seat] |= BIT[move.card]
        if not self.unplayed:
            table.played_out = True
        elif not table.contradiction:
            short = table.tricks[-1] if table.tricks and table.tricks[-1].winner is None else None
            seat = short.seats[len(short.moves)] if short else leader
            held = self.may_hold[seat] & self.unplayed
            legal = lead_of(self.game, table, short.moves[0]).legal(held) if short else held
            table.next = Next(seat, legal if self.known else None)
