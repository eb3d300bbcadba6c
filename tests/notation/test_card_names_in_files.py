"""Where a file's words are a card's name, and where they only look like one."""

import pytest

from tests.helpers import by_first_choices, check

TRICKS = "1. Pik Dame Herz 7 Pik 7 Pik 8\n2. Anna: Pik König Pik As Pik 9 Pik 10\n"
TOP = "Game: Pik Dame\nPlayers: Anna, Ben, Cleo, Dev\n"


def findings(text):
    return [finding["code"] for finding in check(text)["findings"]]


@pytest.mark.parametrize("cards", ["Kreuz 3, Karo 3", "梅花3、方塊3"])
def test_an_option_with_several_cards(cards):
    log = "Game: Kaali Teeri\nPlayers: A, B, C, D, E\nOptions: removed {}\n"
    assert check(log.format(cards)) == check(log.format("3C 3D"))


@pytest.mark.parametrize(("card", "is_waived"), [("Herz 7", True), ("紅心9", False)])
def test_a_waiver_is_for_its_card_alone(card, is_waived):
    log = f"{TOP}Hand 1\nDealer: Dev\n{TRICKS}Waived: Ben, {card}, stuck\n"
    assert ("finding_waived" in findings(log)) == is_waived


def test_a_log_with_no_hand_line_is_not_taken_for_a_sheet():
    assert findings(TOP + TRICKS) == findings(f"{TOP}Hand 1\n{TRICKS}")


@pytest.mark.parametrize("cell", ["Karo 10", "Pik Dame", "スペードのQ"])
def test_a_score_sheet_has_no_cards_by_name(cell):
    sheet = f"Game,Pik Dame\nHand,Karo,Herz,梅花,Pik,Best\n1,20,31,-12,28,{cell}\nThanks,Pikdame\n"
    assert by_first_choices(sheet)["players"] == ["Karo", "Herz", "梅花", "Pik"]


def test_a_table_called_after_a_card():
    rows = "Herz 7,1,20,31,-12,28\nHerz 7,2,-9,40,25,11\nKaro 3,1,20,31,-12,28\n"
    verdict = check(f"Game,Pik Dame\nTable,Hand,A,B,C,D\n{rows}", match=2)
    assert verdict["meta"] == {"table": "Karo 3"}


def test_a_play_sheet_with_a_player_called_day():
    sheet = "Game,Etori\nHand,Trick,Leader,Anna,Day,Cleo,Dev\n1,1,Cleo,Pik 4,Pik 9,Pik K,Pik 2\n"
    assert check(sheet + ",2,,Herz 5,Herz B,Herz 3,Herz D\n")["players"][1] == "Day"
