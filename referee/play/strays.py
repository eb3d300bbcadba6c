"""Cards that can't be where the record has them."""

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
        return [(count, move) for count, trick in enumerate(hand.tricks, 1) for move in trick]
    return [(game.round_of(count), move) for count, move in enumerate(hand.moves, 1)]


def stray(game: Game, table: Table, card: Card, unseen: Cards) -> Contradiction | None:
    """Why a card can't be played at all: the pack lacks it, or has no copy left `unseen`."""
    if not game.pack & COPIES[card]:
        return CardNotInPack(Face(card), game.pack.bit_count())
    return None if unseen & COPIES[card] else _repeated(game, table.hand, card)


def holders(table: Table, holdings: Sequence[Cards] | None, cards: Cards) -> People:
    """Who has any of `cards`."""
    return table.who(seat for seat, held in enumerate(holdings or ()) if held & cards)


def held_elsewhere(table: Table, seat: Seat, card: Card, unseen: Cards) -> CardNotHeld:
    """Where a card was as the play began, which wasn't with the player in `seat`."""
    person, others = table.people[seat], holders(table, table.holdings, unseen & COPIES[card])
    if not others:
        return CardNotHeld(person, Face(card), "in_stock")
    dealt_to = table.who(one for one, cards in (table.hand.deal or {}).items() if card in cards)
    return CardNotHeld(person, Face(card), "dealt" if others[0] in dealt_to else "passed", others)


def _repeated(game: Game, hand: Hand, card: Card) -> CardRepeated:
    moves, layout = recorded_moves(game, hand), hand.layout or ()
    numbers = sorted({count for count, move in moves if move.card == card})
    written = [*layout, *(move.card for _, move in moves)]
    written_out = len(written) >= game.pack.bit_count()
    return CardRepeated(
        Face(card),
        copies=(game.pack & COPIES[card]).bit_count(),
        rounds=Rounds(game.round_name, tuple(numbers)),
        in_layout=card in layout,
        in_one_round=len(numbers) == 1 and card not in layout,
        missing=faces(game.pack & ~pick_all(written, game.pack)) if written_out else (),
    )
