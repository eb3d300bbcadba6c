"""Kaali Teeri: an auction, secret partners and 3♠. Rules: docs/games/kaali-teeri.md."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from referee.cards import (
    COPIES,
    EVERY_CARD,
    SPADES,
    SUIT,
    Card,
    Cards,
    Suit,
    card,
    copies_of,
    rank_of,
    ranked,
    suit_of,
)
from referee.facts import Face, Faces, Illegal, Notice, Objection, Reason, faces
from referee.facts.contradictions import CardNotInPack, ContractMismatch, MoveAfterEnd
from referee.facts.illegal import BidOffStep, BidTooHigh, BidTooLow, Revoke, WrongDealer
from referee.play import turns
from referee.play.auction import Auction
from referee.record import Hand, Move, People, Person, Seat
from referee.rules.duties import Duties, Duty
from referee.rules.game import NO_CLOSING
from referee.rules.options import HANDS, Option
from referee.rules.trick_game import TrickGame
from referee.table import (
    Before,
    Closing,
    Finding,
    Next,
    Opening,
    Play,
    Result,
    Table,
    first_contradiction,
)
from referee.verdict import Line

THREE = card("3S")
MOST_WITH_ONE_PACK = 6
FOLLOW_TRUMPS = [Duty(Revoke, suit | COPIES[THREE], "three_is_trump", "trump") for suit in SUIT]
FOLLOW_SPADES = Duty(Revoke, SUIT[SPADES] & ~COPIES[THREE], "three_is_no_spade", "spade")


@dataclass(frozen=True)
class CalledOwnCard(Illegal):
    code = "called_own_card"

    player: Person
    cards: Faces


@dataclass(frozen=True)
class OtherPartners(Notice):
    code = "partners_differ"

    written: People
    shown: People
    cause: Literal["called"] = "called"


@dataclass(frozen=True)
class TooManyPartners(Notice):
    code = "partners_differ"

    bidder: Person
    partners: int
    players: int
    most: int
    cause: Literal["count"] = "count"


class PassedOut(Reason):
    code = "passed_out"


@dataclass(frozen=True)
class BidPlayed(Reason):
    player: Person
    score: int
    side: People
    bidder: Person
    bid: int
    captured: int | None  # None if the record says only whether it was made


class BidMade(BidPlayed):
    code = "bid_made"


class BidFailed(BidPlayed):
    code = "bid_failed"


class KaaliTeeri(TrickGame):
    slug = "kaali-teeri"
    name = "Kaali Teeri"
    aliases = ("Three of Spades", "Kali Teeri", "Kali ni Tidi")
    player_counts = tuple(range(4, 13))
    house_rules = (
        Option("three_of_spades", "choice", "top_trump", ("top_trump", "plain")),
        Option("scoring", "choice", "standard", ("standard", "double_bidder")),
        Option("min_bid", "number", 150, least=0),
        Option("max_bid", "number", 250),
        Option("bid_step", "number", 1),
        Option("pass_is_final", "flag", False),
        Option("removed", "cards", (card("2C"), card("2D"))),
        HANDS,
    )
    fields = TrickGame.fields | {"trump", "bids", "bidder", "bid", "called", "partners", "made"}
    may_find = (
        *TrickGame.may_find,
        *(BidTooLow, BidTooHigh, BidOffStep, ContractMismatch),
        *(CalledOwnCard, OtherPartners, TooManyPartners, WrongDealer),
    )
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
        left_out = {5: copies_of(self.options["removed"]), 6: ranked("2")}
        return EVERY_CARD & ~left_out.get(self.seats, 0)

    def card_values(self) -> Iterable[tuple[Cards, int]]:
        return (COPIES[THREE], 30), (ranked("A K Q J 10"), 10), (ranked("5"), 5)

    def _most_called(self) -> int:
        return 1 if self.seats == 4 else 2

    def option_objections(self) -> Iterator[Objection]:
        removed, lowest, highest = (self.options[n] for n in ("removed", "min_bid", "max_bid"))
        if len(set(removed)) != len(removed) or [*map(rank_of, removed)] != ["2", "2"]:
            yield Objection("removed", "not_two_twos")
        if lowest > highest:
            yield Objection("min_bid", "no_bid_possible", {"lowest": lowest, "highest": highest})

    def objections(self, hand: Hand, dealer_named: bool) -> Iterator[Objection]:
        if hand.bids is not None and not dealer_named:
            yield Objection("bids", "bids_need_dealer")
        if self.seats > MOST_WITH_ONE_PACK:
            for field in ("deal", "moves", "tricks", "captured", "points"):
                if getattr(hand, field) not in (None, (), []):
                    yield Objection(field, "made_only")
        elif hand.called is not None:
            most = self._most_called()
            if not 1 <= len(hand.called) == len(set(hand.called)) <= most:
                yield Objection("called", "wrong_call", {"players": self.seats, "most": most})
        needed = ["trump", "called"] if hand.has_plays else ["partners"] if hand.has_result else []
        if hand.bids is None and (needed or hand.bidder is not None or hand.bid is not None):
            needed += ["bidder", "bid"]
        elif all(bid is None for bid in hand.bids or ()):
            return
        for field in needed:
            if getattr(hand, field) is None:
                yield Objection(field, "contract_incomplete", {"field": field})

    def trumps(self, hand: Hand, before: Before) -> Suit | None:
        return hand.trump

    def before_play(self, table: Table) -> Opening:
        hand, rules = table.hand, self.options
        auction = Auction(
            rules["min_bid"], rules["max_bid"], rules["bid_step"], rules["pass_is_final"]
        )
        contract, speaker, found = auction.hold(table)
        findings, played = list(found), hand.has_plays or hand.has_result
        if contract is None and played:
            move = 1 if hand.has_plays else None
            findings.append(Finding(MoveAfterEnd("all_passed"), ("bids",), move))
        for called in hand.called or ():
            if not self.pack & COPIES[called]:
                stray = CardNotInPack(Face(called), self.pack.bit_count(), called=True)
                findings.append(Finding(stray, ("called",)))
        # A bidder who names trumps has won, though the last passes aren't written down.
        if played or (contract and (speaker is None or hand.trump is not None)):
            return Opening(findings, contract=contract)
        if speaker is None:
            return Opening(findings, passed_out=True)
        return Opening(findings, contract=contract, next=Next(speaker, None, "bid"))

    def leaders(self, table: Table) -> Sequence[Seat]:
        return [table.contract.bidder] if table.contract else super().leaders(table)

    def top_card(self, trump: Suit | None) -> Card | None:
        return THREE if self.options["three_of_spades"] == "top_trump" else None

    def follow_duties(self, led: Move, trump: Suit | None) -> Duties:
        if trump is not None and self.top_card(trump) == THREE:
            if suit_of(led.card) == trump or led.card == THREE:
                return (FOLLOW_TRUMPS[trump],)
            if suit_of(led.card) == SPADES:
                return (FOLLOW_SPADES,)
        return super().follow_duties(led, trump)

    def after_play(self, table: Table, play: Play) -> Closing:
        """Find the partners: whoever holds a called card."""
        if table.contract is None or first_contradiction(play.findings):
            return NO_CLOSING
        hand, bidder, findings = table.hand, table.contract.bidder, []
        called = self.pack & copies_of(hand.called or ())
        holdings = play.holdings or (0,) * self.seats
        if own := called & holdings[bidder]:
            foul = CalledOwnCard(table.people[bidder], faces(own))
            findings.append(Finding(foul, ("called",), caveat=turns.caveat(self, table)))
        side = None if hand.partners is None else sorted({bidder, *hand.partners})
        if called and not called & ~sum(holdings):
            shown = [seat for seat in self.everyone if seat == bidder or holdings[seat] & called]
            if side is not None and side != shown:
                others = OtherPartners(table.who(side), table.who(shown))
                findings.append(Finding(others, ("partners",)))
            side = shown
        elif side and self.seats <= MOST_WITH_ONE_PACK and len(side) > 1 + self._most_called():
            too_many = TooManyPartners(
                table.people[bidder], len(side) - 1, self.seats, self._most_called()
            )
            findings.append(Finding(too_many, ("partners",)))
        if side is None:
            return Closing(findings)
        opponents = tuple(seat for seat in self.everyone if seat not in side)
        return Closing(findings, teams=(tuple(side), opponents))

    def score(self, result: Result) -> list[Line]:
        table = result.table
        if table.contract is None or result.teams is None:
            return [Line(seat, 0, PassedOut()) for seat in self.everyone]
        (bidder, bid), (side, opponents) = table.contract, result.teams
        captured = None if result.points is None else sum(result.points[seat] for seat in side)
        made = bool(table.hand.made) if captured is None else captured >= bid
        scores = dict.fromkeys(side if made else opponents, bid)
        if self.options["scoring"] == "double_bidder":
            scores[bidder] = 2 * bid if made else -bid
        outcome, lines = BidMade if made else BidFailed, []
        for seat, person in enumerate(table.people):
            score = scores.get(seat, 0)
            reason = outcome(person, score, table.who(side), table.people[bidder], bid, captured)
            cards = result.piles[seat] & self.scoring_cards if result.piles else 0
            lines.append(Line(seat, score, reason, cards))
        return lines
