"""Etori: two pairs play for the sixteen pictures. Rules: docs/games/etori.md."""

from collections.abc import Iterable, Sequence

from referee.cards import CLUBS, DIAMONDS, HEARTS, SUIT_NAMES, Card, Cards, Suit, card, ranked
from referee.options import target
from referee.record import Seat
from referee.table import Line, Table
from referee.trick_game import TrickGame

PICTURES = ranked("A K Q J")
SPECULATION = card("AS")
TRUMP_CYCLE = (HEARTS, DIAMONDS, CLUBS)


class PictureGame(TrickGame):
    """What Etori shares with Kakeya Toranpu."""

    fields = TrickGame.fields | {"trump"}
    codes = TrickGame.codes | {"wrong_trump", "leader_assumed", "adjustment_doubled"}
    paired = True
    several_may_lead = True
    unit = "picture"

    def card_values(self) -> Iterable[tuple[Cards, int]]:
        return [(PICTURES, 1)]

    def leaders(self, table: Table) -> Sequence[Seat]:
        after = range(table.dealer + 1, table.dealer + self.seats)
        return [seat % self.seats for seat in after if (seat - table.dealer) % len(self.pairs)]

    def fixed_trumps(self, table: Table, due: Suit) -> Suit:
        """Trumps as the table played them, in a hand whose trumps the rules fix."""
        played = table.hand.trump
        if played is None or played == due:
            return due
        text = f"Trumps were {SUIT_NAMES[played]}s, but had to be {SUIT_NAMES[due]}s."
        table.flag("wrong_trump", f"{text} The hand is scored as it was played.", "trump")
        return played

    def pictures(self, table: Table, pair: Sequence[Seat]) -> int:
        points = table.points or ()
        return points[pair[0]] + points[pair[1]]

    def pair_lines(
        self, table: Table, pair: Sequence[Seat], code: str, points: int, outcome: str
    ) -> list[Line]:
        first, second = pair
        cards = (table.piles[first] | table.piles[second]) & PICTURES if table.piles else 0
        text = (
            f"{table.names[first]} and {table.names[second]} captured "
            f"{self.pictures(table, pair)} of the 16 pictures{outcome}."
        )
        return [Line(code, first, points, text, cards), Line(code, second, points, text, cards)]


class Etori(PictureGame):
    slug = "etori"
    name = "Etori"
    player_counts = (4,)
    house_rules = (target(5),)
    deal_must_pass = False
    example = {
        "dealer": "Dev",
        "leader": "Cleo",
        "tricks": [
            *("AC 8C JC 9C", "8D 10D 5D JD", "8H QH 9H 4H", "4C 7C 5C 10S", "KS 8S 3S 3C"),
            *("6C 4S AH QC", "7H 5H JH 3H", "6S 9S 6H 2S", "4D 6D 9D 7D", "AS QS AD KC"),
            *("2D 3D KD 2H", "KH 7S 5S 10H", "2C 10C JS QD"),
        ],
    }

    def trumps(self, table: Table, last: Suit | None) -> Suit:
        return self.fixed_trumps(table, TRUMP_CYCLE[(table.number - 1) % 3])

    def top_card(self, trump: Suit | None) -> Card:
        return SPECULATION

    def score(self, table: Table) -> list[Line]:
        lines = []
        for pair in self.pairs:
            won = self.pictures(table, pair) >= 9
            outcome = ", and score 1" if won else ", and it takes 9 to score"
            lines += self.pair_lines(table, pair, "pictures", int(won), outcome)
        return lines
