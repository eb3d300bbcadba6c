"""The routes that print a sheet, read a photo of it, and make the record that a person checked."""

import random
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pypdfium2
import pytest

from schemas import limits
from service.api import paper_work
from tests.api_spec import assert_fits
from tests.croupier import NAMES
from tests.helpers import check, record
from tests.paper import camera, pens
from tests.paper.filled_sheets import FilledSheet
from tests.service.storage.league_client import League, status_and_code

AS_JSON = {"Accept": "application/json"}
BLANK = {"game": "pik-dame", "players": NAMES[:4], "options": {"hands": 2}}
POINTS = [dict(zip(NAMES, row, strict=False)) for row in ((20, 31, -12, 28), (-9, 40, 25, 11))]


def photo_by_the_layout(api):
    """Fills in a sheet as any client could: from the PDF and the layout alone."""
    layout = api.post("/v1/sheets", json=BLANK, headers=AS_JSON).json()
    assert_fits(layout, "SheetLayout")
    rng = random.Random(1)
    pen = pens.Pen(pens.rendered(api.post("/v1/sheets", json=BLANK).content)[0], rng)
    for cell in layout["pages"][0]["cells"]:
        if cell["hand"]:
            pen.figure(cell["box"], POINTS[cell["hand"] - 1][cell["player"]])
    return camera.photo(pen.page, rng)


def test_a_printed_sheet_comes_back_as_its_record(api):
    photo = photo_by_the_layout(api)
    answer = api.post("/v1/photos", data=photo, headers={"Content-Type": "image/jpeg"}).json()
    assert_fits(answer, "PhotoReading")
    assert answer["record"] == BLANK | {"hands": [{"points": points} for points in POINTS]}
    assert api.post("/v1/photos", files={"file": photo}).json() == answer


def test_the_paper_and_the_language_can_be_chosen(app):
    answer = app.post("/v1/sheets?paper=letter&lang=de&rows=30", json=BLANK)
    pages = pypdfium2.PdfDocument(answer.content)
    assert answer.headers["Content-Type"] == "application/pdf"
    assert [page.get_size() for page in pages] == 2 * [(612, 792)]
    assert "Jede Zeile ergibt 67" in pages[0].get_textpage().get_text_range()


@pytest.mark.parametrize(
    ("query", "change", "expected"),
    [
        ("", {"hands": [{"points": {"Anna": 67}}]}, (422, "sheet_not_blank")),
        ("", {"totals": {"Anna": 67}}, (422, "sheet_not_blank")),
        ("", {"players": ["Anna"]}, (422, "wrong_player_count")),
        ("", {"options": {"hands": 121}}, (413, "sheet_too_long")),
        ("", {"players": [f"P{n}" for n in range(20)]}, (413, "sheet_too_wide")),
        (
            "",
            {"meta": {"note": random.Random(1).randbytes(900).hex()}},
            (413, "sheet_code_too_long"),
        ),
        ("?paper=A3", {}, (422, "unknown_choice")),
        ("?rows=0", {}, (422, "out_of_range")),
    ],
)
def test_a_sheet_that_cannot_be_printed_is_refused(app, query, change, expected):
    assert status_and_code(app.post(f"/v1/sheets{query}", json=BLANK | change)) == expected


def test_a_bad_photo_is_refused_in_the_readers_language(app):
    answer = app.post("/v1/photos?lang=de", data=b"Game: Pik Dame")
    assert (answer.status_code, answer.json()["detail"][:17]) == (415, "Das ist kein JPEG")
    too_large = app.post("/v1/photos", data=bytes(limits.PHOTO_BYTES + 1))
    assert status_and_code(too_large) == (413, "body_too_large")
    no_file = app.post("/v1/photos", files={"photo": b"x"})
    assert status_and_code(no_file) == (422, "wrong_photo_count")


def test_too_many_waiting_photos_are_told_to_come_back(app, monkeypatch):
    monkeypatch.setattr(paper_work.reading_queue(), "_waiting", limits.PHOTOS_WAITING)
    assert status_and_code(app.post("/v1/photos", data=b"x")) == (503, "photos_busy")
    assert app.post("/v1/sheets", json=BLANK).ok


