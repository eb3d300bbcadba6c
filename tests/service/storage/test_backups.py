"""The manual's commands for backing up and restoring are all or nothing."""

import gzip
import json
import shutil
import tempfile
from pathlib import Path

import pytest

from tests.doc_pages import blocks
from tests.servers import ROOT, clean_environment, postgres_programs, run
from tests.service.storage.league_client import SHEET, League, numbered_match

pytestmark = pytest.mark.slow
COMMANDS = {block.partition("\n")[0]: block for block in blocks("docs/deploying.md", "sh")}
# It runs what Compose would run in the container, but against the test's own PostgreSQL.
DOCKER = """#!/bin/sh
[ "$1 $2 $3 $4" = "compose exec -T postgres" ] || exit 0
shift 4
exec "$@" --dbname "$URL"
"""


class Operator:
    def __init__(self, folder, kind, request):
        self.folder, self.kind = folder, kind
        (folder / "docker").write_text(DOCKER)
        (folder / "docker").chmod(0o700)
        self.postgres = None if kind == "SQLite" else request.getfixturevalue("postgres")
        self.backup = folder / ("backup.sql.gz" if self.postgres else "backup.sqlite")
        self.move_to_a_new_database()

    def move_to_a_new_database(self):
        if self.postgres:
            self.settings = {"CARDREF_DATABASE_URL": self.postgres.new_database()}
        else:
            self.settings = {"CARDREF_DATA": tempfile.mkdtemp(prefix="data ", dir=self.folder)}

    def succeeds(self, action, place=None):
        place = place or next(iter(self.settings.values()))
        environment = clean_environment(DATA=place, URL=place)
        environment["PATH"] = f"{self.folder}:{postgres_programs()}:{environment['PATH']}"
        command = COMMANDS[f"# {action} {self.kind}"]
        return (
            run("sh", "-c", command, env=environment, cwd=self.folder, check=False).returncode == 0
        )


@pytest.fixture(params=["SQLite", "PostgreSQL", "with Compose"])
def operator(request, tmp_path, program):
    program("sqlite3")
    return Operator(tmp_path, request.param, request)


@pytest.fixture
def backed_up(operator, start_app):
    league = League.make(start_app(**operator.settings))
    league.put("t3", SHEET)
    assert operator.succeeds("Back up")
    return league


def test_a_backup_restores_over_the_tables_that_a_start_has_made(operator, backed_up, start_app):
    before = backed_up.whole()
    operator.move_to_a_new_database()
    newer = League.make(start_app(**operator.settings))
    assert operator.succeeds("Restore")
    backed_up.server = newer.server = start_app(**operator.settings)
    assert (backed_up.whole(), newer.get().status_code) == (before, 404)
    assert backed_up.put("t4", numbered_match(4)).status_code == 201


def test_a_backup_that_fails_leaves_the_earlier_backup(operator, backed_up):
    earlier, place = operator.backup.read_bytes(), next(iter(operator.settings.values()))
    assert not operator.succeeds("Back up", f"{place}_missing")
    assert operator.backup.read_bytes() == earlier


def test_a_restore_that_fails_changes_nothing(operator, backed_up):
    backed_up.put("t4", numbered_match(4))
    whole, before = operator.backup.read_bytes(), backed_up.whole()
    damaged = [whole[: len(whole) * 2 // 3], b""]
    if operator.postgres:
        damaged.append(gzip.compress(gzip.decompress(whole) + b"SELECT no_such_column;"))
        damaged.append(gzip.compress(gzip.decompress(whole).rpartition(b"\nCOPY ")[0]))
    for content in damaged:
        operator.backup.write_bytes(content)
        assert not operator.succeeds("Restore")
    operator.backup.unlink()
    assert not operator.succeeds("Restore")
    assert backed_up.whole() == before


def test_a_backup_from_the_first_release_restores_and_is_migrated(operator, start_app):
    first = Path(ROOT, "tests/data/leagues/1")
    if operator.postgres:
        last_line = b"-- PostgreSQL database dump complete\n"  # the fixture has no comments
        dump = (first / "postgresql.sql").read_bytes() + last_line
        operator.backup.write_bytes(gzip.compress(dump))
    else:
        shutil.copy(first / "leagues.sqlite", operator.backup)
    start_app(**operator.settings)
    assert operator.succeeds("Restore")
    keys = json.loads((first / "keys.json").read_text())
    made = keys["postgresql" if operator.postgres else "sqlite"]
    assert League(start_app(**operator.settings), made).totals()
