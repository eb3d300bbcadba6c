"""What the record of a Kaali Teeri hand must say, and what it can't say."""

from collections.abc import Iterator

from referee.facts import Objection
from referee.games.kaali_teeri.partners import most_called
from referee.play.auction import Auction
from referee.record import Hand
from referee.rules.game import Game


def all_passed(game: Game, hand: Hand) -> bool:
    bids = hand.bids or ()
    return len(bids) >= game.seats and all(bid.amount is None for bid in bids)


def objections(game: Game, auction: Auction, hand: Hand, dealer_named: bool) -> Iterator[Objection]:
    if hand.bids and hand.bids[0].player is None and not dealer_named:
        yield Objection("bids", "bids_need_dealer")
    if not game.cards_known:
        for field in ("deal", "moves", "tricks", "captured", "points"):
            if getattr(hand, field) not in (None, (), []):
                yield Objection(field, "made_only", {"players": game.seats})
    elif (calls := hand.called) is not None and (calls or hand.has_plays):
        most = most_called(game)
        if any(call.nth > game.packs for call in calls):
            yield Objection("called", "no_second_copy")
        elif not 1 <= len(calls) == len(set(calls)) <= most:
            yield Objection(
                "called", "wrong_call", {"players": game.seats, "most": most, "packs": game.packs}
            )
    for field in _required_fields(game, auction, hand):
        if getattr(hand, field) is None:
            yield Objection(field, "contract_incomplete", {"field": field})


def _required_fields(game: Game, auction: Auction, hand: Hand) -> list[str]:
    """Return the fields of the contract that are required to judge this hand."""
    if hand.scores is not None:
        return []
    needed = ["trump", "called"] if hand.has_plays else ["partners"] if hand.has_result else []
    if hand.bids is None:
        begun = needed or hand.bidder is not None or hand.bid is not None
        return [*needed, "bidder", "bid"] if begun else []
    forced = auction.forced_bidder is not None and all_passed(game, hand)
    return needed if forced or any(bid.amount is not None for bid in hand.bids) else []
