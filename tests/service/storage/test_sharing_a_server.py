"""One visitor can't use up a server, and its operator hears before it is full."""

import os
import re
from collections import namedtuple

import pytest

from service.settings import SettingsError, from_environment
from tests.service.storage.league_client import League, numbered_match, status_and_code

NEW = {"name": "Winter", "game": "pik-dame"}
VISITOR = {"X-Forwarded-For": "192.0.2.1"}


def make(server, headers):
    return server.post("/v1/leagues", json=NEW, headers=headers)


@pytest.mark.parametrize(
    "headers",
    [
        VISITOR,
        {"X-Forwarded-For": "127.0.0.1"},
        {"X-Forwarded-Proto": "https"},
        {"Forwarded": "for=192.0.2.1"},
        {"X-Real-IP": "192.0.2.1"},
        {"Via": "1.1 proxy"},
        {"Host": "cards.example"},
        {"Origin": "https://elsewhere.example"},
        {"Origin": "null"},
        VISITOR | {"Authorization": "Bearer ä".encode().decode("latin-1")},
    ],
)
def test_only_a_direct_request_from_this_machine_needs_no_key(app, headers):
    export = League.make(app, {"Origin": "http://localhost:8000"}).get("/export", "director")
    imported = app.post("/v1/leagues", data=export.content, headers=headers)
    refusals = {status_and_code(make(app, headers)), status_and_code(imported)}
    assert refusals == {(401, "owner_key_needed")}


@pytest.mark.parametrize(
    "environ", [{"REMOTE_ADDR": "192.168.1.7"}, {"SERVER_PROTOCOL": "HTTP/1.0"}]
)
def test_another_machine_and_a_silent_proxy_need_a_key(app, environ):
    assert (
        app.flask_client.post("/v1/leagues", json=NEW, environ_overrides=environ).status_code == 401
    )


@pytest.mark.parametrize(
    ("settings", "key", "status"),
    [
        ({"CARDREF_OPEN_LEAGUES": "yes"}, "", 201),
        ({"CARDREF_OPEN_LEAGUES": "yes", "CARDREF_API_KEYS": "k"}, "", 201),
        ({"CARDREF_API_KEYS": "k"}, "k", 201),
        ({"CARDREF_API_KEYS": "k"}, "", 401),
        ({"CARDREF_OWNER_KEY": "mine"}, "mine", 201),
        ({"CARDREF_OWNER_KEY": "mine"}, "min", 401),
    ],
)
def test_settings_that_let_a_visitor_in(start_app, settings, key, status):
    headers = VISITOR | {"Authorization": f"Bearer {key}"}
    assert make(start_app(**settings), headers).status_code == status


def test_a_leagues_key_makes_no_other_league(app):
    headers = VISITOR | {"Authorization": f"Bearer {League.make(app).keys['director']}"}
    assert make(app, headers).status_code == 401


@pytest.mark.slow
def test_the_owners_link_is_printed_and_outlasts_a_restart(start_server, tmp_path):
    keys = []
    for _ in range(2):
        server = start_server()
        (key,) = re.findall(rf"^{server.url}/league#owner=(\w+)$", server.output.read_text(), re.M)
        assert all(make(server, VISITOR | {"Authorization": f"Bearer {key}"}).ok for _ in range(4))
        assert key not in server.log.read_text()
        keys.append(key)
        server.stop()
    assert (keys[0], (tmp_path / "cardref/owner.key").stat().st_mode & 0o777) == (keys[1], 0o600)
    assert start_server(workers=1, CARDREF_API_KEYS="k").output.read_text() == ""


def troubles(server):
    ready = server.get("/readyz").json()
    assert ready["status"] == ("degraded" if ready["troubles"] else "ok")
    return list(ready["troubles"])


def test_storage_that_is_nearly_full_shows_in_the_log_and_in_readyz(start_app, database, caplog):
    app = start_app(CARDREF_STORAGE_MB="1", CARDREF_MOST_LEAGUES="2", **database)
    league = League.make(app)
    league.put("half", numbered_match(os.urandom(250_000).hex()))
    assert troubles(app) == []
    league.put("more", numbered_match(os.urandom(230_000).hex()))
    League.make(app)
    assert ("storage_nearly_full" in caplog.text, "leagues_nearly_full" in caplog.text) == (
        True,
        True,
    )
    assert troubles(app) == ["storage_nearly_full", "leagues_nearly_full"]


def test_a_disk_that_is_nearly_full_shows_in_readyz(start_app, monkeypatch):
    app = start_app()
    monkeypatch.setattr("shutil.disk_usage", lambda _: namedtuple("Usage", "free")(1 << 20))
    assert troubles(app) == ["disk_nearly_full"]


def test_a_database_that_has_vanished_is_reported_until_it_is_back(start_app, tmp_path, caplog):
    league, file = League.make(app := start_app()), tmp_path / "cardref/leagues.sqlite"
    backup = file.rename(tmp_path / "backup")
    for _ in range(2):
        assert troubles(app) == ["database_missing"]
        assert status_and_code(make(app, {})) == (503, "leagues_unavailable")
    assert (file.exists(), "database_missing" in caplog.text) == (False, True)
    backup.rename(file)
    assert (troubles(app), league.get().ok) == ([], True)


def test_the_variables_that_kubernetes_adds_are_not_misspelt_settings():
    endings = ["PORT", "PORT_5432_TCP", "PORT_5432_TCP_ADDR", "SERVICE_HOST", "SERVICE_PORT"]
    services = ["CARDREF", "CARDREF_DATABASE", "CARDREF_REDIS", "CARDREF_CACHE", "CARDREF_WORKERS"]
    injected = {
        f"{name}_{ending}": "tcp://10.0.0.1:5432" for name in services for ending in endings
    }
    assert from_environment(injected) == from_environment({})
    with pytest.raises(SettingsError, match="Did you mean CARDREF_DATABASE_URL"):
        from_environment({"CARDREF_DATABASE_URI": "postgresql://db"})
