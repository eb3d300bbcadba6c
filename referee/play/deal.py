"""Check the deal, the stock and the layout against the pack."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from referee.cards import COPIES, Card, Cards, copies_of, pick, pick_all
from referee.facts import Face, faces
from referee.facts.contradictions import BadDeal, Miscount, Repeat, Share
from referee.play import turns
from referee.record import Hand, Seat
from referee.rules.game import Game
from referee.table import BySeat, Finding, Table


class _WrittenShare(NamedTuple):
    share: Share
    cards: Sequence[Card]
    size: int  # how many cards there should be


class Dealt(NamedTuple):
    holdings: BySeat | None = None
    stock: tuple[Cards, ...] = ()
    layout: Cards = 0


def lay_out(game: Game, hand: Hand, playing: Sequence[Seat]) -> Dealt | None:
    """Assign a copy to each dealt card. Returns None if the deal doesn't fit the pack."""
    left, holdings, stock, layout = game.pack, None, [], 0
    if (deal := hand.deal) is not None:
        holdings = [0] * game.seats
        for seat in game.everyone:
            cards = deal.get(seat, ())
            holdings[seat] = held = pick_all(cards, left)
            if not len(cards) == held.bit_count() == (game.hand_size if seat in playing else 0):
                return None
            left ^= held
    if hand.stock is not None:
        for card in hand.stock:
            stock.append(pick(card, left))
            left ^= stock[-1]
        if len(stock) != game.stock_size or not all(stock):
            return None
    if hand.layout is not None:
        layout = pick_all(hand.layout, left)
        if not len(hand.layout) == layout.bit_count() == _layout_size(game, hand):
            return None
    return Dealt(tuple(holdings) if holdings else None, tuple(stock), layout)


def _layout_size(game: Game, hand: Hand) -> int:
    """Return the expected size of the layout, which may be incomplete until play begins."""
    if hand.has_plays or hand.has_result or hand.scores is not None:
        return game.layout_size
    return min(len(hand.layout or ()), game.layout_size)


def explain_bad_deal(game: Game, table: Table) -> Finding:
    """Return the finding that explains why `lay_out` failed."""
    for seat, cards in sorted((table.hand.deal or {}).items()):
        if cards and seat not in table.playing:
            fact = turns.sitting_out(game, table, seat, "holds")
            return Finding(fact, ("deal", table.people[seat]))
    parts, left = _written_shares(game, table), game.pack
    for part in parts:
        picked = pick_all(part.cards, left)
        if not len(part.cards) == picked.bit_count() == part.size:
            break
        left ^= picked
    field, player = part.share.field, part.share.player
    return Finding(_bad_deal(game.pack, parts), (field,) if player is None else (field, player))


def _written_shares(game: Game, table: Table) -> list[_WrittenShare]:
    hand, parts = table.hand, []
    if hand.deal is not None:
        for seat in table.playing:
            share = Share("deal", table.people[seat])
            parts.append(_WrittenShare(share, hand.deal.get(seat, ()), game.hand_size))
    if hand.stock is not None:
        parts.append(_WrittenShare(Share("stock"), hand.stock, game.stock_size))
    if hand.layout is not None:
        parts.append(_WrittenShare(Share("layout"), hand.layout, _layout_size(game, hand)))
    return parts


def _bad_deal(pack: Cards, parts: Sequence[_WrittenShare]) -> BadDeal:
    """Report everything that is wrong with the deal, as one fault often explains another."""
    written = [card for part in parts for card in part.cards]
    whole_pack = sum(part.size for part in parts) == pack.bit_count()
    return BadDeal(
        miscounts=tuple(
            Miscount(part.share, len(part.cards), part.size)
            for part in parts
            if len(part.cards) != part.size
        ),
        repeats=tuple(
            Repeat(Face(card), tuple(part.share for part in parts if card in part.cards))
            for card, times in sorted(Counter(written).items())
            if times > max(1, (pack & COPIES[card]).bit_count())
        ),
        strays=faces(copies_of(card for card in written if not pack & COPIES[card])),
        missing=faces(pack & ~pick_all(written, pack)) if whole_pack else (),
    )
