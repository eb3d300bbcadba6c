"""The base class of fishing games, which say what a card captures and what may be played."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import NamedTuple

from referee.cards import Card, Cards, copies_of, distinct
from referee.facts import Objection
from referee.facts.contradictions import CardNotOnTable, WrongStockCard
from referee.facts.illegal import CaptureWithheld, InvalidCapture, MissedCapture
from referee.facts.notices import StockCardReassigned
from referee.record import Hand
from referee.rules.asks import Ask
from referee.rules.game import Game
from referee.table import Table


class Pool(NamedTuple):
    """The position in a fishing game."""

    face_up: Cards
    layout: Cards  # what was dealt face up, whether or not it is still there


class Catch(NamedTuple):
    """The face-up cards that a played card may capture."""

    cards: Cards
    size: int  # how many of them it takes
    rule: str  # the rule's name, which the game's wording explains


class FishingGame(Game):
    fields = Game.fields | {"stock", "layout"}
    possible_findings = (
        *Game.possible_findings,
        *(MissedCapture, InvalidCapture, CaptureWithheld),
        *(CardNotOnTable, WrongStockCard, StockCardReassigned),
    )
    round_name = "turn"
    round_size = 2
    cards_take_cards = True

    @abstractmethod
    def catch(self, card: Card, pool: Pool) -> Catch: ...

    @abstractmethod
    def dealers_share(self, layout: Cards) -> Cards:
        """What the dealer takes from the layout before the play."""

    @abstractmethod
    def must_play_capture(self) -> bool:
        """Whether a player must choose a card that can capture."""

    def legal(self, pool: Pool, held: Cards) -> Cards:
        if not self.must_play_capture():
            return held
        capturing = copies_of(card for card in distinct(held) if self.catch(card, pool).cards)
        return held & capturing or held  # any card, if none can capture

    def opening_asks(self, table: Table) -> Iterator[Ask]:
        if table.layout.bit_count() < self.layout_size:
            elsewhere = table.layout | sum(table.holdings or ()) | sum(table.stock)
            yield Ask("layout", "card", distinct(self.pack & ~elsewhere), size=self.layout_size)
        yield from super().opening_asks(table)

    def objections(self, hand: Hand, dealer_named: bool) -> Iterator[Objection]:
        yield from super().objections(hand, dealer_named)
        if hand.moves and hand.layout is None:
            yield Objection("layout", "moves_need_layout")
