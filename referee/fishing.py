"""The one fishing replay: a card from the hand, then one from the stock, each after a catch."""

from abc import abstractmethod
from collections.abc import Iterator

from referee import steps, strays, turns
from referee.cards import BIT, FACES, Card, Cards, each, mask
from referee.findings import Objection
from referee.game import Game
from referee.record import Hand, Move, Seat
from referee.table import Next, Table
from referee.tricks import going_round
from referee.words import faces, listed


class FishingGame(Game):
    fields = Game.fields | {"stock", "layout", "takes"}
    codes = Game.codes | {
        "missed_capture",
        "invalid_capture",
        "must_play_capture",
        "card_not_on_table",
        "wrong_stock_card",
        "stock_card_reassigned",
    }
    round_name = "turn"

    @abstractmethod
    def capture_rule(self, size: int) -> str:
        """The rule, in words, that has a card take `size` others."""

    @abstractmethod
    def catch(self, card: Card, face_up: Cards, layout: Cards) -> tuple[Cards, int]:
        """The table cards that `card` may take, and how many of them it takes."""

    @abstractmethod
    def dealers_share(self, layout: Cards) -> Cards:
        """What the dealer takes from the layout before the play."""

    @abstractmethod
    def must_play_capture(self) -> bool: ...

    def legal(self, held: Cards, face_up: Cards, layout: Cards) -> Cards:
        if not self.must_play_capture():
            return held
        return mask(card for card in each(held) if self.catch(card, face_up, layout)[0]) or held

    def objections(self, hand: Hand, dealer_named: bool) -> Iterator[Objection]:
        yield from super().objections(hand, dealer_named)
        if hand.moves and hand.layout is None:
            yield Objection("layout", "Moves need the layout: the cards dealt face up.")

    def replay(self, table: Table) -> None:
        _Replay(self, table).run()

    def round_of(self, move: int) -> int:
        return (move + 1) // 2

    def steps(self, table: Table) -> Iterator[steps.Step]:
        return steps.through_turns(self, table)

    def oddness(self, table: Table) -> float:
        return 0


