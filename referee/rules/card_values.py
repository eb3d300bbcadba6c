"""The house rule that gives some cards other values."""

from collections.abc import Iterable, Iterator, Mapping

from referee.cards import COPIES, Cards, card, copies_of
from referee.facts import Objection, faces

MAX_VALUE = 1_000  # either side of zero


class CardValues(dict[str, int]):
    """Values by the card's code. It is never changed, and is hashable so that games are cached."""

    def __init__(self, values: Mapping[str, int] | None = None) -> None:
        super().__init__(sorted((values or {}).items(), key=lambda entry: card(entry[0])))

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(tuple(self.items()))

    @property
    def cards(self) -> Cards:
        return copies_of(map(card, self))

    def applied_to(self, usual: Iterable[tuple[Cards, int]]) -> list[tuple[Cards, int]]:
        """Return the sets of cards that score, each with the value of one card."""
        revalued = self.cards
        kept = [(cards & ~revalued, value) for cards, value in usual]
        return kept + [(COPIES[card(code)], value) for code, value in self.items() if value]

    def objections(self, pack: Cards) -> Iterator[Objection]:
        if absent := copies_of(card(code) for code in self if not pack & COPIES[card(code)]):
            yield Objection("card_values", "value_not_in_pack", {"cards": faces(absent)})


USUAL_VALUES = CardValues()


def as_text(values: Mapping[str, int]) -> str:
    """Write the values as a log has them, such as "QS -30 AH 10"."""
    return " ".join(f"{code} {points}" for code, points in values.items())
