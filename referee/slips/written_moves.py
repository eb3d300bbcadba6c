"""Read a hand's moves as they are written, and make copies of the hand with other moves.

A move's `index` counts from 0 through `Hand.written_moves`.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate

from referee.cards import COPIES, UNKNOWN, Card, Cards, pick_all
from referee.facts import Rounds
from referee.record import Hand, Move, Path, People, Seat
from referee.rules.game import Game
from referee.table import Result


def rows(game: Game, hand: Hand) -> Sequence[Sequence[Move]]:
    """Return the moves grouped by trick or turn."""
    size, moves = game.round_size, hand.moves
    return hand.tricks or [moves[start : start + size] for start in range(0, len(moves), size)]


def with_rows(hand: Hand, rounds: Sequence[Sequence[Move]]) -> Hand:
    moves = tuple([move for row in rounds for move in row])
    unknown = sum([move.has_unknown for move in moves])
    if hand.tricks:
        return hand._replace(tricks=tuple(map(tuple, rounds)), unknown=unknown)
    return hand._replace(moves=moves, unknown=unknown)


def up_to(game: Game, hand: Hand, index: int) -> Hand:
    """Return the hand with only the moves before `index`."""
    *earlier, last = rows(game, hand)[: round_at(game, hand, index)]
    return with_rows(hand, [*earlier, last[: index - sum(map(len, earlier))]])


def changed(hand: Hand, changes: Mapping[int, Move]) -> Hand:
    """Return the hand with the move at each index in `changes` replaced."""
    rounds, unknown = list(hand.tricks or [hand.moves]), hand.unknown
    for index, move in changes.items():
        row, offset = _row_and_offset(hand, index)
        unknown += move.has_unknown - rounds[row][offset].has_unknown
        rounds[row] = (*rounds[row][:offset], move, *rounds[row][offset + 1 :])
    if hand.tricks:
        return hand._replace(tricks=tuple(rounds), unknown=unknown)
    return hand._replace(moves=rounds[0], unknown=unknown)


def _row_and_offset(hand: Hand, index: int) -> tuple[int, int]:
    starts = [0, *accumulate(map(len, hand.tricks[:-1]))]
    row = bisect_right(starts, index) - 1
    return row, index - starts[row]


def round_at(game: Game, hand: Hand, index: int) -> int:
    """Return the number of the trick or turn that contains the move at `index`."""
    return _row_and_offset(hand, index)[0] + 1 if hand.tricks else game.round_of(index + 1)


def rounds_at(game: Game, hand: Hand, *indexes: int) -> Rounds:
    numbers = {round_at(game, hand, index) for index in indexes}
    return Rounds(game.round_name, tuple(sorted(numbers)))


def path_to(hand: Hand, index: int, people: People) -> Path:
    if not hand.tricks:
        return ("moves", index)
    row, offset = _row_and_offset(hand, index)
    position = people[hand.tricks[row][offset].player or 0] if row in hand.columns else offset
    return ("tricks", row, position)


def as_played(result: Result, index: int) -> tuple[int, Seat] | None:
    """Return a move's number in order of play and its seat, or None if it was not replayed."""
    hand, plays = result.table.hand, result.play.moves()
    row, offset = _row_and_offset(hand, index)
    if row in hand.columns:
        first, seat = index - offset, hand.tricks[row][offset].player
        in_trick = enumerate(plays[first : first + len(hand.tricks[row])], first + 1)
        return next(((number, player) for number, (player, _) in in_trick if player == seat), None)
    return (index + 1, plays[index][0]) if index < len(plays) else None


def has_every_card(game: Game, hand: Hand) -> bool:
    return len(hand.written_moves) >= game.cards_to_play


def _known_cards(hand: Hand) -> list[Card]:
    return [
        *(hand.layout or ()),
        *(move.card for move in hand.written_moves if move.card != UNKNOWN),
    ]


def unseen(game: Game, hand: Hand) -> Cards:
    return game.pack & ~pick_all(_known_cards(hand), game.pack)


def surplus(game: Game, hand: Hand) -> Counter[Card]:
    """Return the cards that are written more often than the pack has them."""
    times = Counter(_known_cards(hand))
    return times - Counter({card: (game.pack & COPIES[card]).bit_count() for card in times})


def left_face_up(hand: Hand, index: int) -> Counter[Card]:
    """Return the cards of a fishing game that were laid down before `index` and never taken."""
    laid = [*(hand.layout or ()), *(move.card for move in hand.moves[:index] if not move.takes)]
    left = Counter(laid) - Counter(card for move in hand.moves for card in move.takes)
    del left[UNKNOWN]
    return left
