"""Which columns belong to players, and who played each hand."""

import random

import pytest

from notation.sheets import grids
from tests.helpers import (
    asked,
    cells_and_params,
    check,
    errors,
    faults,
    initials,
    notices,
    scores,
)

CONTRACT = "Game,Kaali Teeri\nHand,Bidder,Bid,Partners,A,B,C,D,"
POINTS = "1,A,180,B,90,60,70,30,{}\n2,B,190,C,80,70,60,40,{}\n"
PIK = "Game,Pik Dame\nHand,A,B,C,D,E\n"


def with_a_bonus(seats, hands, extra):
    """The scores of a group that gives the bidder 20, and doesn't say so."""
    rng, names = random.Random(1), "ABCDEFG"[:seats]
    rows = [[*names, *extra]]
    for _ in range(hands):
        bid, (bidder, partner) = rng.randrange(190, 300, 5), rng.sample(names, 2)
        made = {bidder: bid + 20, partner: bid}
        won = made if rng.random() < 0.7 else {name: bid for name in names if name not in made}
        rows.append(
            [
                *(won.get(name, 0) for name in names),
                *(make_cell(rng) for make_cell in extra.values()),
            ]
        )
    return grids.to_csv(rows)


@pytest.mark.parametrize("seats", [3, 4, 5, 7])
@pytest.mark.parametrize("hands", [6, 40])
@pytest.mark.parametrize("headings", [(), ("Margin", "Discard"), ("Gap", "Rest")])
def test_no_true_player_is_dropped_to_make_rows_possible(seats, hands, headings):
    extra = dict.fromkeys(headings, lambda rng: rng.choice([0, *range(10, 100, 15)]))
    verdict = check(with_a_bonus(seats, hands, extra), game="kaali-teeri")
    assert verdict["players"] == list("ABCDEFG"[:seats])
    assert [heading for _, heading, _ in cells_and_params(verdict, "column_ignored")] == [*headings]


@pytest.mark.parametrize(
    ("heading", "cells", "cause"),
    [
        ("Signature", ("", ""), "heading"),
        ("Margin", (0, 0), "heading"),
        ("A total", (0, 190), "heading"),
        ("Weather", ("rain", "#REF!!"), "words"),
        ("Beers", (4, 2), "figures"),
        ("Memo", (4, 2), "heading"),
    ],
)
def test_a_column_that_is_not_a_player_is_ignored_with_a_notice(heading, cells, cause):
    verdict = check(f"{CONTRACT}{heading}\n{POINTS.format(*cells)}")
    assert cells_and_params(verdict, "column_ignored") == [("I2", heading, cause)]
    assert (verdict["valid"], verdict["players"]) == (True, list("ABCD"))
    assert "list the players in a Players row" in verdict["findings"][0]["message"]


@pytest.mark.parametrize("column", ["Notes", "Check", "Total", "Winner"])
def test_a_column_of_notes_or_sums_needs_no_notice(column):
    cells = ("slow", "-") if column in ("Notes", "Winner") else (0, 250)
    assert check(f"{CONTRACT}{column}\n{POINTS.format(*cells)}")["findings"] == []


def test_a_check_column_cant_make_a_slip_add_up():
    verdict = check(f"{CONTRACT}Check\n{POINTS.format(10, 0).replace('90,60', '80,60')}")
    assert (faults(verdict), len(verdict["players"])) == ([("points_total", None)], 4)


def test_an_empty_column_may_be_a_player_who_never_scored():
    text = "Game,Kaali Teeri\nA,B,C,D,Mo\n160,160,,,\n,,170,170,\n160,,160,,\n"
    assert asked(text)[0] == ("column_empty", "E2", ["player", "ignored"])
    players = [
        check(text, figures="scores", choose=kind)["players"] for kind in ("player", "ignored")
    ]
    assert players == [[*"ABCD", "Mo"], [*"ABCD"]]


def test_one_row_is_too_little_to_leave_a_column_out_unasked():
    text = f"{CONTRACT}Mo\n1,A,180,B,90,60,70,30,5\n"
    assert asked(text) == [("column_unclear", "I2", ["player", "ignored"])]
    assert faults(check(text, choose="player")) == [("points_total", None)]


