"""Ordinary ways to keep a sheet are read without a question, and unclear ones are asked about."""

import pytest

from notation.defaults import Defaults
from notation.logs import writer
from service.usecases import checking, reading
from tests.helpers import asked, check, faults, matches, refused, totals_by_choice, upload

PIK = "Game,Pik Dame\n"
HEADER, ONE, TWO = "Hand,Anna,Ben,Cleo,Dev\n", "1,20,31,-12,28\n", "2,-9,40,25,11\n"
SHEET = PIK + HEADER + ONE + TWO
TOTALS = {"Anna": 11, "Ben": 71, "Cleo": 13, "Dev": 39}
SIDE_BY_SIDE = "Hand,Anna,Cleo,Ben,Dev\n"


@pytest.mark.parametrize(
    "text",
    [
        SHEET.replace("-12", "(12)").replace("-9", "9-"),
        PIK + HEADER + TWO + ONE,
        PIK + "Anna,Ben,Cleo,Dev\n11,71,13,39\n20,31,-12,28\n",
        PIK + HEADER + ",North,East,South,West\n" + ONE + TWO,
        PIK + "Hand,Anna,Ben,Cleo,Dev,,Notes\n1,20,31,-12,28,,\n2,-9,40,25,11,,close\n",
        SHEET + "Σ,11,71,13,39\nRank,4,1,3,2\n\nNext week: 14 March\nBen paid 5\n",
        PIK + HEADER + ONE + "Brought forward,20,31,-12,28\n" + TWO,
        SHEET + "Next meeting 19 March at Anna's\n",
        SHEET.replace("Dev\n", "Dev,Notes\n").replace(",28", ",28,Ben took 31"),
        PIK
        + "Hand,Anna,,Ben,,Cleo,,Dev,\n1,20,20,31,31,-12,-12,28,28\n2,-9,11,40,71,25,13,11,39\n",
        PIK + "Anna,Ben,Cleo,Dev\n11,71,13,39\n",
        PIK + "Anna,11\nBen,71\nCleo,13\nDev,39\n",
        SHEET + "\nBen,71\nDev,39\nCleo,13\nAnna,11\n",
        SHEET + "----,----,----,----,----\n,11,71,13,39\n",
        SHEET + "Total,11,71,13,39\n\nQueens taken,1,0,1,0\n",
        PIK + "Place,Player,Total\n1,Ben,71\n2,Dev,39\n3,Cleo,13\n4,Anna,11\n",
        PIK + "Name,Member no,1,2\nAnna,101,20,-9\nBen,108,31,40\nCleo,115,-12,25\nDev,122,28,11\n",
        PIK + "Name,Wins,Points\nAnna,0,11\nBen,2,71\nCleo,0,13\nDev,0,39\n",
        SHEET + "Total,11,71,13,39\nTable money,£2,£2,£2,£2\n",
        PIK + HEADER + "Member no.,104,87,231,15\n" + ONE + TWO,
        f"{PIK}{HEADER.strip()},,Pos,Name,Points\n{ONE.strip()},,1,Ben,71\n"
        f"{TWO.strip()},,2,Dev,39\n,,,,,,3,Cleo,13\n,,,,,,4,Anna,11\n",
        SHEET + "\nFinal standings\n1,Ben,71\n2,Dev,39\n3,Cleo,13\n4,Anna,11\n",
        SHEET + "Entry fee,5,5,5,5\n",
        PIK + HEADER + ",1,2,3,4\n" + ONE + TWO,
        SHEET + "\nSummary,Anna,Ben,Cleo,Dev\nPage 1,11,71,13,39\nTotal,11,71,13,39\n",
        "Spring cup\n" + SHEET.replace("Hand", "HAND").replace(",", ";"),
    ],
)
def test_these_give_the_same_totals(text):
    verdict = check(text)
    assert (verdict["totals"], faults(verdict)) == (TOTALS, [])


