"""Follow and check an auction of rising bids, which starts with the player after the dealer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from referee.facts.contradictions import ContractMismatch, MoveAfterEnd
from referee.facts.illegal import BidAfterPass, BidOffStep, BidTooHigh, BidTooLow, IllegalBid
from referee.facts.notices import DealerAssumed
from referee.record import Bid, Seat
from referee.table import Contract, Finding, Table

FINDINGS = (BidTooLow, BidTooHigh, BidOffStep, BidAfterPass, ContractMismatch)


class Bidding(NamedTuple):
    """How far an auction has got."""

    contract: Contract | None  # the last bid
    speaker: Seat | None  # who is to bid next, or None when the auction is over
    findings: Sequence[Finding] = ()


@dataclass(frozen=True, slots=True)
class Auction:
    lowest: int
    highest: int
    step: int
    pass_is_final: bool
    forced_bidder: int | None = None  # who must bid if all pass, from 0 in bidding order

    def hold(self, table: Table) -> Bidding:
        """Run through the hand's bids, or check its written contract if it lists no bids."""
        hand, first = table.hand, (table.dealer + 1) % len(table.playing)
        if hand.bids is not None:
            return self._follow(table, hand.bids, first)
        if hand.bidder is None or hand.bid is None:
            return Bidding(None, first)
        contract = Contract(hand.bidder, hand.bid)
        fault = self._check_bid(table, contract, None)
        return Bidding(contract, None, [Finding(fault, ("bid",))] if fault else [])

    def bids_over(self, last: Contract | None) -> range:
        """Return the bids that may legally follow `last`."""
        least = max(self.lowest, last.bid + 1) if last else self.lowest
        first = least + -least % self.step  # rounded up to a multiple of the step
        return range(first, self.highest + 1, self.step)

    def _follow(self, table: Table, bids: Sequence[Bid], first: Seat) -> Bidding:
        findings, seats = [], len(table.playing)
        if not table.dealer_known:
            if bids and bids[0].player is not None:
                first = bids[0].player
            else:
                findings.append(Finding(DealerAssumed((table.dealt_by,), "bids")))
        speaker: Seat | None = first
        high: Contract | None = None
        passed: set[Seat] = set()
        unwritten = None  # a forced bid, which the record may or may not list next
        for index, (bid, named) in enumerate(bids):
            if speaker is None:
                if bid is not None and bid == unwritten:
                    unwritten = None
                elif bid is not None:
                    findings.append(Finding(MoveAfterEnd("auction", bid=bid), ("bids", index)))
                continue
            # Records with names often omit passes, so a named bid is never out of turn.
            speaker = speaker if named is None else named
            if bid is None:
                passed.add(speaker)
            else:
                if fault := self._check_bid(table, Contract(speaker, bid), high, speaker in passed):
                    findings.append(Finding(fault, ("bids", index)))
                high = Contract(speaker, bid)  # an illegal bid counts as made
                if not self.pass_is_final:
                    passed.clear()
            speaker = self._next_speaker(speaker, passed, high, seats)
            if speaker is None and high is None and self.forced_bidder is not None:
                high = Contract((first + self.forced_bidder) % seats, self.lowest)
                unwritten = self.lowest
        return Bidding(high, speaker, [*findings, *_mismatches(table, high)])

    def _next_speaker(
        self, seat: Seat, passed: set[Seat], high: Contract | None, seats: int
    ) -> Seat | None:
        """Return the next seat to bid, or None when the auction is over."""
        if high and high.bid >= self.highest:
            return None
        others = ((seat + step) % seats for step in range(1, seats))
        for rival in others:
            if rival not in passed and not (high and rival == high.bidder):
                return rival
        return None

    def _check_bid(
        self, table: Table, offer: Contract, last: Contract | None, has_passed: bool = False
    ) -> IllegalBid | None:
        bidder = table.people[offer.bidder]
        if has_passed and self.pass_is_final:
            return BidAfterPass(bidder, offer.bid)
        if offer.bid < self.lowest:
            return BidTooLow(bidder, offer.bid, self.lowest)
        if last and offer.bid <= last.bid:
            return BidTooLow(bidder, offer.bid, self.lowest, last.bid, table.people[last.bidder])
        if offer.bid > self.highest:
            return BidTooHigh(bidder, offer.bid, self.highest)
        return BidOffStep(bidder, offer.bid, self.step) if offer.bid % self.step else None


def _mismatches(table: Table, won: Contract | None) -> Iterator[Finding]:
    """Yield a finding if the written bidder or bid differs from the auction's outcome."""
    hand = table.hand
    bidder, bid = (table.people[won.bidder], won.bid) if won else (None, None)
    if hand.bidder is not None and (written := table.people[hand.bidder]) != bidder:
        yield Finding(ContractMismatch("bidder", written, bidder, bid), ("bidder",))
    if hand.bid is not None and hand.bid != bid:
        yield Finding(ContractMismatch("bid", hand.bid, bidder, bid), ("bid",))
