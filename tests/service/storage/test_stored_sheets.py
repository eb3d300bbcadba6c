"""Sheets that were stored before Cardref asked questions go on counting.

The fixture was made by format 1's release, and leagues.json has the totals that it gave.
"""

import json

import pytest

from service.storage.migrations import first_readings
from service.storage.read_settings import ReadSettings
from service.usecases import checking
from tests.servers import ROOT
from tests.service.storage.first_format import copy_into_database
from tests.service.storage.league_client import League

FIXTURE = ROOT / "tests/data/leagues/1-sheets"
LEAGUES = json.loads((FIXTURE / "leagues.json").read_text(encoding="utf-8"))
# That release dropped this penalty. Only one reading counts it, so the upgrade takes that.
CHANGED = {"signed penalty.csv": {"Anna": 27, "Ben": 0, "Cleo": 82, "Dev": 15}}
ASKED = {
    "pik-dame": {"unsigned penalty.csv": "sign_unclear"},
    "chinese-ten": {"scores.csv": "figures_unclear"},
    "etori": {"points.csv": "pairs_unclear"},
}


def totals_of(league, name):
    return league.get(f"/matches/{name}", "director").json().get("totals")


def unconfirmed(league):
    warnings = league.get("/standings", "director").json()["warnings"]
    return {w["file"]: w["questions"][0] for w in warnings if w["code"] == "reading_unconfirmed"}


def assert_upgraded(league, game):
    before = LEAGUES[game]["totals"]
    changed = {name: totals for name, totals in CHANGED.items() if name in before}
    assert {name: totals_of(league, name) for name in before} == before | changed
    assert {name: asked["code"] for name, asked in unconfirmed(league).items()} == ASKED[game]
    history = league.get("/history", "director").json()["history"]
    by_upgrade = [(entry["action"], entry["name"]) for entry in history if entry["by"] == "upgrade"]
    assert by_upgrade == [("totals_changed", name) for name in changed]


def test_a_database(database, tmp_path, start_app):
    copy_into_database(FIXTURE, database, tmp_path)
    server = start_app(**database)
    for game, made in LEAGUES.items():
        assert_upgraded(League(server, made), game)


@pytest.mark.parametrize("game", LEAGUES)
def test_an_export_and_its_next_export(app, game):
    league = League.imported(app, (FIXTURE / f"{game}.zip").read_bytes())
    assert_upgraded(league, game)
    assert_upgraded(League.imported(app, league.get("/export", "director").content), game)


def test_the_director_answers_a_question_about_a_match_that_counts(app):
    league = League.imported(app, (FIXTURE / "chinese-ten.zip").read_bytes())
    assert league.totals() == {"Anna": -13, "Ben": 13}
    choices = {c["label"]: c for c in unconfirmed(league)["scores.csv"]["choices"]}
    league.patch("/matches/scores.csv", answers=[choices["Running totals"]["answer"]])
    assert league.totals() == choices["Running totals"]["totals"] == {"Anna": -32, "Ben": 32}
    assert unconfirmed(league) == {}


@pytest.mark.parametrize(
    "text",
    [
        "Hand,A,B,C,D\n1,60,7,0,0\n\nPage 2\nHand,A,B,C,D\n1,7,60,0,0\n",
        "Player,1,2\nA,67,0\nB,0,67\nC,0,0\nD,0,0\n\nPlayer,3,4\nA,67,0\nB,0,0\nC,0,67\nD,0,0\n",
    ],
    ids=["asked about today", "joined today"],
)
def test_pages_that_were_stored_as_two_matches_stay_two(text):
    upgraded = first_readings.upgrade(text.encode(), ReadSettings("pik-dame"), old_matches=2)
    assert (upgraded.matches, upgraded.has_other_totals) == (2, False)


def upgraded_totals(text, game):
    upgraded = first_readings.upgrade(text.encode(), ReadSettings(game), old_matches=1)
    (match,) = upgraded.file.matches()
    return [*checking.check_match(match)["totals"].values()], upgraded.has_other_totals


@pytest.mark.parametrize(
    ("game", "text", "totals"),
    [
        (
            "chinese-ten",
            "A,B,C,D\n11,-50,-15,54\n12,-14,-3,5\n4,-4,11,-11\n3,24,23,-50\n30,-44,16,-2\n",
            [30, -44, 16, -2],
        ),
        (
            "kaali-teeri",
            "Hand,A,B,C,D,E\n5,800,785,190,390,395\n6,1005,785,395,595,395\n"
            "7,1170,950,395,595,560\n8,1370,1150,595,595,560\n",
            [1370, 1150, 595, 595, 560],
        ),
    ],
    ids=["an unlabelled sum", "running totals with no start"],
)
def test_a_question_gets_the_answer_that_format_1_assumed(game, text, totals):
    assert upgraded_totals(text, game) == (totals, False)


@pytest.mark.parametrize(
    "text",
    [
        "Hand,A,B,C,D\n1,60,7,0,0\nBrought forward,60,7,0,0\n2,7,60,0,0\n",
        "Hand,A,B,C,D,,Hand,A,B,C,D\n1,60,7,0,0,,2,7,60,0,0\n",
    ],
    ids=["added twice", "refused"],
)
def test_a_sheet_that_format_1_got_wrong_is_recorded_as_changed(text):
    assert upgraded_totals(text, "pik-dame") == ([67, 67, 0, 0], True)
