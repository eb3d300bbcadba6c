"""The rules of a Kaali Teeri hand: what may be recorded, the auction, the play and the score."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from referee.cards import COPIES, SPADES, SUIT, Card, Cards, Suit, card, suit_of
from referee.facts import Face, Notice, Objection
from referee.facts.contradictions import CardNotInPack, MoveAfterEnd
from referee.facts.illegal import Caveat, Revoke, WrongDealer
from referee.games.kaali_teeri import asks, partners, stakes
from referee.games.kaali_teeri.pack import THREE_OF_SPADES, VALUES, PackOptions
from referee.games.kaali_teeri.stakes import KnownContract, NoContractGives, Stakes
from referee.play import auction, results
from referee.record import Hand, Move, Person, Seat
from referee.rules.asks import Ask
from referee.rules.duties import Duties, Duty
from referee.rules.game import NO_CLOSING
from referee.rules.options import HANDS, HANDS_EACH, Option, bonus, multiple, target
from referee.rules.trick_game import TrickGame
from referee.table import (
    Assumption,
    Closing,
    Finding,
    MatchState,
    NextMove,
    Opening,
    Play,
    Result,
    Table,
)
from referee.verdict import ScoreLine

FOLLOW_TRUMPS = [  # indexed by the trump suit
    Duty(Revoke, suit | COPIES[THREE_OF_SPADES], "three_is_trump", "trump") for suit in SUIT
]
FOLLOW_SPADES = Duty(Revoke, SUIT[SPADES] & ~COPIES[THREE_OF_SPADES], "three_is_no_spade", "spade")


class EqualCardsAssumed(Notice):
    code = "equal_cards_assumed"

    card: Face
    earlier: Person
    later: Person


class KaaliTeeri(TrickGame):
    slug = "kaali-teeri"
    name = "Kaali Teeri"
    aliases = (
        *("Three of Spades", "Kali Teeri", "Kali ni Tidi"),
        *("3 of Spades", "Kadi Tiri", "Black Three"),
    )
    player_counts = (*range(4, 13), 3)  # 3 to 12, with the usual count first
    house_rules = (
        Option("three_of_spades", "choice", "top_trump", ("top_trump", "plain")),
        Option("scoring", "choice", "standard", ("standard", "double_bidder")),
        Option("min_bid", "number", 150, least=0),
        Option("max_bid", "number", 250),
        Option("bid_step", "number", 1),
        Option("pass_is_final", "flag", False),
        Option("all_pass", "choice", "no_score", ("no_score", "redeal", "first_bids", "last_bids")),
        Option("packs", "number", 1, most=2, common=True),
        Option("cards_each", "number", None),
        Option("removed", "cards", (card("2C"), card("2D"))),
        Option("equal_cards", "choice", "last", ("last", "first")),
        bonus("bidder_bonus"),
        multiple("bidder_wins", 1),
        multiple("bidder_loses", 0),
        multiple("partners_lose", 0),
        multiple("opponents_win", 1),
        HANDS,
        HANDS_EACH,
        target(),
    )
    fields = TrickGame.fields | {
        *("trump", "bids", "bidder", "bid", "called"),
        *("partners", "side_points", "made"),
    }
    possible_findings = (
        *TrickGame.possible_findings,
        *(*auction.FINDINGS, WrongDealer, *partners.FINDINGS, EqualCardsAssumed, NoContractGives),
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

    def __init__(self, seats: int, stated: Mapping[str, Any]) -> None:
        options = {**self.defaults(stated), **stated}
        packs, cards_each, removed = options["packs"], options["cards_each"], options["removed"]
        self.pack_options = PackOptions(seats, packs, cards_each, removed)
        self.packs, self.cards_known = self.pack_options.packs, self.pack_options.cards_known
        self.later_copy_wins = options["equal_cards"] == "last"
        self.stakes = Stakes(*(options[name] for name in Stakes._fields))
        forced_bidder = {"first_bids": 0, "last_bids": seats - 1}.get(options["all_pass"])
        limits = options["min_bid"], options["max_bid"], options["bid_step"]
        self.auction = auction.Auction(*limits, options["pass_is_final"], forced_bidder)
        # The range is wide because players often use other bid limits, or double, without saying.
        self.side_scores = range(options["min_bid"] * 2 // 3, options["max_bid"] * 4 + 1)
        super().__init__(seats, stated)

    @classmethod
    def defaults(cls, stated: Mapping[str, Any]) -> dict[str, Any]:
        defaults = super().defaults(stated)
        if stated.get("packs") == 2:
            defaults |= {"min_bid": 250, "max_bid": 500, "removed": None}
        if "cards_each" in stated:
            defaults |= {"removed": None}
        if stated.get("scoring") == "double_bidder":
            defaults |= {"bidder_wins": 2, "bidder_loses": 1}
        return defaults

    def cards_in_play(self) -> Cards:
        return self.pack_options.cards()

    def card_values(self) -> Iterable[tuple[Cards, int]]:
        return VALUES

    # What a record may say

    def option_objections(self) -> Iterator[Objection]:
        yield from self.pack_options.objections()
        lowest, highest = self.auction.lowest, self.auction.highest
        if lowest > highest:
            yield Objection("min_bid", "no_bid_possible", {"lowest": lowest, "highest": highest})

    def objections(self, hand: Hand, dealer_named: bool) -> Iterator[Objection]:
        if hand.bids and hand.bids[0].player is None and not dealer_named:
            yield Objection("bids", "bids_need_dealer")
        if not self.cards_known:
            for field in ("deal", "moves", "tricks", "captured", "points"):
                if getattr(hand, field) not in (None, (), []):
                    yield Objection(field, "made_only", {"players": self.seats})
        elif (calls := hand.called) is not None and (calls or hand.has_plays):
            most = partners.most_called(self)
            if any(call.nth > self.packs for call in calls):
                yield Objection("called", "no_second_copy")
            elif not 1 <= len(calls) == len(set(calls)) <= most:
                yield Objection(
                    "called",
                    "wrong_call",
                    {"players": self.seats, "most": most, "packs": self.packs},
                )
        for field in self._required_fields(hand):
            if getattr(hand, field) is None:
                yield Objection(field, "contract_incomplete", {"field": field})

    def _required_fields(self, hand: Hand) -> list[str]:
        """Return the fields of the contract that are required to judge this hand."""
        if hand.scores is not None:
            return []
        needed = ["trump", "called"] if hand.has_plays else ["partners"] if hand.has_result else []
        if hand.bids is None:
            begun = needed or hand.bidder is not None or hand.bid is not None
            return [*needed, "bidder", "bid"] if begun else []
        forced = self.auction.forced_bidder is not None and self._all_passed(hand)
        return needed if forced or any(bid.amount is not None for bid in hand.bids) else []

    # The auction

    def _all_passed(self, hand: Hand) -> bool:
        bids = hand.bids or ()
        return len(bids) >= self.seats and all(bid.amount is None for bid in bids)

    def is_void(self, hand: Hand) -> bool:
        if self.options["all_pass"] != "redeal" or hand.misdeal:
            return super().is_void(hand)
        contract = hand.bidder is not None or hand.bid is not None
        scored = hand.has_result or hand.awarded is not None or any((hand.scores or {}).values())
        return self._all_passed(hand) and not (contract or scored or hand.has_plays)

    def trumps(self, hand: Hand, before: MatchState) -> Suit | None:
        return hand.trump

    def before_play(self, table: Table) -> Opening:
        hand = table.hand
        contract, speaker, auction_findings = self.auction.hold(table)
        findings, played = list(auction_findings), hand.has_plays or hand.has_result
        if contract is None and played:
            move = 1 if hand.has_plays else None
            findings.append(Finding(MoveAfterEnd("all_passed"), ("bids",), move))
        for call in hand.called or ():
            if (copies := (self.pack & COPIES[call.card]).bit_count()) < min(call.nth, self.packs):
                fact = CardNotInPack(Face(call.card), self.pack.bit_count(), True, copies)
                findings.append(Finding(fact, ("called",)))
        # A bidder who names trumps has won the auction, even if the last passes aren't written.
        won = contract and (speaker is None or hand.trump is not None)
        if played or won or hand.scores is not None:
            return Opening(findings, contract=contract)
        if speaker is None:
            return Opening(findings, passed_out=True)
        return Opening(findings, contract=contract, next=NextMove(speaker, None, "bid"))

    # The play

    def leaders(self, table: Table) -> Sequence[Seat]:
        return [table.contract.bidder] if table.contract else super().leaders(table)

    def top_card(self, trump: Suit | None) -> Card | None:
        return THREE_OF_SPADES if self.options["three_of_spades"] == "top_trump" else None

    def follow_duties(self, led: Move, trump: Suit | None) -> Duties:
        if trump is not None and self.top_card(trump) == THREE_OF_SPADES:
            if suit_of(led.card) == trump or led.card == THREE_OF_SPADES:
                return (FOLLOW_TRUMPS[trump],)
            if suit_of(led.card) == SPADES:
                return (FOLLOW_SPADES,)
        return super().follow_duties(led, trump)

    def after_play(self, table: Table, play: Play) -> Closing:
        bidder = table.contract.bidder if table.contract else table.hand.bidder
        closing = NO_CLOSING
        if bidder is not None and not play.is_contradicted:
            closing = partners.find(self, table, play, bidder)
            if table.hand.side_points is not None:
                impossible = self._check_side_points(table.people[bidder], table.hand.side_points)
                closing = closing._replace(findings=[*closing.findings, *impossible])
        if self.packs == 2 and "equal_cards" not in self.stated_options:
            return self._with_tie_noted(table, play, closing)
        return closing

    def _check_side_points(self, bidder: Person, count: int) -> Iterator[Finding]:
        if self.cards_known and count not in self.pile_worths:
            fact = results.impossible_count(self, bidder, count, for_side=True)
            yield Finding(fact, ("side_points",))

    def _with_tie_noted(self, table: Table, play: Play, closing: Closing) -> Closing:
        """Add a notice if the later of two equal cards won a trick, as later leads depend on it."""
        for number, trick in enumerate(play.tricks, 1):
            if trick.winner is not None:
                cards = [move.card for move in trick.moves]
                best = cards[trick.seats.index(trick.winner)]
                if (earlier := trick.seats[cards.index(best)]) != trick.winner:
                    fact = EqualCardsAssumed(Face(best), *table.names_of([earlier, trick.winner]))
                    notice = Finding(fact, table.trick_path(number), trick=number)
                    findings = [*closing.findings, notice]
                    assumption = Assumption(number, Caveat("equal_cards"))
                    return closing._replace(findings=findings, assumption=assumption)
        return closing

    # What a scorer is asked

    def opening_asks(self, table: Table) -> Iterator[Ask]:
        return asks.before_the_play(self, self.auction, table)

    def result_asks(self, table: Table) -> Iterator[Ask]:
        return asks.for_a_result(self, self.auction, table)

    # The score

    def score(self, result: Result) -> list[ScoreLine]:
        table = result.table
        if table.contract is None or result.teams is None:
            return [ScoreLine(seat, 0, stakes.PassedOut()) for seat in self.everyone]
        (bidder, bid), side = table.contract, result.teams[0]
        captured = _points_of(result, side)
        made = bool(table.hand.made) if captured is None else captured >= bid
        shares = self.stakes.shares(bid, made)
        outcome = stakes.BidMade if made else stakes.BidFailed
        bonus = (self.stakes.bidder_bonus * made) or None
        reason, lines = outcome(table.people[bidder], bid, captured, bonus), []
        for seat in self.everyone:
            share = shares.partner if seat in side else shares.opponent
            score = shares.bidder if seat == bidder else share
            cards = result.piles[seat] & self.scoring_cards if result.piles else 0
            lines.append(ScoreLine(seat, score, reason, cards))
        return lines

    def made(self, result: Result, scores: Sequence[int]) -> bool | None:
        hand, contract = result.table.hand, result.table.contract
        if hand.awarded is not None:
            return None
        if contract and result.teams and (count := _points_of(result, result.teams[0])) is not None:
            return count >= contract.bid
        bidder = contract.bidder if contract else hand.bidder
        return scores[bidder] > 0 if hand.made is None and bidder is not None else hand.made

    def sum_of_scores(self) -> None:
        return None

    def check_written_scores(self, table: Table, scores: Sequence[int]) -> NoContractGives | None:
        hand = table.hand
        bidder, bid = table.contract or (hand.bidder, hand.bid)
        if table.contract is None and self._all_passed(hand):
            bid = 0  # nobody bid, so only scores of zero can be right
        known = KnownContract(bidder, bid, hand.partners, hand.made)
        if not any(scores) or self.stakes.could_give(scores, known):
            return None
        name = None if bidder is None else table.people[bidder]
        side = None if hand.partners is None else table.names_of(hand.partners)
        return NoContractGives(name, bid, side, hand.made)


def _points_of(result: Result, side: Sequence[Seat]) -> int | None:
    if result.points is None:
        return result.table.hand.side_points
    return sum(result.points[seat] for seat in side)
