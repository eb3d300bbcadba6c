"""Who may see and do what, and the operator's command."""

import os
import random
import re
import sqlite3
from contextlib import closing
from functools import partial

import pytest

from referee.cards import CODES
from tests import croupier
from tests.helpers import record
from tests.service.cli.command import cardref
from tests.service.storage.league_client import SHEET, League, numbered_match, status_and_code

FOR_THE_DIRECTOR = [
    ("PATCH", "", {"name": "Mine"}),
    ("POST", "/keys", {"kind": "scorer"}),
    ("POST", "/restore", None),
    ("GET", "/history", None),
    ("GET", "/export", None),
    ("GET", "/matches?withdrawn=true", None),
    ("GET", "/matches/t3/versions", None),
    ("GET", "/matches/t3/versions/1", None),
    ("PATCH", "/matches/t3", {"locked": True}),
    ("DELETE", "/matches/t3", None),
    ("DELETE", "", None),
]


def test_each_key_does_only_what_it_is_for(league, club):
    table, stranger = league.table_key("t3"), League.make(club).keys["director"]
    assert league.put("t3", SHEET, table).status_code == 201
    assert status_and_code(league.put("t4", SHEET, table)) == (403, "key_not_enough")
    assert [league.put("t4", SHEET, by).status_code for by in (None, stranger)] == [401, 401]
    compared = [league.request("POST", "/comparisons", by, data=SHEET) for by in (None, table)]
    assert [response.status_code for response in compared] == [401, 403]
    roles = [league.get("", by).json()["role"] for by in (None, stranger, table, "scorer")]
    assert roles == [None, None, "table", "scorer"]
    for method, path, body in FOR_THE_DIRECTOR:
        others = (None, stranger, table, "scorer")
        statuses = [league.request(method, path, by, json=body).status_code for by in others]
        assert statuses == [401, 401, 403, 403], (method, path)
        assert league.request(method, path, json=body).ok
        if path == "/keys":
            league.keys["scorer"] = league.request(method, path, json=body).json()["key"]


def test_a_new_key_ends_the_old_one(league):
    old = [league.table_key("t3"), league.keys["scorer"], league.keys["director"]]
    new = [league.table_key("t3")]
    new += [
        league.request("POST", "/keys", json={"kind": kind}).json()["key"]
        for kind in ("scorer", "director")
    ]
    assert [league.put("t3", SHEET, key).status_code for key in old + new] == [401] * 3 + [
        201,
        200,
        200,
    ]


@pytest.mark.parametrize("slip", [False, True])
def test_members_see_nothing_of_a_hand_in_progress(club, slip):
    league, rng = League.make(club, game="kaali-teeri"), random.Random(2)
    playing = croupier.play("kaali-teeri", 4, rng, dealer=0).record("moves", deal=True, upto=9)
    (hand,) = playing["hands"]
    if slip:
        moves = hand["moves"].split() if isinstance(hand["moves"], str) else hand["moves"]
        hand["moves"] = [*moves, moves[0]]
    done = {"bidder": "Anna", "bid": 150, "partners": ["Ben"], "made": True}
    playing["hands"] = [done, hand | {"meta": {"note": "Ben has AS"}}]
    assert league.put("t", playing).ok
    league.put("unread", b"Game: Kaali Teeri\nDeal Anna AS KS QS\n", keep=True)
    card = re.compile(rf"\b({'|'.join(CODES[:52])})\b|[♠♥♦♣]")
    assert card.search(league.get("/matches/t?detail=replay", "director").text)
    for by in (None, "scorer", league.table_key("t")):
        verdict = league.get("/matches/t?detail=replay", by).json()
        last = verdict["hands"][1]
        assert (verdict["withheld"], verdict["totals"]["Ben"], last["teams"]) == (True, 150, None)
        upcoming = last.pop("next")
        assert (upcoming["unseen"], upcoming["legal"]) == (upcoming["pack"], None)
        assert not card.search(str(verdict | {"options": None}))
        for path in ("/standings", "/matches", "/players/Anna", "/matches/unread"):
            assert not card.search(league.get(path, by).text), path
    assert league.get("/players/Anna").json()["partners"] == [
        {"player": "Ben", "hands": 1, "total": 150, "average": 150}
    ]


@pytest.mark.parametrize("blank", ["awarded", "scores", "points", "captured"])
def test_a_blank_result_does_not_reveal_a_hand_in_progress(club, blank):
    league = League.make(club, game="kaali-teeri")
    hand = {"bidder": "Anna", "bid": 150, "trump": "H", "called": ["AS"], blank: {}}
    hand |= {"tricks": ["KS AS 5S 6S"]} if blank == "awarded" else {"partners": ["Ben"]}
    assert league.put("t", record("kaali-teeri", hand, seats=4)).ok
    verdict = league.get("/matches/t?detail=replay").json()
    (shown,) = verdict["hands"]
    assert (verdict["withheld"], shown["teams"], shown["replay"]) == (True, None, None)
    assert "contract" not in shown


def test_a_leagues_key_is_enough_where_the_server_has_its_own(start_app, database):
    app = start_app(CARDREF_API_KEYS="k", **database)
    assert app.post("/v1/leagues", json={"name": "W", "game": "etori"}).status_code == 401
    league = League.make(app, {"Authorization": "Bearer k"})
    table = {"Authorization": f"Bearer {league.table_key('t3')}"}
    assert league.put("t3", SHEET).ok and league.totals()
    paths = (
        "verdicts?store=false",
        "texts",
        "verdicts",
        "verdicts?store=true",
        "batches",
        "leagues",
    )
    statuses = [app.post(f"/v1/{path}", data=SHEET, headers=table).status_code for path in paths]
    assert statuses == [200, 200, 401, 401, 401, 401]
    assert league.put("t4", SHEET, "k").status_code == 401
    league.table_key("t3")
    assert app.post("/v1/verdicts?store=false", data=SHEET, headers=table).status_code == 401


