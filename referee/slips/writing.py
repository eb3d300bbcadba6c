"""A hand's moves as they are written, and the same hand with others.

A move's place counts from 0 through `Hand.written`.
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
    """By trick or turn."""
    size, moves = game.round_size, hand.moves
    return hand.tricks or [moves[start : start + size] for start in range(0, len(moves), size)]


def with_rows(hand: Hand, rounds: Sequence[Sequence[Move]]) -> Hand:
    moves = tuple([move for row in rounds for move in row])
    unknown = sum([move.has_unknown for move in moves])
    if hand.tricks:
        return hand._replace(tricks=tuple(map(tuple, rounds)), unknown=unknown)
    return hand._replace(moves=moves, unknown=unknown)


def up_to(game: Game, hand: Hand, place: int) -> Hand:
    """With only the moves before this place."""
    *whole, last = rows(game, hand)[: round_at(game, hand, place)]
    return with_rows(hand, [*whole, last[: place - sum(map(len, whole))]])


def changed(hand: Hand, changes: Mapping[int, Move]) -> Hand:
    """With other moves at some places."""
    rounds, unknown = list(hand.tricks or [hand.moves]), hand.unknown
    for place, move in changes.items():
        row, at = _row_of(hand, place)
        unknown += move.has_unknown - rounds[row][at].has_unknown
        rounds[row] = (*rounds[row][:at], move, *rounds[row][at + 1 :])
    if hand.tricks:
        return hand._replace(tricks=tuple(rounds), unknown=unknown)
    return hand._replace(moves=rounds[0], unknown=unknown)


def _row_of(hand: Hand, place: int) -> tuple[int, int]:
    starts = [0, *accumulate(map(len, hand.tricks[:-1]))]
    row = bisect_right(starts, place) - 1
    return row, place - starts[row]


def round_at(game: Game, hand: Hand, place: int) -> int:
    return _row_of(hand, place)[0] + 1 if hand.tricks else game.round_of(place + 1)


def rounds_at(game: Game, hand: Hand, *places: int) -> Rounds:
    return Rounds(game.round_name, tuple(sorted({round_at(game, hand, one) for one in places})))


def path_to(hand: Hand, place: int, people: People) -> Path:
    if not hand.tricks:
        return ("moves", place)
    row, at = _row_of(hand, place)
    return ("tricks", row, people[hand.tricks[row][at].player or 0] if row in hand.columns else at)


def as_played(result: Result, place: int) -> tuple[int, Seat] | None:
    """The count of a move in order of play, and whose it was, if the replay came so far."""
    hand, plays = result.table.hand, result.play.moves()
    row, at = _row_of(hand, place)
    if row in hand.columns:
        first, seat = place - at, hand.tricks[row][at].player
        in_trick = enumerate(plays[first : first + len(hand.tricks[row])], first + 1)
        return next(((count, by) for count, (by, _) in in_trick if by == seat), None)
    return (place + 1, plays[place][0]) if place < len(plays) else None


def is_all_there(game: Game, hand: Hand) -> bool:
    return len(hand.written) >= game.cards_to_play


def _cards(hand: Hand) -> list[Card]:
    return [*(hand.layout or ()), *(move.card for move in hand.written if move.card != UNKNOWN)]


def unseen(game: Game, hand: Hand) -> Cards:
    return game.pack & ~pick_all(_cards(hand), game.pack)


def surplus(game: Game, hand: Hand) -> Counter[Card]:
    """The cards that are written more often than the pack has them."""
    times = Counter(_cards(hand))
    return times - Counter({card: (game.pack & COPIES[card]).bit_count() for card in times})


def left_face_up(hand: Hand, place: int) -> Counter[Card]:
    """In a fishing game, the cards laid down before a move, that no move says it takes."""
    laid = [*(hand.layout or ()), *(move.card for move in hand.moves[:place] if not move.takes)]
    left = Counter(laid) - Counter(card for move in hand.moves for card in move.takes)
    del left[UNKNOWN]
    return left
