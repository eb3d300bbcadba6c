"""A Redis that is slow, forbidding or the wrong one either works, or the operator is told why."""

import random
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

import gevent
import pytest
from redis.exceptions import ResponseError

from service.cache.redis_client import GuardedClient
from service.health import ADVICE
from tests import croupier
from tests.relay import Relay
from tests.servers import ROOT, eventually, free_ports, start_cluster
from tests.service.cache.helpers import (
    fill,
    numbered,
    stored,
    troubles,
    warnings,
)

LIMIT = {"CARDREF_RATE_LIMIT": "5/hour", "workers": 1}


@pytest.fixture
def relay_to(request):
    def start(redis, delay=0.0):
        relay = Relay(redis.port, delay)
        request.addfinalizer(relay.close)
        return relay

    return start


def post_many(server, count):
    with ThreadPoolExecutor(4) as clients:
        return list(clients.map(lambda n: server.post(json=numbered(n)), range(count)))


def admitted(server):
    return sum(response.ok for response in post_many(server, 20))


def test_replies_that_are_late_but_within_the_timeout(start_redis, start_server, relay_to):
    """A request's three replies take longer than the timeout together."""
    relay = relay_to(start_redis(), delay=0.25)
    settings = {"CARDREF_REDIS_TIMEOUT_MS": "600", "CARDREF_RATE_LIMIT": "8/hour"}
    server = start_server(workers=1, REDIS_URL=relay.url, **settings)
    eventually(lambda: not troubles(server))
    answered = [response for response in post_many(server, 12) if response.ok]
    assert ["Expires" in response.headers for response in answered] == [True] * 8
    assert warnings(server) == []


def test_a_late_reply_costs_one_link_and_is_never_taken_for_the_next_reply(
    start_redis, start_server, relay_to
):
    relay = relay_to(start_redis())
    server = start_server(workers=1, REDIS_URL=relay.url)
    first = stored(server)
    relay.delay = 0.5
    assert "Expires" not in server.post(json=numbered(1)).headers
    relay.delay = 0
    stored(server, numbered(2))
    assert server.get(first.headers["Content-Location"]).content == first.content
    assert warnings(server)[0].startswith(ADVICE["redis_slow"])


def test_requests_skip_a_frozen_redis_and_are_not_limited(start_redis, start_server, relay_to):
    relay = relay_to(redis := start_redis())
    server = start_server(REDIS_URL=relay.url, **LIMIT)
    redis.freeze()
    assert troubles(server) == ["redis_down"]
    (warning,) = eventually(lambda: warnings(server))
    assert warning.startswith(ADVICE["redis_down"])
    connections = relay.connections
    assert all(response.ok for response in post_many(server, 60))
    assert relay.connections < connections + 30  # only the background check connects
    redis.thaw()
    eventually(lambda: not troubles(server))


def test_a_busy_worker_does_not_blame_redis(start_redis, start_server):
    """A worker with a long queue looks at each reply later than the timeout allows."""
    server = start_server(workers=1, REDIS_URL=start_redis().url)
    stored(server)
    match = croupier.play("etori", 4, random.Random(0)).record(deal=True)
    match["hands"] *= 20

    def post(number):
        return server.post(json=match | {"meta": {"n": number}})

    with ThreadPoolExecutor(100) as clients:
        responses = list(clients.map(post, range(200)))
    assert all("Expires" in response.headers for response in responses)
    assert warnings(server) == []


def test_requests_that_share_a_round_trip_each_get_their_own_reply(start_redis):
    client = GuardedClient((redis := start_redis()).url, timeout=5)
    redis.client.mset({"a": "1", "b": "2"})
    redis.client.rpush("a list", "3")

    def get(key):
        try:
            return client.execute("GET", key)
        except ResponseError:
            return "refused"

    requests = [gevent.spawn(get, key) for key in ("a", "a list", "none", "b")]
    assert [request.get(timeout=30) for request in requests] == [b"1", "refused", None, b"2"]


def test_too_slow_a_redis_says_what_to_set_and_still_limits(start_redis, start_server, relay_to):
    server = start_server(REDIS_URL=relay_to(start_redis(), delay=0.4).url, **LIMIT)
    eventually(lambda: troubles(server) == ["redis_slow"])
    assert admitted(server) == 5
    (warning,) = warnings(server)
    assert "CARDREF_REDIS_TIMEOUT_MS" in warning


@pytest.mark.parametrize(
    ("forbidden", "expected"),
    [("-@scripting", []), ("-incr", ["redis_cannot_count"]), ("-@dangerous", [])],
)
def test_rate_limits_hold_under_an_acl(start_redis, start_server, forbidden, expected):
    redis = start_redis()
    redis.client.execute_command("ACL", "SETUSER", "default", forbidden)
    server = start_server(REDIS_URL=redis.url, **LIMIT)
    assert (admitted(server), troubles(server)) == (5, expected)
    assert len(warnings(server)) == len(expected)


