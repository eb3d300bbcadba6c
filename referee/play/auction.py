"""An auction of rising bids, starting after the dealer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from referee.facts.contradictions import ContractMismatch, MoveAfterEnd
from referee.facts.illegal import BidAfterPass, BidOffStep, BidTooHigh, BidTooLow, IllegalBid
from referee.facts.notices import DealerAssumed
from referee.record import Bid, Seat
from referee.table import Contract, Finding, Table


class Bidding(NamedTuple):
    """How far an auction has got."""

    contract: Contract | None  # the last bid
    speaker: Seat | None  # None when it is over
    findings: Sequence[Finding] = ()


@dataclass(frozen=True, slots=True)
class Auction:
    lowest: int
    highest: int
    step: int
    pass_is_final: bool
    stuck: int | None = None  # the speaker, counting from 0, who must bid if everyone passes

    def hold(self, table: Table) -> Bidding:
        hand, first = table.hand, (table.dealer + 1) % len(table.playing)
        if hand.bids is not None:
            return self._follow(table, hand.bids, first)
        if hand.bidder is None or hand.bid is None:
            return Bidding(None, first)
        contract = Contract(hand.bidder, hand.bid)
        fault = self._fault(table, contract, None)
        return Bidding(contract, None, [Finding(fault, ("bid",))] if fault else [])

    def bids_over(self, last: Contract | None) -> range:
        """The legal bids."""
        least = max(self.lowest, last.bid + 1) if last else self.lowest
        return range(least + -least % self.step, self.highest + 1, self.step)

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
        unwritten = None  # a forced bid, which the record may still go on to write
        for place, (bid, named) in enumerate(bids):
            if speaker is None:
                if bid is not None and bid == unwritten:
                    unwritten = None
                elif bid is not None:
                    findings.append(Finding(MoveAfterEnd("auction", bid=bid), ("bids", place)))
                continue
            # Those who write names often leave the passes out, so no name is out of turn.
            speaker = speaker if named is None else named
            if bid is None:
                passed.add(speaker)
            else:
                if fault := self._fault(table, Contract(speaker, bid), high, speaker in passed):
                    findings.append(Finding(fault, ("bids", place)))
                high = Contract(speaker, bid)  # an illegal bid counts as made
                if not self.pass_is_final:
                    passed.clear()
            speaker = self._after(speaker, passed, high, seats)
            if speaker is None and high is None and self.stuck is not None:
                high, unwritten = Contract((first + self.stuck) % seats, self.lowest), self.lowest
        return Bidding(high, speaker, [*findings, *_mismatches(table, high)])

    def _after(
        self, seat: Seat, passed: set[Seat], high: Contract | None, seats: int
    ) -> Seat | None:
        """The next to speak, or None when the auction is over."""
        if high and high.bid >= self.highest:
            return None
        others = ((seat + step) % seats for step in range(1, seats))
        return next(
            (s for s in others if s not in passed and not (high and s == high.bidder)), None
        )

    def _fault(
        self, table: Table, made: Contract, last: Contract | None, has_passed: bool = False
    ) -> IllegalBid | None:
        bidder = table.people[made.bidder]
        if has_passed and self.pass_is_final:
            return BidAfterPass(bidder, made.bid)
        if made.bid < self.lowest:
            return BidTooLow(bidder, made.bid, self.lowest)
        if last and made.bid <= last.bid:
            return BidTooLow(bidder, made.bid, self.lowest, last.bid, table.people[last.bidder])
        if made.bid > self.highest:
            return BidTooHigh(bidder, made.bid, self.highest)
        return BidOffStep(bidder, made.bid, self.step) if made.bid % self.step else None


def _mismatches(table: Table, won: Contract | None) -> Iterator[Finding]:
    """Where the contract that is written down isn't the auction's."""
    hand = table.hand
    bidder, bid = (table.people[won.bidder], won.bid) if won else (None, None)
    if hand.bidder is not None and (written := table.people[hand.bidder]) != bidder:
        yield Finding(ContractMismatch("bidder", written, bidder, bid), ("bidder",))
    if hand.bid is not None and hand.bid != bid:
        yield Finding(ContractMismatch("bid", hand.bid, bidder, bid), ("bid",))
