import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from service.api.forms import XLSX
from tests.helpers import EXAMPLES, check, record, repair_ids, without_locations, workbook
from tests.samples import HAND, LOG, ROWS, SHEET
from tests.servers import DEADLINE


@pytest.mark.parametrize(
    ("content", "content_type"),
    [
        (json.dumps(HAND).encode(), "application/json"),
        (json.dumps(HAND).encode("utf-16"), "application/json"),
        (json.dumps(HAND).encode(), "application/x-www-form-urlencoded"),
        (LOG.encode(), "application/x-www-form-urlencoded"),
        (LOG.encode(), None),
        (SHEET.encode(), "application/vnd.ms-excel"),
        (SHEET.encode(), "text/csv; charset=utf-8"),
        (workbook(ROWS), XLSX),
        (workbook(ROWS), "application/octet-stream"),
    ],
    ids=range(9),
)
def test_raw_and_multipart_give_the_verdict(api, content, content_type):
    raw = api.post(data=content, headers={"Content-Type": content_type})
    form = api.post(files={"file": ("a file", content, content_type)})
    unnamed = api.post(files={"file": (None, content)})
    for response in (raw, form, unnamed):
        assert without_locations(response.json()) == without_locations(check(content))
    assert form.json()["id"] == unnamed.json()["id"]


def test_the_charset_is_honoured_and_is_part_of_the_id(api):
    content = LOG.replace("Anna", "Аня").encode("cp1251")
    api.post(data=content)
    response = api.post(data=content, headers={"Content-Type": "text/plain; charset=cp1251"})
    assert response.json()["players"][0] == "Аня"


def test_summary_leaves_out_only_the_working(api):
    full = without_locations(api.post(json=HAND).json())
    for working in ("tricks", "breakdown"):
        del full["hands"][0][working]
    assert without_locations(api.post(json=HAND, params={"detail": "summary"}).json()) == full


def test_the_query_names_the_game(api):
    unnamed = "Hand,Anna & Cleo,Ben & Dev\n1,16,"
    for game in ("etori", "Kakeya Toranpu"):
        assert api.post(data=unnamed, params={"game": game}).json()["game"][:3] == game[:3].lower()


@pytest.mark.parametrize(
    ("method", "path", "kwargs", "status"),
    [
        ("POST", "/v1/verdicts", {"data": b""}, 400),
        (
            "POST",
            "/v1/verdicts",
            {"data": LOG, "headers": {"Content-Type": "application/json"}},
            400,
        ),
        (
            "POST",
            "/v1/verdicts",
            {"data": "x", "headers": {"Content-Type": "multipart/form-data"}},
            400,
        ),
        ("POST", "/v1/verdicts", {"data": "<a/>", "headers": {"Content-Type": "text/xml"}}, 415),
        ("POST", "/v1/verdicts", {"data": LOG, "headers": {"Content-Encoding": "gzip"}}, 415),
        (
            "POST",
            "/v1/verdicts",
            {"data": LOG, "headers": {"Content-Type": "text/plain; charset=zlib"}},
            415,
        ),
        ("POST", "/v1/verdicts", {"files": {"log": LOG}}, 422),
        ("POST", "/v1/verdicts", {"files": [("file", LOG), ("file", LOG)]}, 422),
        ("POST", "/v1/verdicts?detail=all", {"json": HAND}, 422),
        ("POST", "/v1/verdicts?detial=summary", {"json": HAND}, 422),
        ("POST", "/v1/verdicts?game=snap", {"json": HAND}, 422),
        ("POST", "/v1/repairs?hand=1&move=1&replace=QS&with=8S", {"json": HAND}, 422),
        ("POST", "/v1/repairs", {"json": HAND}, 422),
        ("POST", "/v1/repairs?hand=1&repair=swap-99", {"json": HAND}, 422),
        ("POST", "/v1/repairs?repair=swap-1", {"json": HAND}, 422),
        ("POST", "/v1/repairs?hand=1&repair=swap-1&move=1", {"json": HAND}, 422),
        ("GET", "/v1/verdicts", {}, 405),
        ("GET", "/v1/verdicts/" + "0" * 32, {}, 404),
        ("GET", "/v1/games/snap", {}, 404),
        ("GET", "/assets/0/../../server.py", {}, 404),
    ],
)
def test_a_bad_request_gets_a_problem_document(api, method, path, kwargs, status):
    api.post(data=LOG)  # a cached verdict of the same bytes must not hide the fault
    response = api.request(method, path, **kwargs)
    assert (response.status_code, response.json()["status"]) == (status, status)
    assert response.headers["Content-Type"] == "application/problem+json"
    assert response.json()["errors"][0]["message"]
    assert ("POST" in response.headers.get("Allow", "")) == (status == 405)


