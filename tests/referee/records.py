"""Fixed deals, and short ways to write a record of one hand."""

import random

from tests import croupier
from tests.helpers import record

PIK_DEAL = {
    "Anna": "QS 7S 7H 8H 7D 8D 7C 8C",
    "Ben": "AS 8S 9H 10H 9D 10D 9C 10C",
    "Cleo": "KS 9S JH QH JD QD JC QC",
    "Dev": "JS 10S KH AH KD AD KC AC",
}
DUEL = {"Anna": "AC KC QC JC 10C 9C", "Ben": "3D 4D 5D 6D 2H 3S"}
DEALT = " ".join(DUEL.values()).split()
STOCK = [r + s for s in "SHDC" for r in [*map(str, range(2, 11)), *"JQKA"] if r + s not in DEALT]
FISH = {
    "Anna": "2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS",
    "Ben": "2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH",
}
LAYOUT = "AS AH 4D 4C"


def pik(**hand):
    return record("pik-dame", {"dealer": "Dev", **hand})


def kaali(options=None, **hand):
    result = {} if "tricks" in hand else {"partners": [], "made": True}
    return record("kaali-teeri", {"dealer": "Dev", **result, **hand}, options=options)


def fishing(moves, options=None, **hand):
    hand = {"dealer": "Ben", "layout": LAYOUT, "moves": moves, **hand}
    return record("chinese-ten", hand, options=options)


CONTRACT = {"bidder": "Anna", "bid": 150, "trump": "H", "called": "AD"}


def late_revoke():
    """A hand with a revoke after the stock has gone."""
    rng = random.Random(1)
    hands = (croupier.play("two-ten-jack", 2, rng, revoke=True) for _ in range(99))
    return next(hand for hand in hands if hand.revoke[1] > 42)
