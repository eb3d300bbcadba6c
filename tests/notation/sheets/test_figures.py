"""Card points, scores or running totals, and Kaali Teeri's contract beside them."""

import pytest

from tests.helpers import (
    asked,
    cells_and_params,
    check,
    errors,
    faults,
    notices,
    scores,
)

RUNNING = "Game,Pik Dame\nHand,A,B,C,D\n1,20,31,-12,28\n2,11,71,13,39\n"
FISHING = "Game,Chinese Ten\nHand,A,B\n1,10,-10\n2,30,-30\n"
CONTRACT = "Game,Kaali Teeri\nHand,Bidder,Bid,Partners,"


def totals(content, **kwargs):
    return list(check(content, **kwargs)["totals"].values())


def test_running_totals_are_taken_without_a_question_if_only_they_fit():
    assert totals(RUNNING) == [11, 71, 13, 39]
    verdict = check(RUNNING + "3,41,51,40,69\n")
    assert cells_and_params(verdict, "figures_assumed") == [("B3", "totals", 3, 3, False)]
    assert (scores(verdict, 2), verdict["valid"]) == ([30, -20, 27, 30], True)


def test_an_impossible_step_in_running_totals_counts_as_written():
    verdict = check(RUNNING + "3,41,51,40,69\n4,41,51,40,137\n")
    assert [(f["code"], f["hand"], f["cell"]) for f in verdict["findings"][1:]] == [
        ("score_impossible", 4, "B6")
    ]
    assert verdict["totals"]["D"] == 137


@pytest.mark.parametrize(
    ("rows", "final"),
    [
        ("Adjustment,,-10 late\n3,41,41,40,69", [41, 41, 40, 69]),
        ("3,41,41,40,69,B -10", [41, 41, 40, 69]),
        ("3,78,,-,", [78, 71, 13, 39]),
        ("3,misdeal\n3,78,71,13,39\n4,78,71,13,39\n5,78,71,13,39", [78, 71, 13, 39]),
    ],
)
def test_running_totals_with_adjustments_blanks_and_rows_carried_down(rows, final):
    verdict = check(RUNNING.replace(",D\n", ",D,Adjustment\n") + rows)
    assert (faults(verdict), list(verdict["totals"].values())) == ([], final)
    assert cells_and_params(verdict, "figures_assumed") == [("B3", "totals", 3, 3, False)]


def test_running_totals_go_on_from_those_brought_forward():
    text = "Game,Two-Ten-Jack\nHand,A,B\nStart,10,5\n4,13,7\n5,12,13\n"
    assert (faults(check(text)), totals(text)) == ([], [12, 13])


@pytest.mark.parametrize("rows", ["6,4\n8,2\n7,3", "1,-1\n3,-3\n2,-2"])
def test_stones_may_be_counted_whole_or_as_gains(rows):
    assert totals(f"Figures,totals\nA & C,B & D\n{rows}", game="kakeya-toranpu") == [7, 3, 7, 3]


def test_where_running_totals_fit_as_well_as_scores_cardref_asks():
    assert asked(FISHING) == [("figures_unclear", "B3", ["scores", "totals"])]
    assert [totals(FISHING, choose=kind) for kind in ("scores", "totals")] == [[40, -40], [30, -30]]
    assert totals(FISHING.replace("30,-30", "-100,100")) == [-90, 90]


def test_a_slip_in_running_totals_does_not_make_them_scores():
    text = FISHING + "3,25,-20\n4,35,-35\n5,40,-40\n"
    assert asked(text) == [("figures_unclear", "B3", ["scores", "totals"])]


@pytest.mark.parametrize(
    ("text", "given"),
    [
        ("Figures,totals\n" + FISHING, None),
        (FISHING.replace("\nHand", ",Figures,Running totals,Date,3 May\nHand"), None),
        (FISHING, "totals"),
        ("Figures: totals\n" + FISHING, "scores"),
    ],
)
def test_the_sheet_or_else_the_request_says_what_the_figures_are(text, given):
    verdict = check(text, figures=given)
    assert (verdict["findings"], verdict["totals"]) == ([], {"A": 30, "B": -30})


