"""Pik Dame: capture points, and not the Queen of Spades. Rules: docs/games/pik-dame.md."""

from collections.abc import Iterable

from referee.cards import BIT, FACES, Cards, card, named, ranked
from referee.options import HANDS, Option
from referee.table import Line, Table, Transfer
from referee.trick_game import TrickGame

QUEEN = card("QS")
SENDS_HER_BACK = named("AS KS")


class PikDame(TrickGame):
    slug = "pik-dame"
    name = "Pik Dame"
    aliases = ("Böse Dame", "Spade Queen")
    player_counts = (4,)
    house_rules = (
        Option("queen_returns", "flag", True, "A♠ or K♠ after Q♠ sends her back to her player."),
        HANDS,
    )
    codes = TrickGame.codes | {"wrong_dealer"}
    example = {
        "dealer": "Dev",
        "tricks": [
            *("JH QH KH 7H", "9S 10S QS AS", "JD QD AD 8D", "7D 10D KD 8H", "7S KS 8S AC"),
            *("10C 9C KC 9D", "JC QC AH JS", "7C 10H 9H 8C"),
        ],
    }

    def cards_in_play(self) -> Cards:
        return ranked("7 8 9 10 J Q K A")

    def card_values(self) -> Iterable[tuple[Cards, int]]:
        yield from ((ranked("A"), 11), (ranked("10"), 10), (ranked("K"), 4), (ranked("J"), 2))
        yield from ((named("QH QD QC"), 3), (BIT[QUEEN], -50))

    def after_play(self, table: Table) -> None:
        if not self.options["queen_returns"] or table.piles is None:
            return
        revoked = {f.card for f in table.findings if f.code == "must_follow_suit"}
        for number, trick in enumerate(table.tricks, 1):
            cards = [move.card for move in trick.moves]
            if QUEEN in cards and trick.winner is not None:
                place = cards.index(QUEEN)
                senders = [c for c in cards[place:] if BIT[c] & SENDS_HER_BACK and c not in revoked]
                if senders:
                    table.transfer = Transfer(number, QUEEN, trick.seats[place], senders[0])
                    table.piles[trick.winner] ^= BIT[QUEEN]
                    table.piles[trick.seats[place]] |= BIT[QUEEN]
                return

    def score(self, table: Table) -> list[Line]:
        sent = table.transfer
        if sent is None:
            return super().score(table)
        points = self.value_of[QUEEN]
        text = (
            f"Q♠ ({points}) went back to {table.names[sent.to]} in trick {sent.trick}, "
            f"as {FACES[sent.sent_by]} was played after her."
        )
        lines = [self.captures(table, seat, but=BIT[QUEEN]) for seat in self.everyone]
        lines.insert(sent.to + 1, Line("queen_returned", sent.to, points, text, BIT[QUEEN]))
        return lines
