"""A file's cost is in proportion to its size. Calls and bytes are counted, rather than time."""

import io
import json
import random
import socket
import sqlite3
import sys
import tracemalloc
import unicodedata
from contextlib import ExitStack, closing, suppress

import pytest

from notation.defaults import NO_DEFAULTS
from notation.uploads import Upload
from schemas import limits
from schemas.problems import Refusal
from service.usecases import reading
from tests import costly_inputs, croupier
from tests.costly_inputs import long_match, stuffed_workbook
from tests.helpers import check, record
from tests.raw_http import read_response, request_head
from tests.samples import HAND
from tests.servers import eventually
from tests.service.storage.league_client import League

# The calls allowed for any file, and for each of its bytes. Python makes about 5 million a second.
READING = 50_000, 300
CHECKING = 4_000_000, 400
NDJSON = "Content-Type: application/x-ndjson"


class TooCostly(BaseException):
    """Not an `Exception`, so that the code under test can't catch it."""


def within(allowance, size, work):
    """Returns the result of `work`, or fails the test if `work` makes too many calls."""
    left = allowance[0] + allowance[1] * size

    def count(_frame, event, _argument):
        nonlocal left
        left -= event in ("call", "c_call")
        if left < 0:
            raise TooCostly

    sys.setprofile(count)
    try:
        return work()
    except TooCostly:
        pytest.fail(f"{size:,} bytes took over {allowance[0] + allowance[1] * size:,} calls")
    finally:
        sys.setprofile(None)


def read_all(content):
    for match in reading.matches(Upload(content), NO_DEFAULTS):
        with suppress(Refusal):
            reading.load(match.read())


def seed_ranges(first, quick, total, step):
    """The first few seeds run with the quick tests, and the rest with the slow ones."""
    end = first + total
    slow = [range(start, min(start + step, end)) for start in range(first + quick, end, step)]
    return [range(first, first + quick), *(pytest.param(r, marks=pytest.mark.slow) for r in slow)]


@pytest.mark.parametrize("seeds", seed_ranges(0, quick=20, total=300, step=70), ids=str)
def test_generated_files_are_cheap_to_read(seeds):
    for seed in seeds:
        content = costly_inputs.costly(seed, 12_000)
        print("seed", seed)
        within(READING, len(content), lambda content=content: read_all(content))


@pytest.mark.parametrize("seeds", seed_ranges(1000, quick=10, total=60, step=25), ids=str)
def test_generated_files_are_cheap_to_check(client, seeds):
    def post(content):
        form = {"file": (io.BytesIO(content), "costly")}
        return client.post("/v1/batches?detail=replay", data=form).data

    for seed in seeds:
        content = costly_inputs.costly(seed, 12_000)
        print("seed", seed)
        results = within(CHECKING, len(content), lambda content=content: post(content))
        assert b"internal_error" not in results


@pytest.mark.parametrize("statement", ["Out", "Bids", "Partners", "Adjustment", "Waived", "Moves"])
@pytest.mark.parametrize("words", [39, 2000])
def test_a_name_of_many_words(statement, words):
    log = (
        f"Game: Kaali Teeri\nPlayers: {'a ' * words}, Ben, Cleo, Dev\n{statement}: {'Ben ' * 1500}"
    )
    within(READING, len(log), lambda: read_all(log.encode()))


@pytest.mark.parametrize(
    "heading",
    [
        "".join(f"Game{number},Etori\n" for number in range(90)) + "Hand,A,B,C,D",
        "Game,Etori\nHand,A,B,C,D," + ",".join(f"Extra{number}" for number in range(94)),
    ],
    ids=["faults above", "wide header"],
)
def test_many_small_matches_under_one_large_heading(heading):
    sheet = heading + "\n" + "1,1\n2,1\n3,1\n\n" * 999
    within(CHECKING, len(sheet), lambda: read_all(sheet.encode()))