def test_a_bug_is_a_problem_document_that_leaks_nothing(client, monkeypatch):
    monkeypatch.setattr("referee.match._judge", lambda record, _: {}[record.people[0]])
    response = client.post("/v1/verdicts", json=HAND)
    assert (response.status_code, response.json["code"]) == (500, "internal_error")
    assert "Anna" not in response.text


def repaired(api, content):
    verdict = api.post(data=content).json()
    hand = verdict["findings"][0]["hand"]
    query = {"hand": hand, "repair": repair_ids(verdict, hand - 1)[0]}
    return api.post("/v1/repairs", data=content, params=query).json()["text"]


def test_a_repair_changes_one_card_and_nothing_else(api):
    log = (EXAMPLES / "pik-dame-slip.txt").read_text().replace("\n", "\r\n")
    corrected = repaired(api, log.encode())
    changes = [
        pair for pair in zip(log.split(" "), corrected.split(" "), strict=True) if len({*pair}) > 1
    ]
    assert [(old[:2], new[:2]) for old, new in changes] == [("JH", "JC")]
    assert check(corrected)["valid"]


def test_a_repair_of_a_workbook_changes_the_right_one_of_two_on_a_row(api):
    sheet = (EXAMPLES / "etori.csv").read_text()
    rows = [line.split(",") for line in sheet.splitlines()]
    rows[2][-1] = rows[2][-2]
    corrected = repaired(api, workbook(rows))
    assert corrected == sheet


def test_a_game_describes_itself(api):
    game = api.get("/v1/games/chinese-ten").json()
    assert game["players"] == [2, 3, 4]
    assert game["options"]["dealer_takes_any_four"]["default"] is True
    assert (game["card_values"]["AH"], game["card_values_by_players"]["4"]["AC"]) == (20, 40)
    for game in api.get("/v1/games").json()["games"]:
        assert without_locations(check(game["example"])) == without_locations(
            check(game["example_log"])
        )


def test_a_repair_by_its_id(api):
    right = (EXAMPLES / "pik-dame.txt").read_text("utf-8")
    wrong = right.replace("6. 9C AC", "6. AC 9C").encode()
    first, *_ = api.post(data=wrong, params={"detail": "summary"}).json()["findings"]
    query = {"hand": first["hand"], "repair": first["doubt"]["repair"]}
    assert api.post("/v1/repairs", data=wrong, params=query).json() == {"text": right}


@pytest.mark.slow
@pytest.mark.parametrize("route", ["/v1/verdicts", "/v1/batches", "/v1/standings"])
def test_a_search_gives_way_to_other_requests(start_server, route):
    server = start_server(workers=1)
    costly = record("etori", *[{"leader": "Anna", "moves": "2S ? ? ? ? ? 3S 4S"}] * 40)
    body = costly if route == "/v1/verdicts" else {"records": [costly]}
    with ThreadPoolExecutor(1) as pool:
        searching, answered = pool.submit(server.post, route, json=body), 0
        while not searching.done():
            answered += server.get("/healthz").ok
    assert (searching.result(DEADLINE).status_code, answered > 15) == (200, True)


def test_a_live_check_leaves_the_cache_alone(api):
    live = record("pik-dame", {"dealer": "Dev", "moves": ["QS"], "meta": {"unstored": True}})
    unstored = api.post(json=live, params={"store": "false"})
    assert not {"Content-Location", "Expires", "X-Cache"} & {*unstored.headers}
    stored = api.post(json=live)
    assert stored.headers["X-Cache"] == "miss"
    assert {"id": stored.json()["id"], **unstored.json()} == stored.json()
