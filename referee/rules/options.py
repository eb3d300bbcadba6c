"""House rules, as a game declares them. The game's wording describes each."""

from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    kind: Literal["flag", "number", "choice", "suit", "cards"]
    default: Any
    choices: tuple[str, ...] = ()
    least: int = 1


HANDS = Option("hands", "number", None)


def target(default: int) -> Option:
    return Option("target", "number", default)
