"""Exports and imports. The first formats of the export and of the database must always open."""

import io
import json
import shutil
import unicodedata
import zipfile

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from competition import summaries
from service import settings
from service.api.app import create_app
from service.storage import schema
from service.storage.database import Database
from tests.servers import ROOT, postgres_programs, run
from tests.service.storage.league_client import (
    CORRECTED,
    NIGHT,
    SHEET,
    League,
    numbered_match,
    status_and_code,
)

FIRST_FORMAT = ROOT / "tests/data/leagues/1"


def fill(league):
    """Gives the league a match of every kind, a correction, a withdrawal and new settings."""
    for name, content in NIGHT.items():
        league.put(name, content)
    league.put(
        "table-3.csv",
        CORRECTED,
        league.table_key("table-3.csv"),
        league.get("/matches/table-3.csv"),
    )
    koi8 = {"Content-Type": "text/csv; charset=koi8-r"}
    sheet = "Hand;Anna;Борис;Cleo;Benny\n1;67;0;0;0\n2;67;67;0;0\n".encode("koi8-r")
    league.put("..\\März: 6?", sheet, headers=koi8, figures="totals", options="hands 2")
    league.put("notes.txt", "Points: Emi 67", players="Emi, Ben, Cleo, Dev")
    league.put("unread.txt", "Not a log", keep=True)
    league.put("withdrawn.json", numbered_match(9))
    league.request("DELETE", "/matches/withdrawn.json")
    league.patch("/matches/table-1.txt", locked=True)
    league.patch(aliases={"Benny": "Ben"}, rank_by="wins,total", options="hands 8")
    return league


