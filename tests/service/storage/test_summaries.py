"""A match is summarised once, when it is written, for readers of every language."""

import json
import sqlite3
from contextlib import closing

import pytest

from competition import messages, summaries
from languages import catalogues, choosing
from notation.defaults import NO_DEFAULTS
from referee.match import judge
from referee.ruling import ruling
from service.usecases import reading
from tests.helpers import upload
from tests.referee.finding_examples import MESSAGES
from tests.servers import eventually
from tests.service.storage.league_client import NIGHT, League


def test_no_reader_judges_a_match_even_after_a_restart(start_app, database, monkeypatch):
    league = League.make(start_app(**database))
    for name, content in NIGHT.items():
        league.put(name, content)
    expected = league.totals()
    monkeypatch.setattr(summaries, "summarise", None)
    league.patch(min_hands=1)  # so that no response is cached
    league.server = start_app(**database)
    rulings = {
        league.get("/matches", params={"lang": tag}).json()["matches"][0]["results"][0]["ruling"]
        for tag in ("en", "de", "ja", "zh-TW")
    }
    assert (len(rulings), league.totals()) == (4, expected)


@pytest.mark.parametrize("tag", catalogues.tags())
def test_a_stored_message_has_the_same_words_as_a_fresh_one(tag):
    language = choosing.best_match([tag])
    for played, _ in MESSAGES.values():
        verdict = judge(reading.read(upload(played), NO_DEFAULTS)[0])
        stored = json.loads(json.dumps(messages.of(*ruling(verdict), *verdict.findings)))
        fresh = language.say_all([*ruling(verdict), *map(language.finding, verdict.findings)])
        assert messages.say(stored, language) == fresh


@pytest.mark.slow
def test_after_an_upgrade_the_summaries_are_made_again_in_the_background(start_server, tmp_path):
    league = League.make(server := start_server(CARDREF_DATA=str(tmp_path / "data")))
    for name, content in NIGHT.items():
        league.put(name, content)
    server.stop()
    with closing(sqlite3.connect(tmp_path / "data/leagues.sqlite", isolation_level=None)) as db:
        made = db.execute("SELECT * FROM summaries ORDER BY name").fetchall()
        db.execute("UPDATE summaries SET release = 'earlier', content = x'00'")
        start_server(CARDREF_DATA=str(tmp_path / "data"))
        assert eventually(
            lambda: db.execute("SELECT * FROM summaries ORDER BY name").fetchall() == made
        )
    assert len(made) == len(NIGHT)
