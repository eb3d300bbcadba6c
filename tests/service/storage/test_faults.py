"""Nothing that was acknowledged is lost, and no trouble with the database stops the refereeing."""

import os
import resource
import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import count

import psycopg
import pytest
import requests

from tests.servers import DEADLINE, eventually
from tests.service.storage.league_client import SHEET, League, numbered_match, status_and_code

pytestmark = pytest.mark.slow


@contextmanager
def writers(league):
    """Four threads add matches until the block ends. Yields the names that were acknowledged."""
    acknowledged, numbers, keep_writing = [], count(), [True]

    def write():
        while keep_writing:
            with suppress(requests.RequestException):
                if league.put(name := str(next(numbers)), numbered_match(name)).ok:
                    acknowledged.append(name)

    with ThreadPoolExecutor(4) as pool:
        running = [pool.submit(write) for _ in range(4)]
        try:
            eventually(lambda: len(acknowledged) > 15)
            yield acknowledged
        finally:
            keep_writing.clear()
    assert [future.exception(DEADLINE) for future in running] == [None] * 4


def assert_nothing_lost(league, acknowledged):
    names = league.names()
    assert set(acknowledged) <= set(names)
    assert league.totals()["Anna"] == 67 * len(names) == 67 * league.get().json()["used"]["matches"]


def test_replicas_start_together_and_of_rival_writers_one_wins(start_server, database):
    with ThreadPoolExecutor(12) as pool:
        servers = list(pool.map(lambda _: start_server(**database), range(3)))
        first = League.make(servers[0])
        made = {
            "id": first.id,
            **{f"{kind}_key": first.keys[kind] for kind in ("director", "scorer")},
        }
        replicas = [League(server, made) for server in servers] * 4

        def all_at_once(put):
            return sorted(response.status_code for response in pool.map(put, replicas, count()))

        assert all_at_once(lambda league, n: league.put(f"t{n}", numbered_match(n))) == [201] * 12
        assert (
            all_at_once(lambda league, n: league.put("new", numbered_match(20 + n)))
            == [201] + [428] * 11
        )
        seen = first.get("/matches/t0")
        rivals = all_at_once(lambda league, n: league.put("t0", numbered_match(40 + n), over=seen))
    assert (rivals, len(first.files("t0"))) == ([200] + [412] * 11, 2)
    assert [league.totals()["Anna"] for league in replicas[:3]] == [13 * 67] * 3
    assert [
        line for server in servers for line in server.logged() if line["level"] == "error"
    ] == []


def test_a_killed_server_loses_no_acknowledged_match(start_server, database):
    league = League.make(start_server(**database))
    with writers(league) as acknowledged:
        league.server.kill()
    league.server = start_server(workers=1, **database)
    assert_nothing_lost(league, acknowledged)


