"""The working that a verdict shows: its ruling, each score's lines, and the replay's steps."""

import pytest

from referee.games import GAMES
from tests.helpers import check, record
from tests.referee.records import DUEL, FISH, PIK_DEAL, STOCK, fishing, kaali, pik

WON = {"points": {"Anna": 67}}
MISCOUNTED = {"points": {"Anna": 60}}
PAIRS = "The pairs are Anna & Cleo, Ben & Dev."
ETORI_WON = {"points": {"Anna": 9, "Ben": 7}}


def example(game):
    return record(game, GAMES[game].example)


def lines(played):
    breakdown = check(played)["hands"][0]["breakdown"]
    return [(line["player"], line["points"], line["message"]) for line in breakdown]


def steps(played):
    return check(played, "replay")["hands"][0]["replay"]["steps"]


@pytest.mark.parametrize(
    ("played", "ruling"),
    [
        (record("pik-dame", WON), "The results add up. Anna wins with 67."),
        (
            record("etori", ETORI_WON, options={"target": 1}),
            f"The results add up. {PAIRS} Anna and Cleo win with 1.",
        ),
        (
            record("etori", ETORI_WON),
            f"The results add up. {PAIRS} The match isn't over, and Anna and Cleo lead with 1.",
        ),
        (
            record("etori", {"points": {"Anna": 8, "Ben": 8}}),
            f"The results add up. {PAIRS} The match isn't over.",
        ),
        (
            record("pik-dame", WON, {"moves": "7H"}),
            "The recorded cards prove no illegal play. Hand 2 is still being played, and Anna "
            "leads with 67.",
        ),
        (
            record(
                "pik-dame",
                {"dealer": "Dev", **WON, "claimed": {"Anna": 66, "Ben": 1}},
                {"dealer": "Dev", **MISCOUNTED},
                {"dealer": "Anna", "leader": "Dev", **WON},
            ),
            "Found 1 illegal play, 1 broken rule, 1 contradiction and 2 wrong scores. "
            "Hand 2 can't be scored, so there is no winner yet.",
        ),
        (kaali(bids=[255]), "Found 1 broken rule. Anna wins with 255."),
        (
            record("pik-dame", *[MISCOUNTED] * 5),
            "Found 5 contradictions. Hands 1, 2, 3, 4 and 5 can't be scored, so there is no "
            "winner yet.",
        ),
        (
            record("pik-dame", *[MISCOUNTED] * 6),
            "Found 6 contradictions. 6 hands can't be scored, so there is no winner yet.",
        ),
        (
            record("pik-dame", MISCOUNTED, WON, options={"hands": 1}),
            "Found 2 contradictions. Hand 1 can't be scored, so there is no winner yet.",
        ),
    ],
)
def test_ruling(played, ruling):
    verdict = check(played)
    unchecked = [entry["message"] for entry in verdict["unchecked"]]
    assert verdict["ruling"] == " ".join([ruling, *unchecked])


def test_the_breakdown_of_a_count_and_of_an_award():
    assert lines(pik(**WON))[:2] == [("Anna", 67, "Anna counted 67."), ("Ben", 0, "Ben counted 0.")]
    assert lines(pik(awarded={"Ben": 5}))[:2] == [
        ("Anna", 0, "Anna is awarded 0 by decision."),
        ("Ben", 5, "Ben is awarded 5 by decision."),
    ]


def test_piles_list_only_the_cards_that_score():
    piles = {"Anna": "2H 10H JH 7H", "Ben": "2C 10C JC 2S 10S JS AS 6D"}
    anna, ben = check(record("two-ten-jack", {"captured": piles}))["hands"][0]["breakdown"]
    assert (anna["points"], anna["cards"]) == (15, ["2H", "10H", "JH"])
    assert (anna["message"], ben["points"]) == ("Anna captured 2♥ (5), 10♥ (5), J♥ (5).", -10)


def test_the_queen_has_her_own_line_after_her_players_captures():
    shown = lines(example("pik-dame"))
    assert [player for player, *_ in shown] == ["Anna", "Anna", "Ben", "Cleo", "Dev"]
    assert shown[1][1:] == (
        -50,
        "Q♠ (-50) went back to Anna in trick 2, as A♠ was played after her.",
    )


def test_chinese_ten_takes_off_the_par():
    played = record("chinese-ten", {"points": {"Anna": 140, "Ben": 100}}, seats=3)
    assert lines(played)[:2] == [
        ("Anna", 140, "Anna counted 140."),
        ("Anna", -80, "Less the par of 80, an equal share of the pack's 240."),
    ]


def test_the_breakdown_of_etori_counts_each_pairs_pictures():
    assert lines(record("etori", ETORI_WON)) == [
        *(
            (p, 1, "Anna and Cleo captured 9 of the 16 pictures, and score 1.")
            for p in ("Anna", "Cleo")
        ),
        *(
            (p, 0, "Ben and Dev captured 7 of the 16 pictures, and it takes 9 to score.")
            for p in ("Ben", "Dev")
        ),
    ]


