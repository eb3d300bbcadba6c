"""An auction of rising bids, starting after the dealer."""

from collections.abc import Sequence
from dataclasses import dataclass

from referee.record import Path, Seat
from referee.table import Contract, Table


@dataclass(frozen=True, slots=True)
class Auction:
    lowest: int
    highest: int
    step: int
    pass_is_final: bool

    def hold(self, table: Table) -> Seat | None:
        """Settle `table.contract`. Returns who is to speak, if the record leaves it open."""
        hand = table.hand
        if hand.bids is None:
            if hand.bidder is None or hand.bid is None:
                return (table.dealer + 1) % table.game.seats
            self._check(table, Contract(hand.bidder, hand.bid), ("bid",))
            return None
        if not table.dealer_known:
            text = (
                f"The record names no dealer, so the bids start after {table.who([table.dealer])}."
            )
            table.flag("dealer_assumed", text)
        speaker = self._follow(table, hand.bids)
        self._compare(table)
        return speaker

    def _follow(self, table: Table, bids: Sequence[int | None]) -> Seat | None:
        seats = table.game.seats
        speaker: Seat | None = (table.dealer + 1) % seats
        passed: set[Seat] = set()
        for place, bid in enumerate(bids):
            if speaker is None:
                if bid is not None:
                    text = f"A bid of {bid} is recorded after the auction had ended."
                    table.contradict("move_after_end", text, "bids", place)
                continue
            if bid is None:
                passed.add(speaker)
            else:
                self._check(table, Contract(speaker, bid), ("bids", place))
                if not self.pass_is_final:
                    passed.clear()
            speaker = self._after(speaker, passed, table.contract, seats)
        return speaker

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

    def _check(self, table: Table, made: Contract, where: Path) -> None:
        last, table.contract = table.contract, made  # an illegal bid counts as made
        if made.bid < self.lowest:
            code, rule = "bid_too_low", f"the lowest bid is {self.lowest}"
        elif last and made.bid <= last.bid:
            code, rule = "bid_too_low", f"had to beat {table.names[last.bidder]}'s {last.bid}"
        elif made.bid > self.highest:
            code, rule = "bid_too_high", f"the highest bid is {self.highest}"
        elif made.bid % self.step:
            code, rule = "bid_off_step", f"a bid must be a multiple of {self.step}"
        else:
            return
        text = f"{table.names[made.bidder]} bid {made.bid}, but {rule}."
        table.flag(code, text, *where, player=made.bidder)

    def _compare(self, table: Table) -> None:
        hand, won = table.hand, table.contract
        bidder, bid = won or (None, None)
        outcome = f"{table.names[won.bidder]} won it with {won.bid}" if won else "nobody bid"
        if hand.bidder is not None and hand.bidder != bidder:
            text = (
                f"The bidder is given as {table.names[hand.bidder]}, but in the auction {outcome}."
            )
            table.contradict("contract_mismatch", text, "bidder")
        elif hand.bid is not None and hand.bid != bid:
            text = f"The bid is given as {hand.bid}, but in the auction {outcome}."
            table.contradict("contract_mismatch", text, "bid")
