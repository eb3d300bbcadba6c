"""A dismissed warning stays dismissed: through a rewording, and through the upgrade from format 1.

The fixture was made by format 1's release. It has a league of each game, with every kind of
warning dismissed. Only the file "not dismissed" has a warning left.
"""

import json
from hashlib import sha256

import pytest

from languages.choosing import ENGLISH
from tests.servers import ROOT
from tests.service.storage.first_format import copy_into_database
from tests.service.storage.league_client import League

FIXTURE = ROOT / "tests/data/leagues/1-dismissed"
LEAGUES = json.loads((FIXTURE / "leagues.json").read_text())
ONE_HAND_COPIES = ("before adjustments", "subtotal", "final")


def patch(league, path="", **fields):
    assert league.patch(path, **fields).status_code == 200


def warnings_of(league):
    """Leaves out the warnings that format 1 didn't give, so that nobody could dismiss."""
    warnings = league.get("/standings?evenings=true", "director").json()["warnings"]
    one_hand_copies = [("possible_duplicate", name) for name in ONE_HAND_COPIES]
    return [
        warning
        for warning in warnings
        if warning["code"] not in ("date_missing", "match_short")
        and (warning["code"], warning.get("file")) not in one_hand_copies
    ]


@pytest.fixture
def upgraded(database, tmp_path, caplog, start_app):
    caplog.set_level("INFO", "cardref")
    copy_into_database(FIXTURE, database, tmp_path)
    return start_app(**database)


@pytest.fixture
def league_from_export(start_app):
    return League.imported(start_app(), (FIXTURE / "export.zip").read_bytes())


def assert_all_stay_dismissed(league, count, not_dismissed):
    if not_dismissed:
        patch(league, "/matches/withdrawn", withdrawn=False)
    assert [warning.get("file") for warning in warnings_of(league)] == not_dismissed
    settings = league.get().json()
    dismissed = settings["dismissed"]
    if not_dismissed:  # dismissing the warning that a date was read day first accepted that order
        assert settings["date_order"] == "day_first"
        count -= 1
    last_change = next(
        row for row in league.get("/history", "director").json()["history"] if row["earlier"]
    )
    assert len(dismissed) == count
    assert last_change["earlier"]["dismissed"] == dismissed[:1] or count == 1
    patch(league, dismissed=[])
    warnings = [row for row in warnings_of(league) if row.get("file") not in not_dismissed]
    assert sorted(warning["id"] for warning in warnings) == sorted(dismissed)


def test_a_database_of_format_1_keeps_what_was_dismissed(upgraded, caplog):
    for game, created in LEAGUES.items():
        not_dismissed = ["not dismissed"] if game == "pik-dame" else []
        assert_all_stay_dismissed(League(upgraded, created), created["dismissed"], not_dismissed)
    logged = [entry.message for entry in (*caplog.get_records("setup"), *caplog.records)]
    assert "The league database is now in format 7." in logged


def test_an_export_of_format_1_keeps_what_was_dismissed_when_exported_again(league_from_export):
    copy = League.imported(
        league_from_export.server, league_from_export.get("/export", "director").content
    )
    for league in (league_from_export, copy):
        assert_all_stay_dismissed(league, LEAGUES["pik-dame"]["dismissed"], ["not dismissed"])


def test_rewording_changes_no_id(start_app, monkeypatch):
    say = ENGLISH.say
    monkeypatch.setattr(ENGLISH, "say", lambda fact: say(fact).upper())
    (warning,) = warnings_of(League.imported(start_app(), (FIXTURE / "export.zip").read_bytes()))
    assert (warning["message"].isupper(), warning["id"]) == (True, "37a256aaa09f6809")


def test_the_ids_that_leagues_store_do_not_change(league_from_export):
    """If this fails, the ids need another migration."""
    ids = " ".join(league_from_export.get().json()["dismissed"])
    assert sha256(ids.encode()).hexdigest()[:16] == "640f218c01aed308"


def test_withdrawing_an_earlier_file_revives_no_warning(league_from_export):
    patch(league_from_export, "/matches/copy", withdrawn=True)
    assert [warning["file"] for warning in warnings_of(league_from_export)] == ["not dismissed"]
