"""What a league's members may see, and replacing their link."""

import pytest

from tests.helpers import record, workbook
from tests.service.storage.league_client import SHEET, League, status_and_code

LOG = """Game: Pik Dame
Date: 2026-03-06 # secret, moved from 2026-02-27
Table: # 2 # secret
Note: secret note
Venue: secret address
Meta phone: secret number
Players: Anna, Ben, Cleo, Jürgen
Player ids: Anna secret@example.org, Jürgen secret-2
Hand 1
Note: secret about the hand
Points: Anna 20, Ben 31, Cleo 12, Jürgen 28
Hand 2
Points: Anna 67
Adjustment: Ben -10, late # secret
Adjustment: Cleo -1 # secret
Adjustment: Anna -1, rule #4 #secret
Adjustment: Anna -1, 遅刻＃secret
Waived: wrong_dealer, agreed # secret
"""
NAMESAKE = record("pik-dame", {"points": {"Anna": 67}}, ids={"Anna": "secret-3"})


@pytest.fixture
def filled(league):
    league.put("log", LOG.encode())
    league.put("namesake", NAMESAKE | {"players": ["Anna", "Ben", "Cleo", "Juergen"]})
    return league


def everything(league, by):
    paths = ["", "/matches", "/standings?evenings=true", "/standings?format=csv", "/players/Ben"]
    paths += ["/players/Anna", "/matches/log", "/matches/log?detail=replay"]
    return " ".join(league.get(path, by).text for path in paths)


def test_members_and_tables_see_no_notes_or_ids(filled):
    for by in ("director", "scorer", None, filled.table_key("another")):
        assert ("secret" in everything(filled, by)) == (by in ("director", "scorer"))
    verdict = filled.get("/matches/log").json()
    assert verdict["meta"] == {"date": "2026-03-06", "table": "# 2"}
    reasons = [adjustment["reason"] for adjustment in verdict["hands"][1]["adjustments"]]
    assert reasons == ["late", None, "rule #4", "遅刻"]


def test_members_can_tell_namesakes_apart_but_cannot_test_a_guess_at_an_id(filled):
    public, whole = (filled.get("/standings", by).json() for by in (None, "director"))
    assert sorted((row["player"], row["id"]) for row in public["standings"] if "id" in row) == [
        ("Anna", "#1"),
        ("Anna", "#2"),
    ]
    assert filled.get("/players/%232").json()["matches"] == 1
    assert filled.get("/players/secret@example.org").status_code == 404
    assert public["warnings"][-1]["id"] != whole["warnings"][-1]["id"]
    filled.patch(dismissed=[warning["id"] for warning in whole["warnings"]])
    assert filled.get("/standings").json()["warnings"] == []


def test_members_see_no_hidden_cell(league):
    rows = [["Game", "Pik Dame"], ["Hand", "Anna", "Ben", "Cleo", "Dev"], [1, 67, 0, 0, 0]]
    league.put("log", workbook([*rows, [2, 67, 0, 0, 0]], hidden_row=4))
    assert "cells_doubted" in everything(league, "director")
    assert "cells_doubted" not in everything(league, None)


def test_members_see_no_remark_beside_a_sheets_label_or_header(league):
    top = "Game,Pik Dame\nDate,3/6/2026,,,secret\nPlayers,Anna,Ben,Cleo,Dev\n"
    league.put("log", f"{top}Hand,Anna,Ben,Cleo,Dev,,secret\n1,67,0,0,0\n".encode())
    assert "secret" in everything(league, "director")
    assert "secret" not in everything(league, None)


def test_a_replaced_link_stops_working_and_every_key_goes_on(league):
    league.put("t3", SHEET)
    table, before = league.table_key("t4"), league.totals()
    assert league.request("POST", "/members-link", "scorer").status_code == 403
    ids = [league.id, *(league.request("POST", "/members-link").json()["id"] for _ in range(2))]
    assert len(set(ids)) == 3
    for league.id in ids[:2]:
        for path in ("", "/standings", "/matches", "/matches/t3", "/players/Ben"):
            assert status_and_code(league.get(path)) == (404, "link_replaced")
        assert league.get(by="director").json()["id"] == ids[2]
        assert league.get(by=table).json()["id"] == league.id
    assert league.put("t4", record("pik-dame"), table).status_code == 201
    league.keys["scorer"] = league.request("POST", "/keys", json={"kind": "scorer"}).json()["key"]
    league.id = ids[2]
    assert (league.totals(), league.get(by="scorer").json()["role"]) == (before, "scorer")
    actions = [entry["action"] for entry in league.get("/history", "director").json()["history"]]
    assert actions.count("members_link_made") == 2
    assert (
        League.imported(league.server, league.get("/export", "director").content).totals() == before
    )
