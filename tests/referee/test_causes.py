"""Further causes of each finding code, with the finding's pointer and part of its message."""

import pytest

from tests.croupier import RANKS
from tests.helpers import check, pointer_in_hand, record
from tests.referee.records import CONTRACT, DUEL, FISH, LAYOUT, PIK_DEAL, STOCK, fishing, kaali, pik

FISH_STOCK = [rank + suit for suit in "DC" for rank in RANKS if rank != "4"]
SIX = {"Ben": "S", "Cleo": "H", "Emi": "D", "Farid": "C"}
SIX_DEAL = {name: [rank + suit for rank in RANKS] for name, suit in SIX.items()}
SITS_OUT = ", but sits the hand out. The dealers sit out, and Anna and Dev dealt."


def by(player, card):
    return {"player": player, "card": card}


def six(**hand):
    return record("kakeya-toranpu", {"dealer": "Anna", **hand}, seats=6)


def duel(moves, **hand):
    return record("two-ten-jack", {"dealer": "Ben", "moves": moves, **hand})


# fmt: off
CAUSES = {
    "a later play proves a revoke": (
        pik(tricks=[["7H", "7S", "8H", "9H"], ["JH", "QH", "KH"]]),
        "tricks/0/1", "Ben didn't follow hearts in trick 1, but held K♥.",
    ),
    "a revoke in columns": (
        pik(deal=PIK_DEAL, tricks=[{"Cleo": "JD", "Ben": "9H", "Anna": "7H"}]),
        "tricks/0/Cleo", "Cleo didn't follow hearts",
    ),
    "the named leader isn't due": (
        pik(leader="Ben", points={"Anna": 67}),
        "leader", "Ben played first out of turn. It was for Anna to start, as Dev dealt.",
    ),
    "the first card's player isn't due": (
        pik(moves=[by("Ben", "9H")]),
        "moves/0", "Ben opened with 9♥ out of turn. It was for Anna to start, as Dev dealt.",
    ),
    "the leader of columns isn't due": (
        pik(leader="Ben", tricks=[{"Cleo": "JH", "Ben": "9H"}]),
        "leader", "Ben opened with 9♥ out of turn.",
    ),
    "the deal had passed": (
        record("pik-dame", {"dealer": "Dev", "points": {"Anna": 67}}, {"leader": "Anna"}),
        "leader", "Anna played first out of turn. It was for Ben to start, as it was Anna's deal.",
    ),
    "the bidder leads": (
        kaali(**CONTRACT, leader="Ben", tricks=["2D"]),
        "leader", "Ben opened with 2♦ out of turn. It was for Anna to start.",
    ),
    "the first to fish isn't due": (
        fishing([by("Ben", "KS")]),
        "moves/0", "Ben opened with K♠ out of turn. It was for Anna to start, as Ben dealt.",
    ),
    "fishing twice in a round": (
        fishing(["KS", "QS", by("Anna", "JS")]),
        "moves/2", "turn 2: Anna plays a second card, J♠, before Ben played one.",
    ),
    "three of a rank taken singly": (
        fishing(["KCxKS"], layout="KS KH KD 2C"),
        "moves/0", "but it had to take K♠, K♥ and K♦.",
    ),
    "a bid below the lowest": (
        kaali(bidder="Ben", bid=145), "bid", "Ben bid 145, but the lowest bid is 150.",
    ),
    "a bid that only matches": (
        kaali(bids=[150, 150]), "bids/1", "Ben bid 150, but had to beat Anna's 150.",
    ),
    "another bidder": (
        kaali(bids=[150, 160], bidder="Anna"),
        "bidder", "The bidder is given as Anna, but in the auction Ben won it with 160.",
    ),
    "a hand that nobody bid for": (
        kaali(bids="p p p p"), "bids", "Hand 1: Nobody bid, so there was no hand to play.",
    ),
    "a card that nobody bid for": (
        kaali(bids="p p p p", tricks=["2S"]), "bids", "trick 1: Nobody bid",
    ),
    "a called card that was left out": (
        record("kaali-teeri", {**CONTRACT, "called": "2C", "moves": "AS"}, seats=5),
        "called", "The called card 2♣ isn't in the 50-card pack",
    ),
    "too many partners": (
        kaali(bids=[150], partners=["Ben", "Cleo"]),
        "partners", "Anna has 2 partners, but with 4 players the bidder can call at most 1.",
    ),
    "3♠ kept on a trump lead": (
        kaali(**CONTRACT, tricks=["AH 2C 2H 3H", "KH 3S"]),
        "tricks/0", "didn't follow trumps in trick 1, but held 3♠.",
    ),
    "a short stock": (
        duel("", deal=DUEL, stock=STOCK[1:]), "stock", "There are 39 cards for the stock, not 40.",
    ),
    "a stock card that was dealt": (
        duel("", deal=DUEL, stock=["AC", *STOCK[1:]]),
        "stock", "A♣ is repeated (Anna and the stock). The deal lacks 2♠.",
    ),
    "a layout card that was dealt": (
        fishing("", deal=FISH, layout=LAYOUT.replace("AS", "KS")),
        "layout", "The deal can't be right. K♠ is repeated (Anna and the layout).",
    ),
    "a player with no deal": (
        duel("", deal={"Anna": DUEL["Anna"]}), "deal", "There are 0 cards for Ben, not 6.",
    ),
    "a card twice in a trick": (
        pik(tricks=[["7H", "8H", "7H"]]), "tricks/0/2", "7♥ appears twice in trick 1.",
    ),
    "a card in two turns": (fishing("KS QS KS"), "moves", "K♠ appears in turns 1 and 2."),
    "a card in two piles": (
        pik(captured={"Ben": "AS", "Dev": "AS", "Anna": "KS"}),
        "captured/Dev", "A♠ is listed twice, under Ben and Dev.",
    ),
    "a pile with a stray": (
        pik(captured={"Ben": "2S"}), "captured/Ben", "2♠ isn't in the 32-card pack",
    ),
    "another's card": (
        pik(deal=PIK_DEAL, moves=["7H", "JH"]),
        "moves/1", "Ben is recorded as playing J♥, but it was dealt to Cleo.",
    ),
    "another's draw": (
        duel("AC 2H 3D 2S 4S", deal=DUEL, stock=STOCK),
        "moves", "Anna is recorded as playing 2♠, but Ben drew it.",
    ),
    "a card still in the stock": (
        duel("AC 7H", deal=DUEL, stock=STOCK), "moves", "playing 7♥, but it was in the stock.",
    ),
    "no draw left": (
        duel("AC 7H", deal=DUEL), "moves", "Ben is recorded as playing 7♥, but it wasn't dealt",
    ),
    "not the top of the stock": (
        fishing("KS 3D", deal=FISH, stock=FISH_STOCK),
        "moves", "3♦ is recorded as turned from the stock, but its top card was 2♦.",
    ),
    "a short trick before the last": (
        pik(tricks=["7H 8H 9H 10H", "7S", "7D"]),
        "tricks/1", "trick 2: The trick has 1 card, and needs 4.",
    ),
    "a gap in the columns": (
        pik(tricks=[{"Anna": "KD", "Cleo": "9D"}]),
        "tricks/0", "trick 1: The trick has no card for Ben, yet has one for a later player.",
    ),
    "a dealer with cards": (
        six(deal=SIX_DEAL | {"Dev": "2S"}), "deal/Dev", f"Dev is dealt cards{SITS_OUT}",
    ),
    "a dealer who leads": (six(leader="Dev"), "leader", f"trick 1: Dev plays first{SITS_OUT}"),
    "a dealer who plays": (
        six(moves=[by("Ben", "2S"), by("Dev", "3S")]), "moves/1", f"Dev plays 3♠{SITS_OUT}",
    ),
    "a dealer with a pile": (
        six(captured={"Dev": "AS"}), "captured/Dev", f"Dev captures cards{SITS_OUT}",
    ),
    "points that don't add up": (
        pik(points={"Anna": 60}), "points", "The points add up to 60, but a hand has 67.",
    ),
    "more aces than pictures": (
        record("kakeya-toranpu", {"points": {"Anna": 15, "Ben": 1}, "aces": {"Dev": "AS AH"}}),
        "aces", "Ben and Dev have more aces than pictures",
    ),
    "no aces, where any loss counts them": (
        record(
            "kakeya-toranpu", {"points": {"Anna": 15, "Ben": 1}},
            options={"ace_penalties": "any_loss"},
        ),
        "points", "At 15–1 the stones depend on who captured A♠, A♥, A♦ and A♣.",
    ),
    "an assumed pair sits out": (
        record("kakeya-toranpu", {"trump": "S", "points": {"Ben": 16}}, seats=6, start={"hand": 2}),
        "", "so Cleo and Farid are taken to have dealt and sat out.",
    ),
    "the Speculation in a later trick": (
        duel(["AC", "3C", "AS"]), "moves/2", "trick 2: Anna led A♠",
    ),
}
# fmt: on


@pytest.mark.parametrize("cause", CAUSES)
def test_each_cause_has_its_pointer_and_message(cause):
    played, place, says = CAUSES[cause]
    (finding,) = check(played)["findings"]
    assert says in finding["message"]
    assert pointer_in_hand(finding) == place