def test_the_manuals_acl_is_enough(start_redis, start_server):
    manual = (ROOT / "docs/deploying.md").read_text(encoding="utf-8")
    needs = manual.partition("Its user needs")[2].partition("Garbage")[0]
    allowed = [f"+{name.replace(' ', '|')}" for name in re.findall("`([A-Z ]+)`", needs)]
    single, cluster = start_redis(), start_cluster(start_redis)
    for redis in (single, *cluster):
        redis.client.execute_command("ACL SETUSER club on >a ~cardref:* +@hash", *allowed)
    for url in (f"{single.url}/1?client_name=cardref", cluster[0].url):
        server = start_server(
            workers=1, REDIS_URL=url.replace("//", "//club:a@"), CARDREF_RATE_LIMIT="99/day"
        )
        assert server.request("PUT", stored(server).headers["Content-Location"] + "/pin").ok
        assert (troubles(server), warnings(server)) == ([], [])


def test_rate_limits_hold_while_redis_is_full(start_redis, start_server):
    redis = start_redis()
    server = start_server(REDIS_URL=redis.url, **LIMIT)
    fill(redis)
    assert (admitted(server), troubles(server)) == (5, ["redis_full", "redis_cannot_count"])
    assert len(warnings(server)) == 2
    redis.client.config_set("maxmemory", 0)
    assert troubles(server) == []


@pytest.fixture
def sentinel(program, tmp_path):
    (port,) = free_ports(1)
    (config := tmp_path / "sentinel.conf").write_text(f"port {port}\nbind 127.0.0.1\n")
    with subprocess.Popen(
        [program("redis-server"), config, "--sentinel"], stdout=subprocess.DEVNULL
    ) as process:
        yield f"redis://127.0.0.1:{port}"
        process.kill()


def a_replica(start_redis):
    return start_redis("--replicaof", "127.0.0.1", str(start_redis().port)).url


WRONG = {
    "a replica": a_replica,
    "no such database": lambda start_redis: start_redis().url + "/99",
    "a database in a cluster": lambda start_redis: start_cluster(start_redis)[0].url + "/1",
    "the wrong password": lambda start_redis: start_redis(password="a").url.replace(":a@", ":b@"),
    "no password": lambda start_redis: start_redis(password="a").url.replace(":a@", ""),
    "a user who may not select": lambda start_redis: (
        start_redis("--user", "default", "on", "nopass", "~*", "+@all", "-select").url + "/1"
    ),
    "a Sentinel": None,
}


@pytest.mark.parametrize("wrong", WRONG)
def test_the_wrong_redis_is_named_once(start_redis, start_server, request, wrong):
    url = WRONG[wrong](start_redis) if WRONG[wrong] else request.getfixturevalue("sentinel")
    server, code = start_server(REDIS_URL=url, **LIMIT), "redis_misconfigured"
    eventually(lambda: troubles(server) == [code])
    assert admitted(server) == 5
    assert [line for line in warnings(server) if code in line][1:] == []
    assert warnings(server)[-1].startswith(ADVICE[code])
    assert "in reach" not in server.log.read_text()


def test_a_replica_that_is_promoted_is_taken_up(start_redis, start_server):
    replica = start_redis("--replicaof", "127.0.0.1", str(start_redis().port))
    server = start_server(workers=1, REDIS_URL=replica.url)
    replica.client.execute_command("REPLICAOF", "NO", "ONE")
    stored(server)


def test_a_certificate_is_checked_unless_the_url_says_not_to(
    start_redis, start_server, program, tmp_path
):
    key, certificate, (port,) = tmp_path / "key.pem", tmp_path / "cert.pem", free_ports(1)
    command = [
        program("openssl"),
        "req",
        "-x509",
        "-newkey",
        "rsa:2048",
        "-nodes",
        "-subj",
        "/CN=a",
    ]
    subprocess.run(
        [*command, "-keyout", key, "-out", certificate], check=True, capture_output=True, timeout=60
    )
    files = ("--tls-cert-file", certificate, "--tls-key-file", key)
    start_redis("--tls-port", str(port), "--tls-auth-clients", "no", *files)
    url = f"rediss://127.0.0.1:{port}"
    checking = start_server(workers=1, REDIS_URL=url)
    eventually(lambda: troubles(checking) == ["redis_misconfigured"])
    stored(start_server(workers=1, REDIS_URL=f"{url}?ssl_cert_reqs=CERT_NONE"))


def test_a_cluster_that_moves_behind_its_name(start_redis, start_server, relay_to):
    old, new = start_cluster(start_redis), start_cluster(start_redis)
    name = relay_to(old[0])
    server = start_server(workers=1, REDIS_URL=name.url)
    stored(server)
    for node in old:
        node.stop()
    name.port = new[0].port
    for count in range(20):
        stored(server, numbered(count))
    assert all(node.client.dbsize() for node in new)


def test_the_manual_has_every_trouble():
    manual = (ROOT / "docs/deploying.md").read_text(encoding="utf-8")
    assert [code for code in ADVICE if f"`{code}`" not in manual] == []
