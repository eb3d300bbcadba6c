"""Kaali Teeri: an auction, secret partners and 3♠. Rules: docs/games/kaali-teeri.md."""

from collections.abc import Iterable, Iterator, Sequence

from referee import strays
from referee.auction import Auction
from referee.cards import (
    BIT,
    PACK,
    SUIT,
    SUIT_NAMES,
    Card,
    Cards,
    Suit,
    card,
    mask,
    ranked,
    suit_of,
)
from referee.duties import Duty
from referee.findings import Objection
from referee.options import HANDS, Option
from referee.record import Hand, Seat
from referee.table import Line, Next, Table
from referee.trick_game import TrickGame
from referee.words import faces

THREE = card("3S")
TWOS = ranked("2")
MOST_WITH_ONE_PACK = 6


class KaaliTeeri(TrickGame):
    slug = "kaali-teeri"
    name = "Kaali Teeri"
    aliases = ("Three of Spades", "Kali Teeri", "Kali ni Tidi")
    player_counts = tuple(range(4, 13))
    house_rules = (
        Option(
            "three_of_spades",
            "choice",
            "top_trump",
            "Whether 3♠ is the top trump or a plain low spade.",
            ("top_trump", "plain"),
        ),
        Option(
            "scoring",
            "choice",
            "standard",
            "With double_bidder, the bidder wins twice the bid or loses it.",
            ("standard", "double_bidder"),
        ),
        Option("min_bid", "number", 150, "The lowest bid.", least=0),
        Option("max_bid", "number", 250, "The highest bid, which ends the auction."),
        Option("bid_step", "number", 1, "A bid must be a multiple of it."),
        Option("pass_is_final", "flag", False, "A player who has passed may not bid again."),
        Option("removed", "cards", (card("2C"), card("2D")), "The twos left out with five."),
        HANDS,
    )
    fields = TrickGame.fields | {"trump", "bids", "bidder", "bid", "called", "partners", "made"}
    codes = TrickGame.codes | {
        *("bid_too_low", "bid_too_high", "bid_off_step", "contract_mismatch"),
        *("called_own_card", "partners_differ", "wrong_dealer"),
    }
    lead_follows_deal = False
    example = {
        "dealer": "Dev",
        "bids": "150 155 pass pass 165 pass pass pass",
        "trump": "C",
        "called": ["9D"],
        "tricks": [
            *("6S 4S 5S JS", "10S AS 2S QS", "KH 10H AH 8H", "7C 3S 6C JC", "AC 4C 3C QC"),
            *("9S 9C KC 10C", "3D 9D 10D 2D", "5C 3H JD 2C", "2H QH 7H 9H", "7S KD 8C 8S"),
            *("5D 4D 4H AD", "7D 8D JH KS", "6D 5H 6H QD"),
        ],
    }

    def cards_in_play(self) -> Cards:
        return PACK & ~{5: mask(self.options["removed"]), 6: TWOS}.get(self.seats, 0)

    def card_values(self) -> Iterable[tuple[Cards, int]]:
        return (BIT[THREE], 30), (ranked("A K Q J 10"), 10), (ranked("5"), 5)

    def _most_called(self) -> int:
        return 1 if self.seats == 4 else 2

    def option_objections(self) -> Iterator[Objection]:
        removed = self.options["removed"]
        if len(removed) != 2 or (mask(removed) & TWOS).bit_count() != 2:
            yield Objection("removed", "Expected two different twos, such as 2C 2D.")
        if self.options["min_bid"] > self.options["max_bid"]:
            yield Objection("min_bid", "The lowest bid is above the highest.")

    def objections(self, hand: Hand, dealer_named: bool) -> Iterator[Objection]:
        if hand.bids is not None and not dealer_named:
            yield Objection("bids", "Bids need a dealer, in this hand or an earlier one.")
        if self.seats > MOST_WITH_ONE_PACK:
            for field in ("deal", "moves", "tricks", "captured", "points"):
                if getattr(hand, field) not in (None, (), []):
                    yield Objection(field, "Seven or more players are scored from made alone.")
        elif hand.called is not None:
            most = self._most_called()
            if not 1 <= len(hand.called) == len(set(hand.called)) <= most:
                cards = "one card" if most == 1 else "one card, or two different cards"
                yield Objection("called", f"With {self.seats} players the bidder calls {cards}.")
        needed = ["trump", "called"] if hand.has_plays else ["partners"] if hand.has_result else []
        if hand.bids is None and (needed or hand.bidder is not None or hand.bid is not None):
            needed += ["bidder", "bid"]
        elif all(bid is None for bid in hand.bids or ()):
            return
        for field in needed:
            if getattr(hand, field) is None:
                yield Objection(field, f"This hand needs its {field}{_HINTS.get(field, '')}.")

    def trumps(self, table: Table, last: Suit | None) -> Suit | None:
        return table.hand.trump

    def before_play(self, table: Table) -> None:
        hand, rules = table.hand, self.options
        auction = Auction(
            rules["min_bid"], rules["max_bid"], rules["bid_step"], rules["pass_is_final"]
        )
        speaker = auction.hold(table)
        played = hand.has_plays or hand.has_result
        if table.contract is None and played:
            move = 1 if hand.has_plays else None
            text = "Nobody bid, so there was no hand to play."
            table.contradict("move_after_end", text, "bids", move=move)
        elif table.contract is None and speaker is None:
            table.played_out, table.evidence = True, "result"
        elif speaker is not None and not played and not (table.contract and hand.trump is not None):
            table.next = Next(speaker, None, "bid")
            table.points = [0] * self.seats if hand.awarded is None else None
        for called in hand.called or ():
            if not self.pack & BIT[called]:
                text = f"The called card {strays.not_in_pack(table, called)}"
                table.contradict("card_not_in_pack", text, "called", card=called)

    def leaders(self, table: Table) -> Sequence[Seat]:
        return [table.contract.bidder] if table.contract else super().leaders(table)

    def top_card(self, trump: Suit | None) -> Card | None:
        return THREE if self.options["three_of_spades"] == "top_trump" else None

    def duties(self, led: Card, declared: str | None, trump: Suit | None) -> tuple[Duty, ...]:
        if trump is None or self.top_card(trump) is None:
            return super().duties(led, declared, trump)
        suit = suit_of(led)
        if suit == trump or led == THREE:
            return (Duty.follow(SUIT[trump] | BIT[THREE], "trump", ", and 3♠ is a trump"),)
        note = ", and 3♠ is a trump, not a spade" if suit == suit_of(THREE) else ""
        return (Duty.follow(SUIT[suit] & ~BIT[THREE], SUIT_NAMES[suit], note),)

    def after_play(self, table: Table) -> None:
        """Find the partners: whoever holds a called card."""
        if table.contract is None or table.contradiction:
            return
        hand, bidder = table.hand, table.contract.bidder
        called, holdings = mask(hand.called or ()), table.holdings or [0] * self.seats
        if own := called & holdings[bidder]:
            text = (
                f"{table.names[bidder]} called {faces(own)} from their own hand, and gets no "
                f"partner by it. The bidder must call another's card.{strays.as_written(table)}"
            )
            table.flag("called_own_card", text, "called", player=bidder)
        side = None if hand.partners is None else {bidder, *hand.partners}
        if called and not called & ~sum(holdings):
            shown = {bidder, *(seat for seat in self.everyone if holdings[seat] & called)}
            if side is not None and side != shown:
                text = (
                    f"The record has {table.who(sorted(side))} as the bidder's side, but the "
                    f"called cards make it {table.who(sorted(shown))}, which is what counts."
                )
                table.flag("partners_differ", text, "partners")
            side = shown
        elif side and self.seats <= MOST_WITH_ONE_PACK and len(side) > 1 + self._most_called():
            text = (
                f"{table.names[bidder]} has {len(side) - 1} partners, but with {self.seats} players"
                f" the bidder can call at most {self._most_called()}. It is scored as written."
            )
            table.flag("partners_differ", text, "partners")
        if side is not None:
            table.teams = [sorted(side), [seat for seat in self.everyone if seat not in side]]

    def score(self, table: Table) -> list[Line]:
        if table.contract is None or table.teams is None:
            return [Line("passed_out", seat, 0, "Everyone passed.") for seat in self.everyone]
        (bidder, bid), (side, opponents) = table.contract, table.teams
        if table.points is None:
            made, took = bool(table.hand.made), ""
        else:
            points = sum(table.points[seat] for seat in side)
            made, took = points >= bid, f", capturing {points}"
        scores = dict.fromkeys(side if made else opponents, bid)
        if self.options["scoring"] == "double_bidder":
            scores[bidder] = 2 * bid if made else -bid
        code, verb = ("bid_made", "made") if made else ("bid_failed", "failed")
        story = f"{table.who(side)} {verb} {table.names[bidder]}'s bid of {bid}{took}"
        return [
            Line(
                code,
                seat,
                scores.get(seat, 0),
                f"{story}, so {table.names[seat]} scores {scores.get(seat, 0)}.",
                table.piles[seat] & self.scoring_cards if table.piles else 0,
            )
            for seat in self.everyone
        ]


_HINTS = {
    "bidder": ", or the bids",
    "bid": ", or the bids",
    "called": " card",
    "partners": ", even if there were none",
}
