"""Read a record's lists, maps and cards, without knowing the game or the players.

A list of cards is read in one call, as a marshmallow field per card is five times slower. Moves
that are only cards are returned as tuples, and other moves as lists, which `seating` must check.
"""

from collections.abc import Callable, Iterable, Sequence
from operator import itemgetter
from typing import Any, NamedTuple, TypeAlias, TypeVar

from referee.cards import Card
from referee.record import Bid, Move
from schemas import limits, spelling
from schemas.problems import Fault, Unreadable, fault, sample, unknown, wrong_type
from schemas.spelling import CARDS, MOVES

Key = TypeVar("Key", bound=str | int)
T = TypeVar("T")
_MOVE_FIELDS = ("card", "player", "as", "takes")
_BID_FIELDS = ("player", "bid")


class DetailedMove(NamedTuple):
    """A move with a player, a declaration or a capture, which `seating` has yet to check."""

    card: Card
    name: str | None
    declared: str | None
    takes: tuple[Card, ...]


class NamedBid(NamedTuple):
    amount: int | None
    name: str


WrittenMove: TypeAlias = Move | DetailedMove


def within(count: int, most: int, things: str) -> None:
    if count > most:
        raise Unreadable(fault("too_many", of=things, found=count, most=most))


def read_each(entries: Iterable[tuple[Key, Any]], read: Callable[[Any], T]) -> dict[Key, T]:
    """Read every (key, value), and report all the faults together, under their keys."""
    results: dict[Key, T] = {}
    faults: list[Fault] = []
    for key, value in entries:
        try:
            results[key] = read(value)
        except Unreadable as error:
            faults += [problem.under(key) for problem in error.faults]
            results[key] = error.partial
            if len(faults) >= limits.FAULTS_REPORTED:
                break
    if faults:
        raise Unreadable(*faults, partial=results)
    return results


def items(value: Any, read: Callable[[Any], T], things: str) -> list[T]:
    if not isinstance(value, list):
        raise wrong_type(things, value)
    within(len(value), limits.BIDS if things == "bids" else limits.MOVES, things)
    try:
        return list(read_each(enumerate(value), read).values())
    except Unreadable as error:
        raise Unreadable(*error.faults, partial=list(error.partial.values())) from None


def items_or_text(value: Any, read: Callable[[Any], T], things: str) -> list[T]:
    return items(spelling.words(value) if isinstance(value, str) else value, read, things)


def by_name(value: Any, read: Callable[[Any], T]) -> dict[str, T]:
    if not isinstance(value, dict):
        raise wrong_type("by_player", value)
    within(len(value), limits.MOVES, "entries")
    return read_each(value.items(), read)


def text(value: Any, expected: str = "text") -> str:
    if not isinstance(value, str):
        raise wrong_type(expected, value)
    return value


def short_text(value: Any) -> str:
    within(len(text(value)), limits.TEXT_LENGTH, "characters")
    return text(value)


def name(value: Any) -> str:
    return text(value, "name")


def player_id(value: Any) -> str:
    """Read an id. A number becomes text, and text is kept exactly as written."""
    written = str(value) if type(value) is int else text(value)
    if not (written.strip() and written.isprintable() and len(written) <= limits.NAME_LENGTH):
        raise Unreadable(fault("not_an_id", found=sample(written), most=limits.NAME_LENGTH))
    return written


def _look_up_all(value: Any, by_spelling: dict[str, T]) -> tuple[T, ...] | None:
    """The fast path: look up cards in common spellings. Returns None if that isn't enough."""
    words = value.split(None, limits.MOVES) if type(value) is str else value
    if type(words) is not list or not 1 < len(words) <= limits.MOVES:
        return None
    try:
        results: tuple[T, ...] = itemgetter(*words)(by_spelling)
    except (KeyError, TypeError):
        return None
    return results


def cards(value: Any) -> tuple[Card, ...]:
    return _look_up_all(value, CARDS) or tuple(items_or_text(value, spelling.card, "cards"))


