"""Several matches in one file."""

import io

import openpyxl
import pytest

from schemas import limits
from tests.helpers import asked, cells_and_params, check, errors, matches, refused, workbook
from tests.samples import BY_DATE

NAMES, ONE, TWO = "A,B,C,D", "20,31,-12,28", "-9,40,25,11"
FIRST = [["A", "B", "C", "D"], [20, 31, -12, 28]]
SECOND = [["Player", 1], ["A", 67], ["B", 0], ["C", 0], ["E", 0]]


def first_players_totals(content):
    return [(verdict["totals"]["A"], verdict["meta"]) for verdict in matches(content, "pik-dame")]


@pytest.mark.parametrize(
    "text",
    [
        f"Table,Hand,{NAMES}\n1,1,{ONE}\n1,2,{TWO}\n2,1,{TWO}\n",
        f"Table,Round,{NAMES}\n1,1,{ONE}\n2,1,{TWO}\n1,2,{TWO}\n2,Total,{TWO}\n",
        f"Table,1\nHand,{NAMES}\n1,{ONE}\n2,{TWO}\nTable,2\n1,{TWO}\n",
        f"Table,1\n{NAMES}\n{ONE}\n{TWO}\nTable: 2\n{NAMES}\n{TWO}\n",
        f"Table,1\nHand,{NAMES}\n1,{ONE}\n2,{TWO}\n\nTable,2\nHand,A,E,F,G\n1,{TWO}\n",
        "Table,1\nPlayer,1,2\nA,20,-9\nB,31,40\nC,-12,25\nD,28,11\n"
        "Table,2\nPlayer,1\nA,-9\nB,40\nC,25\nD,11\n",
        "Table,Hand,Player,Points\n1,1,A,11\n1,1,B,56\n1,1,C,0\n1,1,D,0\n"
        "2,1,A,-9\n2,1,E,76\n2,1,F,0\n2,1,G,0\n",
        "Table,Player,1,2\n1,A,20,-9\n,B,31,40\n,C,-12,25\n,D,28,11\n"
        "2,A,-9\n2,E,40\n2,F,25\n2,G,11\n",
        f"Table,Hand,{NAMES}\n1,1,{ONE}\n,2,{TWO}\n2,1,{TWO}\n,Total,{TWO}\n"
        ",Grand total,2,111,38,50",
    ],
    ids=range(9),
)
def test_hand_numbers_that_restart_under_a_new_table_begin_a_match(text):
    assert first_players_totals(text) == [(11, {"table": "1"}), (-9, {"table": "2"})]
    assert [verdict["findings"] for verdict in matches(text, "pik-dame")] == [[], []]


@pytest.mark.parametrize("between", ["\n", "Total,11,71,13,39\n", "Next week\n", f"#,{NAMES}\n"])
def test_hand_numbers_that_restart_after_a_break_begin_a_match(between):
    assert first_players_totals(f"#,{NAMES}\n1,{ONE}\n2,{TWO}\n{between}1,{TWO}\n") == [
        (11, None),
        (-9, None),
    ]


def test_a_number_that_goes_back_for_no_reason_is_a_slip():
    text = f"Game,Pik Dame\nHand,{NAMES}\n1,{ONE}\n2,{TWO}\n1,{TWO}\n"
    assert errors(text) == [("out_of_sequence", "A5")]


def test_numbers_that_go_on_are_one_match_whatever_the_date():
    assert check(BY_DATE.replace("March,1,-9", "March,3,-9"))["totals"]["A"] == 2


def test_asking_for_one_verdict_of_several_matches_says_how_to_choose():
    (error,) = refused(BY_DATE).errors()
    assert (error["params"], "?match=1" in error["hint"]) == ({"found": 2}, True)
    chosen = check(BY_DATE, "replay", match=2)
    assert (chosen["totals"]["A"], chosen["source"]["text"]) == (-9, BY_DATE)
    assert [refused(BY_DATE, match=n).errors()[0]["code"] for n in (0, 3)] == ["no_such_match"] * 2


def test_the_top_rows_apply_to_every_match_except_the_opening_totals():
    top = "Game,Pik Dame\nEvent,Cup\nOptions,hands 8\nStart,A 100\n"
    text = f"{top}Hand,{NAMES}\n1,{ONE}\n2,{TWO}\nDate,May\nOptions,target 99\nStart,5\n1,{ONE}\n"
    first, second = matches(text)
    assert (first["totals"]["A"], second["totals"]["A"]) == (111, 25)
    assert second["meta"] == {"event": "Cup", "date": "May"}
    assert second["options"] == first["options"] | {"target": 99}


