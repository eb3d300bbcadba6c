"""The kinds of value that a record has, as marshmallow fields.

A field's kind is all that the rest of Cardref asks of it: how to find its players' seats, and how
to write it as JSON, in a log or in a sheet. Errors hold `Fault`s in place of messages.
"""

from abc import abstractmethod
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any, ClassVar

from marshmallow import Schema, ValidationError, fields, missing

from schemas import limits, spelling
from schemas.problems import Fault, Unreadable, fault, unknown, wrong_type
from schemas.record import shapes, values

_ABSENT: Any = {"required": [fault("required")], "null": [fault("required")]}


class Value(fields.Field[Any]):
    shape: shapes.Shape  # its JSON Schema

    def __init__(self, about: str, required: bool = False) -> None:
        super().__init__(
            required=required,
            allow_none=not required,  # null is the same as absent
            error_messages=_ABSENT,
            metadata={"description": about},
        )

    @abstractmethod
    def read(self, value: Any) -> Any:
        """Raises `Unreadable`."""

    def deserialize(self, value: Any, attr: Any = None, data: Any = None, **kwargs: Any) -> Any:
        if value is missing or value is None:
            return super().deserialize(value)
        try:
            return self.read(value)
        except Unreadable as error:
            raise ValidationError(list(error.faults), valid_data=error.rest) from None


class Text(Value):
    shape = shapes.TEXT

    def read(self, value: Any) -> Any:
        return values.short_text(value)


class Number(Value):
    shape = shapes.NUMBER

    def read(self, value: Any) -> Any:
        return spelling.number(value)


class HandNumber(Number):
    def read(self, value: Any) -> Any:
        return spelling.at_least(1, value)


class Flag(Value):
    shape = shapes.FLAG

    def read(self, value: Any) -> Any:
        return spelling.flag(value)


class Suit(Value):
    shape = shapes.TEXT

    def read(self, value: Any) -> Any:
        return spelling.suit(value)


class GameName(Value):
    shape = shapes.TEXT

    def read(self, value: Any) -> Any:
        return spelling.game(value)


class Player(Value):
    shape = shapes.TEXT

    def read(self, value: Any) -> Any:
        return values.name(value)


class Players(Value):
    shape = shapes.NAMES

    def read(self, value: Any) -> Any:
        return values.items(value, values.name, "names")


class People(Value):
    """The names that every other mention of a player is held to."""

    shape = shapes.NAMES

    def read(self, value: Any) -> Any:
        try:
            names = values.items(value, spelling.name, "names")
        except Unreadable as error:
            raise Unreadable(*error.faults) from None  # with one unread, any name may be right
        keys = [spelling.name_key(name) for name in names]
        if len(set(keys)) < len(keys):
            again = [place for place, key in enumerate(keys) if key in keys[:place]]
            raise Unreadable(*(fault("name_repeated", name=names[at]).under(at) for at in again))
        return tuple(names)


class Cards(Value):
    """Written back as one text."""

    shape = shapes.CARDS

    def read(self, value: Any) -> Any:
        return values.cards(value)


class FewCards(Cards):
    """Written back as a list."""


class Piles(Value):
    """Cards by player."""

    shape = shapes.PILES

    def read(self, value: Any) -> Any:
        return values.by_name(value, values.cards)


class Figures(Value):
    """Numbers by player."""

    shape = shapes.FIGURES

    def read(self, value: Any) -> Any:
        return values.by_name(value, spelling.number)


class SharedFigures(Figures):
    """Numbers that fixed partners have in common."""


class Bids(Value):
    shape = shapes.BIDS

    def read(self, value: Any) -> Any:
        return values.items_or_text(value, spelling.bid, "bids")


class Moves(Value):
    shape = shapes.MOVES

    def read(self, value: Any) -> Any:
        return values.moves(value)


class Tricks(Value):
    shape = shapes.TRICKS

    def read(self, value: Any) -> Any:
        return values.tricks(value)


class Options(Value):
    """Only the game knows what each may be."""

    shape = shapes.ANY_OBJECT

    def read(self, value: Any) -> Any:
        if not isinstance(value, dict):
            raise wrong_type("options", value)
        return value


class Meta(Value):
    shape = shapes.ANY_OBJECT

    def read(self, value: Any) -> Any:
        return values.meta(value)


class Part(Schema):
    """An object of a record. It offers the near miss for a field that it doesn't know."""

    part: ClassVar[str]

    def handle_error(self, error: ValidationError, data: Any, **kwargs: Any) -> None:
        known, messages = self.fields, error.messages_dict
        strangers = [key for key in data if key not in known][: limits.FAULTS_REPORTED]
        faults: dict[str, Any] = {
            key: [unknown("unknown_field", key, known, of=self.part)] for key in strangers
        }
        faults |= {key: inner for key, inner in messages.items() if key in known}
        raise ValidationError(faults, valid_data=error.valid_data)


@cache
def _whole(part: type[Part]) -> Part:
    return part()


@lru_cache(maxsize=256)
def _narrowed(part: type[Part], written: frozenset[str]) -> Part:
    """The schema with only the fields at hand, as an absent one costs as much as a present one."""
    every = _whole(part).fields
    return part(only=[name for name, field in every.items() if name in written or field.required])


def load(part: type[Part], value: Any) -> dict[str, Any]:
    """Raises `ValidationError`, whose `valid_data` is what could be read."""
    try:
        if not isinstance(value, dict):
            raise wrong_type(part.part, value)
        values.within(len(value), limits.MOVES, "fields")
    except Unreadable as error:
        raise ValidationError(list(error.faults)) from None
    whole, written = _whole(part), frozenset(value)
    schema = _narrowed(part, written) if whole.fields.keys() >= written else whole
    loaded: dict[str, Any] = schema.load(value)
    return loaded


class One(Value):
    def __init__(self, part: type[Part], about: str) -> None:
        super().__init__(about)
        self.part, self.shape = part, shapes.named(part.part.title())

    def read(self, value: Any) -> Any:
        return load(self.part, value)


class Several(Value):
    """A list of parts. It stops at a hundred faults, and what could be read keeps its place."""

    things: ClassVar[str]
    least: ClassVar[int] = 0
    most: ClassVar[int] = limits.MOVES

    def __init__(self, part: type[Part], about: str, required: bool = False) -> None:
        super().__init__(about, required)
        self.part = part
        self.shape = shapes.list_of(part.part.title()) | ({"minItems": 1} if self.least else {})

    def read(self, value: Any) -> Any:
        if not isinstance(value, list) or len(value) < self.least:
            raise wrong_type(self.things, value)
        values.within(len(value), self.most, self.things)
        parts: list[Any] = []
        faults: list[Fault] = []
        for written in value:
            try:
                parts.append(load(self.part, written))
            except ValidationError as error:
                faults += [one.under(len(parts)) for one in faults_in(error.messages)]
                parts.append(error.valid_data)
                if len(faults) >= limits.FAULTS_REPORTED:
                    break
        if faults:
            raise ValidationError(faults, valid_data=parts)
        return parts


class Adjustments(Several):
    things = "adjustments"


class Hands(Several):
    things = "hands"
    least, most = 1, limits.HANDS


def faults_in(messages: Any) -> list[Fault]:
    """The faults in a `ValidationError`'s messages, each with its whole path."""
    if isinstance(messages, Mapping):
        return [one.under(key) for key, inner in messages.items() for one in faults_in(inner)]
    return list(messages)
