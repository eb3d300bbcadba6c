"""List the scorer's questions: the auction, trumps and call, or a contract and its outcome."""

from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement, islice

from referee.cards import COPIES, NO_TRUMPS, SUITS, distinct
from referee.games.kaali_teeri.partners import most_called, most_shares
from referee.play.auction import Auction
from referee.record import Bid, Call, Seat
from referee.rules.asks import Ask
from referee.rules.game import Game
from referee.table import Table

MAX_NUMBERS_OFFERED = 1_000


def before_the_play(game: Game, auction: Auction, table: Table) -> Iterator[Ask]:
    hand = table.hand
    contract, speaker, _ = auction.hold(table)
    bidding = speaker is not None and not (contract and hand.trump is not None)
    if bidding:
        amounts = (None, *_thin_out(auction.bids_over(contract)))  # None is a pass
        yield Ask("bids", "number", [Bid(amount) for amount in amounts])
    if not game.cards_known:
        yield from _outcome_asks(game, table, contract and contract.bidder)
        return
    if hand.trump is None:
        # Naming trumps ends the auction, so the last passes needn't be written.
        trumps = (*SUITS, NO_TRUMPS) if game.options["no_trumps"] else SUITS
        yield Ask("trump", "suit", trumps, optional=bidding and contract is not None)
    if len(hand.called or ()) < most_called(game) and not (bidding and hand.called):
        calls = _possible_calls(game, table, contract and contract.bidder)
        yield Ask("called", "card", calls, optional=bool(hand.called), size=1)


def _thin_out(bids: range) -> range:
    """Thin out the bids evenly, if the options allow more than a screen could show."""
    return bids[:: (len(bids) - 1) // MAX_NUMBERS_OFFERED + 1 or 1]


def _possible_calls(game: Game, table: Table, bidder: Seat | None) -> list[Call]:
    bidders_cards = table.holdings[bidder] if table.holdings and bidder is not None else 0
    calls = [
        Call(card, copy + 1)
        for card in distinct(game.pack if game.packs > 1 else game.pack & ~bidders_cards)
        for copy in range((game.pack & COPIES[card]).bit_count())
    ]
    return [call for call in calls if call not in (table.hand.called or ())]


def _outcome_asks(game: Game, table: Table, bidder: Seat | None) -> Iterator[Ask]:
    if table.hand.partners is None:
        others = [seat for seat in table.playing if seat != bidder]
        sizes = range(most_called(game) + 1)
        choose = combinations_with_replacement if most_shares(game) > 1 else combinations
        sides = [side for size in sizes for side in choose(others, size)]
        yield Ask("partners", "players", sides, repeats=most_shares(game))
    yield _outcome_ask(game)


def _outcome_ask(game: Game) -> Ask:
    if game.needs_side_points:
        return Ask("side_points", "number", list(islice(game.pile_worths, MAX_NUMBERS_OFFERED)))
    return Ask("made", "flag", (True, False))


def for_a_result(game: Game, auction: Auction, table: Table) -> Iterator[Ask]:
    if game.options["all_pass"] == "no_score":
        yield Ask("scores", "instead", [{}], optional=True)  # everyone passed
    elif game.options["all_pass"] == "redeal":
        yield Ask("misdeal", "instead", [True], optional=True)
    yield Ask("bidder", "player", table.playing)
    yield Ask("bid", "number", _thin_out(auction.bids_over(None)))
    yield Ask("partners", "players", [(seat,) for seat in table.playing], repeats=most_shares(game))
    yield _outcome_ask(game)
