"""A play rule of a trick game is a named restriction: if you hold one of these cards, play one.

A player has their duties in order, and the first that they can meet binds them.
"""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from referee.cards import SUIT, SUITS, Cards, Suit
from referee.facts.illegal import BrokenDuty, Revoke
from referee.record import Move


class Position(NamedTuple):
    """All that decides what a player may play, but for their own cards."""

    trump: Suit | None
    led: Move | None  # None for the player who is to lead
    gone: Cards  # played to the earlier tricks


@dataclass(frozen=True, slots=True)
class Duty:
    breach: type[BrokenDuty]  # what is found if it is broken
    cards: Cards
    rule: str | None = None  # its name, which the wording explains
    lead: str | None = None  # what was led: one of `SUIT_LEADS`, "trump" or "undeclared"
    or_else: Cards = 0  # these meet it too, but holding only these binds nobody
    until: Cards = 0  # it lapses once a trick with any of these is over


Duties: TypeAlias = tuple[Duty, ...]

SUIT_LEADS = ("spade", "heart", "diamond", "club")
FOLLOW = tuple(Duty(Revoke, SUIT[suit], "follow_suit", SUIT_LEADS[suit]) for suit in SUITS)


def binding(duties: Duties, held: Cards) -> Duty | None:
    for duty in duties:
        if held & duty.cards:
            return duty
    return None


def allowed(duties: Duties, held: Cards) -> Cards:
    duty = binding(duties, held)
    return held & (duty.cards | duty.or_else) if duty else held


def denied(duties: Duties, played: Cards) -> Cards:
    """The cards that a player claims not to hold, by playing this one."""
    cards = 0
    for duty in duties:
        if played & (duty.cards | duty.or_else):
            break
        cards |= duty.cards
    return cards
