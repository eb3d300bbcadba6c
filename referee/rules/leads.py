"""Precompute what each lead means for every card, so that a replay can skip most checks."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypeAlias

from referee.cards import COPIES, EVERY_CARD, Card, Cards, pick
from referee.rules.duties import Duties


@dataclass(frozen=True, slots=True)
class CardEntry:
    """What a replay needs to know about one card, given the card that was led."""

    first_copy: Cards  # the copy that a replay takes first
    # The card's copies in the pack, and every card that, if held, could make playing it illegal.
    relevant: Cards
    strength: int


LeadLookup: TypeAlias = tuple[CardEntry, ...]  # indexed by card


def build_lookup(
    led: Card,
    leading: Duties,
    following: tuple[Duties, ...],
    strengths: tuple[int, ...],
    pack: Cards,
) -> LeadLookup:
    """Build the lookup for one lead. `following` has the duties for each way to declare it."""
    lookup = _followers_lookup(following, strengths, pack)
    if binding := _could_forbid(leading, led) & pack:  # the lead itself could be illegal
        for_leader = replace(lookup[led], relevant=lookup[led].relevant | binding)
        return (*lookup[:led], for_leader, *lookup[led + 1 :])
    return lookup


@lru_cache(maxsize=256)  # most leads have the same lookup, whatever the game and options
def _followers_lookup(
    following: tuple[Duties, ...], strengths: tuple[int, ...], pack: Cards
) -> LeadLookup:
    lookup = []
    for card, strength in enumerate(strengths):
        relevant = COPIES[card]
        for duties in following:
            relevant |= _could_forbid(duties, card)
        lookup.append(CardEntry(pick(card, EVERY_CARD), relevant & pack, strength))
    return tuple(lookup)


def _could_forbid(duties: Duties, card: Card) -> Cards:
    """Return the cards that, if held, could forbid `card`, whichever duties have lapsed."""
    cards = 0
    for duty in duties:
        if not COPIES[card] & duty.cards:
            cards |= duty.cards
        elif not duty.until:
            break
    return cards
