"""Put a server under load with wrk."""

import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace
from uuid import uuid4

import orjson

NEW = {"meta": {"table": "NEW"}}  # post.lua makes each NEW unique, so the cache misses


@contextmanager
def posting(server, records, path, connections, seconds):
    """Post the records in rotation. After the block, the result has `rate` and `slowest_ms`."""
    bodies = server.log.with_suffix(".bodies")
    bodies.write_bytes(b"\n".join(map(orjson.dumps, records)))
    command = ["wrk", "-t1", f"-c{connections}", f"-d{seconds}s", "--timeout", "10s"]
    command += ["-s", str(Path(__file__).with_name("post.lua")), server.url + path]
    command += ["--", str(bodies), uuid4().hex[:8]]
    run = SimpleNamespace()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as wrk:
        yield run
        output = wrk.stdout.read()
    run.rate, run.slowest_ms, failed = map(float, output.splitlines()[-1].split())
    assert not failed, output
    time.sleep(0.3)  # let the server finish the requests that wrk abandoned
