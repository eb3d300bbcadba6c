"""A link lasts until its date: through a restart, and through any traffic once it is pinned."""

import pytest
import yaml

from service.cache import verdicts
from service.cache.sqlite_store import SqliteStore
from service.cache.verdicts import Cached, VerdictCache
from tests.samples import HAND
from tests.servers import ROOT, eventually, start_cluster
from tests.service.cache.helpers import bulky, link, numbered, pin, stored, warnings

COMPOSE = yaml.safe_load((ROOT / "compose.yaml").read_text())


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["stop", "kill"])
def test_a_link_outlasts_its_server(start_server, ending):
    first = stored(server := start_server(workers=1))
    getattr(server, ending)()
    again = start_server(workers=1).get(first.headers["Content-Location"])
    assert (again.content, again.headers["Expires"]) == (first.content, first.headers["Expires"])


def test_a_link_outlasts_composes_redis(start_redis, start_server):
    redis = start_redis(*COMPOSE["services"]["redis"]["command"][1:])
    address = link(server := start_server(workers=1, REDIS_URL=redis.url))
    redis.stop()
    redis.start()
    eventually(lambda: server.get(address).ok)
    (volume,) = COMPOSE["services"]["redis"]["volumes"]
    assert volume.removesuffix(":/data") in COMPOSE["volumes"]


@pytest.fixture(params=["embedded", "volatile-lru", "cluster"])
def small_cache(request):
    if request.param == "embedded":
        return {"CARDREF_CACHE_MB": "1"}
    start_redis = request.getfixturevalue("start_redis")
    nodes = start_cluster(start_redis) if request.param == "cluster" else [start_redis()]
    for node in nodes:
        used = node.client.info("memory")["used_memory"]
        node.client.config_set("maxmemory-policy", "volatile-lru", "maxmemory", used + (2 << 20))
    return {"REDIS_URL": nodes[0].url}


@pytest.mark.slow
def test_traffic_evicts_all_but_what_is_pinned(start_server, small_cache):
    server = start_server(workers=1, CARDREF_API_KEYS="secret", **small_cache)

    def post(played):
        return server.post(json=played, headers={"Authorization": "Bearer secret"})

    eventually(lambda: "Expires" in post(HAND).headers)
    kept, other = post(numbered(1)), post(numbered(2))
    address = kept.headers["Content-Location"]
    pinned = pin(server, address)  # with no key, as for reading it
    assert pinned.json()["id"] == kept.json()["id"]
    assert pinned.headers["Expires"] == kept.headers["Expires"]

    def is_evicted():
        for _ in range(25):
            post(bulky())
        return server.get(other.headers["Content-Location"]).status_code == 404

    eventually(is_evicted, 120)
    again = server.get(address)
    assert (again.content, again.headers["Expires"]) == (kept.content, kept.headers["Expires"])
    assert pin(server, address).ok
    assert pin(server, other.headers["Content-Location"]).status_code == 404


@pytest.mark.slow
def test_pins_have_quotas_that_their_dates_free(start_server, cache_settings):
    limits = {"CARDREF_PINNED_MB": "1", "CARDREF_CACHE_TTL": "6"}
    server = start_server(
        workers=1, CARDREF_TRUSTED_PROXIES="127.0.0.1", **limits, **cache_settings
    )

    def pin_as(client, address):
        forwarded = {"X-Forwarded-For": f"192.0.2.{client}"}
        answer = server.request("PUT", f"{address}/pin", headers=forwarded)
        return "pinned" if answer.ok else answer.json()["errors"][0]["params"]["cause"]

    addresses = [link(server, bulky(200_000)) for _ in range(5)]
    assert [pin_as(1, address) for address in addresses[:2]] == ["pinned", "client_full"]
    assert warnings(server) == []
    outcomes = [pin_as(client, address) for client, address in enumerate(addresses, 1)]
    assert outcomes == ["pinned"] * 4 + ["full"]
    assert server.get(addresses[4]).ok
    assert "CARDREF_PINNED_MB" in warnings(server)[0]
    eventually(lambda: {server.get(address).status_code for address in addresses} == {404})
    assert pin_as(1, link(server, bulky(200_000))) == "pinned"


def test_the_log_tells_of_pins_that_are_lost_or_forbidden(start_redis, start_server):
    redis = start_redis()
    server = start_server(workers=1, REDIS_URL=redis.url)
    assert all(pin(server, link(server, numbered(count))).ok for count in range(2))
    assert warnings(server) == []
    redis.client.flushall()
    assert pin(server, link(server)).ok
    redis.client.execute_command("ACL", "SETUSER", "default", "-hkeys")
    assert pin(server, link(server, numbered(3))).status_code == 503
    lost, forbidden = warnings(server)
    assert ("pins_lost" in lost, "pins_failed" in forbidden) == (True, True)


def test_garbage_in_the_place_of_the_pins(start_redis, start_server):
    redis = start_redis()
    redis.client.set("cardref:pins", "garbage")
    address = link(server := start_server(workers=1, REDIS_URL=redis.url))
    assert pin(server, address).ok
    redis.client.delete(*redis.client.keys("cardref:verdict:*"))
    assert server.get(address).ok


@pytest.mark.parametrize("body", [b"{}\n", b"{}" + b" " * 50_000])
def test_a_link_outlasts_an_upgrade_unless_the_format_changes(tmp_path, monkeypatch, body):
    store = SqliteStore(tmp_path, 1 << 20, 0)
    expires = VerdictCache(store, 60).put("id", body, "zh-TW")
    monkeypatch.setattr(verdicts, "release_digest", lambda: b"later")
    assert VerdictCache(store, 60).linked("id") == Cached(body, expires, "zh-TW")
    monkeypatch.setattr(verdicts, "_FORMAT", b"later")
    assert VerdictCache(store, 60).linked("id") is None
