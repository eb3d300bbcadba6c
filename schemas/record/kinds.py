"""The kinds of value that a record has, as marshmallow fields.

A field's kind is all that the rest of Cardref asks of it: how to find its players' seats, and how
to write it as JSON, in a log or in a sheet. Errors hold `Fault`s in place of messages.
"""

from abc import abstractmethod
from typing import Any

from marshmallow import ValidationError, fields, missing

from schemas import spelling
from schemas.problems import Unreadable, fault, wrong_type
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


class Reason(Text):
    def read(self, value: Any) -> Any:
        if not super().read(value).strip():
            raise Unreadable(fault("required"))
        return value


class Code(Text):
    def read(self, value: Any) -> Any:
        return spelling.finding_code(super().read(value))


class OneCard(Value):
    shape = shapes.TEXT

    def read(self, value: Any) -> Any:
        return spelling.card(value)


class Number(Value):
    shape = shapes.NUMBER

    def read(self, value: Any) -> Any:
        return spelling.number(value)


class Count(Number):
    def read(self, value: Any) -> Any:
        return spelling.at_least(1, value)


class Flag(Value):
    shape = shapes.FLAG

    def read(self, value: Any) -> Any:
        return spelling.flag(value)


class Mark(Flag):
    """False is the same as absent."""

    def read(self, value: Any) -> Any:
        return spelling.flag(value) or None


class Suit(Value):
    shape = shapes.TEXT

    def read(self, value: Any) -> Any:
        return spelling.suit(value)


class GameName(Value):
    shape = shapes.TEXT

    def read(self, value: Any) -> Any:
        return spelling.game_name(value)


class Player(Value):
    shape = shapes.TEXT

    def read(self, value: Any) -> Any:
        return values.name(value)


class Players(Value):
    shape = shapes.NAMES

    def read(self, value: Any) -> Any:
        return values.items(value, values.name, "names")


class People(Value):
    """The names that other mentions of a player are held to: the record's, or a hand's."""

    shape = shapes.NAMES

    def read(self, value: Any) -> Any:
        try:
            names = values.items(value, spelling.name, "names")
        except Unreadable as error:
            raise Unreadable(*error.faults) from None  # with one unread, any name may be right
        if again := spelling.repeats(names):
            raise Unreadable(*(fault("name_repeated", name=names[at]).under(at) for at in again))
        return tuple(names)


class Cards(Value):
    """Written back as one text."""

    shape = shapes.CARDS

    def read(self, value: Any) -> Any:
        return values.cards(value)


class Calls(Cards):
    """Written back as a list."""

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
    """Numbers that fixed partners have in common."""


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

    def read(self, value: Any) -> Any:
        return values.moves(value)


class Tricks(Value):
    shape = shapes.TRICKS

    def read(self, value: Any) -> Any:
        return values.tricks(value)


class Options(Value):
    """Only the game knows what each may be."""

    shape = shapes.named("Options")

    def read(self, value: Any) -> Any:
        if not isinstance(value, dict):
            raise wrong_type("options", value)
        return value


class Meta(Value):
    shape = shapes.ANY_OBJECT

    def read(self, value: Any) -> Any:
        return values.meta(value)
