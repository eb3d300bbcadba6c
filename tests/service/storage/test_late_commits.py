"""A write that is answered with 503 is never made later."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import psycopg
import pytest

from service.settings import Settings
from service.storage.database import Database
from tests.servers import DEADLINE, eventually
from tests.service.storage.league_client import League, numbered_match, status_and_code

# The server gives up on a write after one second, while the database still waits for its lock.
IMPATIENT = """
from gevent import monkey; monkey.patch_all()
from service.api import league_database as module
module.DEFAULT_SECONDS = 2
module.LeagueDatabase.write.__defaults__ = (1,)
from service.cli.commands import main; main()
"""


@pytest.fixture
def start_impatient(start_server):
    command = [sys.executable, "-c", IMPATIENT, "serve"]
    return lambda **settings: League.make(start_server(command, workers=1, **settings))


def replace_directors_key(league):
    return league.request("POST", "/keys", json={"kind": "director"})


@pytest.mark.slow
def test_a_key_that_could_not_be_replaced_goes_on_working(start_impatient, database):
    league = start_impatient(**database)
    if "CARDREF_DATA" in database:
        lock_holder = sqlite3.connect(f"{database['CARDREF_DATA']}/leagues.sqlite")
    else:
        lock_holder = psycopg.connect(database["CARDREF_DATABASE_URL"], connect_timeout=DEADLINE)
    with closing(lock_holder):
        lock_holder.execute("UPDATE leagues SET size = size")
        assert status_and_code(replace_directors_key(league)) == (503, "leagues_unavailable")
    assert league.put("later", numbered_match(1)).ok  # it waits its turn behind the refused write
    assert league.get(by="director").json()["role"] == "director"


@pytest.mark.slow
def test_a_commit_that_has_begun_is_waited_for(start_impatient, tmp_path):
    league = start_impatient(CARDREF_DATA=str(tmp_path))
    script = (
        "import sqlite3, sys, time; db = sqlite3.connect(sys.argv[1], isolation_level=None);"
        "db.execute('BEGIN'); db.execute('SELECT * FROM leagues').fetchall(); print(flush=True);"
        "time.sleep(1.7)"
    )
    command = [sys.executable, "-c", script, tmp_path / "leagues.sqlite"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as reader:  # a commit waits for readers
        reader.stdout.readline()
        answer = replace_directors_key(league)
    assert league.get(by=answer.json()["key"]).json()["role"] == "director"


def test_a_commit_that_postgresql_does_not_confirm_is_a_504(start_impatient, postgres):
    league = start_impatient(CARDREF_DATABASE_URL=(url := postgres.new_database()))
    with psycopg.connect(url, autocommit=True, connect_timeout=DEADLINE) as db:
        db.execute(
            """CREATE FUNCTION wait() RETURNS trigger LANGUAGE plpgsql
               AS 'BEGIN PERFORM pg_sleep(4); RETURN NULL; END';
               CREATE CONSTRAINT TRIGGER slow_commit AFTER INSERT ON matches
               INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION wait()"""
        )
    assert status_and_code(league.put("t1", numbered_match(1))) == (504, "write_unconfirmed")
    assert eventually(lambda: league.get("/matches").ok)


def test_sqlite_asks_a_macs_drive_to_write_out_its_cache(tmp_path):
    database = Database(Settings(data=tmp_path))
    assert database.write(lambda db: db.exec_driver_sql("PRAGMA fullfsync").scalar()) == 1
