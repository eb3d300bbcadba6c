"""Cards, and sets of them.

A `Card` is what a record names: a rank and a suit, as a number from 0 to 51. `Cards` is a set of
the pieces of pasteboard themselves, as a bit mask with a bit for each copy of each card. A record
never says which copy it means, so the referee takes the first that can be there.

The constant sets (`SUIT`, `COPIES`, `named`, `ranked`) have every copy, to filter others with:
`held & SUIT[HEARTS]`.
"""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import Final, TypeAlias

Card: TypeAlias = int
Cards: TypeAlias = int


class Suit(IntEnum):
    SPADES = 0
    HEARTS = 1
    DIAMONDS = 2
    CLUBS = 3


SPADES, HEARTS, DIAMONDS, CLUBS = SUITS = tuple(Suit)
SUIT_LETTERS = ("S", "H", "D", "C")
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
UNKNOWN: Card = 52  # a card that was played or taken, but that nobody remembers. It is in no set.
MOST_UNKNOWN = 5  # moves in a hand that have one
CODES = (*(rank + suit for suit in SUIT_LETTERS for rank in RANKS), "?")
MOST_PACKS = 4


def whole_packs(count: int) -> Cards:
    return (1 << 52 * count) - 1


EVERY_CARD = whole_packs(MOST_PACKS)
COPIES: Final[tuple[Cards, ...]] = (
    *(sum(1 << 52 * pack + card for pack in range(MOST_PACKS)) for card in range(52)),
    0,
)
SUIT = tuple(sum(COPIES[13 * suit : 13 * suit + 13]) for suit in SUITS)
_FIRST_COPY: Final = [copies & -copies for copies in COPIES]


def card(code: str) -> Card:
    return CODES.index(code)


def suit_of(card: Card) -> Suit:
    return SUITS[card // 13]


def rank_of(card: Card) -> str:
    return RANKS[card % 13]


def copies_of(cards: Iterable[Card]) -> Cards:
    """Every copy of these cards."""
    together = 0
    for card in cards:
        together |= COPIES[card]
    return together


def named(codes: str) -> Cards:
    """Every copy of the cards written out in `codes`, such as "AS KS"."""
    return copies_of(map(card, codes.split()))


def ranked(ranks: str) -> Cards:
    """Every card of each rank in `ranks`, such as "A K"."""
    return copies_of(card(rank + suit) for rank in ranks.split() for suit in SUIT_LETTERS)


def pick(card: Card, among: Cards) -> Cards:
    """One copy of `card` from `among`, or 0 if there is none."""
    copies = among & COPIES[card]
    return copies & -copies  # the lowest bit


def pick_all(cards: Sequence[Card], among: Cards) -> Cards:
    """A copy from `among` for each of `cards`, as far as there are copies."""
    picked = sum(map(_FIRST_COPY.__getitem__, cards))
    if (picked & among).bit_count() == len(cards):
        return picked  # the usual case, quickly: no card is there twice, and none is taken
    picked = 0
    for card in cards:
        picked |= pick(card, among & ~picked)
    return picked


def each(cards: Cards) -> list[Card]:
    """The cards of a set, by suit and then upwards, once for each copy."""
    found = []
    while cards:
        highest = cards.bit_length() - 1
        found.append(highest % 52)
        cards ^= 1 << highest
    return sorted(found)


def distinct(cards: Cards) -> list[Card]:
    """As `each`, with a card once however many copies there are."""
    return list(dict.fromkeys(each(cards))) if cards >> 52 else each(cards)


def codes(cards: Cards) -> list[str]:
    return [CODES[card] for card in each(cards)]


def distinct_codes(cards: Cards) -> list[str]:
    return [CODES[card] for card in distinct(cards)]
