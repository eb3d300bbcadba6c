"""A play rule is a named restriction: it gives the legal cards, the code and the wording."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from referee.cards import BIT, Card, Cards


@dataclass(frozen=True, slots=True)
class Duty:
    code: str
    if_held: Cards  # holding any of these, a player must play one of `cards`
    cards: Cards
    occasion: str  # "on a heart lead"
    rule: str

    @classmethod
    def follow(cls, cards: Cards, lead: str, note: str = "") -> Self:
        rule = f"A player who can follow suit must{note}."
        return cls("must_follow_suit", cards, cards, f"on a {lead} lead", rule)


@dataclass(frozen=True, slots=True)
class Lead:
    """What a led card asks of the others, and how the cards rank against it."""

    duties: tuple[Duty, ...]
    follows: Cards  # legal whatever else is held
    strengths: Sequence[int]

    def binding(self, held: Cards) -> Duty | None:
        for duty in self.duties:
            if held & duty.if_held:
                return duty
        return None

    def legal(self, held: Cards) -> Cards:
        duty = self.binding(held)
        return held & duty.cards if duty else held

    def denies(self, card: Card) -> Cards:
        """The cards that a player who plays `card` claims not to hold."""
        denied = 0
        for duty in self.duties:
            if BIT[card] & duty.cards:
                break
            denied |= duty.if_held
        return denied