def bid(value: Any) -> Bid | NamedBid:
    if not isinstance(value, dict):
        return Bid(spelling.bid(value))
    if value.keys() != {*_BID_FIELDS} or not isinstance(value["player"], str):
        raise Unreadable(fault("not_a_bid", found=sample(value)))
    return NamedBid(spelling.bid(value["bid"]), value["player"])


def moves(value: Any) -> tuple[Move, ...] | list[WrittenMove]:
    return _look_up_all(value, MOVES) or items_or_text(value, move, "moves")


def move(value: Any) -> WrittenMove:
    if isinstance(value, str):
        short = MOVES.get(value) or spelling.move(value)
        bare = short.declared is None and not short.takes
        return short if bare else DetailedMove(short.card, None, short.declared, short.takes)
    if not isinstance(value, dict):
        raise wrong_type("move", value)
    within(len(value), limits.MOVES, "fields")
    written, player = value.get("card"), value.get("player")
    if len(value) == 2 and type(written) is str and written in CARDS and type(player) is str:
        return DetailedMove(CARDS[written], player, None, ())  # the fast path for the usual case
    try:
        parts = read_each(((key, (key, part)) for key, part in value.items()), _move_field)
    except Unreadable as error:
        raise Unreadable(*error.faults) from None  # a partly read move is of no use
    if (card := parts.get("card")) is None:
        raise Unreadable(fault("move_needs_card").under("card"))
    declared, takes = parts.get("as"), tuple(parts.get("takes") or ())
    if (card.declared and declared is not None) or (card.takes and takes):
        raise Unreadable(fault("move_says_twice"))
    declared = card.declared if declared is None else declared
    return DetailedMove(card.card, parts.get("player"), declared, takes or card.takes)


def _move_field(entry: tuple[str, Any]) -> Any:
    key, value = entry
    if key not in _MOVE_FIELDS:
        raise Unreadable(unknown("unknown_field", key, _MOVE_FIELDS, of="move"))
    if value is None:
        return None
    if key == "card":
        return spelling.move(value) if isinstance(value, str) else spelling.card(value)
    if key == "takes":
        return items_or_text(value, spelling.played_card, "cards")
    return name(value) if key == "player" else spelling.declaration(value)


def tricks(value: Any) -> tuple[tuple[Move, ...], ...] | list[Any]:
    if plain := _plain_tricks(value):
        within(sum(map(len, plain)), limits.MOVES, "moves")
        return plain
    loaded = items(value, _trick, "tricks")
    rows = (trick.values() if isinstance(trick, dict) else trick for trick in loaded)
    within(sum(entry is not None for row in rows for entry in row), limits.MOVES, "moves")
    return loaded


def _plain_tricks(value: Any) -> tuple[tuple[Move, ...], ...] | None:
    """The fast path for tricks that are all texts of bare cards. Returns None for any others."""
    if type(value) is not list or len(value) > limits.MOVES:
        return None
    try:
        rows = [trick.split() for trick in value]
        # Given a single key, `itemgetter` returns the item and not a tuple.
        return None if 1 in map(len, rows) else tuple([itemgetter(*row)(MOVES) for row in rows])
    except (KeyError, AttributeError, TypeError):
        return None


def _trick(value: Any) -> Sequence[WrittenMove] | dict[str, WrittenMove | None]:
    if isinstance(value, dict):
        return by_name(value, lambda entry: None if entry in (None, "") else move(entry))
    return moves(value)


def meta(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise wrong_type("object", value)
    level: list[Any] = [value]  # all the values at one depth of nesting
    for _ in range(limits.NESTING):
        # The JSON parser rounds integers over 64 bits, and `meta` must be returned unchanged.
        if any(isinstance(inner, float) and abs(inner) >= 2**63 for inner in level):
            raise Unreadable(fault("number_inexact"))
        level = [
            inner
            for outer in level
            if isinstance(outer, dict | list)
            for inner in (outer.values() if isinstance(outer, dict) else outer)
        ]
        if not level:
            return value
    raise Unreadable(fault("too_deep", most=limits.NESTING))
