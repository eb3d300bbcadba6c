"""The base class of trick games, which say what must be played and which card wins."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from referee.cards import NO_TRUMPS, SUIT, Card, Cards, Suit, distinct, suit_of
from referee.facts import Objection
from referee.facts.contradictions import TrickSize
from referee.facts.illegal import Revoke
from referee.facts.notices import PenaltyMaybeTwice, PenaltyWritten
from referee.record import Hand, Move
from referee.rules.duties import FOLLOW, Duties, Position, allowed_cards
from referee.rules.game import Game
from referee.rules.leads import LeadLookup, build_lookup


class TrickGame(Game):
    fields = Game.fields | {"tricks"}
    possible_findings = (
        Revoke,
        *Game.possible_findings,
        TrickSize,
        PenaltyWritten,
        PenaltyMaybeTwice,
    )
    round_name = "trick"
    later_copy_wins = False  # whether the later of two equal cards in a trick wins

    def __init__(self, seats: int, stated: Mapping[str, Any]) -> None:
        super().__init__(seats, stated)
        self.round_size = len(self.playing(0))
        self.draws = self.stock_size // self.round_size
        self._lead_lookups: dict[Suit | None, list[LeadLookup]] = {}
        self._duties: dict[tuple[object, ...], tuple[Duties, bool]] = {}

    # What may be played

    def lead_duties(self, trump: Suit | None) -> Duties:
        """What the leader must play."""
        return ()

    def follow_duties(self, led: Move, trump: Suit | None) -> Duties:
        """What the other players must play after this lead."""
        return (FOLLOW[suit_of(led.card)],)

    def duties(self, position: Position) -> Duties:
        trump, led, gone = position
        key = (trump,) if led is None else (trump, led.card, led.declared)
        if (cached := self._duties.get(key)) is None:
            duties = self.lead_duties(trump) if led is None else self.follow_duties(led, trump)
            cached = self._duties[key] = duties, any(duty.until for duty in duties)
        duties, may_lapse = cached
        return tuple([duty for duty in duties if not duty.until & gone]) if may_lapse else duties

    def legal(self, position: Position, held: Cards) -> Cards:
        """Return the legal cards. Judging, `next` and the viewer all use this one definition."""
        return allowed_cards(self.duties(position), held)

    # What wins

    def top_card(self, trump: Suit | None) -> Card | None:
        """The card that wins every trick it is in."""
        return None

    def strengths(self, led: Card, trump: Suit | None) -> Sequence[int]:
        """Return a strength for each card, given the lead. The strongest card wins the trick."""
        strength = [0] * 52
        for base, suit in ((100, suit_of(led)), (200, trump)):  # trumps beat the suit led
            if suit is not None:
                for card in distinct(SUIT[suit] & self.pack):
                    strength[card] = base + card
        if (top := self.top_card(trump)) is not None:
            strength[top] = 300
        return strength

    def lead_lookups(self, trump: Suit | None) -> list[LeadLookup]:
        """Return a lookup for each card that may be led. They are cached to keep replays fast."""
        if trump not in self._lead_lookups:
            self._lead_lookups[trump] = [self._lead_lookup(card, trump) for card in range(52)]
        return self._lead_lookups[trump]

    def _lead_lookup(self, led: Card, trump: Suit | None) -> LeadLookup:
        leads = [Move(led, declared=word) for word in (None, *self.declarations.get(led, ()))]
        following = tuple(self.follow_duties(lead, trump) for lead in leads)
        strengths = tuple(self.strengths(led, trump))
        return build_lookup(led, self.lead_duties(trump), following, strengths, self.pack)

    # The record

    def objections(self, hand: Hand, dealer_named: bool) -> Iterator[Objection]:
        yield from super().objections(hand, dealer_named)
        if hand.trump == NO_TRUMPS and not self.options.get("no_trumps"):
            has_option = "no_trumps" in self.options
            yield Objection("trump", "trumps_needed", {"game": self.name, "has_option": has_option})
        if self.several_may_lead and 0 in hand.columns and hand.tricks[0] and hand.leader is None:
            yield Objection("leader", "columns_need_leader", {"game": self.name})