def test_a_pairs_lines_both_show_the_pictures_of_both():
    piles = {"Anna": "AS KS QS JS 2S", "Cleo": "AH KH QH JH", "Dev": "AD KD QD JD AC KC QC JC"}
    anna, cleo, *_ = check(record("etori", {"captured": piles}))["hands"][0]["breakdown"]
    assert anna["cards"] == cleo["cards"] == ["JS", "QS", "KS", "AS", "JH", "QH", "KH", "AH"]


@pytest.mark.parametrize(
    ("pictures", "aces", "paid", "says"),
    [
        (5, "", 1, "5 of the 16 pictures. They pay 1 stone."),
        (4, "", 2, "4 of the 16 pictures. They pay 2 stones."),
        (0, "", 3, "0 of the 16 pictures. They pay 3 stones, all they have of the 4 due."),
        (8, "AC AH", 1, "8 of the 16 pictures with the Rensho, A♣. They pay 1 stone."),
        (8, "AC AS", 2, "with the Rensho and the ace of trumps. They pay 2 stones."),
        (8, "AC AS AH AD", 3, "with all four aces. They pay 3 stones, all they have of the 4 due."),
    ],
)
def test_the_breakdown_of_kakeya_explains_the_stones_paid(pictures, aces, paid, says):
    others = [ace for ace in ("AS", "AH", "AD", "AC") if ace not in aces]
    hand = {
        "points": {"Anna": 16 - pictures, "Ben": pictures},
        "aces": {"Anna": others, "Dev": aces},
    }
    anna, _, ben, _ = lines(record("kakeya-toranpu", hand, options={"stones": 3}))
    assert (anna[:2], ben[:2]) == (("Anna", paid), ("Ben", -paid))
    assert anna[2].startswith(f"Anna and Cleo captured {16 - pictures} of the 16 pictures, and win")
    assert f"win {paid} stone" in anna[2]
    assert ben[2].startswith("Ben and Dev captured")
    assert ben[2].endswith(says)


def test_the_breakdown_of_a_bid_made_and_of_a_bid_failed():
    side = {"bidder": "Ben", "bid": 160, "partners": ["Anna"]}
    assert lines(kaali(**side))[1:3] == [
        ("Ben", 160, "Ben's side made the bid of 160."),
        ("Cleo", 0, "Ben's side made the bid of 160."),
    ]
    failed = record("kaali-teeri", {**side, "points": {"Ben": 155, "Dev": 95}})
    says = "Ben's side captured 155, and failed the bid of 160."
    assert lines(failed)[2] == ("Cleo", 160, says)


def test_a_bids_lines_show_each_players_counting_cards():
    breakdown = check(example("kaali-teeri"))["hands"][0]["breakdown"]
    shown = [card for line in breakdown for card in line["cards"]]
    counting = [rank + suit for rank in ("5", "10", "J", "Q", "K", "A") for suit in "SHDC"]
    assert sorted(shown) == sorted([*counting, "3S"])


def step_texts(played):
    return [(step["round"], step.get("move"), step["text"]) for step in steps(played)]


def test_the_steps_of_a_trick_that_sends_the_queen_back():
    assert step_texts(pik(deal=PIK_DEAL, moves="QS AS 9S JS 9H")) == [
        (1, 1, "Anna leads Q♠."),
        (1, 2, "Ben plays A♠."),
        (1, 3, "Cleo plays 9♠."),
        (1, 4, "Dev plays J♠."),
        (1, None, "A♠ sends Q♠ back to Anna."),
        (1, None, "Ben wins the trick."),
        (2, 5, "Ben leads 9♥."),
    ]


def test_the_steps_of_a_draw():
    known = {"dealer": "Ben", "deal": DUEL, "stock": STOCK, "moves": "AC 2H"}
    assert step_texts(record("two-ten-jack", known))[3:] == [
        (1, None, "Ben draws 2♠."),
        (1, None, "Anna draws 4♠."),
    ]
    hidden = steps(record("two-ten-jack", {"dealer": "Ben", "moves": "AS=trump 2H"}))
    assert (hidden[0]["text"], hidden[0].get("legal")) == ("Anna leads A♠ as a trump.", None)
    assert (hidden[3]["text"], hidden[3]["cards"]) == ("Anna draws a card.", [])


def test_the_steps_of_fishing():
    assert step_texts(fishing("KS 6Dx4C 2H", deal=FISH)) == [
        (1, 1, "Anna plays K♠."),
        (1, 2, "Anna turns 6♦ from the stock."),
        (1, None, "Anna's 6♦ takes 4♣."),
        (2, 3, "Ben plays 2♥."),
    ]
    taken, _ = steps(fishing("2S", layout="KS KH KD KC"))
    assert (taken["round"], taken["text"]) == (
        0,
        "Ben takes K♠, K♥, K♦ and K♣, the dealer's share.",
    )
    assert taken["cards"] == ["KS", "KH", "KD", "KC"]


@pytest.mark.parametrize(
    "played",
    [pik(deal=PIK_DEAL, moves="7H 7H"), fishing("KS KS", deal=FISH)],
    ids=["trick", "turn"],
)
def test_a_record_that_contradicts_itself_shows_nothing_as_legal(played):
    assert [step.get("legal") for step in steps(played)] == [None]
