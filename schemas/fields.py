"""What the schemas of requests are built from, apart from a record's own fields."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from marshmallow import ValidationError

from schemas import spelling
from schemas.problems import Unreadable, fault, unknown, wrong_type
from schemas.record import kinds, parts, shapes, values

T = TypeVar("T")


class Parsed(kinds.Value):
    """A field whose value is parsed by the given function."""

    def __init__(
        self, read: Callable[[Any], Any], shape: shapes.Shape, about: str, required: bool = False
    ) -> None:
        super().__init__(about, required)
        self._read, self.shape = read, shape

    def read(self, value: Any) -> Any:
        return self._read(value)


class Request(parts.Part):
    part = "request"


def load(part: type[parts.Part], data: Any) -> dict[str, Any]:
    """Load a request's body with the given schema. Raises `Unreadable`."""
    try:
        return parts.load(part, data)
    except ValidationError as error:
        raise Unreadable(*parts.faults_in(error.messages)) from None


def one_of(name: str, choices: Sequence[str]) -> Callable[[Any], str]:
    def read(value: Any) -> str:
        if values.text(value) not in choices:
            raise Unreadable(unknown("unknown_choice", value, choices, of=name))
        return str(value)

    return read


def between(least: int, most: int) -> Callable[[Any], int]:
    def read(value: Any) -> int:
        if not least <= (number := spelling.number(value)) <= most:
            raise Unreadable(fault("out_of_range", least=least, most=most))
        return number

    return read


def list_of(read_item: Callable[[Any], T], most: int, things: str) -> Callable[[Any], list[T]]:
    def read(value: Any) -> list[T]:
        if not isinstance(value, list):
            raise wrong_type("list", value)
        values.within(len(value), most, things)
        return list(values.read_each(enumerate(value), read_item).values())

    return read