def test_a_fault_in_one_match_does_not_affect_another():
    first, second = matches(BY_DATE.replace("20", "2O"))
    assert (first.errors()[0]["cell"], second["totals"]["A"]) == ("C3", -9)


@pytest.mark.parametrize("top", ["", "Players,A,B,C,D,E\n"])
def test_someone_with_an_empty_column_wasnt_there_that_night(top):
    text = f"{top}Date,Round,{NAMES},E\nMay,1,160,160,0,0,\nJune,1,-,160,160,0,0\n"
    may, june = matches(text, "kaali-teeri")
    assert (may["players"], june["players"]) == (tuple("ABCD"), tuple("BCDE"))
    assert cells_and_params(june, "column_ignored")[0][1:] == ("A", "absent")


def test_each_worksheet_is_a_match_and_their_csv_is_too():
    summary, blank = [["Rank", "Player", "Total"], [1, "A", 87]], [["Round", *"ABCD"], [1], [2]]
    book = workbook([["Read me"]], FIRST, summary, SECOND, blank)
    text = check(book, "replay", game="pik-dame", match=1)["source"]["text"]
    for content in (book, text):
        verdicts = matches(content, "pik-dame")
        assert [(verdict["worksheet"], verdict["totals"]["A"]) for verdict in verdicts] == [
            *(("Sheet1", 20), ("Sheet3", 67))
        ]


def test_a_cell_keeps_its_name_on_its_own_worksheet():
    _, second = matches(workbook(FIRST, [FIRST[0], [20, "3l", -12, 28]]), "pik-dame")
    assert (second.errors()[0]["cell"], second.errors()[0]["line"]) == ("B2", 6)


def test_a_worksheet_that_names_no_game_is_of_the_first_worksheets_game():
    numbered = [["Game", "Pik Dame"], ["Hand", *"ABCD"], [1, 20, 31, -12, 28]]
    assert [verdict["totals"]["A"] for verdict in matches(workbook(numbered, SECOND))] == [20, 67]


def test_a_table_that_repeats_an_earlier_one_is_asked_about():
    text = "Game,Pik Dame\n" + f"Hand,{NAMES}\n1,{ONE}\n2,{TWO}\n" * 2
    assert asked(text) == [("table_repeated", "A6", ["counted", "ignored"])]
    assert check(text, choose="ignored")["totals"]["A"] == 11
    assert check(text, choose="counted", match=2)["totals"]["A"] == 11


def test_too_many_matches():
    rows = "".join(f"{table},1,{ONE}\n" for table in range(limits.MATCHES))
    assert len(matches(f"Table,Hand,{NAMES}\n{rows}")) == limits.MATCHES
    assert errors(f"Table,Hand,{NAMES}\n{rows}x,1,{ONE}\n") == [("too_many_matches", None)]
    assert errors(f"Note,{'x' * 5000}\nTable,Hand,{NAMES}\n{rows}") == [("too_many_matches", None)]


@pytest.mark.parametrize(
    "grid", [f"Hand,{NAMES}\n1,{ONE}\n", f"Hand,Trick,{NAMES}\n1,1,7S,8S,9S,JS\n1,2,7H,8H,9H,JH\n"]
)
def test_matches_of_one_hand_under_a_header_each(grid):
    other = grid.replace(ONE, TWO)
    assert [len(verdict["hands"]) for verdict in matches(grid + other, "pik-dame")] == [1, 1]


def test_a_redeal_after_an_empty_row_is_the_same_match():
    assert len(check(f"Game,Pik Dame\nHand,{NAMES}\n1,misdeal\n\n1,{ONE}\n")["hands"]) == 2


def test_rows_with_no_numbers_are_one_match_and_a_new_date_gets_a_notice():
    verdict = check(f"Date,{NAMES}\nMay,{ONE}\nMay,{TWO}\nJune,{ONE}\n", game="pik-dame")
    assert cells_and_params(verdict, "one_match_assumed") == [("A4", "Date")]


@pytest.mark.parametrize(("title", "corner"), [("Summary", "Hand"), ("Sheet9", "Week")])
def test_a_summary_laid_out_like_a_match_is_not_counted_again(title, corner):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for name, first, bid in (("May", "Hand", 160), ("June", "Hand", 170), (title, corner, 330)):
        sheet = book.create_sheet(name)
        sheet.append([first, *"ABCD"])
        sheet.append([1, bid, bid, 0, 0])
    book.save(out)
    may, _ = matches(out.getvalue(), "kaali-teeri")
    assert cells_and_params(may, "worksheet_ignored") == [(None, title, False)]