@pytest.mark.parametrize(
    "text",
    [
        SHEET + "Penalty,,-10,,\n",
        SHEET + "Penalty,,10,,\nTotal,11,61,13,39\n",
        SHEET + "Penalty,,-10,,\nTotal,11,61,13,39\n\nPenalty: Ben -10, late\n",
        SHEET + "\nPenalty: Ben -10\n",
        SHEET.replace("Dev\n", "Dev,Penalty,Player\n").replace(",28", ",28,-10,Ben"),
        PIK + "Hand,Pen,Anna,Pen,Ben,Pen,Cleo,Pen,Dev\n1,,20,-10,31,,-12,,28\n2,,-9,,40,,25,,11\n",
        SHEET.replace("Dev\n", "Dev,Penalty,Who\n").replace(",28", ",28,-10,Ben"),
        PIK + "Hand,Anna,Pen,Ben,Pen,Cleo,Pen,Dev,Pen\n1,20,,31,-10,-12,,28\n2,-9,,40,,25,,11\n",
        SHEET + "\nPenalty: Ben -10 for not following suit\n",
        SHEET.replace("Dev\n", "Dev,Notes\n").replace("31,-12,28", "21,-12,28,Penalty Ben -10"),
        SHEET.replace("31,", "21,") + "Penalty: Ben -10\n",
        SHEET + "Total,11,71,13,39\nPenalty,,-10,,\nNet,11,61,13,39\n",
        SHEET + "Total,11,71,13,39\nPenalty: Ben -10\n",
        SHEET + "Total,11,61,13,39\nPenalty: Ben -10\n",
        SHEET + "\nPenalties\nPlayer,Points,Reason\nBen,-10,revoke\n",
        ",Anna,Ben,Cleo,Dev\nTotal,11,71,13,39\nPenalty,,-10,,\n",
        "Player,Total\nAnna,11\nBen,61\nCleo,13\nDev,39\nPenalty: Ben -10\n",
        SHEET.replace("Dev\n", "Dev,Penalty\n").replace(",28", ",28,Ben -10")
        + "Penalties,,-10,,\nTotal,11,61,13,39\n",
        "Player,Anna,Ben,Cleo,Dev\nTotal,11,71,13,39\nPenalty,,-10,,\n",
        "Anna,Ben,Cleo,Dev,Hand\n-,-,-,-,-\n20,31,-12,28,1\n-9,40,25,11,2\n,-10,,,Penalty\n",
        "Player,Total,Penalty\nAnna,11\nBen,71,-10\nCleo,13\nDev,39\n",
        "Player,Score,Penalty,Total\nAnna,11,,11\nBen,71,-10,61\nCleo,13,,13\nDev,39,,39\n",
        "Player,Total\nAnna,11\nBen,71\nCleo,13\nDev,39\nPenalty: Ben -10\n",
        "Players: Anna,Ben,Cleo,Dev\nAdjustment: Ben -10\nTotals: Anna 11, Ben 61, Cleo 13, Dev 39",
        SHEET.replace("Dev\n", "Dev,Penalty\n").replace(",28", ",28,Ben -10"),
        SHEET.replace("Dev\n", "Dev,Notes\n").replace(",28", ",28,Penalty Ben -10"),
        PIK + "Player,1,2,Penalty\nAnna,20,-9\nBen,31,40,-10\nCleo,-12,25\nDev,28,11\n",
        PIK + HEADER + "Brought forward,0,-10,0,0\n" + ONE + TWO,
        "Club night\nIn the hall\nRound,Anna,Ben,Cleo,Dev\n" + ONE + TWO + "Penalty: Ben -10\n",
    ],
)
def test_penalties_and_earlier_totals_count(text):
    verdict = check(text, game="pik-dame")
    assert (verdict["totals"], faults(verdict)) == (TOTALS | {"Ben": 61}, [])
    as_log = writer.write(reading.read(upload(text), Defaults("pik-dame"))[0])
    assert (check(as_log)["totals"], faults(check(as_log))) == (verdict["totals"], [])


