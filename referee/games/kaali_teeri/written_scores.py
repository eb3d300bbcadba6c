"""Check whether any contract could give the scores that were written."""

from collections.abc import Iterator, Sequence
from typing import Literal

from referee.facts.notices import ScoreImpossible
from referee.games.kaali_teeri.partners import most_shares
from referee.games.kaali_teeri.recording import all_passed
from referee.games.kaali_teeri.stakes import Shares, Stakes
from referee.record import People, Person, Seat
from referee.rules.game import Game
from referee.table import Table


class NoContractGives(ScoreImpossible):
    bidder: Person | None
    bid: int | None
    partners: People | None
    made: bool | None
    cause: Literal["contract"] = "contract"


def check(
    game: Game, stakes: Stakes, table: Table, scores: Sequence[int]
) -> NoContractGives | None:
    hand = table.hand
    bidder, bid = table.contract or (hand.bidder, hand.bid)
    if table.contract is None and all_passed(game, hand):
        bid = 0  # nobody bid, so only scores of zero can be right
    if not any(scores):
        return None
    if len(set(scores)) <= 2 + most_shares(game):  # the bidder's, the opponents' and the partners'
        bidders = game.everyone if bidder is None else [bidder]
        for shares in _possible_shares(game, stakes, set(scores), bid, hand.made):
            if any(_fits(game, scores, shares, seat, hand.partners) for seat in bidders):
                return None
    name = None if bidder is None else table.people[bidder]
    side = None if hand.partners is None else table.names_of(hand.partners)
    return NoContractGives(name, bid, side, hand.made)


def _possible_shares(
    game: Game, stakes: Stakes, amounts: set[int], known_bid: int | None, made: bool | None
) -> Iterator[Shares]:
    bids = _possible_bids(game, stakes, amounts) if known_bid is None else {known_bid}
    for bid in (bid for bid in bids if bid > 0):
        if made is not False and not (stakes.sweep and bid >= game.pack_worth):
            yield stakes.if_made(bid)
        if made is not False and stakes.sweep:
            yield stakes.if_made(bid, is_sweep=True)
        if not made:
            for points in _opponents_points(game, stakes, amounts, bid):
                yield stakes.if_failed(bid, points)


def _possible_bids(game: Game, stakes: Stakes, scores: set[int]) -> set[int]:
    """Return the bids that might give these scores, and two in case no score depends on it."""
    amounts = {abs(score) for score in scores} | {score - stakes.bidder_bonus for score in scores}
    multiples = {stakes.bidder_wins, stakes.bidder_loses, stakes.opponents_win}
    for times in range(1, most_shares(game) + 1):
        multiples |= {times, times * stakes.partners_lose}
    by_score = {amount // times for amount in amounts for times in multiples if times}
    return {1, game.pack_worth} | by_score


def _opponents_points(game: Game, stakes: Stakes, amounts: set[int], bid: int) -> list[int]:
    """Return what the opponents may have captured to defeat the bid, as far as that matters."""
    if not (stakes.opponents_score_points and stakes.opponents_win):
        return [0]
    counts = (amount // stakes.opponents_win for amount in amounts)
    return [n for n in counts if n in game.pile_worths and game.pack_worth - n < bid]


def _fits(
    game: Game, scores: Sequence[int], shares: Shares, bidder: Seat, partners: Sequence[Seat] | None
) -> bool:
    """Whether each seat scored its share, with this bidder and at least one opponent."""
    if scores[bidder] != shares.bidder:
        return False
    others, most = [seat for seat in game.everyone if seat != bidder], most_shares(game)
    side = {seat for seat in others if scores[seat] != shares.opponent}
    if partners is not None:
        side = {seat for seat in others if seat in partners}
    spare = most - len(side)  # the calls that can give a partner a further share
    for seat in others:
        if seat not in side:
            due = [shares.opponent]
        else:
            # Beside scores, a sheet may list a partner only once however often they score.
            listed = min((partners or ()).count(seat), most)
            counts = [listed] if listed > 1 else range(1, 2 + max(spare, 0))
            due = [shares.partner * times for times in counts]
        if scores[seat] not in due:
            return False
        spare -= due.index(scores[seat])
    return len(side) < len(others)
