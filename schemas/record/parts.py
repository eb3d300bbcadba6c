"""The objects of a record as marshmallow schemas, and the fields that hold one or a list."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any, ClassVar

from marshmallow import Schema, ValidationError, validates_schema

from referee.record import Path
from schemas import limits
from schemas.problems import Fault, Unreadable, unknown, wrong_type
from schemas.record import shapes, values
from schemas.record.kinds import Value


class Part(Schema):
    """An object of a record. It offers the near miss for a field that it doesn't know."""

    part: ClassVar[str]

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        own = [(name, field) for name, field in self.fields.items() if isinstance(field, Value)]
        self._readers = [(name, field.read) for name, field in own]
        self._lists = [name for name, field in own if isinstance(field, Several)]

    def clash(self, written: dict[str, Any]) -> tuple[str, Fault] | None:
        """What is wrong with the fields taken together, and the one to report it at."""
        return None

    @validates_schema(pass_original=True, skip_on_field_errors=False)
    def _no_clash(self, _loaded: Any, written: dict[str, Any], **_: Any) -> None:
        if clash := self.clash(written):
            raise ValidationError([clash[1]], clash[0])

    def load_quickly(self, written: dict[str, Any]) -> dict[str, Any] | None:
        """What `load` would give, in half its time. None leaves it to `load` to tell the faults.

        A part with a list of parts is left to it too, as a fault would have them all read twice.
        """
        if len(written) != len(self._readers) or None in written.values() or self.clash(written):
            return None
        try:
            for name in self._lists:
                if type(written[name]) is not list or len(written[name]) > 1:
                    return None
            return {name: read(written[name]) for name, read in self._readers}
        except (Unreadable, ValidationError):
            return None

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
    quickly = None if schema is whole else schema.load_quickly(value)
    loaded: dict[str, Any] = quickly or schema.load(value)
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
    most: ClassVar[int] = limits.MOVES

    def __init__(self, part: type[Part], about: str, required: bool = False) -> None:
        super().__init__(about, required)
        self.part = part
        self.shape = shapes.list_of(part.part.title())

    def read(self, value: Any) -> Any:
        if not isinstance(value, list):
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


class Waivers(Several):
    things = "waivers"


class Hands(Several):
    things = "hands"
    most = limits.HANDS


def faults_in(messages: Any) -> list[Fault]:
    """The faults in a `ValidationError`'s messages, each with its whole path."""
    if isinstance(messages, Mapping):
        return [one.under(key) for key, inner in messages.items() for one in faults_in(inner)]
    return list(messages)


def in_order(part: type[Part], faults: list[Fault]) -> list[Fault]:
    """By the order of the part's fields, with unknown fields first."""
    if len(faults) < 2:
        return faults
    places: dict[Path, int] = {(name,): place for place, name in enumerate(_whole(part).fields)}
    return sorted(faults, key=lambda one: places.get(one.path[:1], -1))