@pytest.mark.parametrize(
    ("added", "question"),
    [
        ("Penalty,,10,,", ("sign_unclear", "A5", ["deduction", "adjustment", "ignored"])),
        ("Penalty,,-10,,\nBen -10 for a revoke", ("penalty_repeated", "A6", ["once", "twice"])),
        ("Ben -10 penalty waived", ("text_unclear", "A5", ["ignored", "deduction"])),
        ("Last hand does not count", ("text_unusable", "A5", ["ignored"])),
        ("The last hand counts double", ("text_unusable", "A5", ["ignored"])),
        ("Ben disqualified", ("text_unusable", "A5", ["ignored"])),
        ("Hand 2 was cancelled", ("hand_unclear", "A4", ["hand", "misdeal"])),
        ("第1局作廢", ("hand_unclear", "A3", ["hand", "misdeal"])),
        ("Penalty: Ben -10 (let off)", ("text_unclear", "A5", ["ignored", "deduction"])),
        ("Penalty: Ben -10 if he is late again", ("text_unclear", "A5", ["ignored", "deduction"])),
        ("Ben loses ten points", ("text_unusable", "A5", ["ignored"])),
        ("Penalty: Ben and Cleo -10 each", ("text_unclear", "A5", ["ignored", "adjustment"])),
        ("Emi played for Anna", ("text_unusable", "A5", ["ignored"])),
        (
            "Brought forward,1,2,3,4\n3,67,0,0,0",
            ("row_unclear", "A5", ["subtotal", "start", "ignored"]),
        ),
        ("Ben was late 10", ("text_unclear", "A5", ["ignored", "adjustment", "deduction"])),
        (
            "Extra,5,0,0,0",
            ("row_unclear", "A5", ["ignored", "totals", "adjustment", "deduction", "hand"]),
        ),
    ],
)
def test_figures_that_may_change_the_totals_are_asked_about(added, question):
    assert asked(SHEET + added) == [question]


@pytest.mark.parametrize(
    "text",
    [
        "Teams,Anna & Cleo,Ben & Dev\n" + SIDE_BY_SIDE + "1,5,5,6,0\n",
        "Anna & Cleo vs Ben & Dev\n" + SIDE_BY_SIDE + "1,5,5,6,0\n",
        SIDE_BY_SIDE + "Team,A,A,B,B\n1,5,5,6,0\n",
        "Player,Partner,1\nAnna,Cleo,5\nCleo,Anna,5\nBen,Dev,6\nDev,Ben,0\n",
        SIDE_BY_SIDE + "1,10,10,6,6\n",
        "Team,Player,1\nA,Anna,5\nA,Cleo,5\nB,Ben,6\nB,Dev,0\n",
        *(
            SIDE_BY_SIDE + f"1,{win},{win},{loss},{loss}\n"
            for win, loss in ("10", "✓✗", "○×", "WL", "勝負")
        ),
    ],
)
def test_pairs_are_named_or_shown_by_the_scores(text):
    verdict = check(text, game="etori")
    assert verdict["totals"] == {"Anna": 1, "Ben": 0, "Cleo": 1, "Dev": 0}
    assert "The pairs are Anna & Cleo, Ben & Dev." in verdict["ruling"]


def test_pairs_that_nothing_shows_are_asked_about():
    ((code, _, _),) = asked(SIDE_BY_SIDE + "1,5,5,6,0\n", game="etori")
    assert code == "pairs_unclear"


def test_a_second_partner_has_a_column_of_their_own():
    text = "Game,Kaali Teeri\nPlayers,A,B,C,D,E\nHand,Bidder,Bid,Partner,2nd partner,Made\n"
    assert [*check(text + "1,A,160,C,E,✓\n")["totals"].values()] == [160, 0, 160, 0, 160]


def test_whoever_sits_out_may_have_a_zero():
    verdict = check(PIK + "Hand,Anna,Ben,Cleo,Dev,Emi\n1,20,31,-12,28,0\n2,0,40,25,11,-9\n")
    assert ([*verdict["totals"].values()], faults(verdict)) == ([20, 71, 13, 39, -9], [])


def test_tables_side_by_side_are_two_matches():
    text = PIK + "Hand,Anna,Ben,Cleo,Dev,,Hand,E,F,G,H\n1,20,31,-12,28,,1,67,0,0,0\n"
    assert [[*verdict["totals"].values()] for verdict in matches(text)] == [
        [20, 31, -12, 28],
        [67, 0, 0, 0],
    ]


def test_a_tally_of_scores_under_card_points_is_redundant():
    verdict = check("Game,Chinese Ten\nHand,Anna,Ben\n1,100,110\n2,125,85\n\nAnna,15\nBen,-15\n")
    assert verdict["totals"] == {"Anna": 15, "Ben": -15}