def test_the_word_figures_may_start_a_title_but_lower_down_needs_a_valid_value():
    assert totals("Figures,for May\n" + FISHING, choose="scores") == [40, -40]
    assert errors(FISHING.replace("\nHand", "\nFigures,totls\nHand")) == [("unknown_choice", "B2")]


def test_figures_that_fit_no_reading_are_taken_as_card_points():
    verdict = check("Game,Etori\nHand,A,B,C,D\n1,5,5,5,5\n")
    assert [f["code"] for f in verdict["findings"]] == ["figures_doubted", "points_total"]


def test_one_slip_among_card_points_raises_no_doubt():
    verdict = check("Game,Etori\nHand,A,B,C,D\n1,5,5,3,3\n2,5,5,5,5\n", choose="1")
    assert [f["code"] for f in verdict["findings"]] == ["points_total"]


def test_rows_of_noughts_dont_outvote_card_points():
    verdict = check(
        CONTRACT + "A,B,C,D\n1,A,150,B,100,60,90,0\n2,B,150,C,0,0,0,0\n3,C,150,A,0,0,0,0"
    )
    assert (scores(verdict), notices(verdict)) == ([150, 150, 0, 0], [])


def test_a_tie_goes_to_card_points_only_if_they_have_a_contract():
    assert notices(check(CONTRACT + "A,B,C,D\n1,A,250,,250,0,0,0\n")) == []
    assert notices(check("A,B,C,D\n250,0,0,0\n", game="kaali-teeri")) == ["figures_assumed"]


def test_scores_with_no_contract_count_even_if_none_is_possible():
    verdict = check("A,B,C,D\n200,180,0,0\n0,0,170,190\n", game="kaali-teeri")
    assert notices(verdict) == ["figures_assumed", "house_rule_likely"]
    assert list(verdict["totals"].values()) == [200, 180, 170, 190]


def test_scores_are_checked_against_the_contract_beside_them():
    verdict = check(CONTRACT + "Made,A,B,C,D\n1,A,180,B,no,180,180,0,0\n")
    assert (faults(verdict), scores(verdict)) == ([("score_impossible", None)], [180, 180, 0, 0])


@pytest.mark.parametrize(
    "rest",
    [
        "Points\n1,A,180,B,195",
        "Points,Made\n1,A,180,B,195,yes",
        "Points,A,B,C,D\n1,A,180,B,195,180,180,0,0",
        "Points,A,B,C,D\n1,A,180,B,195,100,95,55,0",
        "Made,A,B,C,D\n1,A,180,B,yes,100,95,55,0",
        "Made\n1,,A 180,B,yes",
        "Made\n1,A (180),,B,yes",
        'Made,Bids\n1,,,B,yes,"C 150, d: pass; A:180"',
    ],
)
def test_a_result_may_be_written_more_ways_than_one(rest):
    verdict = check(CONTRACT + rest, players="A, B, C, D")
    assert (faults(verdict), scores(verdict)) == ([], [180, 180, 0, 0])


@pytest.mark.parametrize("rest", ["Made,Points\n1,A,180,B,no,195", "Made,A,C\n1,A,180,B,no,195,55"])
def test_made_must_agree_with_the_points(rest):
    assert errors(CONTRACT + rest, players="A, B, C, D") == [("made_disagrees", "E3")]


def test_three_players_card_points_are_added_up_for_the_side():
    verdict = check(CONTRACT + "A,B,C,Discard\n1,A,150,B,90,60,70,30\n2,B,190,C,80,70,60,40\n")
    assert (faults(verdict), verdict["totals"]) == ([], {"A": 340, "B": 150, "C": 0})


@pytest.mark.parametrize(("rest", "heading"), [("Made", "Made"), ("A,B,C,D", "A")])
def test_a_contract_with_no_result_names_the_empty_cell(rest, heading):
    verdict = check(f"{CONTRACT}{rest}\n1,A,180,B\n", players="A, B, C, D")
    assert cells_and_params(verdict, "result_missing") == [("E3", heading)]
    assert verdict["findings"][0]["message"].startswith("Hand 1: There is a contract, but the cell")


