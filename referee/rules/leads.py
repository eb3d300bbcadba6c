"""What a lead means for each card of its trick, so that a replay can pass quickly over most."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypeAlias

from referee.cards import COPIES, EVERY_CARD, Card, Cards, pick
from referee.rules.duties import Duties


@dataclass(frozen=True, slots=True)
class Meaning:
    first_copy: Cards
    at_issue: Cards  # of the pack: its copies, and any that could bind its player to play another
    strength: int


Lead: TypeAlias = tuple[Meaning, ...]  # by card


def meanings(
    led: Card,
    leading: Duties,
    following: tuple[Duties, ...],
    strengths: tuple[int, ...],
    pack: Cards,
) -> Lead:
    """`following` has the others' duties for each way of declaring the lead."""
    lead = _answers(following, strengths, pack)
    if binding := _could_bind(leading, led) & pack:
        own = replace(lead[led], at_issue=lead[led].at_issue | binding)
        return (*lead[:led], own, *lead[led + 1 :])
    return lead


@lru_cache(maxsize=256)  # most leads share one, whatever the game and its options
def _answers(following: tuple[Duties, ...], strengths: tuple[int, ...], pack: Cards) -> Lead:
    lead = []
    for card, strength in enumerate(strengths):
        at_issue = COPIES[card]
        for duties in following:
            at_issue |= _could_bind(duties, card)
        lead.append(Meaning(pick(card, EVERY_CARD), at_issue & pack, strength))
    return tuple(lead)


def _could_bind(duties: Duties, card: Card) -> Cards:
    """The cards that could bind a player to something else, whichever duties have lapsed."""
    cards = 0
    for duty in duties:
        if not COPIES[card] & duty.cards:
            cards |= duty.cards
        elif not duty.until:
            break
    return cards
