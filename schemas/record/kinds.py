"""The kinds of value that a record has, as marshmallow fields.

A field's class decides how its players' seats are found, and how it is written as JSON, in a log
or in a sheet. Validation errors hold `Fault`s in place of messages.
"""

from abc import abstractmethod
from typing import Any

from marshmallow import ValidationError, fields, missing

from schemas import spelling
from schemas.problems import Unreadable, fault, wrong_type
from schemas.record import shapes, values

_REQUIRED_ERRORS: Any = {"required": [fault("required")], "null": [fault("required")]}


class Value(fields.Field[Any]):
    shape: shapes.Shape = shapes.TEXT  # the JSON Schema of the field's value

    def __init__(self, about: str, required: bool = False) -> None:
        super().__init__(
            required=required,
            allow_none=not required,  # null is the same as absent
            error_messages=_REQUIRED_ERRORS,
            metadata={"description": about},
        )

    @abstractmethod
    def read(self, value: Any) -> Any:
        """Parse a value that isn't null. Raises `Unreadable`."""

    def deserialize(self, value: Any, attr: Any = None, data: Any = None, **kwargs: Any) -> Any:
        if value is missing or value is None:
            return super().deserialize(value)
        try:
            return self.read(value)
        except Unreadable as error:
            raise ValidationError(list(error.faults), valid_data=error.partial) from None


class Text(Value):
    read = staticmethod(values.short_text)


class Reason(Text):
    def read(self, value: Any) -> Any:
        if not super().read(value).strip():
            raise Unreadable(fault("required"))
        return value


class Code(Text):
    def read(self, value: Any) -> Any:
        return spelling.finding_code(super().read(value))


class OneCard(Value):
    read = staticmethod(spelling.card)


class Number(Value):
    shape = shapes.NUMBER
    read = staticmethod(spelling.number)


class Count(Number):
    def read(self, value: Any) -> Any:
        return spelling.at_least(1, value)


class Flag(Value):
    shape = shapes.FLAG
    read = staticmethod(spelling.flag)


class Mark(Flag):
    """A flag for which false is the same as absent."""

    def read(self, value: Any) -> Any:
        return spelling.flag(value) or None


class Trump(Value):
    read = staticmethod(spelling.trump)


class GameName(Value):
    read = staticmethod(spelling.game_name)


class Player(Value):
    read = staticmethod(values.name)


class Players(Value):
    shape = shapes.NAMES

    def read(self, value: Any) -> Any:
        return values.items(value, values.name, "names")


class People(Value):
    """A list of distinct names that says who is present, such as the record's `players`."""

    shape = shapes.NAMES

    def read(self, value: Any) -> Any:
        try:
            names = values.items(value, spelling.name, "names")
        except Unreadable as error:
            raise Unreadable(*error.faults) from None  # no partial list to check names against
        if repeats := spelling.repeat_indexes(names):
            raise Unreadable(*(fault("name_repeated", name=names[n]).under(n) for n in repeats))
        return tuple(names)


class Cards(Value):
    """A list of cards, which is written back as one text."""

    shape = shapes.CARDS
    read = staticmethod(values.cards)


class Calls(Cards):
    """The cards called to find partners, which are written back as a list."""

    def read(self, value: Any) -> Any:
        written = spelling.calls(value) if isinstance(value, str) else value
        return tuple(values.items(written, spelling.call, "cards"))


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
    """Numbers by player, where fixed partners must have the same number."""


class Ids(Value):
    shape = shapes.map_of(shapes.NUMBER)

    def read(self, value: Any) -> Any:
        ids, seen = values.by_name(value, values.player_id), set()
        for name, player_id in ids.items():
            if player_id in seen:
                raise Unreadable(fault("id_repeated", found=player_id).under(name))
            seen.add(player_id)
        return ids


class Bids(Value):
    shape = shapes.BIDS

    def read(self, value: Any) -> Any:
        return values.items_or_text(value, values.bid, "bids")


class Moves(Value):
    shape = shapes.MOVES
    read = staticmethod(values.moves)


class Tricks(Value):
    shape = shapes.TRICKS
    read = staticmethod(values.tricks)


class Options(Value):
    """House rules. `options.read` checks their values later, when the game is known."""

    shape = shapes.named("Options")

    def read(self, value: Any) -> Any:
        if not isinstance(value, dict):
            raise wrong_type("options", value)
        return value


class Meta(Value):
    shape = shapes.ANY_OBJECT
    read = staticmethod(values.meta)
