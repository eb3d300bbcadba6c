"""Build the pack: one pack or two, the cards' values, and the cards removed for an even deal."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.cards import COPIES, RANKS, Card, Cards, card, copies_of, rank_of, ranked, whole_packs
from referee.facts import Face, Objection, faces
from referee.rules.card_values import CardValues

THREE_OF_SPADES = card("3S")
VALUES = ((COPIES[THREE_OF_SPADES], 30), (ranked("A K Q J 10"), 10), (ranked("5"), 5))
_LOWEST_FIRST = [card(rank + suit) for rank in RANKS for suit in "CDHS"]


def total_points(packs: int, revalued: CardValues) -> int:
    """Only worthless cards are ever removed, so this is the same for any number of players."""
    values = revalued.applied_to(VALUES)
    return sum((cards & whole_packs(packs)).bit_count() * value for cards, value in values)


class PackOptions(NamedTuple):
    """The number of players and the options that together decide the pack."""

    players: int
    packs: int
    cards_each: int | None
    removed: Sequence[Card] | None
    revalued: CardValues

    @property
    def _essential(self) -> Cards:
        """The cards that can't be removed: those that score, and 3♠ whatever it is worth."""
        scoring = sum(cards for cards, _ in self.revalued.applied_to(VALUES))
        return scoring | COPIES[THREE_OF_SPADES]

    @property
    def _worthless(self) -> list[Card]:
        essential = self._essential
        return [low for low in _LOWEST_FIRST if not COPIES[low] & essential]

    @property
    def cards_known(self) -> bool:
        """Whether this number of players has a standard pack. For other numbers, packs vary."""
        return 4 <= self.players <= (6 if self.packs == 1 else 12)

    @property
    def _removed_cards(self) -> Sequence[Card] | None:
        """The cards to remove. With one pack, removing two twos applies only to five players."""
        two_twos = [*map(rank_of, set(self.removed or ()))] == ["2", "2"]
        return None if two_twos and self.packs == 1 and self.players != 5 else self.removed

    def cards(self) -> Cards:
        pack, size = whole_packs(self.packs), 52 * self.packs
        if not self.cards_known:
            return pack
        if (left_out := self._removed_cards) is None:
            surplus = max(0, size - self.players * (self.cards_each or size // self.players))
            left_out = [low for low in self._worthless for _ in range(self.packs)][:surplus]
        for removed in left_out:
            if copies := pack & COPIES[removed]:
                # Remove the last copy, as a replay looks for the first.
                pack ^= 1 << (copies.bit_length() - 1)
        return pack

    def objections(self) -> Iterator[Objection]:
        removed = self.removed or ()
        if scoring := copies_of(removed) & self._essential:
            yield Objection("removed", "removed_scores", {"cards": faces(scoring)})
        elif surplus := [card for card, times in Counter(removed).items() if times > self.packs]:
            yield Objection(
                "removed", "removed_too_often", {"card": Face(surplus[0]), "packs": self.packs}
            )
        elif self.cards_known:
            yield from self._check_even_deal()

    def _check_even_deal(self) -> Iterator[Objection]:
        players, cards_each, left = self.players, self.cards_each, self.cards().bit_count()
        if left % players == 0 and cards_each in (None, left // players):
            return
        if self._removed_cards is not None:
            yield Objection(
                "removed", "uneven_deal", {"left": left, "players": players, "each": cards_each}
            )
            return
        least = -(-(52 - len(self._worthless)) * self.packs // players)  # rounded up
        most = 52 * self.packs // players
        if least > most:
            yield Objection("card_values", "too_few_worthless", {"players": players})
        else:
            yield Objection(
                "cards_each", "no_such_deal", {"players": players, "least": least, "most": most}
            )
