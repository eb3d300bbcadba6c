import csv
import io
import itertools
import json
import re
import urllib.request

import pytest

from schemas import limits
from service.usecases import checking
from tests.helpers import EXAMPLES, check, record, workbook
from tests.samples import HAND, ROWS
from tests.servers import DEADLINE

NDJSON = {"Content-Type": "application/x-ndjson"}
BAD = [
    '{"game": "snap", "meta": {"table": 2}}',
    '{"meta": NaN}',
    '{"game": "a", "game": "b"}',
    '{"game": "\\ud800"}',
    '{"meta": ' + "[" * 400 + "]" * 400 + "}",
    "9" * 5000,
    "null",
]


def unnumbered(results):
    """Results without their line numbers, which NDJSON counts from the top of the body."""
    return re.sub(r'("line": |Line )\d+', r"\1", json.dumps(results))


def test_a_bad_record_does_not_affect_the_rest(api):
    good = HAND | {"meta": {"table": 1}}
    lines = [json.dumps(good), *BAD, json.dumps(good)]
    as_json = api.post("/v1/batches", data=f'{{"records": [{", ".join(lines)}]}}').json()
    streamed = api.post("/v1/batches", data="\r\n\r\n".join(lines), headers=NDJSON)
    by_line = [json.loads(line) for line in streamed.iter_lines()]
    assert unnumbered(by_line) == unnumbered(as_json["results"])
    first, *bad, last = as_json["results"]
    assert first == {"index": 0, "meta": {"table": 1}, "verdict": check(good)}
    assert last["verdict"] == first["verdict"]
    assert [result["error"]["status"] for result in bad] == [422, 400, 422, 400, 413, 400, 422]
    assert bad[0]["meta"] == {"table": 2}


def test_results_keep_their_order_whatever_the_records_sizes(client):
    sizes = [0] * 11 + [3_000, 0, 0, 20_000, 3_000] + [0] * 4
    records = [HAND | {"meta": {"n": n, "pad": "x" * size}} for n, size in enumerate(sizes)]
    results = client.post("/v1/batches", json={"records": records}).json["results"]
    assert results == [
        {"index": index, "meta": sent["meta"], "verdict": check(sent)}
        for index, sent in enumerate(records)
    ]


@pytest.mark.parametrize("step", ["without_shared_text", "judge_for", "write"])
def test_a_bug_at_any_step_fails_only_its_own_record(client, monkeypatch, step):
    sound, calls = getattr(checking, step), itertools.count()
    monkeypatch.setattr(checking, step, lambda *args: sound(*args) if next(calls) != 4 else 1 / 0)
    results = client.post("/v1/batches", json={"records": [HAND] * 12}).json["results"]
    assert results.pop(4)["error"]["code"] == "internal_error"
    assert [result["verdict"] for result in results] == [check(HAND)] * 11


def test_broken_ndjson_is_placed_by_its_line_of_the_body(api):
    body = f"{json.dumps(HAND)}\n\n{{oops\n"
    _, broken = map(json.loads, api.post("/v1/batches", data=body, headers=NDJSON).iter_lines())
    assert (broken["index"], broken["error"]["errors"][0]["line"]) == (1, 3)
    (error,) = api.post("/v1/batches", data=body).json()["errors"]
    assert "application/x-ndjson" in error["hint"]


def test_a_line_past_the_limit_is_one_error(api):
    body = f"{' ' * (limits.RECORD_BYTES * 2)}{json.dumps(HAND)}\n{json.dumps(HAND)}"
    long, fine = map(json.loads, api.post("/v1/batches", data=body, headers=NDJSON).iter_lines())
    assert (long["error"]["status"], fine["verdict"]["valid"]) == (413, True)


def test_files_of_any_format_echo_their_names(api):
    files = {
        "Tisch 1 – Zoë.txt": (EXAMPLES / "pik-dame.txt").read_bytes(),
        "b.xlsx": workbook(ROWS),
        "c": b"",
    }
    response = api.post(
        "/v1/batches?detail=summary", files=[("file", file) for file in files.items()]
    )
    results = response.json()["results"]
    assert [(result["file"], "verdict" in result) for result in results] == [
        *zip(files, [True, True, False], strict=True)
    ]
    assert results[1]["verdict"] == check(files["b.xlsx"], "summary")


@pytest.mark.slow
def test_ten_thousand_records_from_a_client_that_sends_before_it_reads(server):
    body = "".join(
        json.dumps(HAND | {"meta": {"n": n, "pad": "x" * 900}}) + "\n" for n in range(10_000)
    )
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    request = urllib.request.Request(server.url + "/v1/batches", body.encode(), NDJSON)
    with opener.open(request, timeout=DEADLINE) as lines:
        assert [json.loads(line)["meta"]["n"] for line in lines] == list(range(10_000))


