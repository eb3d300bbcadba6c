"""What a trick game must say of itself: what must be played, and what wins."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from referee.cards import SUIT, Card, Cards, Suit, distinct, suit_of
from referee.facts import Objection
from referee.facts.contradictions import TrickSize
from referee.facts.illegal import Revoke
from referee.record import Hand, Move
from referee.rules.duties import FOLLOW, Duties, Position, allowed
from referee.rules.game import Game
from referee.rules.leads import Lead, meanings


class TrickGame(Game):
    fields = Game.fields | {"tricks"}
    may_find = (Revoke, *Game.may_find, TrickSize)
    round_name = "trick"
    later_copy_wins = False  # of two equal cards in a trick

    def __init__(self, seats: int, stated: Mapping[str, Any], variant: str | None = None) -> None:
        super().__init__(seats, stated, variant)
        self.round_size = len(self.playing(0))
        self.draws = self.stock_size // self.round_size
        self._leads: dict[Suit | None, list[Lead]] = {}
        self._duties: dict[tuple[object, ...], tuple[Duties, bool]] = {}

    # What may be played

    def lead_duties(self, trump: Suit | None) -> Duties:
        """What the leader must play."""
        return ()

    def follow_duties(self, led: Move, trump: Suit | None) -> Duties:
        """What the others must play."""
        return (FOLLOW[suit_of(led.card)],)

    def duties(self, position: Position) -> Duties:
        trump, led, gone = position
        key = (trump,) if led is None else (trump, led.card, led.declared)
        if (known := self._duties.get(key)) is None:
            duties = self.lead_duties(trump) if led is None else self.follow_duties(led, trump)
            known = self._duties[key] = duties, any(duty.until for duty in duties)
        duties, may_lapse = known
        return tuple([duty for duty in duties if not duty.until & gone]) if may_lapse else duties

    def legal(self, position: Position, held: Cards) -> Cards:
        """The one definition, which the check, `next` and the viewer all ask."""
        return allowed(self.duties(position), held)

    # What wins

    def top_card(self, trump: Suit | None) -> Card | None:
        """The card that wins every trick it is in."""
        return None

    def strengths(self, led: Card, trump: Suit | None) -> Sequence[int]:
        """A figure for each card. The highest in the trick wins it."""
        strength = [0] * 52
        for base, suit in ((100, suit_of(led)), (200, trump)):
            if suit is not None:
                for card in distinct(SUIT[suit] & self.pack):
                    strength[card] = base + card
        if (top := self.top_card(trump)) is not None:
            strength[top] = 300
        return strength

    def leads(self, trump: Suit | None) -> list[Lead]:
        """By the card led. They are worked out once, so that a replay is quick."""
        if trump not in self._leads:
            self._leads[trump] = [self._lead(card, trump) for card in range(52)]
        return self._leads[trump]

    def _lead(self, led: Card, trump: Suit | None) -> Lead:
        declarations = (None, *self.declarations.get(led, ()))
        answers = tuple(self.follow_duties(Move(led, declared=one), trump) for one in declarations)
        strengths = tuple(self.strengths(led, trump))
        return meanings(led, self.lead_duties(trump), answers, strengths, self.pack)

    # The record

    def objections(self, hand: Hand, dealer_named: bool) -> Iterator[Objection]:
        yield from super().objections(hand, dealer_named)
        if self.several_may_lead and 0 in hand.columns and hand.tricks[0] and hand.leader is None:
            yield Objection("leader", "columns_need_leader", {"game": self.name})