@pytest.mark.parametrize("last", ["30,-30", "0,0"])
def test_chinese_tens_running_totals_are_asked_about(last):
    text = f"Game,Chinese Ten\nHand,Anna,Ben\n1,10,-10\n2,{last}\n"
    assert asked(text) == [("figures_unclear", "B3", ["scores", "totals"])]
    assert ",".join(map(str, check(text, choose="totals")["totals"].values())) == last


@pytest.mark.parametrize(
    ("names", "remark", "totals"),
    [
        ("小美,阿諾,大平", "大平犯規扣10分", [20, 0, -30]),
        ("田中,山田,鈴木", "※鈴木は反則で10点減点", [20, 0, -30]),
        ("田中一郎,山田花子,鈴木次郎", "鈴木反則10", [20, 0, -30]),
        ("Anna Roth,Ben Katz,Cleo Lim", "Cleo's lateness costs 10", [20, 0, -30]),
    ],
)
def test_a_name_is_found_in_a_remark_without_spaces_or_by_its_first_part(names, remark, totals):
    verdict = check(f"Game,Chinese Ten\nHand,{names}\n1,100,80,60\n{remark}\n", choose="deduction")
    assert [*verdict["totals"].values()] == totals


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (PIK + "Hand,Anna,Ben,Cleo,Dev,Notes\n1,,20,31,-12,28\n2,,67,0,0,0\n", "column_unclear"),
        (PIK + "Hand,Dealer,Anna,Ben,Cleo,Dev\n" + ONE + TWO, "column_unclear"),
        (SHEET.replace("Dev\n", "Dev,Notes\n").replace(",28", ",28,void"), "hand_unclear"),
        (SHEET.replace("Dev\n", "Dev,Notiz\n").replace(",28", ",28,gestrichen"), "hand_unclear"),
        (PIK + "Hand,A,B,C,D,Multiplier\n1,67,0,0,0,1\n2,0,67,0,0,2\n", "column_unclear"),
        (PIK + HEADER + "Brought forward,1,000,850,910,900\n" + ONE, "figure_misplaced"),
        (PIK + "Hand,Dealer,Anna,Ben,Cleo,Dev\n1,Dev,67\nPenalty,0,-10,0,0\n", "figure_misplaced"),
        (
            "Game,Kaali Teeri\nHand,A,B,C,D,Notes\n1,150,0,0,150\n2,,0,180,0,180\n3,0,0,150,150\n",
            "figure_misplaced",
        ),
        (
            PIK + "Hand,A,B,C,D,Penalty\n1,67,0,0,0,B -5\n2,67,0,0,0,B -5\nPenalty,,-10\n",
            "penalty_repeated",
        ),
        (SHEET + "Penalty: Ben -10\nThe penalty was withdrawn\n", "text_unclear"),
        (SHEET + "Penalty: Ben -5\nPenalty: Ben -5\nPenalties,,-10,,-20\n", "penalty_repeated"),
        (
            "Game,Kaali Teeri\nHand,A,B,C,D,E,Notes\n1,160,0,160,0,160\n2,150,,150,0,150,0\n"
            "3,0,175,175,0,0,close\n4,0,0,0,180,180,late\n",
            "figure_misplaced",
        ),
        (SHEET.replace("Dev\n", "Dev,Notes\n").replace(",28", ",28,x2"), "text_unusable"),
        (
            "Game,Chinese Ten\nHand,A,B,,Hand,A,B\n1,110,100,,1,5,-5\n2,90,120,,2,-15,15\n"
            ",,,,Total,-10,10\n",
            "table_repeated",
        ),
        (
            "Game,Chinese Ten\nHand,A,B,,Hand,A,B\n1,110,100,,1,5,-5\n2,90,120,,2,-15,15\n"
            "3,105,105,,3,0,9\n,,,,Total,-10,19\n",
            "table_repeated",
        ),
        ("Game,Etori\n,A & C,1\n,B & D,0\n2,A & C,1\n3,A & C,1\n4,A & C,0\n", "no_header"),
        (
            SHEET.replace("Dev\n", "Dev,Penalty,Winner\n").replace("28", "28,-10,Ben"),
            "column_unclear",
        ),
        (SHEET + ",Penalty,,-10,,\n", "not_a_number"),
        (SHEET + "老陳罰十分\n", "text_unusable"),
        ("Game,Etori\nHand,A & C,B & D\n1,1,0\n2,0,l\n3,1,0\n", "not_a_number"),
        (PIK + "Penalty Ben,10\nPenalty Anna,5\n", "no_header"),
        ("Game,Etori\nAnna & Cleo,Ben & Dev\n5,3\n", "row_unclear"),
        ("Game,Chinese Ten\nHand,Anna,Ben\n1,160,120\n2,130,150\n3,170,110\n", "figures_unclear"),
        (PIK + HEADER + ONE + "2,6l,0,0,0\n", "not_a_number"),
        ("Game,Etori\nHand,Anna & Cleo,Ben & Dev\n1,x,\n2,,x\n", "not_a_number"),
        ("Game,Kakeya Toranpu\nPlayers,A,B,C,D\nHand,Trump,Winner\n1,H,A & C\n", "column_unclear"),
    ],
)
def test_these_get_no_verdict_as_any_would_be_a_guess(text, code):
    assert refused(text).faults[0].code == code


