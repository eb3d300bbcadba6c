"""The same match gives the same ruling, however its sheet is laid out."""

import random

import pytest

from notation.sheets import grids
from tests import croupier, score_sheets
from tests.helpers import (
    asked,
    by_first_choices,
    cells_and_params,
    check,
    errors,
    faults,
    initials,
    notices,
    refused,
    workbook,
)

TOTALS = {"Ilse": 11, "Jonas": 71, "Karo": 13, "Lutz": 39}
NAMES, ONE, TWO = "Ilse,Jonas,Karo,Lutz", "20,31,-12,28", "-9,40,25,11"
DOWN = "Ilse,20,-9\nJonas,31,40\nKaro,-12,25\nLutz,28,11\n"
TABLES = [table for table in croupier.TABLES if table != ("kakeya-toranpu", 6)]


def pik(text, **kwargs):
    return check(text, game="pik-dame", **kwargs)


@pytest.mark.parametrize(("game", "seats"), TABLES)
@pytest.mark.parametrize("kind", score_sheets.FIGURES)
def test_every_layout_of_every_game_with_columns_of_the_groups_own(game, seats, kind):
    rng = random.Random(f"{game} {seats}")
    evenings = (score_sheets.scored_match(game, seats, rng, 8) for _ in range(99))
    match = next(match for match in evenings if len(match.hands) >= 5)
    # Nothing but a word can tell Chinese Ten's running totals from its scores.
    given = kind if game == "chinese-ten" or (kind == "totals" and game != "pik-dame") else None
    for name, layout in score_sheets.LAYOUTS.items():
        extras = rng.sample(sorted(score_sheets.EXTRAS), rng.randrange(3))
        columns = score_sheets.columns(match, kind, rng, rng.random() < 0.5, extras)
        rows = layout(columns, match.players)
        for content in (grids.to_csv(rows), workbook(rows)):
            verdict = by_first_choices(content, game=game, figures=given)
            assert (verdict["totals"], faults(verdict)) == (match.totals, []), (name, rows)
            ignored = {heading for _, heading, _ in cells_and_params(verdict, "column_ignored")}
            assert ignored <= {*extras}, (name, rows)


@pytest.mark.parametrize(
    "text",
    [
        f"No.;{NAMES}\n1.;{ONE}\n2.;{TWO}\n".replace(",", ";"),
        f"{NAMES}\n{ONE}\n{TWO}\n".replace(",", ";").replace("31", "31,0"),
        f"#,{NAMES}\n1,{ONE}\n2,{TWO}\n".replace(",", "\t"),
        f"|{NAMES}|\n|---,---,---,---|\n|{ONE}|\n|{TWO}|\n".replace(",", " | "),
        f"Winter league, week 3\n\nGame: Pik Dame\nRound,{NAMES}\nR1,{ONE}\nR2,{TWO}\n",
        f"Unnamed: 0,{NAMES}\n0,{ONE}\n1,{TWO}\n",
        f",Round,{NAMES}\n0,1,{ONE}\n1,2,{TWO}\n",
        f"Round,{NAMES}\n1,{ONE}\n1,{TWO}\n".replace(TWO, f"{TWO}\n1,0,0,0,67\nAwarded,0,0,0,0"),
        f"Players,{NAMES}\n1,{ONE}\n2,{TWO}\n",
        f"{NAMES},Notes\n{ONE},a slow hand\n,,,,tea\n{TWO},hand\n",
        f"{NAMES}\n{ONE}\n{NAMES}\n{TWO}\nTotal,11,71,13,39\n",
        f"{NAMES}\n{ONE}\n{TWO}\n11,71,13,39,Total\n",
        DOWN,
        f"Friday night\n,Round 1,Round 2\n{DOWN}Total,67,67\n",
        f"Hand,1,2\nDealer,Lutz,Ilse\n{DOWN}",
        f"Name,Early,Late\n{DOWN}",
        "Round,Name,Dealer,Score\n1,Ilse,,20\n,Jonas,,31\n,Karo,no,-12\n,Lutz,x,28\n"
        "2,Lutz,,11\n2,Karo,,25\n2,jonas,,40\n2,Ilse,yes,-9\nTotal,Ilse,,11\n",
        "Hand,Ilse,,Jonas,,Karo,,Lutz\n,Score,Total,Score,Total,Score,Total,Score,Total\n"
        "1,20,20,31,31,-12,-12,28,28\n2,-9,11,40,71,25,13,11,39\n",
        f"Hand,{NAMES}\n1,{ONE}\nTea time\n2,{TWO}\nRank,4,1,3,2\nWinner,Jonas\nBye till 3 May\n",
        f"{NAMES}\n{ONE}\n{TWO}\nScorer: Ilse\nThanks all\n",
        f"Hand,{NAMES}\n1,{ONE}\n2,{TWO}\n,11,71,13,39\n",
        f"Hand,{NAMES}\nBrought forward,{ONE}\n1,{TWO}\n",
    ],
    ids=range(22),
)
def test_common_layouts_give_the_same_totals(text):
    verdict = pik(text)
    assert (verdict["findings"], verdict["totals"], verdict["hands"][0]["number"]) == (
        [],
        TOTALS,
        1,
    )


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        (f"{NAMES}\n{ONE}\n-9,40,2S,11\n", "C3"),
        (f"Player,1,2\n{DOWN}".replace("25", "2S"), "C4"),
        ("Hand,Player,Points\n1,Ilse,20\n1,Jonas,31\n1,Karo,2S\n1,Lutz,28\n", "C4"),
    ],
)
def test_a_fault_is_at_the_cell_where_it_was_written(text, cell):
    assert errors(text, game="pik-dame") == [("not_a_number", cell)]


