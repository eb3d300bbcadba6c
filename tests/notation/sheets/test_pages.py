"""A match that goes on in a second table is one match, and its first page counts once."""

import pytest

from tests.helpers import (
    asked,
    by_first_choices,
    check,
    faults,
    matches,
    totals_by_choice,
)

PIK, HEADER = "Game,Pik Dame\n", "Hand,Anna,Ben,Cleo,Dev\n"
FIRST = PIK + HEADER + "1,20,31,-12,28\n2,-9,40,25,11\n"
FORWARD = "Brought forward,11,71,13,39\n"
AGAIN = "1,10,10,30,17\n2,67,0,0,0\n"
TOTALS = [88, 81, 43, 56]
SIDE_BY_SIDE = f"{PIK}{HEADER.strip()},,{HEADER}"
SIDEWAYS = f"{PIK}Player,1,2\nAnna,20,-9\nBen,31,40\nCleo,-12,25\nDev,28,11\n\n"


@pytest.mark.parametrize(
    "text",
    [
        SIDE_BY_SIDE + "1,20,31,-12,28,,3,10,10,30,17\n2,-9,40,25,11,,4,67,0,0,0\n",
        SIDE_BY_SIDE + "1,20,31,-12,28,,3,21,81,43,56\n2,11,71,13,39,,4,88,81,43,56\n",
        SIDE_BY_SIDE + "1,20,31,-12,28,,3,10,10,30,17\n2,-9,40,25,11,,4,67,0,0,0\n"
        ",,,,,,Total,77,10,30,17\n,,,,,,Grand total,88,81,43,56\n",
        SIDEWAYS + "Player,3,4,Total\nAnna,10,67,77\nBen,10,0,10\nCleo,30,0,30\nDev,17,0,17\n",
        SIDEWAYS + "Player,b/f,3,4\nBen,71,10,0\nDev,39,17,0\nCleo,13,30,0\nAnna,11,10,67\n",
        f"{PIK},Anna,Ben,Cleo,Dev\n,20,31,-12,28\n,-9,40,25,11\nTotal,11,71,13,39\n\n"
        f",Anna,Ben,Cleo,Dev\n{FORWARD},10,10,30,17\n,67,0,0,0\nTotal,88,81,43,56\n",
    ],
)
def test_a_table_that_surely_continues_is_joined(text):
    verdict = check(text)
    assert ([*verdict["totals"].values()], len(verdict["hands"]), faults(verdict)) == (
        TOTALS,
        4,
        [],
    )


@pytest.mark.parametrize(
    "text",
    [
        f"{FIRST}\nPage 2\n{HEADER}{AGAIN}",
        f"{FIRST}\n{HEADER}{FORWARD}{AGAIN}",
        f"{PIK}{HEADER}1,20,31,-12,28\n2,11,71,13,39\n\n{HEADER}1,21,81,43,56\n2,88,81,43,56\n",
        f"{FIRST}\nHand,A.K.,Smith,CL,D\n{FORWARD}3,10,10,30,17\n4,67,0,0,0\n",
        f"Worksheet,Early\n{FIRST}Worksheet,Late\n{HEADER}3,10,10,30,17\n4,67,0,0,0\n",
    ],
    ids=["title", "brought forward", "running totals", "initials", "worksheet"],
)
def test_a_table_that_may_continue_is_asked_about(text):
    ((code, _, choices),) = asked(text)
    assert (code, choices) == ("page_unclear", ["same_match", "counted"])
    verdict = by_first_choices(text)
    assert ([*verdict["totals"].values()], len(verdict["hands"]), faults(verdict)) == (
        TOTALS,
        4,
        [],
    )


def test_each_choice_counts_what_is_brought_forward_once():
    text = f"{FIRST}\n{HEADER}{FORWARD}{AGAIN}"
    assert totals_by_choice(text) == {"same_match": TOTALS, "counted": TOTALS}


@pytest.mark.parametrize(
    "rest",
    [f"\n{HEADER}{AGAIN}", f"\nDate,2026-03-12\n{HEADER}{FORWARD}{AGAIN}"],
    ids=["nothing brought forward", "another date"],
)
def test_these_are_two_matches(rest):
    assert [len(match["hands"]) for match in matches(FIRST + rest)] == [2, 2]


def test_initials_may_be_in_another_order_than_the_names():
    first = f"{PIK}Hand,Anna Weber,Ben Fox,Cleo Marsh,Dev Patel\n1,20,31,-12,28\n2,-9,40,25,11\n"
    verdict = by_first_choices(f"{first}\nHand,DP,CM,Fox,AW\n3,17,30,10,10\n4,0,0,0,67\n")
    assert [*verdict["totals"].values()] == TOTALS


def test_a_new_date_starts_a_match_although_the_numbers_follow_on():
    later = f"\nDate,2026-03-12\n{HEADER}3,10,10,30,17\n"
    assert [len(match["hands"]) for match in matches(f"Date,2026-03-05\n{FIRST}{later}")] == [2, 1]


def test_a_guest_may_take_a_players_place_on_the_next_page():
    page = "Hand,Anna,Emi,Cleo,Dev\nBrought forward,11,,13,39\n3,10,10,30,17\nTotal,21,10,43,56\n"
    verdict = check(f"{FIRST}\n{page}")
    assert verdict["totals"] == {"Anna": 21, "Ben": 71, "Cleo": 43, "Dev": 56, "Emi": 10}
    assert faults(verdict) == []


def test_a_row_of_players_applies_to_both_tables_of_contracts():
    header = "Hand,Bidder,Bid,Partners,Made"
    text = f"Players,A,B,C,D\n{header},,{header}\n1,A,150,B,yes,,2,C,160,A,成功\n"
    assert [*check(text, game="kaali-teeri")["totals"].values()] == [310, 150, 160, 0]


def test_a_second_table_that_was_never_filled_in_is_no_match():
    assert len(check(SIDE_BY_SIDE + "1,20,31,-12,28,,3\n2,-9,40,25,11,,4\n")["hands"]) == 2


def test_findings_on_a_later_page_name_its_cells():
    text = SIDEWAYS + "Player,b/f,3,4\nAnna,11,10,67\nBen,17,10,0\nCleo,13,30,0\nDev,39,17,5\n"
    found = [(f["code"], f["hand"], f["cell"]) for f in check(text)["findings"]]
    assert found == [("score_mismatch", 2, "B10"), ("points_total", 4, "D9")]
