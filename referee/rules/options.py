"""Declare a game's house rules as options. The game's wording describes each option."""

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
    # How a number option affects scores. The search for unrecorded house rules uses this.
    scores_as: Literal["bonus", "multiple"] | None = None
    common: bool = False  # whether many tables set it, so that a form shows it first


HANDS = Option("hands", "number", None, common=True)
HANDS_EACH = Option("hands_each", "number", None)


def target(default: int | None = None) -> Option:
    return Option("target", "number", default, common=True)


def bonus(name: str) -> Option:
    return Option(name, "number", 0, least=0, scores_as="bonus", common=True)


def multiple(name: str, default: int) -> Option:
    return Option(name, "number", default, least=0, most=100, scores_as="multiple")
