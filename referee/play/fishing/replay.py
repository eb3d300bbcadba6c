"""Replay a fishing hand, to find who played each card and what it captured."""

from referee.cards import COPIES, Card, Cards, card_list, pick
from referee.facts import CONTRADICTION, Contradiction, Face, faces
from referee.facts.contradictions import CardNotOnTable, MoveAfterEnd, WrongStockCard
from referee.facts.notices import StockCardReassigned
from referee.play import impossible_cards, turns
from referee.play.fishing import captures
from referee.play.turns import Opener
from referee.record import Move, Seat
from referee.rules.fishing_game import FishingGame, Pool
from referee.table import Finding, NextMove, Play, PlayedCard, Table


def opener(game: FishingGame, table: Table) -> Opener:
    hand = table.hand
    if not hand.moves:
        return Opener(hand.leader, assumed=True)
    first = hand.moves[0]
    if first.player is not None:
        return Opener(first.player, first.card, ("moves", 0))
    due = game.leaders(table)[0]
    held_by_due = table.holdings and table.holdings[due] & COPIES[first.card]
    return Opener(hand.leader, first.card, assumed=not held_by_due)


def replay(game: FishingGame, table: Table, first: Seat) -> Play:
    return _Replay(game, table, first).run()


class _Contradicted(Exception):
    """Stops the replay."""

    def __init__(self, finding: Finding) -> None:
        self.finding = finding


class _Replay:
    def __init__(self, game: FishingGame, table: Table, first: Seat) -> None:
        self.game, self.table = game, table
        self.order = turns.orders_by_leader(table.playing)[game.leaders(table)[0]]
        self.waiting = [first, *(seat for seat in self.order if seat != first)]
        self.seat = first  # the seat that has the current turn, or had the last one
        self.unseen = game.pack & ~table.layout
        self.piles = [0] * game.seats
        self.piles[table.dealer] = game.dealers_share(table.layout)
        self.face_up = table.layout & ~self.piles[table.dealer]
        self.from_hands = [0] * game.seats  # the cards that each seat has played from its hand
        self.turns: list[PlayedCard] = []
        self.findings: list[Finding] = []

    def run(self) -> Play:
        due = None
        try:
            for move in self.table.hand.moves:
                self._play(move)
        except _Contradicted as stop:
            self.findings.append(stop.finding)
        else:
            due = self._next_move()
        holdings = self.table.holdings or tuple(self.from_hands)
        self.findings += captures.check(self.game, self.table, self.turns, holdings)
        findings, played, piles = tuple(self.findings), tuple(self.turns), tuple(self.piles)
        return Play(findings, holdings, over=not self.unseen, next=due, piles=piles, turns=played)

    def _play(self, move: Move) -> None:
        if not self.unseen:
            raise self._contradicted(MoveAfterEnd("last_card", Face(move.card)))
        copy = self._from_stock(move) if len(self.turns) % 2 else self._from_hand(move)
        taken = self._captured_by(move)
        self.unseen ^= copy
        self.face_up ^= taken or copy  # remove the captured cards, or lay the card down
        if taken:
            self.piles[self.seat] |= taken | copy
        self.turns.append(PlayedCard(self.seat, move, copy, taken))

    def _from_hand(self, move: Move) -> Cards:
        game, table, card = self.game, self.table, move.card
        self.waiting = self.waiting or list(self.order)  # once all have played, a new round starts
        self.seat = seat = self.waiting[0] if move.player is None else move.player
        if seat != self.waiting[0]:
            finding = turns.out_of_turn(game, table, self.waiting, seat, card, len(self.turns) + 1)
            if finding.fact.kind == CONTRADICTION:
                raise _Contradicted(finding)
            self.findings.append(finding)
        self._check_unseen(card)
        copy = pick(card, self.unseen & (table.holdings[seat] if table.holdings else game.pack))
        if not copy:
            not_held = impossible_cards.held_elsewhere(table, seat, card, self.unseen)
            raise self._contradicted(not_held)
        self.from_hands[seat] |= copy
        self.waiting.remove(seat)
        return copy

    def _from_stock(self, move: Move) -> Cards:
        table, card = self.table, move.card
        if move.player is not None and move.player not in table.playing:
            absent = turns.sitting_out(self.game, table, move.player, "plays", Face(card))
            raise self._contradicted(absent)
        if move.player is not None and move.player != self.seat:
            fact = StockCardReassigned(Face(card), *table.names_of([move.player, self.seat]))
            self.findings.append(table.finding_at(len(self.turns) + 1, self.seat, fact))
        self._check_unseen(card)
        if (top := self._top_of_stock()) and not top & COPIES[card]:
            raise self._contradicted(WrongStockCard(Face(card), Face(card_list(top)[0])))
        copy = top or pick(card, self.unseen & ~sum(table.holdings or ()))
        if not copy:
            holders = impossible_cards.holders(table, table.holdings, self.unseen & COPIES[card])
            raise self._contradicted(WrongStockCard(Face(card), holders=holders))
        return copy

    def _top_of_stock(self) -> Cards | None:
        return self.table.stock[len(self.turns) // 2] if self.table.stock else None

    def _captured_by(self, move: Move) -> Cards:
        taken = 0
        for card in move.takes:
            available = self.face_up & ~taken
            if not (copy := pick(card, available)):
                fact = CardNotOnTable(Face(card), Face(move.card), faces(available))
                raise self._contradicted(fact)
            taken |= copy
        return taken

    def _check_unseen(self, card: Card) -> None:
        if fact := impossible_cards.check_available(self.game, self.table, card, self.unseen):
            raise self._contradicted(fact)

    def _contradicted(self, fact: Contradiction) -> _Contradicted:
        return _Contradicted(self.table.finding_at(len(self.turns) + 1, self.seat, fact))

    def _next_move(self) -> NextMove | None:
        if not self.unseen:
            return None
        seat, unseen, face_up = self.seat, self.unseen, self.face_up
        if len(self.turns) % 2:  # the same player is to turn up a card from the stock
            return NextMove(seat, self._top_of_stock(), "turn", unseen, (seat, seat), face_up)
        seat, dealt = (self.waiting or self.order)[0], self.table.holdings
        pool = Pool(face_up, self.table.layout)
        legal = self.game.legal(pool, dealt[seat] & unseen) if dealt else None
        return NextMove(seat, legal, "play", unseen, (seat, seat), face_up)
