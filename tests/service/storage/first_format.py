"""Loads a fixture that format 1's release made with SQLite into a test's database."""

import shutil
import sqlite3
from contextlib import closing

import psycopg

from tests.servers import ROOT, postgres_programs, run


def copy_into_database(fixture, database, tmp_path):
    if url := database.get("CARDREF_DATABASE_URL"):
        _copy_into_postgresql(fixture, url)
    else:
        (tmp_path / "data").mkdir()
        shutil.copy(fixture / "leagues.sqlite", tmp_path / "data")


def _copy_into_postgresql(fixture, url):
    command = [postgres_programs() / "psql", "--quiet", "--set", "ON_ERROR_STOP=1", "--file"]
    run(*command, ROOT / "tests/data/leagues/1/postgresql.sql", url)
    source = sqlite3.connect(f"file:{fixture / 'leagues.sqlite'}?mode=ro", uri=True)
    with closing(source), psycopg.connect(url) as target:
        for table in ("leagues", "keys", "matches", "versions", "files", "history"):
            with target.cursor().copy(f"COPY {table} FROM STDIN") as copy:
                for row in source.execute(f"SELECT * FROM {table}"):
                    copy.write_row(row)
