"""Measure the slowest request during each kind of fault. docs/measurements.md has the method."""

import random
import time
from contextlib import ExitStack, contextmanager
from functools import partial

import orjson

from benchmarks.load import NEW, posting
from benchmarks.speed import NDJSON, match
from tests import croupier
from tests.raw_http import request_head
from tests.servers import Redis, Server, processes, start_cluster
from tests.service.cache.helpers import REDIS_FAULTS

SECONDS = 5
ROUNDS = 3


@contextmanager
def redis_fault(name, redis):
    cause, cure = REDIS_FAULTS[name]
    cause(redis)
    yield
    cure(redis)


@contextmanager
def stalled_clients(server):
    with ExitStack() as stack:
        for _ in range(200):
            stack.enter_context(server.connect()).sendall(
                request_head("Content-Length: 999") + b"{"
            )
        yield


@contextmanager
def long_request(server, path, body, headers=None):
    server.post(path, data=body, headers=headers).raise_for_status()
    yield


def report(label, server, hands, disturbance):
    slowest = 0
    for _ in range(ROUNDS):
        with posting(server, hands, "/v1/verdicts", connections=2, seconds=SECONDS) as run:
            time.sleep(0.5)
            with disturbance():
                time.sleep(2)
        slowest = max(slowest, run.slowest_ms)
    print(f"| {label} | {slowest:.0f} ms |", flush=True)


def main():
    rng = random.Random(1)
    hands = [croupier.play("etori", 4, rng).record(deal=True) | NEW for _ in range(1000)]
    batch = b"".join(orjson.dumps(hand) + b"\n" for hand in hands) * 10
    print("\n| during | slowest request |\n|---|---|")
    with processes() as start:
        # Use one worker, so that no request avoids the disturbance by going to another worker.
        serve = partial(start, Server, workers=1, CARDREF_RATE_LIMIT="1000000/hour")
        redis = start(Redis)
        server = serve(REDIS_URL=redis.url)
        send_long = partial(long_request, server)
        disturbances = {
            "Nothing wrong": ExitStack,
            **{f"Redis {name}": partial(redis_fault, name, redis) for name in REDIS_FAULTS},
            "200 stalled uploads": partial(stalled_clients, server),
            "A batch of 10,000": partial(send_long, "/v1/batches", batch, NDJSON),
            "A match of 1,000 hands": partial(
                send_long, "/v1/verdicts?detail=replay", orjson.dumps(match(1000, rng))
            ),
        }
        for label, disturbance in disturbances.items():
            report(label, server, hands, disturbance)
        node = start_cluster(partial(start, Redis))[0]
        server = serve(REDIS_URL=node.url)
        for name in ("frozen", "killed, then restarted"):
            report(f"A cluster node {name}", server, hands, partial(redis_fault, name, node))


if __name__ == "__main__":
    main()
