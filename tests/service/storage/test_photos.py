"""A league prints a round's sheets, and keeps photos of them for its director."""

import io
import random
import zipfile

import pytest
import zxingcpp
from PIL import Image

from paper.sheets import layout as layouts
from schemas import limits
from tests.api_spec import assert_fits
from tests.paper import pens
from tests.service.storage.event_client import Event
from tests.service.storage.league_client import League, numbered_match, status_and_code


def camera_file(seed=0, size=(2400, 3200)):
    exif, noise = Image.Exif(), random.Random(seed).randbytes(300 * 400)
    exif[0x010F] = "SecretCam"
    picture = Image.frombytes("L", (300, 400), noise).resize(size)
    picture.save(file := io.BytesIO(), "JPEG", exif=exif, comment="SecretCam")
    return file.getvalue()


PHOTO = camera_file()


def keep(league, content=PHOTO, by="scorer", name="t1"):
    return league.request("POST", f"/matches/{name}/photos", by, data=content)


def listed(league):
    return league.get("/matches/t1/photos", "director").json()["photos"]


def test_a_round_has_a_sheet_for_each_table_and_no_code_holds_a_secret(club):
    event = Event.make(club, 9)
    tables, path = event.seat()["tables"], f"{event.path}/rounds/1/sheets"
    assert event.league.get(path, "scorer").status_code == 403
    pages = pens.rendered(event.league.get(path, "director").content)
    sheets = [layouts.from_code(zxingcpp.read_barcodes(page)[0].text)[0].sheet for page in pages]
    assert [(sheet.match, sheet.record) for sheet in sheets] == [
        (
            table["match"],
            {"game": "pik-dame", "players": table["names"], "options": {"hands_each": 8}}
            | {
                "meta": {"event": "Cup", "date": "2026-11-13", "round": 1, "table": table["number"]}
            },
        )
        for table in tables
    ]
    assert sorted(sheet.rows for sheet in sheets) == [8, 10]


def test_the_copy_is_small_has_no_metadata_and_is_only_for_the_director(league):
    league.put("t1", numbered_match(1))
    kept = keep(league)
    assert_fits(kept.json(), "KeptPhoto")
    assert (kept.status_code, keep(league).json(), listed(league)) == (
        201,
        kept.json(),
        [kept.json()],
    )
    path = f"/matches/t1/photos/{kept.json()['id']}"
    copy = league.get(path, "director").content
    assert (Image.open(io.BytesIO(copy)).size, b"SecretCam" in copy) == ((1050, 1400), False)
    for hidden in (path, "/matches/t1/photos"):
        assert [league.get(hidden, by).status_code for by in (None, "scorer")] == [401, 403]


def test_a_table_adds_photos_only_to_its_own_open_match(league):
    for name in ("t1", "t2"):
        league.put(name, numbered_match(name))
    key = league.request("POST", "/keys", json={"kind": "table", "match": "t1"}).json()["key"]
    assert [keep(league, by=key, name=name).status_code for name in ("t1", "t2")] == [201, 403]
    league.patch("/matches/t1", locked=True)
    assert status_and_code(keep(league, by=key)) == (409, "match_locked")
    assert status_and_code(keep(league, name="t3")) == (404, "match_not_in_league")
    assert status_and_code(keep(league, b"<svg/>", "director")) == (415, "photo_format")


def test_deleting_a_photo_frees_its_room(league):
    league.put("t1", numbered_match(1))
    before = league.get().json()["used"]
    path = f"/matches/t1/photos/{keep(league).json()['id']}"
    assert league.get().json()["used"] != before
    assert league.request("DELETE", path).json() == {"photos": []}
    assert league.get().json()["used"] == before
    assert status_and_code(league.get(path, "director")) == (404, "no_such_photo")


def test_photos_leave_room_for_results(start_app):
    league = League.make(start_app(CARDREF_LEAGUE_MB="1"))
    league.put("t1", numbered_match(1))
    answers = [keep(league, camera_file(seed, (1050, 1400))) for seed in range(4)]
    assert (answers[0].ok, status_and_code(answers[-1])) == (True, (413, "too_many_photos"))
    assert league.put("t2", numbered_match(2) | {"meta": {"note": "x" * 200_000}}).ok


def test_a_match_keeps_a_limited_number_of_photos(app, monkeypatch):
    monkeypatch.setattr(limits, "MATCH_PHOTOS", 1)
    (league := League.make(app)).put("t1", numbered_match(1))
    assert [keep(league, camera_file(n, (30, 40))).status_code for n in (1, 2)] == [201, 413]


@pytest.mark.parametrize("is_changed", [False, True])
def test_an_export_has_the_photos(league, is_changed):
    league.put("t1", numbered_match(1))
    path = f"/matches/t1/photos/{keep(league).json()['id']}"
    export, again = (
        zipfile.ZipFile(io.BytesIO(league.get("/export", "director").content)),
        io.BytesIO(),
    )
    with zipfile.ZipFile(again, "w") as copy:
        for name in export.namelist():
            copy.writestr(name, export.read(name) + b"x" * (is_changed and name.endswith(".jpg")))
    if is_changed:
        answer = league.server.post("/v1/leagues", data=again.getvalue())
        assert status_and_code(answer) == (422, "export_damaged")
        return
    imported = League.imported(league.server, again.getvalue())
    assert listed(imported) == listed(league)
    assert imported.get(path, "director").content == league.get(path, "director").content
    assert imported.get().json()["used"] == league.get().json()["used"]