def test_a_verdict_past_its_limit_opens_as_a_summary(client):
    content = long_match(1000)
    refused = within(
        READING, len(content), lambda: client.post("/v1/verdicts?detail=replay", data=content)
    )
    assert (refused.status_code, refused.json["errors"][0]["code"]) == (413, "verdict_too_large")
    assert len(client.post("/v1/verdicts?detail=summary", data=content).json["hands"]) == 1000


def test_a_replay_of_too_many_cards_is_refused_before_it_is_judged(client):
    played = croupier.play("kaali-teeri", 8, random.Random(0), packs=2).record()
    content = json.dumps(played | {"hands": played["hands"] * 600}).encode()
    refused = within(
        READING, len(content), lambda: client.post("/v1/verdicts?detail=replay", data=content)
    )
    (error,) = refused.json["errors"]
    assert (refused.status_code, error["params"]["most_cards"]) == (413, 55_000)
    assert error["message"] == "A replay can have at most 55,000 cards."
    assert len(client.post("/v1/verdicts?detail=summary", data=content).json["hands"]) == 600


def test_the_limit_on_a_verdicts_size_holds_in_a_batch_too(client, monkeypatch):
    monkeypatch.setattr(limits, "VERDICT_BYTES", 100_000)
    content = long_match(20)
    with client.post("/v1/batches", json={"records": [json.loads(content), HAND]}) as batch:
        large, small = batch.json["results"]
    assert (large["error"]["status"], "verdict" in small) == (413, True)
    assert client.post("/v1/verdicts", data=content).status_code == 413
    assert client.post("/v1/verdicts?detail=summary", data=content).status_code == 200


def test_a_verdict_lists_only_so_many_findings(monkeypatch):
    whole = check(content := long_match(20))
    monkeypatch.setattr(limits, "FINDINGS_LISTED", 5)
    cut = check(content)
    assert cut.pop("findings_unlisted") == len(whole["findings"]) - 5 > 0
    notice = " Only the first 5 findings are listed."
    texts = {field: whole[field] + notice for field in ("ruling", "summary")}
    assert cut == whole | texts | {"findings": whole["findings"][:5]}


