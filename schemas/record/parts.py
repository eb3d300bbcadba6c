"""The base schema for a record's objects, and the fields that hold one object or a list of them."""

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
    """The schema of a JSON object. For an unknown field, it suggests the closest known field."""

    part: ClassVar[str]  # what the object is called in error messages, such as "hand"

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        typed = [(name, field) for name, field in self.fields.items() if isinstance(field, Value)]
        self._readers = [(name, field.read) for name, field in typed]
        self._lists = [name for name, field in typed if isinstance(field, Several)]

    def clash(self, written: dict[str, Any]) -> tuple[str, Fault] | None:
        """Check the fields together. Return the field to blame and its fault, or None."""
        return None

    @validates_schema(pass_original=True, skip_on_field_errors=False)
    def _no_clash(self, _loaded: Any, written: dict[str, Any], **_: Any) -> None:
        if clash := self.clash(written):
            raise ValidationError([clash[1]], clash[0])

    def load_quickly(self, written: dict[str, Any]) -> dict[str, Any] | None:
        """Return what `load` would, in half the time, or None if `load` is needed to list faults.

        Returns None for a list of two or more objects too: after a fault, all would load twice.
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
        extra_keys = [key for key in data if key not in known][: limits.FAULTS_REPORTED]
        faults: dict[str, Any] = {
            key: [unknown("unknown_field", key, known, of=self.part)] for key in extra_keys
        }
        faults |= {key: inner for key, inner in messages.items() if key in known}
        raise ValidationError(faults, valid_data=error.valid_data)


@cache
def _full_schema(part: type[Part]) -> Part:
    return part()


@lru_cache(maxsize=256)
def _narrow_schema(part: type[Part], written: frozenset[str]) -> Part:
    """Return a schema without the absent optional fields, which would slow loading down."""
    fields = _full_schema(part).fields
    return part(only=[name for name, field in fields.items() if name in written or field.required])


def load(part: type[Part], value: Any) -> dict[str, Any]:
    """Load an object. Raises `ValidationError`, whose `valid_data` is what could be read."""
    try:
        if not isinstance(value, dict):
            raise wrong_type(part.part, value)
        values.within(len(value), limits.MOVES, "fields")
    except Unreadable as error:
        raise ValidationError(list(error.faults)) from None
    full, written = _full_schema(part), frozenset(value)
    schema = _narrow_schema(part, written) if full.fields.keys() >= written else full
    quickly = None if schema is full else schema.load_quickly(value)
    loaded: dict[str, Any] = quickly or schema.load(value)
    return loaded


class One(Value):
    def __init__(self, part: type[Part], about: str) -> None:
        super().__init__(about)
        self.part, self.shape = part, shapes.named(part.part.title())

    def read(self, value: Any) -> Any:
        return load(self.part, value)


class Several(Value):
    """A list of objects. Reading stops at the limit on faults, and items keep their indexes."""

    things: ClassVar[str]  # what the items are called in error messages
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
                faults += [fault.under(len(parts)) for fault in faults_in(error.messages)]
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
    """Return the faults in a `ValidationError`'s messages, each with its full path."""
    if isinstance(messages, Mapping):
        return [fault.under(key) for key, inner in messages.items() for fault in faults_in(inner)]
    return list(messages)


def in_order(part: type[Part], faults: list[Fault]) -> list[Fault]:
    """Sort faults in the order of the schema's fields, with unknown fields first."""
    if len(faults) < 2:
        return faults
    ranks: dict[Path, int] = {(name,): rank for rank, name in enumerate(_full_schema(part).fields)}
    return sorted(faults, key=lambda fault: ranks.get(fault.path[:1], -1))
