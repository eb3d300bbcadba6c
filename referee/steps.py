"""A judged hand as steps that move cards about, so that a viewer needs no rules."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from referee.cards import BIT, FACES, Card, Cards, mask
from referee.record import Seat
from referee.table import Table, Trick
from referee.tricks import draws_after, lead_of
from referee.words import faces

if TYPE_CHECKING:
    from referee.fishing import FishingGame
    from referee.trick_game import TrickGame


class Step(NamedTuple):
    action: str  # play, turn, take, return or draw
    player: Seat
    cards: Sequence[Card]  # empty for the draw of an unknown card
    text: str
    round: int
    move: int | None = None
    legal: Cards | None = None


def opening_holdings(table: Table) -> list[Cards]:
    """What each player is known to have held before the first card."""
    if table.holdings is None or (table.hand.deal is None and table.game.draws):
        return [0] * table.game.seats
    return list(table.holdings)


def _choices_known(table: Table) -> bool:
    """A record that contradicts itself shows nothing about what was legal."""
    return not table.contradiction and (table.evidence == "deal" or not table.game.draws)


def through_tricks(game: TrickGame, table: Table) -> Iterator[Step]:
    held, count = opening_holdings(table), 0
    for number, trick in enumerate(table.tricks, 1):
        lead = lead_of(game, table, trick.moves[0])
        for place, (seat, move) in enumerate(zip(trick.seats, trick.moves, strict=False)):
            count += 1
            legal = lead.legal(held[seat]) if place else held[seat]
            held[seat] &= ~BIT[move.card]
            text = f"{table.names[seat]} {'plays' if place else 'leads'} {FACES[move.card]}"
            text += f" as a {move.declared}." if move.declared and not place else "."
            known = legal if _choices_known(table) else None
            yield Step("play", seat, [move.card], text, number, count, known)
        if trick.winner is None:
            return
        yield from _gather(table, number, trick, trick.winner)
        for seat, card in draws_after(table, number, trick.winner):
            drawn = [] if card is None else [card]
            held[seat] |= mask(drawn)
            text = f"{table.names[seat]} draws {faces(mask(drawn)) or 'a card'}."
            yield Step("draw", seat, drawn, text, number)


def _gather(table: Table, number: int, trick: Trick, winner: Seat) -> Iterator[Step]:
    cards, sent = [move.card for move in trick.moves], table.transfer
    if sent and sent.trick == number:
        cards.remove(sent.card)
        text = f"{FACES[sent.sent_by]} sends {FACES[sent.card]} back to {table.names[sent.to]}."
        yield Step("return", sent.to, [sent.card], text, number)
    yield Step("take", winner, cards, f"{table.names[winner]} wins the trick.", number)


def through_turns(game: FishingGame, table: Table) -> Iterator[Step]:
    held, layout = opening_holdings(table), mask(table.hand.layout or ())
    face_up = layout & ~game.dealers_share(layout)
    if face_up != layout:
        text = f"{table.names[table.dealer]}, the dealer, takes {faces(layout)}."
        yield Step("take", table.dealer, table.hand.layout or (), text, 0)
    for count, (seat, move) in enumerate(table.turns, 1):
        name, card, number = table.names[seat], move.card, game.round_of(count)
        if count % 2:
            legal = game.legal(held[seat], face_up, layout) if _choices_known(table) else None
            held[seat] &= ~BIT[card]
            yield Step("play", seat, [card], f"{name} plays {FACES[card]}.", number, count, legal)
        else:
            text = f"{name} turns {FACES[card]} from the stock."
            yield Step("turn", seat, [card], text, number, count)
        face_up ^= mask(move.takes) or BIT[card]
        if move.takes:
            text = f"{name}'s {FACES[card]} takes {faces(mask(move.takes))}."
            yield Step("take", seat, [card, *move.takes], text, number)
