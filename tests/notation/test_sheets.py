import io
import random
import zipfile

import pytest

from notation.sheets import grids
from schemas import limits
from tests import croupier
from tests.helpers import by_first_choices, check, record, refused, without_locations, workbook
from tests.samples import ROWS, SHEET


def rezipped(content, change):
    out = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(content)) as old,
        zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if "sheet1" in name else old.read(name))
    return out.getvalue()


def test_a_score_sheet_gives_the_same_verdict_as_json_with_cell_names():
    hands = [
        {"dealer": "Dev", "points": {"Anna": 20, "Ben": 31, "Cleo": -12, "Dev": 28}},
        {"dealer": "Anna", "points": {"Ben": 31, "Cleo": 25, "Dev": 11}},
    ]
    same = record("pik-dame", *hands, claimed={"Anna": 20, "Ben": 62, "Cleo": 13, "Dev": 93})
    for content in (SHEET, workbook(ROWS)):
        verdict = check(content)
        assert without_locations(verdict) == without_locations(check(same))
        assert [(f["line"], f["cell"]) for f in verdict["findings"]] == [(5, "F5")]


@pytest.mark.parametrize(
    "saved",
    [
        SHEET.replace(",", ";").replace("31", "31,0"),
        SHEET.replace(",", "\t").encode("utf-16"),
        "sep=;\r\n" + SHEET.replace(",", ";").replace("\n", "\r\n"),
        SHEET.replace("\n", "\r"),
        SHEET.replace(",", " , ").replace("Hand", "HAND").replace("1 , Dev", "1. , DEV"),
        "Winter league, week 3\n,,,\n" + SHEET.replace("\nHand", "\nOur scores\n\nHand") + ",,,,\n",
        SHEET.replace("\n", ",,,\n"),
        "".join(f",{line}\n" for line in SHEET.splitlines()),
        SHEET.replace("Dev\n1", "Dev,Notes\n1").replace("28", '28,"two\nlines, ""quoted"""'),
        SHEET.replace("-12", "−12")
        .replace("28", "28.0")
        .replace("25", "２５")
        .replace("11", "1.1E+01"),
        SHEET.replace(",0,", ",,").replace("Total", "3,,,,,\n4\nTotals:"),
        SHEET.replace("Game,Pik Dame", "Game: Pik Dame"),
        SHEET.replace(",0,", ",–,").replace("Dev\n1", "Dev,Awarded\n1").replace("28", "28,-"),
        workbook([["Read me"]], [["Title"], [], *ROWS]),
        workbook([[float(c) if isinstance(c, int) else c for c in row] for row in ROWS]),
        rezipped(workbook(ROWS), lambda xml: xml.replace(b'ref="A1:F5"', b'ref="A1:B2"')),
        "25.12.2026,Club night\n" + SHEET.replace("1,Dev", "1.00E+00,Dev"),
        SHEET.replace("\nHand", "\n# Details,,Values\nHand"),
    ],
    ids=range(18),
)
def test_separators_encodings_and_padding_make_no_difference(saved):
    assert without_locations(check(saved)) == without_locations(check(SHEET))


def test_a_title_that_could_be_a_misspelt_keyword():
    (fault,) = refused(SHEET.replace("\nHand", "\nTabel,,Values\nHand")).errors()
    assert fault["line"] == 2
    assert fault["message"].endswith("If the row is only a title, start it with #.")


@pytest.mark.parametrize(("game", "seats"), croupier.TRICK_TABLES)
@pytest.mark.parametrize("filled_down", [False, True])
def test_a_play_sheet_for_every_trick_game(game, seats, filled_down):
    rng = random.Random(2)
    hands = (croupier.play(game, seats, rng, revoke=True) for _ in range(99))
    hand = next(
        hand for hand in hands if hand.revoke[1] > len(hand.moves) - 12
    )  # late enough to prove
    facts = {key: " ".join(v) if isinstance(v, list) else v for key, v in hand.facts.items()}
    rows = [["Game", game], ["Hand", "Trick", *facts, *hand.players]]
    for count, trick in enumerate(hand.hand("columns")["tricks"], 1):
        lead = {"leader": hand.moves[(count - 1) * len(hand.deal)][0]} if "leader" in facts else {}
        first = [1, count, *(facts | lead).values()]
        opening = first if count == 1 or filled_down else ["", count, *[""] * len(facts)]
        rows.append([*opening, *(trick.get(name, "") for name in hand.players)])
    for content in (grids.to_csv(rows), workbook(rows)):
        verdict = check(content)
        assert without_locations(verdict) == without_locations(check(hand.record("columns")))
        (finding,) = verdict["findings"]
        assert (
            rows[finding["line"] - 1][ord(finding["cell"][0]) - 65]
            == hand.moves[hand.revoke[1] - 1][1]
        )


@pytest.mark.parametrize(("game", "seats"), croupier.TABLES)
def test_a_score_sheet_for_every_game(game, seats):
    hand = croupier.play(game, seats, random.Random(2))
    piles = hand.hand("captured")
    facts = {key: piles[key] for key in ("dealer", "bidder", "bid") if key in piles}
    if "partners" in piles:
        facts["partners"] = " & ".join(piles["partners"])
    if game == "kakeya-toranpu":
        facts |= {f"Aces {n}": " ".join(c for c in p if c[0] == "A") for n, p in hand.piles.items()}
    rows = [
        ["Game", game],
        ["Hand", *facts, *hand.players],
        [1, *facts.values(), *hand.points.values()],
    ]
    verdict = by_first_choices(grids.to_csv(rows))
    assert (verdict["findings"], verdict["totals"]) == ([], check(hand.record())["totals"])


