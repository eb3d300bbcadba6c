"""House rules, as a game declares them."""

from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    kind: Literal["flag", "number", "choice", "suit", "cards"]
    default: Any
    about: str
    choices: tuple[str, ...] = ()
    least: int = 1


HANDS = Option(
    "hands", "number", None, "The length of the match. Unset, the record is the whole match."
)


def target(default: int) -> Option:
    return Option("target", "number", default, "The total that wins the match.")
