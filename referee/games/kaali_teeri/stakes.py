"""What the bidder, a partner and an opponent score for a contract, under the house rules."""

from typing import NamedTuple


class Shares(NamedTuple):
    bidder: int
    partner: int  # for each time that a partner scores
    opponent: int


class Stakes(NamedTuple):
    """The scoring options of the same names."""

    bidder_wins: int
    bidder_loses: int
    partners_lose: int
    opponents_win: int
    bidder_bonus: int
    opponents_score: str
    sweep: int

    @property
    def opponents_score_points(self) -> bool:
        return self.opponents_score == "points"

    @property
    def need_side_points(self) -> bool:
        return self.opponents_score_points or self.sweep > 0

    def if_made(self, bid: int, is_sweep: bool = False) -> Shares:
        stake = self.sweep if is_sweep else bid
        return Shares(self.bidder_wins * stake + self.bidder_bonus, stake, 0)

    def if_failed(self, bid: int, opponents_points: int) -> Shares:
        won = self.opponents_win * (opponents_points if self.opponents_score_points else bid)
        return Shares(-self.bidder_loses * bid, -self.partners_lose * bid, won)

    def rough_range(self, lowest_bid: int, highest_bid: int) -> range:
        """A winner's likely scores. It is wide, as players often use other limits, or double."""
        least = 1 if self.opponents_score_points else lowest_bid * 2 // 3
        return range(least, max(highest_bid, self.sweep, least) * 4 + 1)
