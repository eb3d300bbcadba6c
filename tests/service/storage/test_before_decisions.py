"""A league that format 1's release stored counts as it did, and its tables can play on."""

import json

import pytest

from tests.servers import ROOT
from tests.service.storage.first_format import copy_into_database
from tests.service.storage.league_client import League, points

FIXTURE = ROOT / "tests/data/leagues/1-evening"
STORED = json.loads((FIXTURE / "league.json").read_text())


@pytest.fixture(params=["database", "export"])
def league(request, database, tmp_path, start_app):
    if request.param == "export":
        league = League.imported(start_app(**database), (FIXTURE / "export.zip").read_bytes())
        league.keys["table"] = league.table_key("live")
        return league
    copy_into_database(FIXTURE, database, tmp_path)
    league = League(start_app(**database), STORED)
    league.keys["table"] = STORED["table_key"]
    return league


def test_what_counted_still_counts_and_is_asked_about(league):
    copy = League.imported(league.server, league.get("/export", "director").content)
    for standings in (league.standings(), copy.standings()):
        rows = [
            {name: row[name] for name in row if name != "needs_attention"}
            for row in standings["standings"]
        ]
        assert rows == STORED["standings"]
        assert [entry["file"] for entry in standings["excluded"]] == ["copy"]
        asked = [(entry["code"], entry["file"]) for entry in standings["warnings"]]
        assert asked[:2] == [("possible_duplicate", "alike"), ("match_short", "short")]


def test_a_table_plays_on_and_may_take_back_its_own_penalty(league):
    before = league.totals()["Ben"]
    assert league.put_hand("live", 2, points(0, 67), "table").status_code == 201
    first = league.get("/matches/live/hands/1", "table")
    assert league.put_hand("live", 1, points(5, 6, 7, 49), "table", first).status_code == 200
    assert league.totals()["Ben"] == before + 67 + 10


def test_the_first_of_three_old_merges_can_be_undone_alone(league):
    first = [entry for entry in league.history() if entry["earlier"]][-1]
    league.request("POST", f"/history/{first['number']}/undo").raise_for_status()
    assert league.get().json()["aliases"] == {"Benn": "Ben", "Kleo": "Cleo"}