@pytest.mark.parametrize(
    ("partners", "scores"),
    [("", [150, 0, 0, 0]), ("none", [150, 0, 0, 0]), ("ben and cleo", [150, 150, 150, 0])],
)
def test_partners(partners, scores):
    sheet = "Game,Kaali Teeri\nPlayers,Anna,Ben,Cleo,Dev\nHand,Bidder,Bid,Partners,Made\n"
    assert list(check(f"{sheet}1,Anna,150,{partners},Yes")["totals"].values()) == scores


@pytest.mark.parametrize("row", ["Date,3 May,,Options,hands 8", "Friday,,Options: hands 8"])
def test_statements_side_by_side(row):
    assert check(f"{row}\n{SHEET}")["options"]["hands"] == 8


def test_rows_numbered_in_advance_are_not_hands():
    penalised = check(SHEET.replace("Total", "3,,\n4,,\nAdjustment,,,,,54\nTotal"))
    assert (penalised["findings"], len(penalised["hands"])) == ([], 2)
    dealers = check(SHEET.partition("Total")[0] + "3,Ben\n4,Cleo\n5,Dev\n")
    assert (dealers["valid"], dealers["hands"][-1]["number"]) == (True, 3)


def test_a_hand_that_everyone_passed():
    sheet = (
        "Game,Kaali Teeri\nPlayers,A,B,C,D\nHand,Dealer,Bidder,Bid,Partners,Made\n1,D,-,pass,-,-"
    )
    assert check(sheet)["hands"][0]["breakdown"][0]["code"] == "passed_out"


def test_labelled_rows_and_options():
    sheet = SHEET.replace("\nHand", "\nOptions,hands,8,queen returns no\nHand")
    sheet = sheet.replace("\n1,", "\nStart,,,,,54\n1,").replace(
        "Total,,20", "Adjustment,,-5 late\nTotal,,15"
    )
    verdict = check(sheet)
    assert (verdict["findings"], verdict["options"]) == (
        [],
        {"queen_returns": False, "hands": 8, "hands_each": None, "target": None}
        | {"card_values": {}, "revoke_penalty": 0},
    )


@pytest.mark.parametrize(
    ("old", "new", "cell", "words"),
    [
        ("25", "2S", "E4", "whole number"),
        ("25", "25.5", "E4", "whole number"),
        ("25", "#REF!", "E4", "whole number"),
        ("28", "28,7", "G2", "no heading"),
        ("2,Anna", "4,Anna", "A4", "Expected hand 2"),
        ("2,Anna", ",Anna", "B4", "What are the figures"),
        ("Total", "Totl", "A5", "What are the figures"),
        ("\nHand", "\nOptions hands 4\nHand", "A2", "a cell of its own"),
        ("\nHand", "\nStart,1,2,3,4\nHand", "B2", "below the header"),
        ("\nHand", "\nOptoins,hands 4\nHand", "B2", "did you mean Options?"),
        ("\nHand", "\nPlayers,Anna,Ben,Cleo,Devi\nHand", "F3", "did you mean Devi?"),
    ],
)
def test_nothing_is_skipped_or_guessed(old, new, cell, words):
    faults = refused(SHEET.replace(old, new)).errors()
    assert any(fault["cell"] == cell and words in fault["message"] for fault in faults), faults


def test_a_stray_quote_does_not_swallow_the_rest():
    sheet = SHEET.replace("Dev\n1", "Dev,Notes\n1").replace("28", '28,"oops')
    assert refused(sheet).errors()[0]["line"] == 3


def test_a_formula_counts_only_once_it_is_calculated():
    content = workbook([*ROWS[:-1], ["Total", None, "=SUM(C3:C4)"]])
    (fault,) = refused(content).errors()
    assert (fault["cell"], "never calculated" in fault["message"]) == ("C5", True)
    calculated = rezipped(
        content, lambda xml: xml.replace(b"<v />", b"<v>21</v>").replace(b"<v></v>", b"<v>21</v>")
    )
    assert check(calculated)["findings"][0]["claimed"] == 21


@pytest.mark.parametrize(
    ("content", "status"),
    [
        (workbook(ROWS)[:-200], 400),
        (workbook(ROWS, ROWS), 422),
        (workbook(ROWS, [[3, "Ben", 67]]), 422),
        (workbook(ROWS, [["Options", "hands 8"]]), 422),
        (workbook([]), 400),
        (b"\xd0\xcf\x11\xe0 an old workbook", 415),
        (rezipped(workbook(ROWS), lambda xml: xml + b" " * limits.WORKBOOK_BYTES), 413),
        (
            rezipped(workbook(ROWS), lambda xml: xml.replace(b'r="F5"', b'r="F999999999"')),
            413,
        ),
        (rezipped(workbook(ROWS), lambda xml: b'<!DOCTYPE x [<!ENTITY a "b">]>' + xml), 400),
        (SHEET + "\n" * limits.SHEET_ROWS + "3,Ben,67", 413),
        (SHEET + "," * limits.SHEET_COLUMNS + "x", 413),
    ],
    ids=range(11),
)
def test_damaged_ambiguous_and_oversized_files_are_refused(content, status):
    assert refused(content).status == status
