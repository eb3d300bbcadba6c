"""A request's searches are limited, but that changes no verdict and refuses no real season."""

import pytest

from notation.defaults import NO_DEFAULTS
from referee.slips.budget import Meter
from schemas.record import writer
from service.usecases import reading
from tests import costly_inputs
from tests.helpers import check, upload
from tests.seeded_hands import random_hands
from tests.service.storage.league_client import League, status_and_code

UNKNOWN_CARDS = costly_inputs.matches_with_unknown_cards(15)
IMPOSSIBLE = costly_inputs.matches_with_impossible_scores(1000)


@pytest.fixture
def replayed(monkeypatch):
    """The cost of each replay that is made, in cards."""
    costs, charge = [], Meter.charge
    monkeypatch.setattr(Meter, "charge", lambda meter, n: costs.append(n) or charge(meter, n))
    return costs


def outcomes(response):
    results = response.json()["results"]
    return [row["error"]["errors"][0]["code"] if "error" in row else "ok" for row in results]


@pytest.mark.parametrize(
    "content",
    [UNKNOWN_CARDS, pytest.param(IMPOSSIBLE, marks=pytest.mark.slow)],
    ids=["unknown", "impossible"],
)
def test_a_costly_file_is_refused_soon_and_the_next_file_is_still_checked(app, replayed, content):
    ordinary = costly_inputs.matches_with_impossible_scores(1, share=0.2)
    files = [("file", ("costly.csv", content)), ("file", ("ordinary.csv", ordinary))]
    *first, last = outcomes(app.post("/v1/batches?detail=summary", files=files))
    checked = first.count("ok")
    assert first[checked:] == ["too_much_searching"] * (len(first) - checked)
    assert (0 < checked < len(first) // 4, last, sum(replayed) < 400_000) == (True, "ok", True)
    excluded = app.post("/v1/standings", files=files[:1]).json()["excluded"]
    assert [row["code"] for row in excluded].count("unreadable") == len(first) - checked


def test_the_same_matches_as_separate_records(app, replayed):
    matches = reading.matches(upload(UNKNOWN_CARDS), NO_DEFAULTS)
    records = [writer.write(reading.load(match.read())[0]) for match in matches]
    response = app.post("/v1/batches", json={"records": records})
    assert ("too_much_searching" in outcomes(response), sum(replayed) < 600_000) == (True, True)
    assert response.json()["results"][0]["verdict"] == check(records[0])
    assert app.post(json=records[-1]).ok


def test_a_league_refuses_such_a_file_whole(app):
    league = League.make(app)
    refused = league.put("costly.csv", UNKNOWN_CARDS, keep=True)
    compared = league.request("POST", "/comparisons", data=UNKNOWN_CARDS)
    assert {status_and_code(refused), status_and_code(compared)} == {(413, "too_much_searching")}
    assert league.names() == []


@pytest.mark.slow
def test_a_season_with_ordinary_faults_is_not_refused(app):
    season = costly_inputs.matches_with_impossible_scores(1000, share=0.05)
    assert set(outcomes(app.post("/v1/batches", files={"file": ("a.csv", season)}))) == {"ok"}
    for game, seats in (("pik-dame", 4), ("etori", 4), ("kaali-teeri", 5), ("two-ten-jack", 2)):
        records = [hand.record() for hand in random_hands(game, seats, 200, revoke=True)]
        assert set(outcomes(app.post("/v1/batches", json={"records": records}))) == {"ok"}