def test_a_total_down_the_side_is_checked_and_other_columns_are_named():
    verdict = pik(
        "Player,1,Points,Rank\nIlse,20,20,3\nJonas,31,13,1\nKaro,-12\nLutz,28\n", choose="totals"
    )
    assert cells_and_params(verdict, "score_mismatch") == [("C3", "Jonas", 13, 31, False, False)]
    assert cells_and_params(verdict, "column_ignored") == [("D1", "Rank", "not_a_hand")]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (f"{NAMES}\n{ONE}\n{TWO}\n".replace(",", "  "), "grid_unseparated"),
        (f"{ONE}\n{TWO}\n{ONE}\n", "no_header"),
        ("Hand,Player,Points\n1,Ilse,20\n1,Ilse,31\n", "name_repeated"),
        ("Hand,Player,Points\n1,Ilse,20\n1,Jonas,31\n1,,16\n", "name_missing"),
        ("Hand,Player,Took\n1,Ilse,some\n1,Jonas,more\n", "no_points_column"),
    ],
)
def test_a_grid_that_cant_be_read_gets_one_error(text, code):
    assert [code for code, _ in errors(text, game="pik-dame")] == [code]


def test_a_grid_with_no_game_asks_only_for_that():
    (error,) = refused(f"{NAMES}\n{ONE}\n{TWO}\n").errors()
    assert (error["code"], "--game" in error["hint"]) == ("game_not_named", True)


@pytest.mark.parametrize(
    "rows",
    [
        f"2,misdeal\n2,,{TWO}",
        f"2,,misdeal\n3,,{TWO}",
        f"Misdeal\n2,,{TWO}",
        f"2,,,,,,misdeal\n,,{TWO}",
        f"2,,0,0,0,0,Misdeal: dealt again\n3,,{TWO}",
    ],
)
def test_a_row_that_says_misdeal(rows):
    verdict = pik(f"Hand,Dealer,{NAMES},Notes\n1,,{ONE}\n{rows}\n")
    assert [(hand["number"], hand["status"]) for hand in verdict["hands"]][1:] == [
        *((2, "void"), (2, "complete"))
    ]
    assert (verdict["findings"], verdict["totals"]) == ([], TOTALS)


def test_a_note_that_says_misdeal_beside_figures_is_asked_about():
    text = f"Hand,{NAMES},Notes\n1,{ONE},misdeal\n2,{TWO}\n"
    assert pik(text, choose="hand")["totals"] == TOTALS
    assert [*pik(text, choose="misdeal")["totals"].values()] == [-9, 40, 25, 11]


@pytest.mark.parametrize(
    ("second", "wrong"),
    [("11,71,13,39", []), (TWO, []), ("11,71,13,93", [("E5", "Lutz", 93, 39, False, True)])],
)
@pytest.mark.parametrize("label", ["Total", "Subtotal", "Sum"])
def test_a_subtotal_counts_from_the_top_or_from_the_previous_subtotal(label, second, wrong):
    rows = f"1,{ONE}\n{label},{ONE}\n2,{TWO}\n{label},{second}\n3,67,0,0,0\nTotal,78,71,13,39"
    assert cells_and_params(pik(f"Hand,{NAMES}\n{rows}\n"), "score_mismatch") == wrong


@pytest.mark.parametrize(
    "below",
    ["3,Jonas\n4,Karo\nTotal,", "3,Jonas\nAdjustment,,0\nTotal,", "3\n4\nTotal,"],
)
def test_rows_filled_in_ahead_leave_the_totals_to_be_checked(below):
    verdict = pik(f"Hand,Dealer,{NAMES}\n1,Lutz,{ONE}\n2,Ilse,{TWO}\n{below},11,71,13,93\n")
    assert (faults(verdict), len(verdict["hands"])) == ([("score_mismatch", "Lutz")], 2)


