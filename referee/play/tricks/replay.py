"""Replay a hand of tricks, to find who played each card and who won each trick.

Winners don't depend on legality, so the replay only notes the cards that may be illegal. `revokes`
judges those cards afterwards, when the later plays have shown what each player held.
"""

from collections.abc import Sequence

from referee.cards import COPIES, Card, Cards, pick
from referee.facts import Contradiction, Face
from referee.facts.contradictions import CardNotHeld, MoveAfterEnd, TrickSize
from referee.play import impossible_cards, turns
from referee.play.tricks import draws, order, revokes
from referee.play.tricks.revokes import Suspect
from referee.record import Move, Path, Seat
from referee.rules.trick_game import TrickGame
from referee.table import BySeat, Finding, NextMove, Play, Table, Trick


def replay(game: TrickGame, table: Table, leader: Seat) -> Play:
    return _Replay(game, table).run(leader)


class _Replay:
    def __init__(self, game: TrickGame, table: Table) -> None:
        self.game, self.table, self.size = game, table, game.round_size
        self.orders = turns.orders_by_leader(table.playing)
        self.leads = game.lead_lookups(table.trump)
        self.tie_margin = int(game.later_copy_wins)  # 1 lets an equal card beat the best so far
        self.deal_known = table.evidence == "deal"
        self.draws_hidden = table.holdings is not None and not self.deal_known  # no stock given
        self.may_hold = list(table.holdings or (0,) * game.seats)
        if not self.deal_known:  # a player may hold any card that wasn't dealt to someone else
            undealt = game.pack & ~sum(self.may_hold)
            self.may_hold = [cards | undealt for cards in self.may_hold]
        self.unplayed = game.pack
        self.seats: tuple[Seat, ...] = ()  # in this trick's order of play
        self.tricks: list[Trick] = []
        self.piles = [0] * game.seats
        self.suspects: list[Suspect] = []
        self.findings: list[Finding] = []
        self.contradicted = False

    def run(self, leader: Seat) -> Play:
        hand, stock, size = self.table.hand, self.table.stock, self.size
        starts = range(0, len(hand.moves), size)
        written = hand.tricks or tuple([hand.moves[start : start + size] for start in starts])
        in_columns = bool(hand.columns)
        for moves in written:
            if len(moves) == size and self.unplayed and not in_columns:  # the usual case
                winner = self._play_trick(moves, leader)
            else:
                playable = self._in_playing_order(moves, leader, len(written))
                winner = self._play_trick(tuple(playable), leader) if playable else None
            if winner is None:
                break
            leader = winner
            if stock:
                drawn = draws.after_trick(self.game, self.table, len(self.tricks), winner)
                for seat, copy in drawn:
                    self.may_hold[seat] |= copy
        return self._finish(leader)

    def _play_trick(self, moves: tuple[Move, ...], leader: Seat) -> Seat | None:
        """Play a trick and return its winner, or None if it is incomplete or contradicted."""
        self.seats = seats = self.orders[leader]
        lookup, before = self.leads[moves[0].card], self.unplayed
        may_hold, draws_hidden, unplayed = self.may_hold, self.draws_hidden, before
        position, winner, best = 0, leader, -1
        for move in moves:
            entry = lookup[move.card]
            # The fast path: the player due holds the card, and no card that could forbid it.
            copy = may_hold[seats[position]] & unplayed & entry.relevant
            if copy != entry.first_copy or move.player is not None or draws_hidden:
                self.unplayed = unplayed
                copy, seats = self._check_card(moves, position, entry.relevant), self.seats
                if not copy:
                    break
            unplayed ^= copy
            if entry.strength > best:
                best, winner = entry.strength - self.tie_margin, seats[position]
            position += 1
        self.unplayed, cards = unplayed, before ^ unplayed
        if position < self.size:
            if position:
                self.tricks.append(Trick(moves[:position], seats, cards, None))
            return None
        self.tricks.append(Trick(moves, seats, cards, winner))
        self.piles[winner] |= cards
        return winner

    def _check_card(self, moves: Sequence[Move], position: int, relevant: Cards) -> Cards:
        """Work out who played a card, and return its copy, or 0 after a contradiction."""
        card, seat = moves[position].card, self._who_played(moves, position)
        number = len(self.tricks) * self.size + position + 1
        if seat != self.seats[position]:
            self._play_out_of_turn(position, seat, card, number)
            if self.contradicted:
                return 0
        held = self.may_hold[seat] & self.unplayed
        copy = pick(card, held)
        if not copy or (self.draws_hidden and self._overdrawn(seat, copy)):
            self._contradict(self.table.finding_at(number, seat, self._why_not_held(seat, card)))
            return 0
        if denies := held & relevant & ~COPIES[card]:  # cards that would make this play illegal
            self.suspects.append(Suspect(number, held, denies))
        return copy

    # Who played

    def _who_played(self, moves: Sequence[Move], position: int) -> Seat:
        """Return who played a card: the player due, unless a name or the deal shows otherwise."""
        named, due = moves[position].player, self.seats[position]
        if named is not None:
            return named
        leader_named = not self.tricks and self.table.hand.leader is not None
        holds_it = self.may_hold[due] & self.unplayed & COPIES[moves[position].card]
        if position or holds_it or leader_named or not self.deal_known:
            return due
        holdings = [cards & self.unplayed for cards in self.may_hold]
        leader = order.leader_by_holdings(self.table, holdings, moves, due)
        return due if leader is None else leader

    def _play_out_of_turn(self, position: int, seat: Seat, card: Card, number: int) -> None:
        played, waiting = self.seats[:position], self.seats[position:]
        finding = turns.out_of_turn(self.game, self.table, waiting, seat, card, number)
        if seat not in waiting:
            self._contradict(finding)
            return
        self.findings.append(finding)
        others = (player for player in waiting if player != seat)
        self.seats = (*played, seat, *others) if played else self.orders[seat]

    # Contradictions

    def _contradict(self, finding: Finding) -> None:
        self.findings.append(finding)
        self.contradicted = True

    def _in_playing_order(self, moves: Sequence[Move], leader: Seat, last: int) -> Sequence[Move]:
        """Check a trick that may be short, long or in columns, and return it in order of play."""
        table, number = self.table, len(self.tricks) + 1
        where = ("tricks", number - 1)
        if len(moves) > self.size and (extra := self._bystanders_card(moves, where, number)):
            self._contradict(extra)
        elif len(moves) > self.size or (len(moves) < self.size and number < last):
            self._contradict(Finding(TrickSize(len(moves), self.size), where, trick=number))
        elif moves and not self.unplayed:
            surplus = MoveAfterEnd("last_card", Face(moves[0].card))
            first_card = (number - 1) * self.size + 1
            self._contradict(table.finding_at(first_card, moves[0].player or 0, surplus))
        elif number - 1 in table.hand.columns:
            skipped = order.skipped(table, moves, leader)
            # A gap means that a card was not written down, not that someone played out of turn.
            if skipped and all(move.player in table.playing for move in moves):
                gap = TrickSize(len(moves), self.size, table.names_of(skipped))
                self._contradict(Finding(gap, where, trick=number))
            moves = order.from_leader(table, moves, leader)
        return () if self.contradicted else moves

    def _bystanders_card(self, moves: Sequence[Move], where: Path, trick: int) -> Finding | None:
        """Return a finding if a trick is too long because it has a bystander's card."""
        for move in moves:
            if move.player is not None and move.player >= self.game.seats:
                card = Face(move.card)
                fact = turns.sitting_out(self.game, self.table, move.player, "plays", card)
                return Finding(fact, where, trick=trick)
        return None

    def _overdrawn(self, seat: Seat, copy: Cards) -> bool:
        """Whether the player would have played more cards from the stock than they have drawn."""
        played = copy | self._played_by_seat()[seat]
        undealt = played & ~(self.table.holdings or ())[seat]
        return undealt.bit_count() > min(len(self.tricks), self.game.draws)

    def _why_not_held(self, seat: Seat, card: Card) -> Contradiction:
        table, copies = self.table, self.unplayed & COPIES[card]
        if fact := impossible_cards.check_available(self.game, table, card, self.unplayed):
            return fact
        person, face = table.people[seat], Face(card)
        if self.may_hold[seat] & copies:
            return CardNotHeld(person, face, "no_draw_left")
        drawn = copies & ~sum(table.holdings or ())
        if holders := impossible_cards.holders(table, self.may_hold, drawn):
            return CardNotHeld(person, face, "drawn", holders)
        return impossible_cards.held_elsewhere(table, seat, card, self.unplayed)

    # The end of the record

    def _played_by_seat(self) -> BySeat:
        played, may_hold = [0] * self.game.seats, self.may_hold
        for trick in self.tricks:
            left = trick.cards
            for position, move in enumerate(trick.moves):
                seat = trick.seats[position]
                copy = pick(move.card, left & may_hold[seat])
                played[seat] |= copy
                left ^= copy
        return tuple(played)

    def _finish(self, leader: Seat) -> Play:
        game, table = self.game, self.table
        holdings, due = table.holdings or self._played_by_seat(), None
        if not self.contradicted:
            if self.suspects:
                self.findings += revokes.check(game, table, self.tricks, holdings, self.suspects)
            due = self._next_move(leader) if self.unplayed else None
        findings, tricks, piles = tuple(self.findings), tuple(self.tricks), tuple(self.piles)
        return Play(findings, holdings, not self.unplayed, due, piles, tricks)

    def _next_move(self, leader: Seat) -> NextMove:
        seats: Sequence[Seat] = self.orders[leader]
        seat, legal = leader, None
        if self.tricks and (short := self.tricks[-1]).winner is None:
            seats, seat = short.seats, short.seats[len(short.moves)]
        if self.deal_known:
            position = revokes.position_after(self.table, self.tricks)
            legal = self.game.legal(position, self.may_hold[seat] & self.unplayed)
        return NextMove(seat, legal, "play", self.unplayed, seats)