def entries_of(export):
    with zipfile.ZipFile(io.BytesIO(export)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(entries, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(out := io.BytesIO(), "w", method) as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return out.getvalue()


def test_importing_an_export_makes_a_copy_of_the_league(league, club):
    export = fill(league).get("/export", "director").content
    entries = entries_of(export)
    assert not [name for name in entries if {"/", "\\", ":"} & set(name) or ".." in name]
    assert {*NIGHT.values(), CORRECTED} <= set(entries.values())
    secrets = [league.id, league.keys["director"], league.keys["scorer"]]
    assert not [secret for secret in secrets if secret.encode() in b"".join(entries.values())]
    copy = League.imported(club, export)
    assert copy.id != league.id and copy.put("x", SHEET, league.keys["director"]).status_code == 401
    assert copy.whole() == league.whole()
    old, new = (source.get("/history", "director").json()["history"] for source in (league, copy))
    assert (new[0]["action"], new[1:]) == ("imported", old)
    assert copy.put("later", numbered_match(1)).ok and copy.names()[-1] == "later"
    repacked = zipped({f"../../league/{name}": content for name, content in entries.items()})
    assert League.imported(club, repacked).whole() == league.whole()


def changed(name, old, new):
    return lambda entries: zipped(entries | {name: entries[name].replace(old, new)})


DAMAGE = {
    "cut off": (lambda entries: zipped(entries)[:-100], 422),
    "a workbook": (lambda _: (ROOT / "tests/data/workbooks/club.ods").read_bytes(), 422),
    "a file gone": (lambda entries: zipped(dict(list(entries.items())[:-1])), 422),
    "a file edited": (changed("0003-v1-table-3.csv", b"32", b"33"), 422),
    "a later format": (changed("league.json", b'"format":', b'"format":9'), 422),
    "a version gone": (changed("versions.ndjson", b'"version":2', b'"version":3'), 422),
    "a match renamed": (changed("matches.ndjson", b"table-1", b"table-2"), 422),
    "an unknown option": (changed("versions.ndjson", b"hands 2", b"feet 2"), 422),
    "an unknown charset": (changed("versions.ndjson", b"koi8-r", b"zip"), 422),
    "a bad time": (changed("history.ndjson", b'"time":"20', b'"time":"99'), 422),
    "another method": (lambda entries: zipped(entries, zipfile.ZIP_BZIP2), 422),
    "a bomb": (lambda entries: zipped(entries | {"more": bytes(100 << 20)}), 413),
    "countless entries": (lambda entries: zipped(dict.fromkeys(map(str, range(99_999)), b"")), 413),
}


def test_a_damaged_export_makes_no_league(start_app, database):
    app = start_app(CARDREF_MOST_LEAGUES="2", **database)
    entries = entries_of(fill(League.make(app)).get("/export", "director").content)
    for what, (damaged, status) in DAMAGE.items():
        code = "export_damaged" if status == 422 else "league_full"
        assert status_and_code(app.post("/v1/leagues", data=damaged(entries))) == (status, code), (
            what
        )
    assert League.imported(app, zipped(entries)).names()  # there was still room for it


def assert_is_the_league_of_format_1(league):
    assert league.totals() == {
        "Emi": 316,
        "Anna": 207,
        "Cleo": 169,
        "Farid": 155,
        "Ben": 151,
        "Борис": 67,
        "Dev": -60,
    }
    assert league.get().json()["rank_by"] == "wins,total"
    listed = league.get("/matches?withdrawn=true", "director").json()["matches"]
    assert [(match["version"], match["locked"], match["withdrawn"]) for match in listed] == [
        (1, True, False),
        (1, False, False),
        (2, False, False),
        *[(1, False, False)] * 3,
        (1, False, True),
    ]
    stored = entries_of((FIRST_FORMAT / "export.zip").read_bytes())
    assert [file for match in listed for file in league.files(match["name"])] == list(
        stored.values()
    )[4:]
    assert len(league.get("/history", "director").json()["history"]) >= 13
    assert league.put("later", numbered_match(1)).json()["options"]["hands"] == 8


def test_the_first_format_of_export_opens(club):
    assert_is_the_league_of_format_1(
        League.imported(club, (FIRST_FORMAT / "export.zip").read_bytes())
    )


def test_the_first_format_of_database_opens(start_app, database, tmp_path):
    kind = "sqlite" if "CARDREF_DATA" in database else "postgresql"
    if kind == "sqlite":
        (tmp_path / "data").mkdir()
        shutil.copy(FIRST_FORMAT / "leagues.sqlite", tmp_path / "data")
    else:
        command = [postgres_programs() / "psql", "--quiet", "--set", "ON_ERROR_STOP=1"]
        command += ["--file", FIRST_FORMAT / "postgresql.sql", database["CARDREF_DATABASE_URL"]]
        run(*command)
    made = json.loads((FIRST_FORMAT / "keys.json").read_text())[kind]
    assert_is_the_league_of_format_1(League(start_app(**database), made))


def test_the_migrations_make_the_tables_that_the_code_expects(database):
    def differences(db):
        context = MigrationContext.configure(db)
        return context.get_current_revision(), compare_metadata(context, schema.METADATA)

    assert Database(settings.from_environment(database)).read(differences) == (schema.REVISION, [])


def test_only_a_new_match_is_judged_until_a_release_changes_the_rules(tmp_path, monkeypatch):
    judged, summarise = [], summaries.summarise
    monkeypatch.setattr(
        summaries,
        "summarise",
        lambda *args, **kwargs: judged.append(1) or summarise(*args, **kwargs),
    )
    chosen = settings.Settings(data=tmp_path, log_level="ERROR")
    client = create_app(chosen, tmp_path).test_client()
    made = client.post("/v1/leagues", json={"name": "W", "game": "pik-dame"}).json
    path, key = f"/v1/leagues/{made['id']}", {"Authorization": f"Bearer {made['scorer_key']}"}
    for number in range(5):
        client.put(f"{path}/matches/{number}", json=numbered_match(number), headers=key)
        assert client.get(f"{path}/standings").json["standings"][0]["matches"] == number + 1
    assert len(judged) == 5
    monkeypatch.setattr("service.cache.verdicts.release_digest", lambda: b"later")
    assert create_app(chosen, tmp_path).test_client().get(f"{path}/standings").json["standings"]
    assert len(judged) == 10


@pytest.mark.parametrize("encoding", ["utf-8", "cp932"], ids=["mac", "japanese-windows"])
def test_an_export_that_was_unzipped_and_zipped_again(league, encoding):
    """Neither system marks its names as UTF-8, and a Mac also splits accents from their letters."""

    class Entry(zipfile.ZipInfo):
        def _encodeFilenameFlags(self):  # noqa: N802
            return unicodedata.normalize("NFD", self.filename).encode(encoding, "replace"), 0

    league.put("März がっき.csv", SHEET)
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w") as archive:
        for name, content in entries_of(league.get("/export", "director").content).items():
            archive.writestr(Entry(f"Wünter/{name}"), content)
            archive.writestr(Entry(f"__MACOSX/Wünter/._{name}"), b"attributes")
    assert League.imported(league.server, zipped.getvalue()).whole() == league.whole()
