"""Score a contract, and check that a result says enough to score it."""

from collections.abc import Iterator, Sequence

from referee.facts import Contradiction, Notice, Reason
from referee.games.kaali_teeri import partners
from referee.games.kaali_teeri.stakes import Stakes
from referee.play import results
from referee.record import People, Person, Seat
from referee.rules.game import Game
from referee.table import Finding, Result, Table
from referee.verdict import ScoreLine


class PassedOut(Reason):
    code = "passed_out"


class BidPlayed(Reason):
    """The result of a hand, which is the reason for every player's score."""

    bidder: Person
    bid: int
    captured: int | None  # by the bidder's side; None if the record says only whether it was made
    repeated: People  # the partners who score more than once


class BidMade(BidPlayed):
    code = "bid_made"

    bonus: int | None  # the bidder's bonus, if they get one
    sweep: int | None  # what is scored in place of the bid, if anything


class BidFailed(BidPlayed):
    code = "bid_failed"

    opponents_points: int | None  # if the opponents score those


class SidePointsNeeded(Contradiction):
    code = "side_points_needed"

    bidder: Person


class NoSweepAssumed(Notice):
    code = "no_sweep_assumed"

    bidder: Person


FINDINGS = (SidePointsNeeded, NoSweepAssumed)


def check_outcome(game: Game, stakes: Stakes, table: Table, bidder: Seat) -> Iterator[Finding]:
    hand, name, count = table.hand, table.people[bidder], table.hand.side_points
    is_checked = game.cards_known or stakes.need_side_points
    if count is not None and is_checked and count not in game.pile_worths:
        yield Finding(results.impossible_count(game, name, count, for_side=True), ("side_points",))
    if hand.made is None or hand.scores is not None or table.contract is None:
        return
    if not hand.made and stakes.opponents_score_points:
        yield Finding(SidePointsNeeded(name), ("made",))
    elif hand.made and stakes.sweep and table.contract.bid < game.pack_worth:
        yield Finding(NoSweepAssumed(name), ("made",))


def score(game: Game, stakes: Stakes, result: Result) -> list[ScoreLine]:
    table = result.table
    if table.contract is None:
        return [ScoreLine(seat, 0, PassedOut()) for seat in game.everyone]
    bidder, bid = table.contract
    sharing = partners.shares(game, result, bidder)
    captured = _points_of(result, [bidder, *set(sharing)])
    repeated = table.names_of(sorted({seat for seat in sharing if sharing.count(seat) > 1}))
    about = table.people[bidder], bid, captured, repeated
    reason: Reason
    if table.hand.made if captured is None else captured >= bid:
        is_sweep = stakes.sweep > 0 and (bid if captured is None else captured) >= game.pack_worth
        shares = stakes.if_made(bid, is_sweep)
        reason = BidMade(*about, stakes.bidder_bonus or None, stakes.sweep if is_sweep else None)
    else:
        opponents_points = game.pack_worth - (captured or 0)
        shares = stakes.if_failed(bid, opponents_points)
        reason = BidFailed(*about, opponents_points if stakes.opponents_score_points else None)
    lines = []
    for seat in game.everyone:
        share = shares.partner * sharing.count(seat) if seat in sharing else shares.opponent
        cards = result.piles[seat] & game.scoring_cards if result.piles else 0
        lines.append(ScoreLine(seat, shares.bidder if seat == bidder else share, reason, cards))
    return lines


def made(result: Result, scores: Sequence[int]) -> bool | None:
    hand, contract = result.table.hand, result.table.contract
    if hand.awarded is not None:
        return None
    if contract and result.teams and (count := _points_of(result, result.teams[0])) is not None:
        return count >= contract.bid
    bidder = contract.bidder if contract else hand.bidder
    return scores[bidder] > 0 if hand.made is None and bidder is not None else hand.made


def _points_of(result: Result, side: Sequence[Seat]) -> int | None:
    if result.points is None:
        return result.table.hand.side_points
    return sum(result.points[seat] for seat in side)