@pytest.mark.parametrize(
    "text",
    [
        CONTRACT + "{}\n1,A,200,B,100,50,50,10,40\n",
        CONTRACT + "{0}\n1,{0},200,B,100,50,50,50,0\n",
        "Game,Pik Dame\nHand,A,B,C,{}\n1,20,31,-12,28\n",
    ],
)
@pytest.mark.parametrize("name", ["Memo", "Day", "Kiri", "Rank"])
def test_a_player_may_be_called_after_a_heading(text, name):
    verdict = check(text.format(name))
    assert (verdict["players"][-1], faults(verdict)) == (name, [])


def test_a_player_called_memo_who_holds_a_sides_scores():
    text = "Game,Kaali Teeri\nA,B,C,D,Memo\n160,0,0,0,160\n0,170,170,0,0\n"
    assert check(text, choose="player")["totals"]["Memo"] == 160


@pytest.mark.parametrize("heading", ["Signature", "Notes"])
def test_an_empty_column_never_makes_up_the_numbers_unasked(heading):
    text = f"Game,Pik Dame\nHand,A,B,C,{heading}\n1,20,31,16\n"
    assert asked(text) == [("column_unclear", "E2", ["player", "ignored"])]


def test_a_slip_doesnt_hide_a_player():
    assert errors(f"{CONTRACT}Mo\n1,A,180,B,90,60,70,0,3O\n") == [("not_a_number", "I3")]


def test_a_list_of_players_in_the_file_or_else_the_request_settles_the_columns():
    text = f"{CONTRACT}Mo\n{POINTS.format('', 'anything')}"
    listed = text.replace("\nHand", "\nPlayers,A,B,C,D\nHand")
    for verdict in (check(text, players="A, B, C, D"), check(listed, players="X, Y, Z")):
        assert (verdict["findings"], verdict["players"]) == ([], list("ABCD"))


@pytest.mark.parametrize("cells", [(180, 0), (4, 2)])
def test_a_column_of_figures_that_a_list_leaves_out_gets_a_notice(cells):
    verdict = check(f"{CONTRACT}Mo\n{POINTS.format(*cells)}", players="A, B, C, D")
    assert cells_and_params(verdict, "column_ignored") == [("I2", "Mo", "not_listed")]


@pytest.mark.parametrize(
    ("heading", "players"), [("Adjustmnt", "A,B,C,D"), ("Mo", "A,B,C,D,Moses")]
)
def test_a_heading_that_may_be_misspelt_is_refused(heading, players):
    text = f"{CONTRACT}{heading}\n{POINTS.format(0, 0)}"
    assert errors(text, players=players) == [("unknown_column", "I2")]


def test_a_substitutes_column_needs_no_place_on_the_list():
    text = "Game,Pik Dame\nHand,Substitute,A,B,C,D,E\n1,,67\n2,E for B,,,,,67\n"
    assert initials(check(text, players="A, B, C, D")) == ["ABCD", "AECD"]


WORTH = "Game,Kaali Teeri\nDealer,A,B,C,D,{}\nD,160,0,160,0,160\nA,0,170,0,170,170\n"


@pytest.mark.parametrize(("heading", "answers"), [("Score", ()), ("Daam", "ignored")])
def test_a_column_of_each_hands_value_never_deals(heading, answers):
    verdict = check(WORTH.format(heading), choose=answers)
    assert (verdict["players"], faults(verdict)) == (list("ABCD"), [])
    assert faults(check(WORTH.format(heading), players="A, B, C, D")) == []


def test_with_no_dealers_to_show_it_a_column_that_never_loses_is_asked_about():
    text = "A,B,C,D,Daam\n160,0,160,0,160\n0,170,0,170,170\n0,0,150,150,150\n"
    assert asked(text, game="kaali-teeri") == [("column_unclear", "E1", ["player", "ignored"])]


def test_a_true_player_whom_the_deal_passes_by_stays():
    verdict = check(WORTH.format("E").replace("170,170", "170,0"))
    assert (verdict["totals"]["E"], faults(verdict)) == (160, [("wrong_dealer", "A")])


def test_a_column_of_row_sums_is_not_a_player_but_a_player_may_be_called_sum():
    rows = "160,0,160,0,{}\n0,170,170,0,{}\n0,0,150,150,{}\n"
    sums = check("A,B,C,D,Jod\n" + rows.format(320, 340, 300), game="kaali-teeri")
    person = check("A,B,C,D,Sum\n" + rows.format(160, 0, 150), game="kaali-teeri", choose="player")
    assert (sums["players"], person["totals"]["Sum"]) == (list("ABCD"), 310)


# Who played


