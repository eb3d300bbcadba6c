"""The history says what changed, and one change can be undone without the others."""

import pytest

from tests.service.storage.league_client import HANDS, League, pik_dame, points, status_and_code

CORRECTED = points(20, 41, -12, 18)


@pytest.fixture
def league(app):
    return League.make(app)


def messages(changes):
    return [change["message"] for change in changes]


def undo(league, entry):
    return league.request("POST", f"/history/{entry['number']}/undo")


@pytest.mark.parametrize(
    ("new", "expected"),
    [
        (pik_dame(CORRECTED, *HANDS[1:]), ["Hand 1: Ben 31 → 41, Dev 28 → 18"]),
        (pik_dame(HANDS[0], HANDS[2]), ["Hand 2 is gone"]),
        (pik_dame(*HANDS, points(67), {}), ["Hand 4 is new"]),
        (
            pik_dame(HANDS[0] | {"dealer": "Dev"}, *HANDS[1:]),
            ["Hand 1 has changed, but not its scores"],
        ),
        (
            pik_dame(*HANDS[:2], HANDS[2] | {"adjustments": [{"player": "Ben", "points": -5}]}),
            ["Penalty: Ben −5"],
        ),
        (
            pik_dame(*HANDS, options={"hands": 3}, meta={"Table": 2}),
            ["House rule (Hands): – → 3", "Table: – → 2"],
        ),
        (
            b"Hand,Anna,Benn,Cleo,Dev\n1,20,31,-12,28\n2,-9,40,25,11\n3,30,15,20,2\n",
            ["Players: Anna, Ben, Cleo, Dev → Anna, Benn, Cleo, Dev"],
        ),
    ],
)
def test_what_differs_is_shown_before_and_after_a_replacement(league, new, expected):
    saved = league.put("t1", pik_dame(*HANDS))
    body = {"json" if isinstance(new, dict) else "data": new}
    comparison = league.request("POST", "/comparisons?replaces=t1", "scorer", **body).json()
    assert messages(comparison["changes"]) == expected
    league.put("t1", new, over=saved)
    assert messages(league.history()[0]["changes"]) == expected
    assert league.get("/matches/t1/versions/1/changes", "director").json()["changes"]
    copy = League.imported(league.server, league.get("/export", "director").content)
    assert messages(copy.history()[1]["changes"]) == expected


def test_a_long_list_of_changes_is_cut_short(league):
    saved = league.put("t1", pik_dame(*[points(67)] * 30))
    league.put("t1", pik_dame(*[points(0, 67)] * 30), over=saved)
    assert messages(league.history()[0]["changes"])[19:] == [
        "Hand 20: Anna 67 → 0, Ben 0 → 67",
        "10 more changes",
    ]


def test_undoing_the_first_of_three_merges_keeps_the_others(league):
    aliases = {}
    for spelling, name in (("Ana", "Anna"), ("Benn", "Ben"), ("Kleo", "Cleo")):
        league.patch(aliases=(aliases := aliases | {spelling: name}))
    first = league.history()[2]
    assert messages(first["changes"]) == ["Ana counts as Anna"]
    undo(league, first).raise_for_status()
    assert league.get().json()["aliases"] == {"Benn": "Ben", "Kleo": "Cleo"}


def test_an_answered_warning_is_named_by_its_file(league):
    league.put("odd", pik_dame({"scores": {"Anna": 500}}))
    league.patch(dismissed=[league.warnings()[0]["id"]])
    assert messages(league.history()[0]["changes"]) == ["A warning about odd is answered"]


def test_undoing_a_house_rule_a_setting_or_an_answer_keeps_the_later_ones(league):
    league.patch(options={"hands": 8}, dismissed=["a"], best=3)
    league.patch(options={"hands": 8, "queen_returns": False}, dismissed=["a", "b"], min_hands=2)
    undo(league, league.history()[1]).raise_for_status()
    settings = league.get().json()
    assert [settings[name] for name in ("options", "dismissed", "best", "min_hands")] == [
        *({"queen_returns": False}, ["b"], None, 2)
    ]


def test_undoing_a_correction_keeps_later_hands_and_decisions(league):
    saved = league.put("t1", pik_dame(*HANDS[:2]))
    league.put_hand("t1", 1, CORRECTED, over=saved)
    league.put_hand("t1", 3, HANDS[2])
    league.decide("t1", "penalty", player="Ben", points=-50, reason="late")
    decision, new_hand, correction, *_ = league.history()
    assert messages(decision["changes"]) == ["Penalty: Ben −50, late"]
    undo(league, correction).raise_for_status()
    assert league.totals()["Ben"] == 36
    assert status_and_code(undo(league, correction)) == (409, "cannot_undo")
    undo(league, decision).raise_for_status()
    assert league.totals() == {"Anna": 41, "Ben": 86, "Cleo": 33, "Dev": 41}
    undo(league, new_hand).raise_for_status()
    assert league.totals()["Ben"] == 71
    assert status_and_code(undo(league, {"number": 99})) == (404, "no_such_change")
