"""Faults under load, with real processes. benchmarks/delays.py times them."""

import itertools
import json
import os
import random
import signal
import threading
from contextlib import contextmanager

import pytest
import requests

from tests import croupier
from tests.helpers import check, without_locations
from tests.raw_http import BODY, read_response, request_head
from tests.servers import eventually
from tests.service.cache.helpers import (
    REDIS_FAULTS,
    numbered,
    pin,
    stored,
)

pytestmark = pytest.mark.slow

_rng = random.Random(0)
RECORDS = [croupier.play(*table, _rng).record(deal=True) for table in croupier.TABLES * 3]
EXPECTED = [without_locations(check(record)) for record in RECORDS]


@contextmanager
def load(server, clients=6):
    """Posts until the block ends. Yields the outcomes so far, and a way to wait for more."""
    outcomes, stop = [], threading.Event()

    def post(first):
        for count in itertools.takewhile(lambda _: not stop.is_set(), range(first, 100_000, 5)):
            index = count % len(RECORDS)
            try:
                response = server.post(json=RECORDS[index])
                right = response.ok and without_locations(response.json()) == EXPECTED[index]
                outcomes.append("right" if right else response.text)
            except requests.RequestException:
                outcomes.append("lost")

    def more():
        target = len(outcomes) + 150
        eventually(lambda: len(outcomes) >= target, 60)

    threads = [threading.Thread(target=post, args=[first]) for first in range(clients)]
    for thread in threads:
        thread.start()
    try:
        more()
        yield outcomes, more
    finally:
        stop.set()
        for thread in threads:
            thread.join(150)


@pytest.mark.parametrize("fault", REDIS_FAULTS)
def test_a_redis_fault_gives_no_wrong_verdict_and_caching_resumes(start_redis, start_server, fault):
    redis, (cause, cure) = start_redis(), REDIS_FAULTS[fault]
    server = start_server(REDIS_URL=redis.url, CARDREF_RATE_LIMIT="1000000/hour")
    with load(server) as (outcomes, more):
        cause(redis)
        more()
        during, ready = server.post(json=numbered(1)), server.get("/readyz")
        cure(redis)
        more()
    assert set(outcomes) == {"right"}
    assert ("Content-Location" in during.headers) == (fault == "holding garbage")
    status = "ok" if fault == "holding garbage" else "degraded"
    assert (ready.status_code, ready.json()["status"]) == (200, status)
    for played in (numbered(2), *RECORDS):
        eventually(lambda played=played: server.post(json=played).headers["X-Cache"] == "hit")


def test_a_server_starts_without_redis_and_takes_it_up_later(start_redis, start_server):
    redis = start_redis()
    redis.stop()
    server = start_server(workers=1, REDIS_URL=redis.url)
    response = server.post(json=RECORDS[0])
    assert (response.status_code, response.headers.get("Expires")) == (200, None)

    unknown = f"/v1/verdicts/{'0' * 32}"
    for refused in (server.get(unknown), pin(server, unknown)):
        assert (refused.status_code, refused.json()["code"]) == (503, "unavailable")
        assert refused.json()["errors"][0]["code"] == "cache_unavailable"
    assert server.get("/v1/verdicts/not-an-id").status_code == 404
    redis.start()
    stored(server)
    eventually(lambda: server.get(unknown).status_code == 404)


def test_a_killed_worker_is_replaced_and_loses_only_its_own_requests(start_server):
    server = start_server()
    link = stored(server).headers["Content-Location"]
    with load(server) as (outcomes, more):
        os.kill(server.workers()[0], signal.SIGKILL)
        eventually(lambda: len(server.workers()) == 3)
        more()
    assert set(outcomes) <= {"right", "lost"}
    assert outcomes.count("lost") <= 6
    assert server.get(link).ok


def test_sigterm_finishes_the_requests_in_flight(start_server):
    server = start_server(workers=1)
    lines = (json.dumps(RECORDS[0]) + "\n") * 4000
    with server.connect() as slow, requests.Session() as session:
        slow.sendall(request_head(f"Content-Length: {len(BODY)}") + BODY[:9])
        session.trust_env = False
        headers = {"Content-Type": "application/x-ndjson"}
        batch = session.post(
            server.url + "/v1/batches", lines, headers=headers, stream=True, timeout=120
        )
        server.process.terminate()
        eventually(lambda: not listening(server))
        slow.sendall(BODY[9:])
        assert read_response(slow)[0] == 200
        assert batch.content.count(b"\n") == 4000
    assert server.process.wait(60) == 0


def listening(server):
    try:
        server.connect().close()
    except ConnectionError:
        return False
    return True
