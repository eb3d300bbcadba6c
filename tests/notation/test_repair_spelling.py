"""A repair changes its own card in the file's text, in the spelling around it, and nothing else."""

import pytest

from notation.defaults import Defaults
from notation.repairing import respelling
from schemas import spelling
from service.usecases.repairing import Repairer
from tests.helpers import upload, workbook

SUITS = dict(zip("WXYZ", "SHDC", strict=True))
DEAL = {name: " ".join(rank + suit for rank in "789TJQKA") for name, suit in SUITS.items()}
TOP = "# Friday\r\nGame: Pik Dame\r\nPlayers: W, X, Y, Z\r\nDealer: Z\r\n" + "".join(
    f"Deal {name}: {cards}\r\n" for name, cards in DEAL.items()
)


def apply_repair(content, match=None):
    sent = upload(content)._replace(match=match)
    return Repairer(sent, Defaults()).apply(1, "mistyped-3-2D-7D")


@pytest.mark.parametrize(
    "line",
    [
        "1.7S 7H {}  # not the 2D",
        "1)7S,7H,{}",
        "Trick 1:7S 7H Y:{}",
        "1. [W:7S, X:7H, Y:{}]",
        "Moves:7S 7H\r\nMoves:{}",
    ],
)
def test_only_the_card_changes(line):
    assert apply_repair(TOP + line.format("2D")) == TOP + line.format("7D")


@pytest.mark.parametrize(
    ("written", "new", "respelt"),
    [
        ("KH", "10D", "10D"),
        ("kh", "QS", "qs"),
        ("HK", "9C", "C9"),
        ("TH", "10S", "TS"),
        ("D2", "KH", "HK"),
        ("K♥", "QS", "Q♠"),
        ("♡k", "QS", "♤q"),
        ("♥️K", "7C", "♣️7"),
        ("♥D", "JS", "♠B"),
        ("ＫＨ", "10S", "１０Ｓ"),
        ("🂭", "KS", "🂮"),
    ],
)
def test_the_new_card_is_spelt_as_the_old_was(written, new, respelt):
    text = respelling.replace_card(f"{written}x3S", spelling.card(written), spelling.card(new), [])
    assert text == f"{respelt}x3S"


@pytest.mark.parametrize(
    ("line", "new", "respelt"),
    [("Kd 8s", "QD", "Qd"), ("k♦ 8♠", "QD", "q♦"), ("♦B ♠8", "QD", "♦D"), ("TD 8S", "10H", "TH")],
)
def test_the_cards_around_it_settle_what_the_old_spelling_leaves_open(line, new, respelt):
    around = line.split()
    assert (
        respelling.replace_card(around[1], spelling.card("8S"), spelling.card(new), around)
        == respelt
    )


def sheet(notes, table=""):
    deal = ",".join(DEAL.values())
    return f"{table},{notes},1,1,Z,7S,7H,2D\n,,1,Deal,,{deal}\n"


HEADER = "Game,Pik Dame\nTable,Notes,Hand,Trick,Dealer,W,X,Y,Z\n"


def test_a_row_of_several_lines_with_the_card_in_its_note():
    text = HEADER + sheet('"the 2D?\nAsk"')
    assert apply_repair(text) == text.replace("7H,2D", "7H,7D")


def test_only_the_chosen_match_is_repaired():
    first, second = sheet("", "1"), sheet("", "2")
    repaired = apply_repair(HEADER + first + second, match=2)
    assert repaired == HEADER + first + second.replace("2D", "7D")


def test_a_workbook_comes_back_as_csv():
    rows = [line.split(",") for line in (HEADER + sheet("")).splitlines()]
    assert (
        apply_repair(workbook([["Note", "two\nlines"], *rows])).splitlines()[3]
        == ",,1,1,Z,7S,7H,7D"
    )


def test_a_note_that_has_the_card_is_left_alone():
    text = HEADER + sheet("2D 2D 2D 2D")
    assert apply_repair(text) == text.replace("7H,2D", "7H,7D")