def test_a_pairs_penalty_counts_once():
    text = f"Game,Etori\n{HEADER}1,1,0,1,0\n2,0,1,0,1\n3,1,0,1,0\n"
    under_both = check(text + "Penalty,-1,,-1,")
    in_words = check(text + "Penalty: Anna & Cleo -1", choose="adjustment")
    assert [*under_both["totals"].values()] == [*in_words["totals"].values()] == [1, 1, 1, 1]


def test_a_zero_is_sitting_out_if_the_row_fits_only_so():
    verdict = check("Game,Chinese Ten\n" + HEADER + "1,100,80,60,0\n")
    assert verdict["totals"] == {"Anna": 20, "Ben": 0, "Cleo": -20, "Dev": 0}


ONLY_TOTALS = [
    PIK + "Hands played,{hands}\nPlayer,Total\nAnna,11\nBen,71\nCleo,13\nDev,39\n",
    PIK + "Options,hands {hands}\n,Anna,Ben,Cleo,Dev\nTotal,11,71,13,39\n",
    "Game: Pik Dame\nPlayers: Anna, Ben, Cleo, Dev\nHands played: {hands}\n"
    "Totals: Anna 11, Ben 71, Cleo 13, Dev 39\n",
    '{"game": "pik-dame", "players": ["Anna", "Ben", "Cleo", "Dev"], "hands_played": {hands},'
    '"totals": {"Anna": 11, "Ben": 71, "Cleo": 13, "Dev": 39}}',
]


@pytest.mark.parametrize("text", ONLY_TOTALS)
def test_totals_alone_count_and_are_checked_against_the_number_of_hands(text):
    right, wrong = (check(text.replace("{hands}", hands)) for hands in "23")
    assert (right["totals"], right["winners"], right["valid"]) == (TOTALS, ["Ben"], True)
    (finding,) = wrong["findings"]
    assert (wrong["totals"], finding["code"]) == (TOTALS, "totals_impossible")
    assert (finding["params"]["sum"], finding["params"]["total"]) == (134, 201)


@pytest.mark.parametrize(
    "text",
    [
        "Hand,Pair,Score\n1,A & C,1\n1,B & D,0\n2,A & C,0\n2,B & D,1\n3,A & C,1\n3,B & D,0\n",
        "Players,A,B,C,D\nHand,Winner\n1,A & C\n2,B & D\n3,tie\n4,C\n",
        "Hand,A & C,B & D\n1,1,\n2,,1\n3,1,\n",
        "Hand,A & C,B & D\n1,10,6\n2,15,17\n3,27,21\n",  # running totals of pictures
    ],
)
def test_ways_to_record_who_won_in_etori(text):
    verdict = check(text, game="etori")
    assert (verdict["totals"], faults(verdict)) == ({"A": 2, "B": 1, "C": 2, "D": 1}, [])


@pytest.mark.parametrize("total", ["", "Total,250,270,200\n"])
def test_running_totals_may_be_of_card_points(total):
    text = f"Game,Chinese Ten\nHand,A,B,C\n1,100,90,50\n2,200,170,110\n3,250,270,200\n{total}"
    verdict = check(text)
    assert (verdict["totals"], faults(verdict)) == ({"A": 10, "B": 30, "C": -40}, [])


