"""The name Böse Dame selects its rule, but matches that were stored before keep their results.

The fixture was made by format 1's release. It has a Pik Dame league and a Böse Dame league, with
the same hand stored under each name, under no name, and with the rule stated.
"""

import json

import pytest

from tests.servers import ROOT
from tests.service.storage.first_format import copy_into_database
from tests.service.storage.league_client import League

FIXTURE = ROOT / "tests/data/leagues/1-boese-dame"
LEAGUES = json.loads((FIXTURE / "leagues.json").read_text())


def assert_only_new_matches_change(league, name):
    totals = LEAGUES[name]["totals"]
    assert league.totals() == totals
    assert (
        League.imported(league.server, league.get("/export", "director").content).totals() == totals
    )
    (text,) = league.files("named")
    league.put("named", text + b"# corrected\n", over=league.get("/matches/named"))
    assert league.totals() == totals
    assert league.put("new", text).json()["options"]["queen_returns"] is False
    in_pik_dame = league.put("newer", league.files("pik")[0]).json()["options"]["queen_returns"]
    assert in_pik_dame == (name == "pik-dame")


def test_a_database(database, tmp_path, start_app):
    copy_into_database(FIXTURE, database, tmp_path)
    server = start_app(**database)
    for name, made in LEAGUES.items():
        assert_only_new_matches_change(League(server, made), name)


@pytest.mark.parametrize("name", LEAGUES)
def test_an_export(app, name):
    assert_only_new_matches_change(
        League.imported(app, (FIXTURE / f"{name}.zip").read_bytes()), name
    )


def test_applying_another_rule_to_earlier_matches_keeps_their_results(app):
    league = League.imported(app, (FIXTURE / "pik-dame.zip").read_bytes())
    league.patch(options="target 1000", apply_to_earlier=True)
    assert league.totals() == LEAGUES["pik-dame"]["totals"]
    league.patch(options="queen_returns no", apply_to_earlier=True)
    assert league.totals() != LEAGUES["pik-dame"]["totals"]


def test_a_new_league_of_that_name_keeps_its_rule_when_other_rules_change(app):
    league = League.make(app, game="Böse Dame")
    assert league.patch(options="hands 8").json()["options"] == {"queen_returns": False, "hands": 8}
    assert league.patch(options="queen_returns yes").json()["options"] == {"queen_returns": True}
    described = app.get("/v1/games/Böse Dame").json()
    assert "queen_returns no" in described["templates"]["score-sheet"]
