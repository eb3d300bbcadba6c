"""Read the values of a record's fields: lists, maps, moves and tricks.

Each reads a whole grid at once, as a marshmallow field for each card is five times as slow.
"""

from collections.abc import Callable, Iterable, Sequence
from operator import itemgetter
from typing import Any, TypeVar

from marshmallow import ValidationError

from referee.cards import FACES, Card
from referee.record import Move, Seat
from referee.words import listed
from schemas import limits, spelling
from schemas.problems import TOO_DEEP, shown, unknown
from schemas.scope import SCOPE
from schemas.spelling import CARDS, MOVES, Misspelt

T = TypeVar("T")
_MOVE_FIELDS = ("card", "player", "as", "takes")


class PastLimit(str):
    """The message of a fault that makes the refusal a 413."""

    __slots__ = ()


def within(count: int, most: int, things: str) -> None:
    if count > most:
        raise ValidationError(PastLimit(f"Found {count:,} {things}, and the limit is {most:,}."))


def messages(error: Misspelt | ValidationError) -> Any:
    return error.messages if isinstance(error, ValidationError) else [str(error)]


def read_each(entries: Iterable[tuple[Any, Any]], read: Callable[[Any], T]) -> list[T]:
    """Read every (key, value), and report all the faults together, under their keys."""
    done, faults = [], {}
    for key, value in entries:
        try:
            done.append(read(value))
        except (Misspelt, ValidationError) as error:
            faults[key] = messages(error)
            if len(faults) == limits.FAULTS_REPORTED:
                break
    if faults:
        raise ValidationError(faults)
    return done


def items(value: Any, read: Callable[[Any], T], things: str) -> list[T]:
    if not isinstance(value, list):
        raise Misspelt(f"Expected a list of {things}, but found {shown(value)}.")
    within(len(value), limits.MOVES, things)
    return read_each(enumerate(value), read)


def items_or_text(value: Any, read: Callable[[Any], T], things: str) -> list[T]:
    if not isinstance(value, str):
        return items(value, read, things)
    try:
        return items(spelling.words(value), read, things)
    except ValidationError as error:
        if not isinstance(error.messages, dict):
            raise
        # A pointer can't lead into a string, so its faults all stand at the string.
        raise ValidationError([m for inner in error.messages.values() for m in inner]) from None


def _looked_up(value: Any, table: dict[str, T]) -> list[T] | None:
    """The quick way, for plain cards in a usual spelling."""
    words = value.split(None, limits.MOVES) if type(value) is str else value
    if type(words) is not list or not 1 < len(words) <= limits.MOVES:
        return None
    try:
        return [*itemgetter(*words)(table)]
    except (KeyError, TypeError):
        return None


def cards(value: Any) -> list[Card]:
    return _looked_up(value, CARDS) or items_or_text(value, spelling.card, "cards")


def moves(value: Any) -> list[Move]:
    return _looked_up(value, MOVES) or items_or_text(value, move, "moves")


def player(value: Any) -> Seat:
    return SCOPE.get().seat(value)


def by_player(value: Any, read: Callable[[Any], T]) -> dict[Seat, T]:
    if not isinstance(value, dict):
        raise Misspelt(f"Expected an object with an entry a player, but found {shown(value)}.")
    within(len(value), limits.MOVES, "entries")
    seat_of, found, faults = SCOPE.get().seat, {}, {}
    for name, entry in value.items():
        try:
            if (seat := seat_of(name)) in found:
                raise Misspelt(f"{shown(name)} is listed twice.")
            found[seat] = read(entry)
        except (Misspelt, ValidationError) as error:
            faults[name] = messages(error)
    if faults:
        raise ValidationError(faults)
    return found


def shared_figures(value: Any) -> dict[Seat, int]:
    """Figures that fixed partners have in common."""
    figures, scope = by_player(value, spelling.number), SCOPE.get()
    for pair in scope.game.pairs if scope.game and scope.names else ():
        if len({figures[seat] for seat in pair if seat in figures}) > 1:
            partners = listed((scope.names or ())[seat] for seat in pair)
            raise Misspelt(f"{partners} are partners, so their figures must be the same.")
    return figures


