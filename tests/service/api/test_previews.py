"""A preview shows what a league would, and stores nothing."""

import json
from io import BytesIO

import pytest

from tests.service.storage.league_client import NIGHT, SHEET

NO_GAME = b"Hand,Anna,Ben,Cleo,Juergen\n1,67,0,0,0\n"
FILES = NIGHT | {"a.csv": SHEET.replace(b"Farid", "Jürgen".encode()), "b.csv": NO_GAME, "c": b"?"}


def preview(client, files=FILES, **query):
    settings = json.dumps(query.pop("settings", {}))
    form = {"file": [(BytesIO(content), name) for name, content in files.items()]}
    return client.post("/v1/previews", data=form, query_string={"settings": settings, **query})


def test_each_file_has_its_results_and_a_file_without_a_game_needs_the_leagues(client):
    for settings, status in (({}, "unreadable"), ({"game": "pik-dame"}, "counted")):
        results = preview(client, settings=settings).json["results"]
        assert [result["status"] for (result,) in results] == [
            *["counted"] * 3,
            *("possible_duplicate", status, "unreadable"),
        ]
    assert "Farid wins with 102." in results[2][0]["ruling"]
    assert [result["game"] for (result,) in results[-2:]] == ["pik-dame", None]


def test_a_leagues_settings_apply(client):
    settings = {"game": "pik-dame", "rank_by": "wins"}
    (copy, *_) = preview(client, settings=settings).json["standings"]["excluded"]
    settings["dismissed"] = [copy["id"]]
    standings = preview(client, settings=settings).json["standings"]
    (similar,) = [entry for entry in standings["warnings"] if entry["code"] == "similar_names"]
    for change in ({"aliases": {"Juergen": "Jürgen"}}, {"dismissed": [copy["id"], similar["id"]]}):
        changed = preview(client, settings=settings | change).json["standings"]
        assert (changed["rank_by"], similar in changed["warnings"]) == ("wins", False)
        assert len(standings["standings"]) - len(changed["standings"]) == ("aliases" in change)
    short = preview(client, {"a": SHEET}, settings={"game": "pik-dame", "options": {"hands": 3}})
    assert short.json["standings"]["standings"][1]["total"] != 78


def test_a_players_record(client):
    player = preview(client, NIGHT, player="Farid").json["player"]
    assert (player["total"], len(player["form"])) == (155, 2)
    assert preview(client, NIGHT, player="Zoe").json["errors"][0]["code"] == "no_such_player"


@pytest.mark.parametrize(
    "settings", [{"game": "snap"}, {"game": "etori", "options": {"feet": 4}}, {"best": -1}, []]
)
def test_wrong_settings_are_refused(client, settings):
    assert preview(client, settings=settings).status_code == 422


@pytest.mark.parametrize(
    ("query", "header"),
    [
        ({"lang": "de"}, "rank,player,total,"),
        ({"labels": "true"}, "Rank,Player,Total,Matches,Wins,Hands,Illegal plays,"),
        ({"labels": "true", "lang": "ja"}, "\ufeff順位,"),
    ],
)
def test_csv_is_headed_by_field_names_unless_labels_are_asked_for(client, query, header):
    assert preview(client, NIGHT, format="csv", **query).text.startswith(header)
