"""What a trick game must say of itself: what must be played, and what wins."""

from collections.abc import Iterator, Mapping, Sequence
from math import log
from typing import Any

from referee import revokes, steps, tricks
from referee.cards import SUIT, SUIT_NAMES, Card, Suit, each, suit_of
from referee.duties import Duty, Lead
from referee.findings import Objection
from referee.game import Game
from referee.record import Hand
from referee.table import Table


class TrickGame(Game):
    fields = Game.fields | {"tricks"}
    codes = Game.codes | {"must_follow_suit", "trick_size"}
    round_name = "trick"

    def __init__(self, seats: int, options: Mapping[str, Any]) -> None:
        super().__init__(seats, options)
        self.trick_size = len(self.playing(0))
        self.draws = self.stock_size // self.trick_size
        self._leads: dict[Suit | None, Sequence[Lead]] = {}

    def top_card(self, trump: Suit | None) -> Card | None:
        """The card that wins every trick it is in."""
        return None

    def duties(self, led: Card, declared: str | None, trump: Suit | None) -> tuple[Duty, ...]:
        """What the others must play to `led`. The first duty that a player can meet binds."""
        suit = suit_of(led)
        return (Duty.follow(SUIT[suit], SUIT_NAMES[suit]),)

    def strengths(self, led: Card, trump: Suit | None) -> Sequence[int]:
        """A figure for each card: the highest in the trick wins it."""
        strength = [0] * 52
        for base, suit in ((100, suit_of(led)), (200, trump)):
            if suit is not None:
                for card in each(SUIT[suit]):
                    strength[card] = base + card
        if (top := self.top_card(trump)) is not None:
            strength[top] = 300
        return strength

    def lead(self, led: Card, declared: str | None, trump: Suit | None) -> Lead:
        duties = self.duties(led, declared, trump)
        return Lead(duties, duties[0].cards, self.strengths(led, trump))

    def leads(self, trump: Suit | None) -> Sequence[Lead]:
        """What each card means when led with no declaration. Built once for each trump suit."""
        if trump not in self._leads:
            self._leads[trump] = [self.lead(card, None, trump) for card in range(52)]
        return self._leads[trump]

    def objections(self, hand: Hand, dealer_named: bool) -> Iterator[Objection]:
        yield from super().objections(hand, dealer_named)
        if self.several_may_lead and 0 in hand.columns and hand.tricks[0] and hand.leader is None:
            yield Objection(
                "leader",
                f"Several players may lead first in {self.name}, "
                "so a first trick in columns needs the leader.",
            )

    def replay(self, table: Table) -> None:
        replay = tricks.Replay(self, table)
        replay.run()
        if table.contradiction is None and replay.off_suit:
            revokes.judge(table, replay.off_suit)

    def round_of(self, move: int) -> int:
        return (move - 1) // self.trick_size + 1

    def steps(self, table: Table) -> Iterator[steps.Step]:
        return steps.through_tricks(self, table)

    def oddness(self, table: Table) -> float:
        """Minus the log of the chance of these plays: a forced card is likelier than a free one."""
        if self.draws and table.evidence != "deal":
            return revokes.oddness_of_draws(table, self.leads(table.trump))
        return sum(log(step.legal.bit_count()) for step in self.steps(table) if step.legal)