def test_a_full_disk_refuses_writes_and_loses_nothing(start_server):
    """The kernel refuses to let the worker's files grow, as it would on a full disk."""
    league = League.make(server := start_server(workers=1))
    (worker,), acknowledged = server.workers(), []
    resource.prlimit(worker, resource.RLIMIT_FSIZE, (1 << 20, resource.RLIM_INFINITY))
    for number in range(100):
        answer = league.put(str(number), numbered_match(os.urandom(20_000).hex()))
        if not answer.ok:
            break
        acknowledged.append(str(number))
    assert status_and_code(answer) == (503, "leagues_unavailable")
    assert league.names() == acknowledged and league.get("/export", "director").ok
    assert server.post(data=SHEET).ok
    resource.prlimit(worker, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    assert league.put("later", numbered_match(1)).status_code == 201
    assert_nothing_lost(league, acknowledged)


def assert_only_leagues_are_down(league):
    assert league.server.post(data=SHEET).ok
    ready = league.server.get("/readyz")
    assert (ready.status_code, ready.json()["status"], ready.json()["leagues"]) == (
        200,
        "degraded",
        "down",
    )
    refused = league.get("/standings")
    assert (*status_and_code(refused), "Retry-After" in refused.headers) == (
        503,
        "leagues_unavailable",
        True,
    )


def test_a_crash_of_postgresql_loses_no_acknowledged_match(start_server, own_postgres):
    settings = {"CARDREF_DATABASE_URL": own_postgres.url()}
    league = League.make(start_server(**settings))
    with writers(league) as acknowledged:
        own_postgres.crash()
        assert_only_leagues_are_down(league)
    first, league.server = league.server, start_server(**settings)
    assert_only_leagues_are_down(league)
    own_postgres.start()
    for league.server in (league.server, first):  # noqa: B020
        assert_nothing_lost(league, acknowledged)
        assert "a-secret" not in league.server.log.read_text()


def test_a_table_key_still_checks_hands_while_postgresql_is_frozen(start_server, own_postgres):
    server = start_server(workers=1, CARDREF_DATABASE_URL=own_postgres.url(), CARDREF_API_KEYS="k")
    league = League.make(server, {"Authorization": "Bearer k"})
    table = {"Authorization": f"Bearer {league.table_key('t3')}"}
    assert server.post("/v1/verdicts?store=false", data=SHEET, headers=table).ok
    own_postgres.signal_all(signal.SIGSTOP)
    with ThreadPoolExecutor(12) as pool:
        waiting = [pool.submit(league.put, "t3", SHEET) for _ in range(12)]
        assert server.post("/v1/verdicts?store=false", data=SHEET, headers=table).ok
        assert server.get("/readyz").json()["leagues"] == "down"
        assert not any(future.done() for future in waiting)
        assert {future.result(DEADLINE).status_code for future in waiting} == {503}
    own_postgres.signal_all(signal.SIGCONT)
    assert league.put("t3", SHEET).status_code == 201


def test_a_locked_database_holds_up_only_the_writers(start_server, database):
    league = League.make(server := start_server(workers=1, **database))
    league.put("t3", SHEET)
    if "CARDREF_DATA" in database:
        lock_holder = sqlite3.connect(f"{database['CARDREF_DATA']}/leagues.sqlite")
    else:
        lock_holder = psycopg.connect(database["CARDREF_DATABASE_URL"], connect_timeout=DEADLINE)
    lock_holder.execute("UPDATE leagues SET size = size")
    with ThreadPoolExecutor(12) as pool:
        waiting = [
            pool.submit(league.put, str(number), numbered_match(number)) for number in range(12)
        ]
        for _ in range(3):
            assert server.post(data=SHEET).ok and league.totals()["Ben"] == 78
        assert not any(future.done() for future in waiting)
        assert (
            eventually(lambda: [future for future in waiting if future.done()])[0]
            .result(DEADLINE)
            .status_code
            == 503
        )
        lock_holder.close()
    saved = {str(number) for number, future in enumerate(waiting) if future.result(DEADLINE).ok}
    assert saved <= set(league.names()) and league.put("later", numbered_match(99)).ok


@pytest.mark.parametrize("damage", ["not a database", "not a folder", "a later release's"])
def test_a_database_that_cannot_be_opened_is_left_as_it_is(start_server, tmp_path, damage):
    league, file = League.make(start_server(workers=1)), tmp_path / "cardref/leagues.sqlite"
    league.server.stop()
    sound = file.read_bytes()
    if damage == "a later release's":
        with sqlite3.connect(file) as db:
            db.execute("UPDATE alembic_version SET version_num = '999'")
        db.close()
    else:
        file.write_bytes(b"Not this." * 1000)
    damaged = file.read_bytes()
    league.server = start_server(
        workers=1, CARDREF_DATA=str(file if damage == "not a folder" else file.parent)
    )
    assert_only_leagues_are_down(league)
    assert file.read_bytes() == damaged
    file.write_bytes(sound)
    assert league.get().ok == (damage != "not a folder")


def test_the_standings_are_cached_in_redis_and_are_right_without_it(
    start_server, start_redis, database
):
    redis = start_redis()
    league = League.make(start_server(REDIS_URL=redis.url, **database))
    league.put("1", numbered_match(1))
    assert league.totals()["Anna"] == 67
    keys = redis.client.keys("cardref:league:*")
    assert len(keys) == 1
    for key in keys:
        assert league.server.get(f"/v1/verdicts/{key.decode()[-32:]}").status_code == 404
        redis.client.set(key, "garbage")
    assert league.totals()["Anna"] == 67
    redis.stop()
    league.put("2", numbered_match(2))
    assert league.totals()["Anna"] == 134
