"""What the cache's tests and the benchmark of delays share."""

import os

from tests.samples import HAND
from tests.servers import eventually


def numbered(number):
    """A record that differs from every other number's, so that it gets its own verdict id."""
    return HAND | {"meta": {"n": number}}


def bulky(size=100_000):
    """A record whose verdict can't be compressed to less than `size` bytes."""
    return HAND | {"meta": {"noise": os.urandom(size).hex()}}


def stored(server, record=HAND):
    """The first response that says that its verdict was stored."""
    return eventually(
        lambda: "Expires" in (response := server.post(json=record)).headers and response
    )


def link(server, record=HAND):
    return stored(server, record).headers["Content-Location"]


def pin(server, address):
    return server.request("PUT", f"{address}/pin")


def troubles(server):
    readiness = server.get("/readyz").json()
    assert (readiness["status"] == "ok") == (not readiness["troubles"])
    return list(readiness["troubles"])


def warnings(server):
    return [entry["message"] for entry in server.logged() if entry["level"] == "warning"]


def fill(redis):
    redis.client.config_set("maxmemory-policy", "noeviction")
    redis.client.config_set("maxmemory", 1)


def corrupt(redis):
    keys = redis.client.keys("cardref:verdict:*")
    values = [value for value in redis.client.mget(keys) if value]
    for index, key in enumerate([*keys, *redis.client.keys("cardref:rate:*")]):
        intact, of_another_key = values[index % len(values)], values[index % len(values) - 1]
        garbage = [b"", b"{}", intact[:-9], intact.replace(b"Anna", b"Anne"), of_another_key]
        if index % 6 == 5:
            redis.client.pipeline().delete(key).rpush(key, "a list").execute()
        else:
            redis.client.set(key, garbage[index % 6])


# How to cause each fault, and how to end it.
REDIS_FAULTS = {
    "killed, then restarted": (lambda redis: redis.stop(), lambda redis: redis.start()),
    "frozen": (lambda redis: redis.freeze(), lambda redis: redis.thaw()),
    "full": (fill, lambda redis: redis.client.config_set("maxmemory", 0)),
    "holding garbage": (corrupt, lambda redis: None),
}
