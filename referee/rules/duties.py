"""Express a trick game's rules of play as duties: "if you hold one of these cards, play one".

A player's duties are in order, and the first one that the player can meet is binding.
"""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from referee.cards import SUIT, SUITS, Cards, Suit
from referee.facts.illegal import BrokenDuty, Revoke
from referee.record import Move


class Position(NamedTuple):
    """Everything that decides what a player may play, apart from the player's own cards."""

    trump: Suit | None
    led: Move | None  # None for the player who is to lead
    gone: Cards  # the cards played to earlier tricks


@dataclass(frozen=True, slots=True)
class Duty:
    breach: type[BrokenDuty]  # the finding to report if the duty is broken
    cards: Cards
    rule: str | None = None  # the rule's name, which the game's wording explains
    lead: str | None = None  # what was led: one of `SUIT_LEADS`, "trump" or "undeclared"
    or_else: Cards = 0  # these cards also meet the duty, but holding them doesn't impose it
    until: Cards = 0  # the duty lapses once a trick with any of these cards is over


Duties: TypeAlias = tuple[Duty, ...]

SUIT_LEADS = ("spade", "heart", "diamond", "club")
FOLLOW = tuple(Duty(Revoke, SUIT[suit], "follow_suit", SUIT_LEADS[suit]) for suit in SUITS)


def binding_duty(duties: Duties, held: Cards) -> Duty | None:
    for duty in duties:
        if held & duty.cards:
            return duty
    return None


def allowed_cards(duties: Duties, held: Cards) -> Cards:
    duty = binding_duty(duties, held)
    return held & (duty.cards | duty.or_else) if duty else held


def denied_cards(duties: Duties, played: Cards) -> Cards:
    """Return the cards that a player can't hold if playing `played` was legal."""
    cards = 0
    for duty in duties:
        if played & (duty.cards | duty.or_else):
            break
        cards |= duty.cards
    return cards
