"""Represent cards, and sets of cards.

A `Card` is a rank and a suit, as a number from 0 to 51. `Cards` is a set of physical cards, as a
bit mask with one bit for each copy of each card. A record never says which copy it means, so the
referee takes the first copy that is available.

`SUIT`, `COPIES`, `named` and `ranked` include every copy, so they can filter: `held & SUIT[CLUBS]`.
"""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import Final, Literal, TypeAlias

Card: TypeAlias = int
Cards: TypeAlias = int


class Suit(IntEnum):
    SPADES = 0
    HEARTS = 1
    DIAMONDS = 2
    CLUBS = 3


SPADES, HEARTS, DIAMONDS, CLUBS = SUITS = tuple(Suit)
SUIT_LETTERS = ("S", "H", "D", "C")
NO_TRUMPS: Final = "none"
Trump: TypeAlias = Suit | Literal["none"]  # what a record may name as trumps
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
UNKNOWN: Card = 52  # a card that nobody remembers, which is in no `Cards` set
MAX_UNKNOWN = 5  # the most moves in one hand that may have an unknown card
CODES = (*(rank + suit for suit in SUIT_LETTERS for rank in RANKS), "?")
MAX_PACKS = 4


def whole_packs(count: int) -> Cards:
    return (1 << 52 * count) - 1


EVERY_CARD = whole_packs(MAX_PACKS)
COPIES: Final[tuple[Cards, ...]] = (  # by card: the set of all its copies
    *(sum(1 << 52 * pack + card for pack in range(MAX_PACKS)) for card in range(52)),
    0,  # `UNKNOWN` has no copies
)
SUIT = tuple(sum(COPIES[13 * suit : 13 * suit + 13]) for suit in SUITS)
_FIRST_COPY: Final = [copies & -copies for copies in COPIES]  # x & -x is the lowest bit of x


def card(code: str) -> Card:
    return CODES.index(code)


def suit_of(card: Card) -> Suit:
    return SUITS[card // 13]


def rank_of(card: Card) -> str:
    return RANKS[card % 13]


def copies_of(cards: Iterable[Card]) -> Cards:
    """Every copy of these cards."""
    copies = 0
    for card in cards:
        copies |= COPIES[card]
    return copies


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
    """Take one copy from `among` for each of `cards`, skipping those that have no copy left."""
    picked = sum(map(_FIRST_COPY.__getitem__, cards))
    if (picked & among).bit_count() == len(cards):
        return picked  # the fast path: the cards all differ, and each first copy is available
    picked = 0
    for card in cards:
        picked |= pick(card, among & ~picked)
    return picked


def card_list(cards: Cards) -> list[Card]:
    """List the cards of a set by suit and then by rising rank, once for each copy."""
    listed = []
    while cards:
        highest = cards.bit_length() - 1
        listed.append(highest % 52)
        cards ^= 1 << highest
    return sorted(listed)


def distinct(cards: Cards) -> list[Card]:
    """List the cards of a set like `card_list`, but only once however many copies there are."""
    return list(dict.fromkeys(card_list(cards))) if cards >> 52 else card_list(cards)


def codes(cards: Cards) -> list[str]:
    return [CODES[card] for card in card_list(cards)]


def distinct_codes(cards: Cards) -> list[str]:
    return [CODES[card] for card in distinct(cards)]
