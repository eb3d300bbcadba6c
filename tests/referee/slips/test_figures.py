"""Repairs for results: a sign, two swapped digits, or one figure that the totals prove wrong."""

import json
import random

import pytest

from notation.defaults import Defaults
from service.usecases.repairing import Repairer
from tests import score_sheets
from tests.croupier import NAMES
from tests.helpers import answered, by_first_choices, check, record, upload

SHEET = "Spiel;Pik Dame\r\nRunde;Anna;Ben;Cleo;Dev\r\n1;{}\r\n2;-9;40;25;11\r\n"
TOTALS = "Summe;11;71;13;39\r\n"


def offered(content):
    hands = check(content)["hands"]
    return [(hand["number"], repair) for hand in hands for repair in hand.get("repairs", ())]


def messages(content):
    return [(repair["kind"], repair["message"].partition("?")[0]) for _, repair in offered(content)]


def repaired(content):
    (number, repair), *_ = offered(content)
    return Repairer(upload(content), Defaults()).apply(number, repair["id"])


@pytest.mark.parametrize(
    ("row", "totals", "expected"),
    [
        ("20;31;12;28", TOTALS, [("sign", "Was the 12 for Cleo really -12")]),
        ("20;31;12;28", "", [("sign", "Was the 12 for Cleo really -12")]),
        ("20;13;-12;28", "", [("digits", "Was the 13 for Ben really 31")]),
        ("20;31;-21;28", TOTALS, [("digits", "Was the -21 for Cleo really -12")]),
        ("20;37;-12;28", TOTALS, [("figure", "Was the 37 for Ben really 31")]),
        ("20;;-12;28", TOTALS, [("figure", "Was the 0 for Ben really 31")]),
        ("20;37;-12;28", "", []),
        ("20;37;-12;29", TOTALS, []),
    ],
)
def test_each_slip_in_a_sheet(row, totals, expected):
    text = SHEET.format(row) + totals
    assert messages(text) == expected
    if expected:
        assert repaired(text) == SHEET.format("20;31;-12;28") + totals


def test_the_totals_choose_between_two_signs():
    hand = {"points": dict(zip(NAMES, (12, 12, 31, 36), strict=False))}
    assert len(messages(record("pik-dame", hand))) == 2
    totals = dict(zip(NAMES, (12, -12, 31, 36), strict=False))
    ((_, repair),) = offered(record("pik-dame", hand, claimed=totals))
    assert (repair["scores"], repair["hand"]) == (totals, {"points": totals})


def test_two_hands_with_a_wrong_figure_each_are_both_proved():
    text = SHEET.format("20;37;-12;28").replace(";25;", ";26;") + TOTALS
    text = "Figures;points\n" + text
    assert [(number, repair["kind"]) for number, repair in offered(text)] == [
        (1, "figure"),
        (2, "figure"),
    ]
    assert check(repaired(repaired(text)))["valid"]


def test_a_possible_hand_is_repaired_only_if_no_other_could_explain_the_totals():
    def scored(*amounts):
        hands = [{"scores": {"Anna": amount}} for amount in amounts]
        return record("kaali-teeri", *hands, claimed={"Anna": sum(amounts), "Ben": 160})

    assert [number for number, _ in offered(scored(150, 160))] == [2]
    assert offered(scored(160, 160)) == []


LOG = "Game: {}\nPlayers: Anna, Ben, Cleo, Dev\n{}\n"
KAALI = "Bidder: Anna\nBid: 150\nPartners: Ben\nSide points: {} # or 581?"
PAIRS = "Game,Kakeya Toranpu\nFigures,scores\nHand,Anna & Cleo,Ben & Dev\n1,{},2\nTotal,3,7\n"
RUNNING = "Game,Pik Dame\nFigures,totals\nHand,Anna,Ben,Cleo,Dev\n1,20,31,{},28\n2,11,71,{},39\n"


@pytest.mark.parametrize(
    ("template", "wrong", "right"),
    [
        (
            LOG.format("Pik Dame", "Points: Anna 12, Ben 31, Cleo {}, Dev 36\nTotals: Cleo -12"),
            [12],
            [-12],
        ),
        (LOG.format("Pik Dame", "Scores: Anna 36{} # 2 late\nTotals: Ben 31"), [""], [", Ben 31"]),
        (LOG.format("Kaali Teeri", KAALI), [815], [185]),
        (SHEET.format("20点;31点;{}点;28点"), [12], [-12]),
        (SHEET.format("{};31;-12;28"), ["▲20"], [20]),
        (PAIRS, [2], [-2]),
        (RUNNING, [12, 37], [-12, 13]),
        (
            json.dumps(record("pik-dame", {"points": {"ANNA": 7, "Ben": 79}}))
            .replace("{", "{{")
            .replace("}", "}}")
            .replace("7,", "{},"),
            [12],
            [-12],
        ),
    ],
)
def test_a_repair_changes_only_its_figure(template, wrong, right):
    assert repaired(template.format(*wrong)) == template.format(*right)


