"""Score a contract, and check whether any contract could give the scores that were written."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from referee.facts import Reason
from referee.facts.notices import ScoreImpossible
from referee.record import People, Person, Seat


class PassedOut(Reason):
    code = "passed_out"


class BidPlayed(Reason):
    """The result of a hand, which is the reason for every player's score."""

    bidder: Person
    bid: int
    captured: int | None  # by the bidder's side; None if the record says only whether it was made
    bonus: int | None  # the bidder's bonus, if they get one


class BidMade(BidPlayed):
    code = "bid_made"


class BidFailed(BidPlayed):
    code = "bid_failed"


class NoContractGives(ScoreImpossible):
    bidder: Person | None
    bid: int | None
    partners: People | None
    made: bool | None
    cause: Literal["contract"] = "contract"


class Shares(NamedTuple):
    bidder: int
    partner: int
    opponent: int


class KnownContract(NamedTuple):
    """The parts of a contract that are recorded beside the scores."""

    bidder: Seat | None
    bid: int | None
    partners: Sequence[Seat] | None
    made: bool | None


class Stakes(NamedTuple):
    """The scoring options of the same names. All but the bonus are multiples of the bid."""

    bidder_wins: int
    bidder_loses: int
    partners_lose: int
    opponents_win: int
    bidder_bonus: int

    def shares(self, bid: int, made: bool) -> Shares:
        if made:
            return Shares(self.bidder_wins * bid + self.bidder_bonus, bid, 0)
        return Shares(-self.bidder_loses * bid, -self.partners_lose * bid, self.opponents_win * bid)

    def could_give(self, scores: Sequence[int], known: KnownContract) -> bool:
        if len(amounts := set(scores)) > len(Shares._fields):  # one amount for each role
            return False
        bidders = range(len(scores)) if known.bidder is None else [known.bidder]
        bids = self._possible_bids(amounts) if known.bid is None else [known.bid]
        for made in (True, False) if known.made is None else [known.made]:
            for shares in (self.shares(bid, made) for bid in bids if bid > 0):
                may_fit = amounts.issubset(shares)
                if may_fit and any(_fits(scores, shares, seat, known.partners) for seat in bidders):
                    return True
        return False

    def _possible_bids(self, scores: set[int]) -> set[int]:
        """Return the bids that might give these scores, and 1 in case no score depends on it."""
        amounts = {abs(score) for score in scores} | {max(scores) - self.bidder_bonus}
        multiples = {1, self.bidder_wins, self.bidder_loses, self.partners_lose, self.opponents_win}
        return {1} | {amount // times for amount in amounts for times in multiples if times}


def _fits(
    scores: Sequence[int], shares: Shares, bidder: Seat, partners: Sequence[Seat] | None
) -> bool:
    """Whether each seat scored its share, with this bidder and at least one opponent."""
    if scores[bidder] != shares.bidder:
        return False
    others = [seat for seat in range(len(scores)) if seat != bidder]
    if partners is None:
        partners = [seat for seat in others if scores[seat] != shares.opponent]
    due = [shares.partner if seat in partners else shares.opponent for seat in others]
    return due == [scores[seat] for seat in others] and any(seat not in partners for seat in others)