def test_aces_beside_scores_are_refused():
    text = "Game,Kakeya Toranpu\nHand,Aces,A,B,C,D\n1,A: AS,1,-1,1,-1\n"
    assert errors(text) == [("aces_need_points", "B3")]


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("A,B,C,D\n180,200,0,0\n180,200,150,170\n360,400,150,170\n525,585,150,170", "totals"),
        ("A,B,C,D\n180,200,-,-\n-,-,150,170\n360,400,-,-\n525,585,-,-\n-,-,300,340", "totals"),
        ("Bidder,Bid,Partners,A,B,C,D\nA,160,C,180,0,160,0\nB,170,D,0,190,0,170", "scores"),
        ("Bidder,Bid,A,B,C,D\nA,160,180,0,160,0", "scores"),
    ],
)
def test_a_bonus_that_no_option_gives_doesnt_hide_the_reading(text, reading):
    verdict = check(text, game="kaali-teeri")
    assert notices(verdict)[-1] == "house_rule_likely"
    assert (cells_and_params(verdict, "figures_assumed")[0][1], verdict["players"]) == (
        reading,
        list("ABCD"),
    )


def test_a_total_that_repeats_the_last_row_shows_running_totals():
    assert [totals(f"{FISHING}Total,{n},-{n}") for n in (30, 40)] == [[30, -30], [40, -40]]


@pytest.mark.parametrize(
    ("game", "rows", "total"),
    [
        ("chinese-ten", "Hand,A,B\n1,110,100\n2,90,120", "200,220"),
        ("etori", "Hand,A & C,B & D\n1,10,6\nSubtotal,10,6\n2,7,9", "17,15"),
        ("kakeya-toranpu", "Hand,A & C,B & D\n1,+1,-1\n2,-2,+2\n3,+4,-4", "3,-3"),
        ("two-ten-jack", "Hand,A,B,C\n1,2,3,\n2,1,,4", "3,3,4"),
    ],
)
def test_a_total_that_is_the_sum_of_its_column_is_not_a_wrong_score(game, rows, total):
    verdict = check(f"{rows}\nTotal,{total}", game=game)
    assert (faults(verdict), notices(verdict)[-1]) == ([], "total_of_column")
    assert faults(check(f"{rows}\nTotal,9{total}", game=game))[0] == ("score_mismatch", "A")


def test_a_formula_filled_in_ahead_for_the_last_player_is_one_question():
    text = "Game,Pik Dame\nHand,A,B,C,D\n1,20,31,-12,28\n2,,,,67\n3,,,,67\n"
    assert asked(text) == [("row_unclear", "A4", ["hand", "ignored"])]
    assert [totals(text, choose=kind)[-1] for kind in ("hand", "ignored")] == [162, 28]


def test_zeros_filled_in_ahead_are_no_hands():
    verdict = check("Game,Pik Dame\nHand,A,B,C,D\n1,20,31,-12,28\n2,0,0,0,0\n3,0,0,0,0\n")
    assert (verdict["findings"], len(verdict["hands"])) == ([], 1)


def test_a_row_of_dashes_among_scores_is_a_hand_that_nobody_won():
    verdict = check("A,B,C\n160,160,-\n-,-,-\n-,170,170\n", game="kaali-teeri")
    assert (faults(verdict), scores(verdict, 1)) == ([], [0, 0, 0])


def test_a_column_for_each_partner_and_a_result_in_words():
    text = "Bidder,Bid,Partner 1,Partner 2,Result\nA,160,B,C,won\nD,170,A,-,Lost\n"
    assert totals(text, game="kaali-teeri", players="A, B, C, D, E") == [160, 330, 330, 0, 170]


def test_scores_that_happen_to_rise_are_not_taken_for_running_totals():
    rows = "195,0,0\n200,0,0\n220,0,0\n220,0,200\n220,0,200\n"
    assert totals(f"A,B,C\n{rows}", game="kaali-teeri") == [1055, 0, 400]