@pytest.mark.parametrize("layout", score_sheets.LAYOUTS)
@pytest.mark.parametrize(
    ("game", "seats", "kind"),
    [
        ("pik-dame", 4, "points"),
        ("two-ten-jack", 2, "points"),
        ("chinese-ten", 3, "points"),
        ("chinese-ten", 4, "scores"),
        ("kaali-teeri", 5, "scores"),
    ],
)
def test_the_right_repair_is_offered_and_can_be_made_in_every_layout(layout, game, seats, kind):
    rng = random.Random(layout)
    match = score_sheets.scored_match(game, seats, rng, 6)
    columns = score_sheets.columns(match, kind, rng)

    def as_text(cells):
        rows = [["Game", game], ["Figures", kind], ["Players", *match.players]]
        rows += score_sheets.LAYOUTS[layout](cells, match.players)
        return "".join(",".join(map(str, row)) + "\n" for row in rows)

    cells = [(name, n) for name in match.players for n, cell in enumerate(columns[name]) if cell]
    for name, index in rng.sample(cells, 3):
        figures = list(columns[name])
        figures[index] *= -1
        text = as_text(columns | {name: figures})
        defaults = answered(text)  # with no numbers, a wrong last row may not be a hand
        repairer, hands = Repairer(upload(text), defaults), by_first_choices(text)["hands"]
        texts = [
            repairer.apply(h["number"], repair["id"])
            for h in hands
            for repair in h.get("repairs", ())
        ]
        assert as_text(columns) in texts


TOTALS_ROWS = "1,20,31,-12,28\n2,11,71,13,39\n3,31,102,1,67\n4,22,142,26,78\n5,42,173,14,106\n"
IN_TOTALS = "Game,Pik Dame\nHand,Anna,Ben,Cleo,Dev\n" + TOTALS_ROWS


@pytest.mark.parametrize(
    ("changes", "question"),
    [
        ({",102,": ",120,"}, "Was the 120 for Ben really 102"),
        ({",-12,": ",12,"}, "Was the 12 for Cleo really -12"),
        ({",173,": ",137,"}, "Was the 137 for Ben really 173"),
        ({",142,": ",124,", ",173,": ",155,"}, "Was the 124 for Ben really 142"),
    ],
)
def test_a_slip_in_a_running_total_is_repaired_where_it_was_written(changes, question):
    text = IN_TOTALS
    for right, wrong in changes.items():
        text = text.replace(right, wrong)
    by_question = {
        repair["message"].partition("?")[0]: (n, repair["id"]) for n, repair in offered(text)
    }
    assert Repairer(upload(text), Defaults()).apply(*by_question[question]) == IN_TOTALS
    assert check(repaired(text))["valid"]


def test_a_wrong_running_total_is_never_blamed_on_another_figure():
    for figure in range(60, 150):
        text = IN_TOTALS.replace(",102,", f",{figure},")
        assert not offered(text) or check(repaired(text))["valid"]


@pytest.mark.parametrize(
    ("sheet", "wrong", "right"),
    [
        (
            "Game,Pik Dame\nHand,Out,Anna,Ben,Cleo,Dev,Emi\n1,Emi,20,31,-12,28,0\n"
            "2,Anna,20,71,13,39,-9\n3,Cleo,40,{},13,67,-21\n4,Ben,31,102,38,78,19\n"
            "5,Dev,51,133,26,78,47\n",
            120,
            102,
        ),
        (
            "Game,Two-Ten-Jack\nFigures,totals\nHand,Anna,Ben\n1,2,3\n2,-5,{}\n3,15,0\n4,17,3\n",
            51,
            15,
        ),
    ],
    ids=["sitting out next", "past the target"],
)
def test_later_totals_that_are_right_stay_as_they_are(sheet, wrong, right):
    assert repaired(sheet.format(wrong)) == sheet.format(right)


def test_a_repair_says_if_it_changes_the_later_totals():
    ((_, repair),) = offered(IN_TOTALS.replace(",142,", ",124,").replace(",173,", ",155,"))
    assert repair["message"].endswith("the later totals change by as much.")
