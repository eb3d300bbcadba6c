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
    most: int | None = None
    # What kind of number changes the scores, so that wrong scores can be tried against it.
    scores_as: Literal["bonus", "multiple"] | None = None


HANDS = Option("hands", "number", None)


def target(default: int | None = None) -> Option:
    return Option("target", "number", default)


def bonus(name: str) -> Option:
    return Option(name, "number", 0, least=0, scores_as="bonus")


def multiple(name: str, default: int) -> Option:
    return Option(name, "number", default, least=0, most=100, scores_as="multiple")
