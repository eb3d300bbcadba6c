"""Write the `params` of a finding or an error as plain data."""

from collections.abc import Mapping
from typing import Any

from referee.cards import CODES, SUIT_LETTERS, Suit
from referee.facts import Face, Fact


def write(params: Mapping[str, Any]) -> dict[str, Any]:
    return {name: _plain(value) for name, value in params.items()}


def _plain(value: Any) -> Any:
    if isinstance(value, Face):
        return CODES[value.card]
    if isinstance(value, Suit):
        return SUIT_LETTERS[value]
    if isinstance(value, Fact):
        return write(vars(value))
    return [_plain(item) for item in value] if isinstance(value, tuple) else value
