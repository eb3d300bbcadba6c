"""Cards that can't be where the record has them."""

from referee.cards import BIT, FACES, Card, mask
from referee.record import Move, Seat
from referee.table import Table
from referee.words import faces, numbered


def recorded_moves(table: Table) -> list[tuple[int, Move]]:
    """Every recorded move, replayed or not, with the number of its trick or turn."""
    hand = table.hand
    if hand.tricks:
        return [(count, move) for count, trick in enumerate(hand.tricks, 1) for move in trick]
    return [(table.game.round_of(count), move) for count, move in enumerate(hand.moves, 1)]


def as_written(table: Table) -> str:
    """The caveat of an accusation: cards taken in the wrong order look like a foul."""
    if table.order_assumed:
        first = table.who(table.game.leaders(table))
        return f" This holds only if {first} led the first trick, which the record doesn't say."
    if table.hand.deal or all(m.player is not None for _, m in recorded_moves(table)):
        return ""
    return " This holds if the cards were played as written."


def stray(table: Table, seat: Seat, card: Card, move: int, seen: int) -> bool:
    """Contradict a card that is outside the pack or among those `seen`; say whether it was."""
    game = table.game
    if not game.pack & BIT[card]:
        code, text = "card_not_in_pack", not_in_pack(table, card)
    elif seen & BIT[card]:
        code, text = "card_repeated", _repeated(table, card)
    else:
        return False
    table.contradict(code, text, *table.path(move, seat), move=move, card=card)
    return True


def not_in_pack(table: Table, card: Card) -> str:
    return f"{FACES[card]} isn't in the {table.game.pack.bit_count()}-card pack of this game."


def not_held(table: Table, seat: Seat, card: Card, move: int, why: str) -> None:
    text = f"{table.names[seat]} is recorded as playing {FACES[card]}, but {why}."
    where = table.path(move, seat)
    table.contradict("card_not_held", text, *where, move=move, player=seat, card=card)


def whereabouts(table: Table, card: Card) -> str:
    """Where the deal puts a card, as the end of a sentence about it."""
    for seat, cards in (table.hand.deal or {}).items():
        if card in cards:
            return f"it was dealt to {table.names[seat]}"
    return "it was in the stock"


def _repeated(table: Table, card: Card) -> str:
    moves, layout = recorded_moves(table), table.hand.layout or ()
    rounds = [count for count, move in moves if move.card == card]
    places = numbered(table.game.round_name, rounds)
    if card in layout:
        places = f"in the layout and in {places}"
    else:
        places = f"twice in {places}" if len(set(rounds)) == 1 else f"in {places}"
    missing = table.game.pack & ~mask(layout) & ~mask(move.card for _, move in moves)
    written_out = len(moves) + len(layout) >= table.game.pack.bit_count()
    never = f", and {faces(missing)} never" if written_out and missing else ""
    return f"{FACES[card]} appears {places}{never}."