def test_a_subtotal_below_rows_never_played_is_still_checked():
    verdict = pik(f"Hand,{NAMES}\n1,{ONE}\n2\nSubtotal,20,31,-12,82\n3\n4\nSubtotal,0,0,0,0\n")
    assert cells_and_params(verdict, "score_mismatch") == [("E4", "Lutz", 82, 28, False, True)]


def test_a_last_row_that_is_the_sum_needs_no_label():
    verdict = pik(f"{NAMES}\n{ONE}\n{TWO}\n11,71,13,39\n")
    assert (cells_and_params(verdict, "last_row_adds_up"), verdict["totals"]) == (
        [("A4", True)],
        TOTALS,
    )


@pytest.mark.parametrize(("answer", "stones"), [("hand", 9), ("totals", 7)])
def test_small_stakes_can_add_up_to_the_next_hand_by_chance(answer, stones):
    text = "Figures,scores\nA & C,B & D\n1,-1\n1,-1\n2,-2\n"
    assert check(text, game="kakeya-toranpu", choose=answer)["totals"]["A"] == stones


@pytest.mark.parametrize(
    ("game", "text", "totals"),
    [
        ("etori", "Hand,A & C,B and D\n1,10,6\n2,7,9\n3,12,4\nTotal,2,1", [2, 1, 2, 1]),
        ("etori", "A/C,B/D\n1,\n,1\n2,\n3,\n,2", [3, 2, 3, 2]),
        ("etori", "Pair,1,2\nA+C,10,12\nB+D,6,4", [2, 0, 2, 0]),
        ("kakeya-toranpu", "Dealer,A & C,B & D\nB & D,6,4\nB&D,8,2\nB,7,3", [7, 3, 7, 3]),
        ("kakeya-toranpu", "Hand,A+D,B+E,C+F\n1,10,6,\n2,12,,4", [8, 4, 3, 8, 4, 3]),
        ("kakeya-toranpu", "Hand,A+C,B+D,Aces A+C,Aces B+D\n1,8,8,AH AD,AS AC", [7, 3, 7, 3]),
    ],
)
def test_a_column_for_each_pair(game, text, totals):
    verdict = check(text, game=game)
    assert (faults(verdict), verdict["totals"]) == ([], dict(zip("ABCDEF", totals, strict=False)))


def test_a_pair_must_be_partners_in_the_list():
    text = "Hand,A & B,C & D\n1,10,6\n"
    assert errors(text, game="etori", players="A, B, C, D")[0] == ("not_partners", "B1")
    assert initials(check(text, game="etori", players="A, C, B, D")) == ["ACBD"]


def test_a_name_may_have_an_ampersand_in_it():
    verdict = check("Hand,Tom & Jo,A & B,C,D\n1,5,3,5,3\n", game="etori", choose="1")
    assert (notices(verdict), verdict["players"]) == ([], ["Tom & Jo", "A & B", "C", "D"])


def test_options_below_the_hands_count():
    assert pik(f"Hand,{NAMES}\n1,{ONE}\nOptions,hands 8\n")["options"]["hands"] == 8


@pytest.mark.parametrize(
    "text", ["A,B,C\n,190,\n170,170,", ",Dealer,A,B,C\n1,C,,190,\n2,A,170,170"]
)
def test_a_first_hand_with_one_figure(text):
    assert check(text, game="kaali-teeri")["totals"] == {"A": 170, "B": 360, "C": 0}


def test_a_hand_whose_number_is_misspelt_is_not_taken_for_a_remark():
    assert pik(f"Player,l,2,3\n{DOWN}", choose="hand")["totals"] == TOTALS


def test_a_name_that_is_misspelt_on_one_row():
    rows = "1,Ilse,5\n1,Jo,-5\n2,Ilse.,9\n2,Jo,-9\n"
    text = f"Game,Chinese Ten\nHand,Player,Score\n{rows}"
    assert asked(text) == [("names_unclear", "B5", ["two_players", "one_player"])]
    assert check(text, choose="one_player")["totals"] == {"Ilse": 14, "Jo": -14}


def test_a_total_may_be_labelled_under_the_date():
    verdict = pik(f"Date,Round,{NAMES}\nMay,1,{ONE}\nMay,2,{TWO}\nTotal,3,11,71,13,93\n")
    assert faults(verdict) == [("score_mismatch", "Lutz")]


@pytest.mark.parametrize("total", ["1,290", "1.290", "1\xa0290", "1'290"])
def test_thousands_may_be_grouped(total):
    text = f"Hand;A;B;C\nStart;{total};;\n1;160;160;0\n"
    assert check(text, game="kaali-teeri")["totals"]["A"] == 1450
    assert errors(text.replace(total, "1.000"), game="kaali-teeri") == [("not_a_number", "B2")]
