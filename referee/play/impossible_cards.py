"""Explain why a card can't be where the record has it."""

from collections.abc import Sequence

from referee.cards import COPIES, Card, Cards, pick_all
from referee.facts import Contradiction, Face, Rounds, faces
from referee.facts.contradictions import CardNotHeld, CardNotInPack, CardRepeated
from referee.record import Hand, Move, People, Seat
from referee.rules.game import Game
from referee.table import Table


def recorded_moves(game: Game, hand: Hand) -> list[tuple[int, Move]]:
    """Every recorded move, replayed or not, with the number of its trick or turn."""
    if hand.tricks:
        return [(number, move) for number, trick in enumerate(hand.tricks, 1) for move in trick]
    return [(game.round_of(number), move) for number, move in enumerate(hand.moves, 1)]


def check_available(game: Game, table: Table, card: Card, unseen: Cards) -> Contradiction | None:
    """Return a contradiction if the pack lacks the card, or has no copy of it left `unseen`."""
    if not game.pack & COPIES[card]:
        return CardNotInPack(Face(card), game.pack.bit_count())
    return None if unseen & COPIES[card] else _explain_repeat(game, table.hand, card)


def holders(table: Table, holdings: Sequence[Cards] | None, cards: Cards) -> People:
    """Return the people who hold any of `cards`."""
    return table.names_of(seat for seat, held in enumerate(holdings or ()) if held & cards)


def held_elsewhere(table: Table, seat: Seat, card: Card, unseen: Cards) -> CardNotHeld:
    """Say where a card was when play began, given that the player in `seat` lacked it."""
    person, held_by = table.people[seat], holders(table, table.holdings, unseen & COPIES[card])
    if not held_by:
        return CardNotHeld(person, Face(card), "in_stock")
    dealt_to = table.names_of(
        owner for owner, cards in (table.hand.deal or {}).items() if card in cards
    )
    return CardNotHeld(person, Face(card), "dealt" if held_by[0] in dealt_to else "passed", held_by)


def _explain_repeat(game: Game, hand: Hand, card: Card) -> CardRepeated:
    moves, layout = recorded_moves(game, hand), hand.layout or ()
    numbers = sorted({number for number, move in moves if move.card == card})
    written = [*layout, *(move.card for _, move in moves)]
    is_complete = len(written) >= game.pack.bit_count()
    return CardRepeated(
        Face(card),
        copies=(game.pack & COPIES[card]).bit_count(),
        rounds=Rounds(game.round_name, tuple(numbers)),
        in_layout=card in layout,
        in_one_round=len(numbers) == 1 and card not in layout,
        missing=faces(game.pack & ~pick_all(written, game.pack)) if is_complete else (),
    )
