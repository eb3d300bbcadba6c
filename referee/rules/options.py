"""Declare a game's house rules as options. The game's wording describes each option."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from referee.cards import Cards, named
from referee.rules.card_values import USUAL_VALUES, CardValues


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    kind: Literal["flag", "number", "choice", "suit", "cards", "card_values"]
    default: Any
    choices: tuple[str, ...] = ()
    least: int = 1
    most: int | None = None
    # How a number option affects scores. The search for unrecorded house rules uses this.
    scores_as: Literal["bonus", "multiple", "penalty", "prize"] | None = None
    known_settings: tuple[Any, ...] = ()  # other values that groups use, for the same search
    often_revalued: Cards = 0  # the cards for which that search tries any value
    common: bool = False  # whether many tables set it, so that a form shows it first
    adds_players: int | None = None  # a number of players that only this flag allows


HANDS = Option("hands", "number", None, common=True)
HANDS_EACH = Option("hands_each", "number", None)
REVOKE_PENALTY = Option("revoke_penalty", "number", 0, least=0, scores_as="penalty")


def target(default: int | None = None) -> Option:
    return Option("target", "number", default, common=True)


def bonus(name: str) -> Option:
    return Option(name, "number", 0, least=0, scores_as="bonus", common=True)


def multiple(name: str, default: int) -> Option:
    return Option(name, "number", default, least=0, most=100, scores_as="multiple")


def other_card_values(often_revalued: str, *known: Mapping[str, int]) -> Option:
    settings, cards = tuple(map(CardValues, known)), named(often_revalued)
    return Option(
        "card_values", "card_values", USUAL_VALUES, known_settings=settings, often_revalued=cards
    )