class _Replay:
    def __init__(self, game: FishingGame, table: Table) -> None:
        self.game, self.table = game, table
        self.layout = self.seen = mask(table.hand.layout or ())
        self.face_up = self.layout & ~game.dealers_share(self.layout)
        self.dealt = table.holdings
        self.played = [0] * game.seats  # from the hand
        self.piles = [0] * game.seats
        self.no_catch: list[tuple[int, Seat, Card, Cards, Cards]] = []

    def run(self) -> None:
        game, table, moves = self.game, self.table, self.table.hand.moves
        seat = self._first_player()
        order = going_round(table.playing)[game.leaders(table)[0]]
        self.piles[table.dealer] = self.layout & ~self.face_up
        table.piles = self.piles
        table.turns = replayed = []
        waiting = [seat, *(other for other in order if other != seat)]
        for count, move in enumerate(moves, 1):
            if self.seen == game.pack:
                text = "Every card has already been played."
                where = table.path(count, seat)
                table.contradict("move_after_end", text, *where, move=count, card=move.card)
            elif count % 2:
                waiting = waiting or list(order)
                seat = self._from_hand(count, move, waiting)
            else:
                self._from_stock(count, move, seat)
            if table.contradiction or not self._capture(count, move, seat):
                break
            replayed.append((seat, move))
        table.holdings = self.dealt or self.played
        if not table.contradiction:
            self._judge_choices(table.holdings)
            self._finish(seat if len(moves) % 2 else (waiting or order)[0])

    def _first_player(self) -> Seat:
        table, hand = self.table, self.table.hand
        first = hand.moves[0] if hand.moves else None
        named = first.player if first else None
        shown, where = (hand.leader, ("leader",)) if named is None else (named, ("moves", 0))
        seat = turns.first_player(table, shown, first.card if first else None, where)
        if shown is None and not (first and self.dealt and self.dealt[seat] & BIT[first.card]):
            turns.note_assumptions(table, seat)
        return seat

    def _from_hand(self, count: int, move: Move, waiting: list[Seat]) -> Seat:
        table, card = self.table, move.card
        seat = waiting[0] if move.player is None else move.player
        if seat != waiting[0]:
            turns.jump_queue(table, waiting, seat, card, count)
        if table.contradiction or strays.stray(table, seat, card, count, self.seen):
            return seat
        if self.dealt and not self.dealt[seat] & BIT[card]:
            strays.not_held(table, seat, card, count, strays.whereabouts(table, card))
            return seat
        if self.game.must_play_capture() and not self._catch(card)[0]:
            self.no_catch.append((count, seat, card, self.face_up, self.played[seat]))
        self.played[seat] |= BIT[card]
        waiting.remove(seat)
        return seat

    def _from_stock(self, count: int, move: Move, seat: Seat) -> None:
        table, card, stock = self.table, move.card, self.table.hand.stock
        where = table.path(count, seat)
        if move.player not in (None, seat):
            text = (
                f"The record gives the stock card {FACES[card]} to {table.who([move.player or 0])}"
                f", but it counts for {table.names[seat]}, who had just played."
            )
            table.flag("stock_card_reassigned", text, *where, move=count, card=card)
        if strays.stray(table, seat, card, count, self.seen):
            return
        if stock and stock[count // 2 - 1] != card:
            why = f"its top card was {FACES[stock[count // 2 - 1]]}"
        elif self.dealt and sum(self.dealt) & BIT[card]:
            why = strays.whereabouts(table, card)
        else:
            return
        text = f"{FACES[card]} is recorded as turned from the stock, but {why}."
        table.contradict("wrong_stock_card", text, *where, move=count, card=card)

    def _catch(self, card: Card) -> tuple[Cards, int]:
        return self.game.catch(card, self.face_up, self.layout)

    def _capture(self, count: int, move: Move, seat: Seat) -> bool:
        """Lay the card down or take its catch. False if that can't have happened."""
        table, card, taken = self.table, move.card, 0
        for other in move.takes:
            if not self.face_up & ~taken & BIT[other]:
                lay = f"The table had {faces(self.face_up & ~taken) or 'no cards'}."
                text = f"{FACES[card]} takes {FACES[other]}, which wasn't there to take. {lay}"
                where = table.path(count, seat)
                table.contradict("card_not_on_table", text, *where, move=count, card=other)
                return False
            taken |= BIT[other]
        catch, size = self._catch(card)
        if (taken or catch) and (taken & ~catch or len(move.takes) != size):
            self._wrong_capture(count, seat, card, taken)
        self.seen |= BIT[card]
        self.face_up ^= taken or BIT[card]
        if taken:
            self.piles[seat] |= taken | BIT[card]
        return True

    def _wrong_capture(self, count: int, seat: Seat, card: Card, taken: Cards) -> None:
        table, (catch, size) = self.table, self._catch(card)
        name, due = table.names[seat], faces(catch, "and" if size > 1 else "or")
        if taken:
            instead = f"it had to take {due}" if catch else "it had nothing to take"
            code = "invalid_capture"
            text = f"{name} took {faces(taken)} with {FACES[card]}, but {instead}."
            text += f" {self.game.capture_rule(size)}"
        else:
            code = "missed_capture"
            text = f"{name} left {FACES[card]} on the table, but it could take {due}."
            text += " A card that can capture must."
        text += strays.as_written(table)
        where = table.path(count, seat)
        table.flag(code, text, *where, move=count, player=seat, card=card, legal=catch)

    def _judge_choices(self, holdings: list[Cards]) -> None:
        table = self.table
        for count, seat, card, face_up, played in self.no_catch:
            legal = self.game.legal(holdings[seat] & ~played, face_up, self.layout)
            if not legal & BIT[card]:
                catches = listed(
                    f"{FACES[held]} (for "
                    f"{faces(self.game.catch(held, face_up, self.layout)[0], 'or')})"
                    for held in each(legal)
                )
                text = (
                    f"{table.names[seat]} played {FACES[card]}, which could take nothing, but "
                    f"held {catches}. At this table, a player who can capture must."
                )
                table.flag(
                    "must_play_capture",
                    text + strays.as_written(table),
                    *table.path(count, seat),
                    move=count,
                    player=seat,
                    card=card,
                    legal=legal,
                )

    def _finish(self, seat: Seat) -> None:
        table, made = self.table, len(self.table.hand.moves)
        if self.seen == self.game.pack:
            table.played_out = True
        elif made % 2:
            stock = table.hand.stock
            table.next = Next(seat, BIT[stock[made // 2]] if stock else None, "turn")
        elif self.dealt:
            held = self.dealt[seat] & ~self.played[seat]
            table.next = Next(seat, self.game.legal(held, self.face_up, self.layout))
        else:
            table.next = Next(seat, None)
