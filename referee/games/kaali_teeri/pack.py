"""Build the pack: one pack or two, the cards' values, and the cards removed for an even deal."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from referee.cards import COPIES, RANKS, Card, Cards, card, copies_of, rank_of, ranked, whole_packs
from referee.facts import Face, Objection, faces

THREE_OF_SPADES = card("3S")
VALUES = ((COPIES[THREE_OF_SPADES], 30), (ranked("A K Q J 10"), 10), (ranked("5"), 5))
SCORING = sum(cards for cards, _ in VALUES)
_LOWEST_FIRST = [card(rank + suit) for rank in RANKS for suit in "CDHS"]
_WORTHLESS = [low for low in _LOWEST_FIRST if not COPIES[low] & SCORING]


class PackOptions(NamedTuple):
    """The number of players and the options that together decide the pack."""

    players: int
    packs: int
    cards_each: int | None
    removed: Sequence[Card] | None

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
            left_out = [low for low in _WORTHLESS for _ in range(self.packs)][:surplus]
        for removed in left_out:
            if copies := pack & COPIES[removed]:
                # Remove the last copy, as a replay looks for the first.
                pack ^= 1 << (copies.bit_length() - 1)
        return pack

    def objections(self) -> Iterator[Objection]:
        removed = self.removed or ()
        if scoring := copies_of(removed) & SCORING:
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
        else:
            least = -(-(52 - len(_WORTHLESS)) * self.packs // players)  # scoring cards, rounded up
            most = 52 * self.packs // players
            yield Objection(
                "cards_each", "no_such_deal", {"players": players, "least": least, "most": most}
            )
