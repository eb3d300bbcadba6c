"""Measure what a costly file costs a worker, and how long it delays the worker's other requests.

Give files as arguments to measure those instead. docs/measurements.md has the method.
"""

import json
import os
import random
import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial
from pathlib import Path

from benchmarks.load import NEW, posting
from benchmarks.speed import peak_megabytes
from tests import croupier, mistakes
from tests.costly_inputs import (
    endless_workbook,
    long_match,
    matches_with_impossible_scores,
    matches_with_unknown_cards,
    stuffed_workbook,
)
from tests.helpers import record
from tests.servers import Redis, Server, processes

NAMES = ["Anna", "Ben", "Cleo", "Dev"]


def mistyped(hands, rng):
    played = [croupier.play("pik-dame", 4, rng) for _ in range(hands)]
    records = [mistakes.as_record(hand, mistakes.mistype(hand, rng, 2), False) for hand in played]
    written = [single["hands"][0] for single in records]
    return records[0] | {"hands": written, "options": {"hands": hands}}


def shuffled(hands, rng):
    """Two packs, played in any order. Nearly every other card is illegal."""
    players, pack = [f"Player {seat}" for seat in "ABCDEFGH"], croupier.FULL_PACK * 2
    contract = {"bidder": players[0], "bid": 300, "trump": "H", "called": ["1st AS"]}
    played = [contract | {"moves": " ".join(rng.sample(pack, len(pack)))} for _ in range(hands)]
    return {"game": "kaali-teeri", "players": players, "options": {"packs": 2}, "hands": played}


def costly_files(rng):
    short = {"leader": "Anna", "moves": "2H KH QH JH JC 8C 2S 2H"}
    log = f"Game: Kaali Teeri\nPlayers: {'a ' * 2000}, Ben, Cleo, Dev\nBids: {'Ben ' * 1500}"
    return {
        "A name of 2,000 words": log.encode(),
        "A workbook of a million rows": stuffed_workbook("<row/>" * 10**6),
        "A workbook of a million styles": stuffed_workbook("<xf/>" * 10**6, "styles", "</cellXfs>"),
        "A workbook of overlapping merged cells": endless_workbook(),
        "1,000 short hands, each at fault": json.dumps(record("etori", *[short] * 1000)).encode(),
        "100 hands, each with two cards mistyped": json.dumps(mistyped(100, rng)).encode(),
        "1,000 whole hands, most at fault": long_match(1000, NAMES),
        "The same, with the longest names": long_match(1000),
        "1,000 hands of two packs, in any order": json.dumps(shuffled(1000, rng)).encode(),
    }


def files_of_many_matches():
    return {
        "15 matches, with five `?` in each hand": matches_with_unknown_cards(15),
        "1,000 matches, each score impossible": matches_with_impossible_scores(1000),
    }


def cpu_seconds(pid):
    """Returns the CPU time of a process and of all its children, running or ended."""
    ticks = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:15]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK") + sum(map(cpu_seconds, children(pid)))


def children(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [child for path in lists for child in path.read_text().split()]


def childrens_peak_megabytes(pid, request):
    """Polls until the request is done, as a child's peak can't be read after the child ends."""
    peak = 0
    while not wait([request], timeout=0.005).done:
        with suppress(OSError):
            for child in children(pid):
                # Until the child starts its own program, it reports the worker's memory.
                if b"workbooks.child" in Path(f"/proc/{child}/cmdline").read_bytes():
                    status = Path(f"/proc/{child}/status").read_text()
                    peak = max([peak, *map(int, re.findall(r"VmHWM:\s*(\d+)", status))])
    return peak / 1024


def report(what, content, detail, server, hands, is_batch):
    if is_batch:
        post = partial(server.post, f"/v1/batches?detail={detail}", files={"file": ("a", content)})
    else:
        post = partial(server.post, f"/v1/verdicts?detail={detail}", data=content)
    (worker,) = server.workers()
    before = cpu_seconds(worker)
    with ThreadPoolExecutor() as pool:
        request = pool.submit(post)
        peak = childrens_peak_megabytes(worker, request) + peak_megabytes(server)
    status, cpu = request.result().status_code, cpu_seconds(worker) - before
    with posting(server, hands, "/v1/verdicts", connections=2, seconds=2 + int(3 * cpu)) as run:
        time.sleep(0.5)
        post(params={} if is_batch else {"store": "no"})
    cells = what, f"{len(content) / 1000:,.0f} KB", f"`{detail}`", status, f"{cpu:.1f} s"
    print("|", " | ".join(map(str, cells)), f"| {peak:.0f} MB | {run.slowest_ms:.0f} ms |")


def main(paths):
    rng = random.Random(1)
    hands = [croupier.play("etori", 4, rng).record(deal=True) | NEW for _ in range(1000)]
    files = {path.name: path.read_bytes() for path in paths} or costly_files(rng)
    print("\n| file | size | detail | status | CPU | peak memory | slowest other request |")
    print("|---|---|---|---|---|---|---|")
    batches = {} if paths else files_of_many_matches()
    for what, content in (files | batches).items():
        for detail in ("replay", "summary"):
            with processes() as start:
                server = start(Server, workers=1, REDIS_URL=start(Redis).url)
                report(what, content, detail, server, hands, what in batches)


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]])