def test_a_leagues_key_stands_in_for_an_api_key(start_app):
    app = start_app(CARDREF_API_KEYS=(key := "k" * 32))
    league = League.make(app, {"Authorization": f"Bearer {key}"})
    scorer = {"Authorization": f"Bearer {league.keys['scorer']}"}
    for path in ("/v1/sheets", "/v1/photos", "/v1/sheets/records"):
        statuses = [app.post(path, json={}, headers=one).status_code for one in ({}, scorer)]
        assert [status == 401 for status in statuses] == [True, False], path


def checked(app, blank, *cells, **more):
    fields = ("hand", "player", "field", "value", "choice")
    cells = [dict(zip(fields, cell, strict=False)) for cell in cells]
    code = FilledSheet(blank).layout.sheet.code()
    return app.post("/v1/sheets/records", json={"code": code, "cells": cells, **more})


def test_checked_boxes_make_a_record_with_its_penalties_and_totals(app):
    cells = [(2, "Anna", "points", 10), (2, "Ben", "points", 6), (None, "Ben", "penalty", 1)]
    made = checked(app, record("etori"), *cells, (None, "Anna", "total", 1)).json()["record"]
    assert (made["claimed"], check(made)["valid"]) == ({"Anna": 1, "Cleo": 1}, True)
    assert check(made)["totals"] == {"Anna": 1, "Ben": -1, "Cleo": 1, "Dev": -1}


def test_a_sheet_may_have_only_its_totals(app):
    totals = [(None, "Anna", "total", 33), (None, "Ben", "total", -8)]
    penalty = (None, "Ben", "penalty", -5)
    made = checked(app, record("two-ten-jack"), *totals, penalty).json()["record"]
    assert (made["totals"], made["adjusted"]) == ({"Anna": 33, "Ben": -8}, {"Ben": -5})
    one_short = checked(app, record("two-ten-jack"), totals[0])
    assert status_and_code(one_short) == (422, "sheet_totals_missing")


def test_a_sheet_can_count_for_other_names_in_the_same_seats(app):
    blank = record("two-ten-jack", ids={"Anna": "7"}, start={"totals": {"Ben": 9}})
    made = checked(app, blank, (1, "Anna", "points", 5), players=["Emi", "Anna"]).json()["record"]
    assert (check(made)["totals"], "ids" in made) == ({"Emi": 5, "Anna": 9}, False)
    assert status_and_code(checked(app, blank, players=["Emi"])) == (422, "sheet_players_differ")


@pytest.mark.parametrize(
    ("extra", "message"),
    [
        ([], "Hand 1 has nothing under Made."),
        ([(1, None, "made", True), (1, None, "not_made", True)], "more than one tick under Made."),
        ([(1, None, "scores", True)], "Hand 1 is ticked as not played, but it has a result too."),
        ([(1, None, "made", 1)], "The sheet has no such box"),
        ([(99, None, "made", True)], "The sheet has no such box"),
    ],
)
def test_a_row_that_is_no_whole_result_is_refused(app, extra, message):
    contract = [(1, "Anna", "bidder", True), (1, None, "bid", 180)]
    answer = checked(app, record("kaali-teeri"), *contract, *extra)
    assert (answer.status_code, message in answer.json()["detail"]) == (422, True)


def test_a_new_game_gets_a_sheet(seventh_game):
    blank = {"game": "black-jacks", "players": NAMES[:4]}
    cells = seventh_game.post("/v1/sheets", json=blank, headers=AS_JSON).json()["pages"][0]["cells"]
    assert [cell["field"] for cell in cells if cell["hand"] == 1] == 4 * ["points"]
    assert seventh_game.post("/v1/sheets", json=blank).content.startswith(b"%PDF")


@pytest.mark.slow
def test_a_worker_stays_small_and_answers_while_its_child_reads(start_server):
    server = start_server(workers=1)
    photo, (worker,) = photo_by_the_layout(server), server.workers()
    with ThreadPoolExecutor(3) as pool:
        reading = [pool.submit(server.post, "/v1/photos", data=photo) for _ in range(3)]
        answered_meanwhile = 0
        while not all(one.done() for one in reading):
            answered_meanwhile += server.get("/healthz").ok
    assert [one.result().status_code for one in reading] == [200] * 3
    assert answered_meanwhile > 20
    libraries = Path(f"/proc/{worker}/maps").read_text()
    assert [name for name in ("cv2", "onnxruntime", "numpy", "/PIL/") if name in libraries] == []
