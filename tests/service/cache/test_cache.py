import json
import os
import shutil
import sys
import time
from email.utils import parsedate_to_datetime

import pytest

from service.cache.sqlite_store import SqliteStore
from service.cache.verdicts import VerdictCache
from tests.helpers import PACKAGES
from tests.samples import HAND
from tests.servers import ROOT, eventually, start_cluster
from tests.service.cache.helpers import (
    numbered,
    stored,
)


@pytest.mark.slow
def test_a_hit_is_the_same_bytes_from_any_worker(start_server, cache_settings):
    server = start_server(workers=2, **cache_settings)
    first = server.post(json=HAND)
    assert first.headers["X-Cache"] == "miss"
    assert first.headers["Content-Location"] == f"/v1/verdicts/{first.json()['id']}"
    for _ in range(20):
        for again in (server.post(json=HAND), server.get(first.headers["Content-Location"])):
            assert (again.headers["X-Cache"], again.content) == ("hit", first.content)
            assert again.headers["Expires"] == first.headers["Expires"]
    assert server.post(json=HAND, params={"detail": "summary"}).headers["X-Cache"] == "miss"


def test_a_verdict_expires_when_it_says(start_app, cache_settings):
    server = start_app(CARDREF_CACHE_TTL="2", **cache_settings)
    response = server.post(json=HAND)
    eventually(lambda: server.get(response.headers["Content-Location"]).status_code == 404)
    assert time.time() >= parsedate_to_datetime(response.headers["Expires"]).timestamp() - 1


def test_a_hit_skips_parsing_and_a_batch_skips_the_cache(client, monkeypatch):
    with client.post("/v1/batches", json={"records": [HAND]}) as batch:
        assert "id" not in batch.json["results"][0]["verdict"]
    assert client.post("/v1/verdicts", json=HAND).headers["X-Cache"] == "miss"
    monkeypatch.delattr("service.usecases.reading.read")
    assert client.post("/v1/verdicts", json=HAND).status_code == 200


def test_a_release_with_other_rules_never_serves_anothers_verdict(
    start_server, start_redis, tmp_path
):
    def release(name, queen):
        for package in PACKAGES:
            shutil.copytree(ROOT / package, tmp_path / name / package)
        for library in ROOT.glob("*.so"):  # a compiled build's modules share first
            shutil.copy(library, tmp_path / name)
        rules = tmp_path / name / "referee/games/pik_dame.py"
        rules.write_text(rules.read_text().replace("-50", queen))
        command = [sys.executable, "-m", "service", "serve"]
        return start_server(
            command, workers=1, REDIS_URL=redis.url, PYTHONPATH=str(tmp_path / name)
        )

    redis = start_redis()
    stored(start_server(workers=1, REDIS_URL=redis.url))
    assert release("same", "-50").post(json=HAND).headers["X-Cache"] == "hit"
    assert release("other", "-40").post(json=HAND).json()["hands"][0]["points"]["Anna"] == -40


def test_the_embedded_cache_is_bounded_in_bytes(tmp_path):
    store = SqliteStore(tmp_path, 1 << 20, 0)
    cache = VerdictCache(store, 60)
    for count in range(300):
        assert cache.put(str(count), os.urandom(100_000))
    assert [count for count in range(300) if cache.get(str(count))] == list(range(290, 300))
    store.close()
    assert sum(path.stat().st_size for path in tmp_path.iterdir()) < 2 << 20


@pytest.mark.slow
def test_the_embedded_cache_is_private(start_server, tmp_path):
    stored(start_server(workers=1))
    assert (tmp_path / "cardref/cache").stat().st_mode & 0o777 == 0o700


@pytest.mark.slow
def test_with_no_data_folder_the_embedded_cache_goes_with_its_server(start_server, tmp_path):
    stored(server := start_server(workers=1, TMPDIR=str(tmp_path), CARDREF_USUAL_DATA="no"))
    (folder,) = tmp_path.glob("cardref-*")
    assert folder.stat().st_mode & 0o777 == 0o700
    server.stop()
    assert not folder.exists()


@pytest.mark.parametrize(
    ("content", "kinds"),
    [
        (json.dumps(HAND).encode("utf-16-le"), ["text/plain", "text/plain; charset=utf-8"]),
        (json.dumps(HAND).encode("utf-16-be"), ["text/plain", "text/plain; charset=utf-8"]),
    ],
)
def test_what_is_cached_never_changes_an_answer(client, content, kinds):
    def statuses(**query):
        how = {"data": content, "query_string": query}
        return [client.post("/v1/verdicts", content_type=kind, **how).status_code for kind in kinds]

    assert statuses() == statuses() == statuses(store="false")


@pytest.fixture
def cluster(start_redis):
    return start_cluster(start_redis)


def test_two_servers_share_verdicts_and_rate_limits_over_a_cluster(cluster, start_server):
    limit = {"CARDREF_RATE_LIMIT": "60/day"}
    first, second = (start_server(workers=1, REDIS_URL=node.url, **limit) for node in cluster[:2])
    eventually(
        lambda: all(server.get("/readyz").json()["status"] == "ok" for server in (first, second))
    )
    for count in range(30):
        posted = first.post(json=numbered(count))
        assert second.get(posted.headers["Content-Location"]).content == posted.content
    assert all(node.client.dbsize() for node in cluster)
    assert second.post(json=HAND).status_code == 429


@pytest.mark.parametrize(("fault", "cure"), [("stop", "start"), ("freeze", "thaw")])
def test_a_cluster_that_loses_a_node_and_gets_it_back(cluster, start_server, fault, cure):
    server = start_server(workers=1, REDIS_URL=cluster[0].url)
    stored(server)
    getattr(cluster[0], fault)()
    for count in range(30):
        assert server.post(json=numbered(count)).json()["meta"] == {"n": count}
    assert server.get("/readyz").json()["status"] == "degraded"
    getattr(cluster[0], cure)()
    for count in range(30, 50):
        stored(server, numbered(count))
