"""Run an outside conformance script against real servers, with Redis and without."""

import subprocess
import sys
import tempfile
from contextlib import ExitStack

from tests.servers import Redis, Server

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, ExitStack() as running:
        redis = Redis(folder)
        running.callback(redis.stop)
        for settings in ({"REDIS_URL": redis.url}, {}):
            server = Server(folder, **settings)
            running.callback(server.stop)
            subprocess.run([sys.executable, sys.argv[1], server.url], check=True)