def test_rate_limits_count_by_key(start_app):
    league = League.make(start_app(CARDREF_RATE_LIMIT="3/hour"))
    tables = [league.table_key(name) for name in "ab"]
    for name, key in zip("ab", tables, strict=True):
        assert [league.put(name, SHEET, key).status_code for _ in range(4)] == [201, 200, 200, 429]
    guesses = [league.put("a", SHEET, f"table_{n:040}").status_code for n in range(3)]
    assert guesses == [401, 401, 429]


def test_cors_allows_the_methods_and_headers_of_leagues(start_app):
    league, origin = (
        League.make(start_app(CARDREF_CORS_ORIGINS="*")),
        {"Origin": "https://a.example"},
    )
    allowed = league.request("OPTIONS", "/matches/t", None, origin).headers
    assert {"PUT", "PATCH", "DELETE"} <= {*allowed["Access-Control-Allow-Methods"].split(", ")}
    assert "If-Match" in allowed["Access-Control-Allow-Headers"]
    assert "ETag" in league.put("t", SHEET, headers=origin).headers["Access-Control-Expose-Headers"]


def test_ids_and_keys_stay_out_of_logs_and_metrics_and_keys_off_the_disk(start_server, tmp_path):
    server = start_server(workers=1)
    league = League.make(server)
    keys = [league.keys["director"], league.keys["scorer"], league.table_key("t3")]
    league.put("t3", SHEET, keys[2])
    league.get("/nothing")
    published = server.log.read_text() + server.get("/metrics").text
    assert "/matches/<name>" in published
    assert [secret for secret in (league.id, *keys) if secret in published] == []
    stored = (tmp_path / "cardref/leagues.sqlite").read_bytes()
    assert SHEET in stored
    assert [key for key in keys if key.partition("_")[2].encode() in stored] == []


def test_deleting_can_be_undone_for_thirty_days(start_app, tmp_path):
    league = League.make(app := start_app())
    league.put("t3", SHEET)

    def delete(days_ago):
        assert league.request("DELETE").json()["kept_until"]
        with closing(sqlite3.connect(tmp_path / "cardref/leagues.sqlite")) as db, db:
            db.execute("UPDATE leagues SET deleted = deleted - ?", [days_ago * 86400])

    delete(29)
    assert status_and_code(league.get("/standings")) == (404, "league_deleted")
    assert league.put("t4", SHEET).status_code == 404
    assert league.request("POST", "/restore").ok and league.totals()["Ben"] == 78
    delete(30)
    assert status_and_code(league.request("POST", "/restore")) == (404, "no_such_league")
    League.make(app)
    with closing(sqlite3.connect(tmp_path / "cardref/leagues.sqlite")) as db:
        assert db.execute("SELECT count(*) FROM files").fetchall() == [(0,)]


def test_a_full_league_can_still_withdraw_and_export(start_app, database):
    sizes = {"CARDREF_LEAGUE_MB": "1", "CARDREF_STORAGE_MB": "2", "CARDREF_MOST_LEAGUES": "3"}
    app = start_app(**database, **sizes)
    leagues = [League.make(app) for _ in range(3)]

    def padded():
        return numbered_match(1) | {"meta": {"padding": os.urandom(400_000).hex()}}

    assert leagues[0].put("a", padded()).ok and leagues[1].put("a", padded()).ok
    assert status_and_code(leagues[0].put("b", padded())) == (413, "league_full")
    assert status_and_code(leagues[2].put("a", padded())) == (413, "server_full")
    assert status_and_code(app.post("/v1/leagues", json={"name": "W", "game": "etori"})) == (
        413,
        "server_full",
    )
    assert leagues[0].request("DELETE", "/matches/a").ok
    assert len(leagues[0].get("/export", "director").content) > 400_000


def test_the_operator_lists_replaces_a_lost_key_and_purges(start_app, database):
    run = partial(cardref, "leagues", **database)
    league, other_league = (League.make(app := start_app(**database)), League.make(app))
    league.put("t3", SHEET)
    assert re.search(rf"{league.id} +Winter +pik-dame +\S+ +1 +1", run().stdout)
    key = run("new-key", league.id).stdout.strip()
    assert [league.get("/history", by).status_code for by in ("director", key)] == [401, 200]
    assert run("purge", league.id, stdin="n\n").returncode == 1 and league.get().ok
    assert run("purge", league.id, "--yes").returncode == 0
    assert (league.get().status_code, other_league.get().status_code) == (404, 200)
    assert "No league has this id" in run("new-key", league.id).stderr


@pytest.mark.parametrize("trap", ["redis", "image"])
def test_leagues_are_off_by_default_with_redis_and_in_the_image(
    trap, start_server, start_redis, tmp_path
):
    settings = {"REDIS_URL": start_redis().url} if trap == "redis" else {"CARDREF_USUAL_DATA": "no"}
    server = start_server(workers=1, **settings)
    refused = server.post("/v1/leagues", json={"name": "W", "game": "etori"})
    assert refused.status_code == 503 and "CARDREF_DATA" in refused.json()["errors"][0]["hint"]
    assert server.get("/readyz").json().items() >= {"status": "ok", "leagues": "off"}.items()
    assert not (tmp_path / "cardref").exists()
    with_a_folder = start_server(workers=1, **settings, CARDREF_DATA=str(tmp_path / "data"))
    assert League.make(with_a_folder).get().ok