def move(value: Any) -> Move:
    if isinstance(value, str):
        return MOVES.get(value) or _allowed(spelling.move(value))
    if not isinstance(value, dict):
        raise Misspelt(f"Expected a card or a move, but found {shown(value)}.")
    within(len(value), limits.MOVES, "fields")
    written, name = value.get("card"), value.get("player")
    names = SCOPE.get().names or ()
    if len(value) == 2 and type(written) is str and written in CARDS and name in names:
        return Move(CARDS[written], names.index(name))
    parts = dict(zip(value, read_each(((k, (k, v)) for k, v in value.items()), _part), strict=True))
    if (short := parts.get("card")) is None:
        raise ValidationError({"card": ["A move needs its card."]})
    declared, takes = parts.get("as"), tuple(parts.get("takes") or ())
    if (short.declared and declared is not None) or (short.takes and takes):
        raise Misspelt("The move says the same thing twice, in its card and beside it.")
    declared = short.declared if declared is None else declared
    return _allowed(Move(short.card, parts.get("player"), declared, takes or short.takes))


def _part(entry: tuple[str, Any]) -> Any:
    key, value = entry
    if key not in _MOVE_FIELDS:
        raise Misspelt(unknown(key, "a field of a move", _MOVE_FIELDS))
    if value is None:
        return None
    if key == "card":
        return spelling.move(value) if isinstance(value, str) else spelling.card(value)
    return {"player": player, "as": spelling.declaration, "takes": cards}[key](value)


def _allowed(made: Move) -> Move:
    rules = SCOPE.get().rules
    if rules and made.takes and "takes" not in rules.fields:
        raise Misspelt(f"A card doesn't take another in {rules.name}.")
    if rules and made.declared is not None:
        if made.card not in rules.declarations:
            raise Misspelt(f"{FACES[made.card]} is never declared in {rules.name}.")
        if made.declared not in rules.declarations[made.card]:
            raise Misspelt(unknown(made.declared, "a declaration", rules.declarations[made.card]))
    return made


def tricks(value: Any) -> list[Sequence[Move]]:
    read = _plain_tricks(value) or items(value, _trick, "tricks")
    within(sum(map(len, read)), limits.MOVES, "moves")
    return read


def _plain_tricks(value: Any) -> list[Sequence[Move]] | None:
    """The quick way, where every trick is a text of plain cards."""
    if type(value) is not list or len(value) > limits.MOVES:
        return None
    try:
        return [[MOVES[word] for word in trick.split()] for trick in value]
    except (KeyError, AttributeError):
        return None


def _trick(value: Any) -> Sequence[Move]:
    if not isinstance(value, dict):
        return moves(value)
    played = by_player(value, lambda entry: None if entry in (None, "") else move(entry))
    if any(made and made.player not in (None, seat) for seat, made in played.items()):
        raise Misspelt("A move in one player's column names another.")
    return [Move(m.card, seat, m.declared, m.takes) for seat, m in sorted(played.items()) if m]


def text(value: Any) -> str:
    if not isinstance(value, str):
        raise Misspelt(f"Expected text, but found {shown(value)}.")
    within(len(value), limits.TEXT_LENGTH, "characters")
    return value


def meta(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise Misspelt(f"Expected an object, but found {shown(value)}.")
    level: list[Any] = [value]
    for _ in range(limits.NESTING):
        # The parser rounds integers past 64 bits, and what is echoed must be what was sent.
        if any(isinstance(inner, float) and abs(inner) >= 2**63 for inner in level):
            raise Misspelt("A number is too large to be echoed exactly. Send it as text.")
        level = [
            inner
            for outer in level
            if isinstance(outer, dict | list)
            for inner in (outer.values() if isinstance(outer, dict) else outer)
        ]
        if not level:
            return value
    raise ValidationError(PastLimit(TOO_DEEP))
