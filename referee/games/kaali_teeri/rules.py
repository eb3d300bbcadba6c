"""The rules of a Kaali Teeri hand: the pack, the auction, the play and the score."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from referee.cards import COPIES, Card, Cards, Suit
from referee.facts import Face, Mismatch, Objection
from referee.facts.contradictions import CardNotInPack, MoveAfterEnd
from referee.facts.illegal import WrongDealer
from referee.games.kaali_teeri import (
    asks,
    equal_cards,
    house_rules,
    partners,
    recording,
    scoring,
    three_of_spades,
    written_scores,
)
from referee.games.kaali_teeri.pack import VALUES, PackOptions
from referee.games.kaali_teeri.stakes import Stakes
from referee.play import auction
from referee.record import Hand, Move, Seat
from referee.rules.asks import Ask
from referee.rules.duties import Duties
from referee.rules.game import NO_CLOSING
from referee.rules.trick_game import TrickGame
from referee.table import Closing, Finding, MatchState, NextMove, Opening, Play, Result, Table
from referee.verdict import ScoreLine


class KaaliTeeri(TrickGame):
    slug = "kaali-teeri"
    name = "Kaali Teeri"
    aliases = (
        *("Three of Spades", "Kali Teeri", "Kali ni Tidi"),
        *("3 of Spades", "Kadi Tiri", "Black Three"),
    )
    player_counts = (*range(4, 13), 3)  # 3 to 12, with the usual count first
    house_rules = house_rules.OPTIONS
    fields = TrickGame.fields | {
        *("trump", "bids", "bidder", "bid", "called"),
        *("partners", "side_points", "made"),
    }
    possible_findings = (
        *TrickGame.possible_findings,
        *(*auction.FINDINGS, WrongDealer, *partners.FINDINGS, *scoring.FINDINGS),
        *(equal_cards.EqualCardsAssumed, written_scores.NoContractGives),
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
        for_pack = (options[name] for name in ("packs", "cards_each", "removed", "card_values"))
        self.pack_options = PackOptions(seats, *for_pack)
        self.packs = self.pack_options.packs
        self.cards_known = self.plays_known = self.pack_options.cards_known
        self.later_copy_wins = options["equal_cards"] == "last"
        self.auction = house_rules.auction(seats, options)
        self.stakes = Stakes(*(options[name] for name in Stakes._fields))
        self.needs_side_points = self.stakes.need_side_points
        self.side_scores = self.stakes.rough_range(self.auction.lowest, self.auction.highest)
        super().__init__(seats, stated)

    @classmethod
    def defaults(cls, stated: Mapping[str, Any]) -> dict[str, Any]:
        return super().defaults(stated) | house_rules.dependent_defaults(stated)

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
        yield from super().objections(hand, dealer_named)
        yield from recording.objections(self, self.auction, hand, dealer_named)

    # The auction

    def is_void(self, hand: Hand) -> bool:
        if self.options["all_pass"] != "redeal" or hand.misdeal:
            return super().is_void(hand)
        contract = hand.bidder is not None or hand.bid is not None
        scored = hand.has_result or hand.awarded is not None or any((hand.scores or {}).values())
        return recording.all_passed(self, hand) and not (contract or scored or hand.has_plays)

    def trumps(self, hand: Hand, before: MatchState) -> Suit | None:
        return hand.trump_suit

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
        return three_of_spades.top_card(self.options["three_of_spades"])

    def follow_duties(self, led: Move, trump: Suit | None) -> Duties:
        return three_of_spades.follow_duties(self.options["three_of_spades"], led.card, trump)

    def after_play(self, table: Table, play: Play) -> Closing:
        bidder = table.contract.bidder if table.contract else table.hand.bidder
        closing = NO_CLOSING
        if bidder is not None and not play.is_contradicted:
            closing = partners.find(self, table, play, bidder)
            outcome = scoring.check_outcome(self, self.stakes, table, bidder)
            closing = closing._replace(findings=[*closing.findings, *outcome])
        if self.packs == 2 and "equal_cards" not in self.stated_options:
            return equal_cards.with_tie_noted(table, play, closing)
        return closing

    # What a scorer is asked

    def opening_asks(self, table: Table) -> Iterator[Ask]:
        return asks.before_the_play(self, self.auction, table)

    def result_asks(self, table: Table) -> Iterator[Ask]:
        return asks.for_a_result(self, self.auction, table)

    # The score

    def score(self, result: Result) -> list[ScoreLine]:
        return scoring.score(self, self.stakes, result)

    def made(self, result: Result, scores: Sequence[int]) -> bool | None:
        return scoring.made(result, scores)

    def sum_of_scores(self) -> None:
        return None

    def check_written_scores(self, table: Table, scores: Sequence[int]) -> Mismatch | None:
        return written_scores.check(self, self.stakes, table, scores)