@pytest.mark.parametrize("path", ["/v1/batches", "/v1/standings"])
@pytest.mark.parametrize(
    ("kwargs", "status"),
    [
        ({"data": '{"records": [{}, '}, 400),
        ({"data": '{"records": [{},]}'}, 400),
        ({"data": '{"records": [{} {}]}'}, 400),
        ({"data": b"", "headers": NDJSON}, 400),
        ({"json": [HAND]}, 422),
        ({"json": {"records": [], "more": 1}}, 422),
        ({"files": {"note": (None, "no file")}}, 422),
        ({"json": {"records": [{}] * (limits.BATCH_RECORDS + 1)}}, 413),
        ({"data": "{}\n" * (limits.STREAM_RECORDS + 1), "headers": NDJSON}, 413),
        ({"data": '{"records": ' + "[" * 100_000}, 413),
        ({"data": "<a/>", "headers": {"Content-Type": "text/xml"}}, 415),
    ],
    ids=range(11),
)
def test_a_malformed_or_oversized_batch_is_refused_whole(api, path, kwargs, status):
    assert api.post(path, **kwargs).status_code == status


def duel(players, *points, **more):
    hands = [{"points": dict(zip(players, figures, strict=True))} for figures in points]
    return {"game": "two-ten-jack", "players": players, "hands": hands, **more}


EVENING = [
    duel(["Mary Ann", "=1+1"], (20, -15), (20, -15)),
    duel(["=1+1", "MARY  ANN"], (3, 2), start={"totals": {"=1+1": 30}}),
    duel(["Cleo", "Dev"], (3, 2)),
]


def test_standings(api):
    def rows(**query):
        league = api.post("/v1/standings", json={"records": EVENING}, params=query).json()
        assert league["excluded"] == []
        return [tuple(row.values()) for row in league["standings"]]

    assert rows() == [
        (1, "Mary Ann", 42, 2, 1, 3, 0, 0),
        (2, "Cleo", 3, 1, 0, 1, 0, 0),
        (3, "Dev", 2, 1, 0, 1, 0, 0),
        (4, "=1+1", -27, 2, 1, 3, 0, 0),
    ]
    assert [row[:2] for row in rows(rank_by="wins")] == [
        (1, "Mary Ann"),
        (1, "=1+1"),
        (3, "Cleo"),
        (3, "Dev"),
    ]


def test_opening_stones_do_not_count_and_adjustments_do(api):
    hand = {"points": {"Anna": 12, "Ben": 4}, "adjustments": [{"player": "Dev", "points": 1}]}
    league = api.post("/v1/standings", json={"records": [record("kakeya-toranpu", hand)]}).json()
    assert [(row["rank"], row["total"]) for row in league["standings"]] == [
        (1, 2),
        (1, 2),
        (3, -1),
        (3, -1),
    ]


def test_every_record_left_out_is_listed(api):
    first = EVENING[0]
    records = [
        {"game": "snap"},
        first,
        HAND,
        duel(["Cleo", "Dev"], (3, 3)),
        dict(reversed(first.items())) | {"options": {"target": 31}},
        first | {"meta": {"table": 2}},
        first | {"hands": [{}]},
    ]
    league = api.post("/v1/standings", json={"records": records}).json()
    assert [(excluded["index"], excluded["code"]) for excluded in league["excluded"]] == [
        (0, "unreadable"),
        (2, "other_game"),
        (3, "incomplete"),
        (4, "duplicate"),
        (6, "incomplete"),
    ]
    assert [row["matches"] for row in league["standings"]] == [2, 2]


@pytest.mark.parametrize(
    "kwargs",
    [
        {"params": {"format": "csv"}},
        {"headers": {"Accept": "text/csv"}},
        {"headers": {"Accept": "text/csv; charset=utf-8"}},
        {"headers": {"Accept": "application/json;q=0.5, Text/CSV;header=present"}},
    ],
)
def test_csv_keeps_names_as_text_and_counts_what_it_left_out(api, kwargs):
    records = [*EVENING, duel(["@Zoë", '+a,"b"'], (5, 0)), {}]
    response = api.post("/v1/standings", json={"records": records}, **kwargs)
    rows = list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))
    assert [row["player"] for row in rows] == [
        "Mary Ann",
        "'@Zoë",
        "Cleo",
        "Dev",
        '\'+a,"b"',
        "'=1+1",
    ]
    assert (rows[-1]["total"], response.headers["X-Excluded-Records"]) == ("-27", "1")


def test_csv_quotes_a_name_that_a_spreadsheet_would_split(api):
    records = [duel(["Anna;=1+1;", "Ben"], (5, 0))]
    text = api.post("/v1/standings?format=csv", json={"records": records}).text
    assert (',"Anna;=1+1;",' in text, ",Ben," in text) == (True, True)
