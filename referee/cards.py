"""A card is a number from 0 to 51, and a set of cards is a bit mask."""

from collections.abc import Iterable
from typing import TypeAlias

Card: TypeAlias = int
Cards: TypeAlias = int
Suit: TypeAlias = int

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SPADES, HEARTS, DIAMONDS, CLUBS = range(4)
SUIT_LETTERS = ("S", "H", "D", "C")
SUIT_SYMBOLS = ("♠", "♥", "♦", "♣")
SUIT_NAMES = ("spade", "heart", "diamond", "club")

CODES = tuple(rank + suit for suit in SUIT_LETTERS for rank in RANKS)
FACES = tuple(rank + suit for suit in SUIT_SYMBOLS for rank in RANKS)
BIT = tuple(1 << card for card in range(52))
PACK: Cards = (1 << 52) - 1
SUIT = tuple(((1 << 13) - 1) << 13 * suit for suit in range(4))


def card(code: str) -> Card:
    return CODES.index(code)


def suit_of(card: Card) -> Suit:
    return card // 13


def rank_of(card: Card) -> str:
    return RANKS[card % 13]


def mask(cards: Iterable[Card]) -> Cards:
    together = 0
    for one in cards:
        together |= BIT[one]
    return together


def named(codes: str) -> Cards:
    """The set written out in `codes`, such as "AS KS"."""
    return mask(map(card, codes.split()))


def ranked(ranks: str) -> Cards:
    """All four suits of each rank in `ranks`, such as "A K"."""
    return mask(card(rank + suit) for rank in ranks.split() for suit in SUIT_LETTERS)


def each(cards: Cards) -> list[Card]:
    """The cards of a set, by suit and then upwards."""
    found = []
    while cards:
        lowest = cards & -cards
        found.append(lowest.bit_length() - 1)
        cards ^= lowest
    return found