@pytest.mark.parametrize("marks", ["\u0301\u0316", "\u0f73\u0f71", "\u0301\uff9e"])
def test_a_long_run_of_accents_is_never_sorted_whole(monkeypatch, marks):
    """Normalising is one call, but its cost grows with the square of the run's length."""
    name, normalize = "a" + marks[0] * 1500 + marks[1] * 1500, unicodedata.normalize
    lengths = []

    def measured(form, text):
        lengths.append(sum(not letter.isascii() for letter in text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", measured)
    for text in (
        json.dumps(record("etori", {"dealer": name})),
        json.dumps(record("etori") | {"players": [name, "B", "C", "D"]}),
        f"Game,Etori\nHand,{name},B,C,D\n1,1,0,1,0\n",
        f"Game: Etori\nPlayers: A, B, C, D\n{name}: 1\n",
    ):
        read_all(text.encode())
    assert 30 <= max(lengths) <= 4 * limits.NAME_LENGTH


@pytest.mark.slow
def test_a_large_verdict_is_right_and_never_whole_in_memory(client):
    content = long_match(150)
    tracemalloc.start()
    with client.post("/v1/verdicts?detail=replay&store=no", data=content) as response:
        size = sum(map(len, response.response))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert size == response.content_length > 10 * limits.MIB > 1.5 * peak
    sent = client.post("/v1/verdicts?detail=replay&store=no", data=content).json
    assert sent == check(content, detail="replay")


@pytest.mark.slow
def test_a_small_record_takes_little_room_in_the_cache(start_server):
    server = start_server(CARDREF_CACHE_MB="3")
    first = server.post(json=HAND).headers["Content-Location"]
    for number in range(12):
        large = server.post(data=long_match(40) + b" " * number, params={"detail": "replay"})
        assert len(large.content) > 2 * limits.MIB
    assert server.get(large.headers["Content-Location"]).content == large.content
    assert server.get(first).ok


def test_a_record_has_only_so_many_bids():
    def bidding(hands):
        return record("kaali-teeri", *[{"dealer": "Dev", "bids": "pass " * limits.BIDS}] * hands)

    assert len(check(bidding(20))["hands"]) == 20
    with pytest.raises(Refusal, match="too_large") as caught:
        check(bidding(100))
    assert caught.value.errors()[0]["pointer"] == "/hands/20/bids"


def routes_logged(server):
    return [(entry["route"], entry["status"]) for entry in server.logged() if "route" in entry]


@pytest.mark.parametrize("size", [12_000, 60_000, 400_000])
@pytest.mark.slow
def test_costly_records_hold_up_no_cheaper_one(start_server, size):
    server = start_server(workers=1)
    hand = {"leader": "Anna", "moves": "2H KH QH JH JC 8C 2S 5C 7C 3C 9H 6C 10S AS 3D 2C 4D AD"}
    costly = json.dumps(record("etori", *[hand] * min(1000, size // 100))).ljust(size).encode()
    book = stuffed_workbook("") if size > 100_000 else json.dumps(HAND)
    with ExitStack() as stack:
        slow = [stack.enter_context(server.connect()) for _ in range(9)]
        for connection in slow:
            connection.sendall(
                request_head(f"Content-Length: {size}", path="/v1/verdicts?store=no") + costly
            )
        assert all(server.post("/v1/texts", data=book).ok for _ in range(3))
        assert [read_response(connection)[0] for connection in slow] == [200] * 9
    assert [route for route, _ in routes_logged(server)[-3:]] == ["/v1/verdicts"] * 3


def many_lines(count):
    return "".join(json.dumps(HAND | {"meta": {"n": n}}) + "\n" for n in range(count)).encode()


@pytest.mark.slow
def test_standings_stop_when_their_client_has_gone(start_server):
    server, body = start_server(workers=1), many_lines(limits.STREAM_RECORDS)
    with server.connect() as connection:
        connection.sendall(
            request_head(f"Content-Length: {len(body)}", NDJSON, path="/v1/standings") + body
        )
    eventually(lambda: ("/v1/standings", 499) in routes_logged(server), 120)


@pytest.mark.parametrize("route", ["standings", "comparisons"])
@pytest.mark.slow
def test_a_league_stops_when_its_client_has_gone(start_server, route, tmp_path):
    server = start_server(workers=1, CARDREF_DATA=str(tmp_path))
    league = League.make(server, game="etori")
    slow = record("etori", *[{"leader": "Anna", "moves": "2H KH ? ? ? ? ?"}] * 9)
    sheet = (
        "Game,Etori\nHand,Trick,Leader,A,B,C,D\n" + "1,1,A,2H,3H,4H,5H\n1,2,,6H,7H,3C,4C\n\n" * 900
    )
    path, key = f"/v1/leagues/{league.id}/{route}", league.keys["scorer"]
    request = request_head(
        f"Content-Length: {len(sheet)}", f"Authorization: Bearer {key}", path=path
    )
    request += sheet.encode()
    if route == "standings":
        assert all(league.put(f"t{n}", slow | {"meta": {"n": n}}).ok for n in range(8))
        with closing(sqlite3.connect(tmp_path / "leagues.sqlite")) as db, db:
            db.execute("DELETE FROM summaries")  # as after an upgrade
        request = f"GET {path} HTTP/1.1\r\nHost: here\r\n\r\n".encode()
    with server.connect() as connection:
        connection.sendall(request)
    eventually(lambda: (f"/v1/leagues/<league_id>/{route}", 499) in routes_logged(server), 60)
    assert len(league.names()) == (8 if route == "standings" else 0)


@pytest.mark.slow
def test_a_client_that_has_only_finished_sending_gets_its_standings(server):
    body = many_lines(8000)
    with server.connect() as connection:
        connection.sendall(
            request_head(f"Content-Length: {len(body)}", NDJSON, path="/v1/standings") + body
        )
        connection.shutdown(socket.SHUT_WR)
        status, standings = read_response(connection)
    assert (status, standings["game"]) == (200, HAND["game"])