def test_unnumbered_scores_that_could_be_running_totals_from_the_bottom_are_asked_about():
    text = "Game,Chinese Ten\nA,B,C,D\n30,-29,-4,3\n55,-13,-68,26\n35,-63,-27,55\n20,-2,-14,-4\n"
    assert totals_by_choice(text) == {
        "scores": [140, -107, -113, 80],
        "totals": [20, -2, -14, -4],
        "newest_totals": [30, -29, -4, 3],
    }


def test_a_hand_that_a_remark_voids_can_be_left_out():
    contracts = "Players,A,B,C,D\nHand,Bidder,Bid,Partners,Made\n1,A,150,B,yes\n2,C,160,D,yes\n"
    voided = SHEET + "3,67,0,0,0\nHands 1 and 3 were cancelled\n"
    answers = [question.answer(question.choices[1]) for question in refused(voided).questions]
    verdict = checking.check(upload(voided), Defaults(answers=tuple(answers)))
    assert [*verdict["totals"].values()] == [-9, 40, 25, 11]
    assert totals_by_choice(f"Game,Kaali Teeri\n{contracts}Hand 1 void\n") == {
        "hand": [150, 150, 160, 160],
        "ignored": [0, 0, 160, 160],
    }


@pytest.mark.parametrize(
    "headings", ["Partner 1,Partner 2,Made?", "Partners,,Made", "パートナー1,パートナー2,Made"]
)
def test_headings_of_two_columns_of_partners(headings):
    text = f"Players,A,B,C,D,E,F\nHand,Bidder,Bid,{headings}\n1,A,150,C,E,yes\n"
    assert [*check(text, game="kaali-teeri")["totals"].values()] == [150, 0, 150, 0, 150, 0]


def test_a_penalty_under_the_left_table_may_be_about_the_right_one():
    text = PIK + "Hand,A,B,C,D,,Hand,E,F,G,H\n1,67,0,0,0,,1,0,67,0,0\n\nPenalty: F -10\n"
    assert [[*match["totals"].values()] for match in matches(text)] == [
        [67, 0, 0, 0],
        [0, 57, 0, 0],
    ]


def test_a_total_of_all_the_matches_is_not_a_claim_about_the_last():
    rows = f"2026-03-05,{ONE}2026-03-05,{TWO}2026-03-12,{ONE},Total,31,102,1,67\n"
    assert [*map(faults, matches(f"{PIK}Date,{HEADER}{rows}"))] == [[], []]


@pytest.mark.parametrize(
    ("note", "cells"),
    [
        ("void", ["A5"]),
        ("previous hand void", ["A4"]),
        ("hands 1-2 void", ["A3", "A4"]),
        ("void from hand 2 onwards", ["A4", "A5"]),
    ],
)
def test_a_note_may_void_other_hands_than_its_own(note, cells):
    text = SHEET.replace("Dev\n", "Dev,Notes\n") + f"3,67,0,0,0,{note}\n"
    assert [cell for _, cell, _ in asked(text)] == cells


def test_totals_are_not_judged_as_if_they_were_a_hand():
    rows = "A,480,,480\nB,505,-50,455\nC,335,,335\nD,500,,500\nE,340,,340\n"
    verdict = check(f"Player,Score,Penalty,Total\n{rows}", game="kaali-teeri")
    assert [*verdict["totals"].values()] == [480, 455, 335, 500, 340]


def test_totals_that_differ_by_one_are_not_the_header_of_a_ranking():
    text = "Game,Two-Ten-Jack\nHand,A,B\n1,-2,7\n2,5,0\n3,5,0\n,8,7\nRank,1,2\n"
    assert check(text)["totals"] == {"A": 8, "B": 7}


def test_only_the_repeated_one_of_two_penalties_is_asked_about():
    text = SHEET + "Penalty,-5,-10,,\nPenalty: Ben -10\nPenalty: Cleo -3\n"
    assert totals_by_choice(text) == {"once": [6, 61, 10, 39], "twice": [6, 51, 10, 39]}