def test_blanks_and_dashes_mean_sitting_out_if_they_leave_the_right_number_playing():
    verdict = check(PIK + "1,20,31,-12,28,\n2,misdeal\n2,-,40,25,11,-9\n3,67,,-,0,0\n4,0,out,,,67")
    assert initials(verdict) == ["ABCD", "BCDE", "BCDE", "ABDE", "ACDE"]
    assert (cells_and_params(verdict, "absence_assumed"), faults(verdict)) == (
        [("F3", ["E", "A", "C"])],
        [],
    )


@pytest.mark.parametrize(
    ("rows", "played"),
    [
        ("1,20,31,-12,28,0\n2,0,40,27,0,0\n3,30,0,0,16,21", ["ABCD", "BCDE", "ACDE"]),
        ("1,60,,,3,4\n2,,60,3,,4\n", ["ABDE", "ABCE"]),
    ],
)
def test_of_several_players_who_have_nothing_the_next_in_turn_sat_out(rows, played):
    verdict = check(PIK + rows)
    assert (initials(verdict), faults(verdict)) == (played, [])
    assert "absence_assumed" in notices(verdict)


def test_a_dash_among_card_points_is_asked_about_if_the_player_would_score_for_playing():
    text = f"{CONTRACT}Mo\n{POINTS.format('-', '-')}"
    assert asked(text) == [("blanks_unclear", "I3", ["zero", "sat_out"])]
    assert [scores(check(text, choose=kind))[-1] for kind in ("zero", "sat_out")] == [180, 0]


def test_a_dash_among_scores_is_zero_with_one_notice():
    verdict = check("Hand,A,B,C,D,Mo\n1,160,160,0,0,-\n2,0,0,170,170,-\n", game="kaali-teeri")
    assert cells_and_params(verdict, "blank_is_zero") == [("F2", "Mo", 1)]


@pytest.mark.parametrize(
    ("dealers", "absent"),
    [
        ("DAECDAEC", "EEBBBBBB"),  # a substitute, in the seat that was left
        ("DACDEACD", "EEBBBBBB"),  # or at the end of the table
        ("AECDABCD", "BBBBEEEE"),  # for someone who came late
        ("ABCDABCD", "EEEEEEEE"),
        ("ABCDEABC", "ABCDEABC"),
        ("ABCDEABC", "EEEEEAAA"),
    ],
)
@pytest.mark.parametrize("mark", ["-", "X", "out"])
def test_nobody_is_accused_of_dealing_for_someone_who_has_left(dealers, absent, mark):
    rows = [["Game", "Pik Dame"], ["Dealer", *"ABCDE"]]
    for dealer, gone in zip(dealers, absent, strict=True):
        figures = iter([20, 31, -12, 28])
        rows.append([dealer, *(mark if name == gone else next(figures) for name in "ABCDE")])
    assert faults(check(grids.to_csv(rows))) == []
    if len(set(absent[-3:])) == 1:
        rows[-1][0] = rows[-2][0]
        assert faults(check(grids.to_csv(rows))) == [("wrong_dealer", rows[-1][0])]


@pytest.mark.parametrize(
    ("text", "tables"),
    [
        ("A,B,C,D,E\n2,6,2,6,\n2,,2,6,6", ["ABCD", "AECD"]),
        ("A,B,C,D,E\n2,out,2,6,6\n2,6,2,6,out", ["AECD", "ABCD"]),
        ("A,B,E,C,D\n2,6,,2,6\n2,,6,2,6", ["ABCD", "AECD"]),
    ],
)
def test_a_substitute_takes_over_the_empty_seat_and_its_total(text, tables):
    verdict = check(text, game="etori", choose="1")
    assert (initials(verdict), verdict["totals"]["E"], verdict["totals"]["B"]) == (tables, 2, 2)
    assert cells_and_params(verdict, "substitute_assumed") == [("A3", tables[1][1], tables[0][1])]


@pytest.mark.parametrize(("row", "partner"), [("1,0,1,0", "Cleo"), ("1,1,0,0", "Ben")])
def test_the_first_rows_of_a_long_table_show_its_pairs(row, partner):
    sheet = "Game,Etori\nOptions,target 500\nAnna,Ben,Cleo,Dev\n" + f"{row}\n" * 100
    verdict = check(sheet, "summary", figures="scores")
    assert (verdict["valid"], verdict["hands"][0]["teams"][0]) == (True, ["Anna", partner])
