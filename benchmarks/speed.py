"""Measure speed against baselines in the same run. docs/measurements.md has the method."""

import os
import platform
import random
import re
import shutil
import sys
import time
from functools import partial
from pathlib import Path
from statistics import median
from uuid import uuid4

import orjson

from benchmarks import replay
from benchmarks.load import NEW, posting
from referee import hands as hands_module
from tests import croupier
from tests.servers import ROOT, Redis, Server, processes

IS_COMPILED = not hands_module.__file__.endswith(".py")
REPLAY = "Replaying a hand, beside OpenSpiel"
NEW_HAND = "A new hand a request, beside the echo"
BATCHES = "Summary batches, beside the echo's requests"
# The lowest median ratios that the project accepts.
FLOORS = {REPLAY: 1.3} if IS_COMPILED else {REPLAY: 0.6, NEW_HAND: 0.30, BATCHES: 1.5}
ROUNDS = 5
BATCH = 200
NDJSON = {"Content-Type": "application/x-ndjson"}


def match(hands, rng):
    played = [croupier.play("kaali-teeri", 4, rng, dealer=count % 4) for count in range(hands)]
    return played[0].record() | {"hands": [hand.hand(deal=True) for hand in played]}


def wrk(server, records, path="/v1/verdicts", connections=16):
    with posting(server, records, path, connections, seconds=3) as run:
        pass
    return run.rate


def milliseconds(server, path, body, headers=None):
    started = time.perf_counter()
    response = server.post(path, data=body.replace(b"NEW", uuid4().hex.encode()), headers=headers)
    response.raise_for_status()
    return 1000 * (time.perf_counter() - started)


def peak_megabytes(server):
    statuses = (Path(f"/proc/{pid}/status").read_text() for pid in server.workers())
    return max(int(re.search(r"VmHWM:\s*(\d+)", status)[1]) for status in statuses) / 1024


def row(label, pairs, unit):
    """Print a table row for (measurement, baseline) pairs, and return their median ratio."""
    ours, theirs = map(median, zip(*pairs, strict=True))
    ratios = sorted(measured / baseline for measured, baseline in pairs)
    ratio = f"{median(ratios):.2f}× ({ratios[0]:.2f} to {ratios[-1]:.2f})"
    print(f"| {label} | {ours:,.0f} {unit} | {theirs:,.0f} | {ratio} |", flush=True)
    return median(ratios)


def under_load(cardref, echo, hands, rng):
    fresh = [hand | NEW for hand in hands]
    revoked = [croupier.play("etori", 4, rng, revoke=True).record(deal=True) | NEW for _ in hands]
    batches = [{"records": hands[:BATCH]}, {"records": hands[-BATCH:]}]
    long = match(16, rng)
    rounds = [
        {
            "echo": wrk(echo, fresh),
            "new": wrk(cardref, fresh),
            "revoke": wrk(cardref, revoked),
            "again": wrk(cardref, hands[:1]),
            "batch": BATCH * wrk(cardref, batches, "/v1/batches?detail=summary", connections=8),
            "match": wrk(cardref, [long | NEW]),
            "cached": wrk(cardref, [long]),
        }
        for _ in range(ROUNDS)
    ]
    unstored = re.search(r'"not_stored"} (\S+)', cardref.get("/metrics").text)[1]
    assert float(unstored) == 0, "Redis was skipped, so the rates would be too high"
    for label, ours, theirs, unit in (
        (NEW_HAND, "new", "echo", "requests/s"),
        ("A new hand with a revoke, beside a clean one", "revoke", "new", "requests/s"),
        (BATCHES, "batch", "echo", "hands/s"),
        ("A cached 16-hand match, beside it uncached", "cached", "match", "requests/s"),
        ("A cached hand, beside a new one", "again", "new", "requests/s"),
    ):
        yield label, row(label, [(rates[ours], rates[theirs]) for rates in rounds], unit)


def at_scale(cardref, hands, rng):
    lines = b"".join(orjson.dumps(hand) + b"\n" for hand in hands)
    batch = "/v1/batches?detail=summary"
    peaks = []
    for times in (1, 10, 100):
        milliseconds(cardref, batch, lines * times, NDJSON)
        peaks.append(f"{peak_megabytes(cardref):.0f} MB after {len(hands) * times:,}")
    matches = [orjson.dumps(match(size, rng) | NEW) for size in (160, 16)]
    for label, path, bodies, headers in (
        ("10,000 NDJSON records, beside 1,000", batch, (lines * 10, lines), NDJSON),
        ("A 160-hand match, beside 16 hands", "/v1/verdicts", matches, None),
    ):
        pairs = [[milliseconds(cardref, path, body, headers) for body in bodies] for _ in range(11)]
        row(label, pairs, "ms")
    print(f"\nA worker's peak memory: {', '.join(peaks)} NDJSON records.")
    milliseconds(cardref, "/v1/verdicts?detail=replay", orjson.dumps(match(1000, rng)))
    print(f"After a 1,000-hand match with its replay: {peak_megabytes(cardref):.0f} MB.")


def main():
    if missing := [name for name in ("wrk", "redis-server") if not shutil.which(name)]:
        sys.exit(f"The benchmark needs {' and '.join(missing)}.")
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    processor = processor[1] if processor else platform.machine()
    build = "compiled" if IS_COMPILED else "plain"
    print(f"{os.cpu_count()} cores of {processor}, Python {platform.python_version()}, {build}\n")
    print("| what | Cardref | beside | ratio (range) |\n|---|---|---|---|")
    ratios = {REPLAY: row(REPLAY, replay.measure(), "hands/s")}
    rng = random.Random(1)
    hands = [croupier.play("etori", 4, rng).record(deal=True) for _ in range(1000)]
    with processes() as start:
        redis = start(Redis, "--maxmemory", "256mb", "--maxmemory-policy", "allkeys-lru")
        serve = partial(start, Server)
        echo = serve([sys.executable, "-m", "benchmarks.echo"], PYTHONPATH=str(ROOT))
        ratios.update(under_load(serve(REDIS_URL=redis.url), echo, hands, rng))
        at_scale(serve(workers=1, REDIS_URL=redis.url), hands, rng)
    for label, floor in FLOORS.items():
        if ratios[label] < floor:
            print(f"{label}: {ratios[label]:.3f}× is below the floor of {floor:.2f}×.")


if __name__ == "__main__":
    main()
