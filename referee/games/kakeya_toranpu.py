"""Kakeya Toranpu: Etori for stones, with the Rensho. Rules: docs/games/kakeya-toranpu.md."""

from collections.abc import Iterator, Sequence

from referee import results
from referee.cards import (
    BIT,
    FACES,
    SPADES,
    SUIT,
    SUIT_NAMES,
    Card,
    Cards,
    Suit,
    card,
    mask,
    ranked,
)
from referee.findings import Objection
from referee.games.etori import PictureGame
from referee.options import Option
from referee.record import Hand, Seat
from referee.table import Dealer, Line, Table
from referee.words import counted, faces

ACES = ranked("A")


class KakeyaToranpu(PictureGame):
    slug = "kakeya-toranpu"
    name = "Kakeya Toranpu"
    aliases = ("掛合トランプ",)
    player_counts = (4, 6)
    house_rules = (
        Option("stones", "number", 5, "The stones that each pair starts with."),
        Option("first_trump", "suit", SPADES, "Trumps in hand 1."),
        Option(
            "ace_penalties",
            "choice",
            "tie",
            "Whether the losers' aces cost stones only at 8–8, or after any loss.",
            ("tie", "any_loss"),
        ),
    )
    fields = PictureGame.fields | {"aces"}
    codes = PictureGame.codes | {"wrong_dealer", "sitting_out", "aces_needed", "trump_assumed"}
    example = {
        "dealer": "Dev",
        "leader": "Cleo",
        "tricks": [
            *("9C 4C 10C 2C", "6C 3C KC QC", "7C JC AC AH", "2H QH JH KH", "7S 9S 6S 10S"),
            *("4S 2S 5C KS", "5S JS 4D 8S", "10H 3H 5H 7H", "8C 6D JD 8D", "5D 9D 3D 7D"),
            *("QD AS AD 10D", "8H 3S 4H 6H", "2D QS KD 9H"),
        ],
    }

    def objections(self, hand: Hand, dealer_named: bool) -> Iterator[Objection]:
        yield from super().objections(hand, dealer_named)
        if hand.aces is not None:
            if hand.points is None:
                yield Objection("aces", "Aces go with points. Plays and piles show them anyway.")
            if others := mask(card for cards in hand.aces.values() for card in cards) & ~ACES:
                yield Objection("aces", f"Expected aces only, but found {faces(others)}.")

    def opening_total(self) -> int:
        return int(self.options["stones"])

    def first_dealer(self, number: int) -> Dealer:
        return Dealer(self.seats - 1, known=number == 1)

    def next_dealer(self, table: Table, scores: Sequence[int] | None) -> Dealer:
        if scores is None:
            return Dealer(table.dealer)
        if table.hand.awarded is not None:
            paid = [pair for pair in self.pairs if scores[pair[0]] < 0]
            return Dealer(paid[0][1] if len(paid) == 1 else table.dealer)
        losers, _ = self._losers_and_winners(table)
        return Dealer(losers[1], known=True, only=losers)

    def dealer_shown_by(self, table: Table, leader: Seat) -> Seat:
        dealers_led = leader in self.side(table.dealer)
        return self.side(leader - 1)[1] if dealers_led else table.dealer

    def playing(self, dealer: Seat) -> tuple[Seat, ...]:
        sitting_out = self.side(dealer) if self.seats == 6 else ()
        return tuple([seat for seat in self.everyone if seat not in sitting_out])

    def trumps(self, table: Table, last: Suit | None) -> Suit:
        first: Suit = self.options["first_trump"]
        if table.number == 1:
            return self.fixed_trumps(table, first)
        if table.hand.trump is None and last is None:
            text = f"The record doesn't give trumps, so they are taken to be {SUIT_NAMES[first]}s."
            table.flag("trump_assumed", text)
        return next(suit for suit in (table.hand.trump, last, first) if suit is not None)

    def top_card(self, trump: Suit | None) -> Card:
        """The Rensho."""
        return card("AC" if trump == SPADES else "AS")

    def after_play(self, table: Table) -> None:
        if table.contradiction is None and table.hand.has_result:
            self._note_who_sat_out(table)
            if table.hand.points is not None:
                self._check_aces(table)

    def _note_who_sat_out(self, table: Table) -> None:
        """At 16–0, a result can't tell the pair that lost from the pair that sat out."""
        written = table.hand.captured or table.hand.points or {}
        showing = {self.side(seat) for seat, share in written.items() if share}
        if self.seats == 6 and not table.dealer_known and len(showing) == 1:
            text = (
                f"The record names no dealer, so {table.who(self.side(table.dealer))} are taken to "
                "have dealt and sat out. If they played, the wrong pair pays."
            )
            table.flag("dealer_assumed", text)

    def _check_aces(self, table: Table) -> None:
        """A count of pictures must come with the aces that its score depends on."""
        aces = results.piles(table, "aces", table.hand.aces or {})
        for pair in self.pairs:
            if (aces[pair[0]] | aces[pair[1]]).bit_count() > self.pictures(table, pair):
                text = f"{table.who(pair)} have more aces than pictures, and aces are pictures."
                table.contradict("points_total", text, "aces")
        most = max(self.pictures(table, pair) for pair in self.pairs)
        aces_count = most == 8 or (most < 16 and self.options["ace_penalties"] == "any_loss")
        if aces_count and (unknown := ACES & ~sum(aces)):
            text = f"At {most}–{16 - most} the stones depend on who captured {faces(unknown)}."
            table.contradict("aces_needed", text, "aces" if table.hand.aces else "points")

    def _aces(self, table: Table, pair: Sequence[Seat]) -> Cards:
        if table.piles is not None:
            return (table.piles[pair[0]] | table.piles[pair[1]]) & ACES
        return mask(card for seat in pair for card in (table.hand.aces or {}).get(seat, ()))

    def _losers_and_winners(self, table: Table) -> list[tuple[Seat, Seat]]:
        rensho = BIT[self.top_card(table.trump)]
        pairs = [pair for pair in self.pairs if pair[0] in table.playing]
        return sorted(
            pairs,
            key=lambda pair: (self.pictures(table, pair), -(self._aces(table, pair) & rensho)),
        )

    def _stake(self, table: Table, losers: Sequence[Seat]) -> tuple[int, str]:
        """The stones due, and what made it so."""
        taken, aces = 16 - self.pictures(table, losers), self._aces(table, losers)
        rensho = self.top_card(table.trump)
        both = BIT[rensho] | (ACES & SUIT[table.trump or SPADES])
        stakes = [(4 if taken == 16 else 2 if taken >= 12 else 1, "")]
        if taken == 8:
            stakes = [(1, f" with the Rensho, {FACES[rensho]}")]
        if taken == 8 or self.options["ace_penalties"] == "any_loss":
            if aces & both == both:
                stakes.append((2, " with the Rensho and the ace of trumps"))
            if aces == ACES:
                stakes.append((4, " with all four aces"))
        return max(stakes, key=lambda stake: stake[0])

    def score(self, table: Table) -> list[Line]:
        losers, winners = self._losers_and_winners(table)
        due, why = self._stake(table, losers)
        paid = max(0, min(due, table.totals[losers[0]]))
        stones = counted(paid, "stone")
        short = f", all they have of the {due} due" if paid < due else ""
        return [
            *self.pair_lines(table, winners, "stones_won", paid, f", and win {stones}"),
            *self.pair_lines(
                table, losers, "stones_paid", -paid, f"{why}, and pay {stones}{short}"
            ),
        ]

    def ends_on(self, totals: Sequence[int]) -> bool:
        return min(totals) <= 0
