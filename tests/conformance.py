"""Run an outside conformance script against real servers, with Redis and without."""

import subprocess
import sys

from tests.servers import Redis, Server, processes

if __name__ == "__main__":
    with processes() as start:
        redis = start(Redis)
        for settings in ({"REDIS_URL": redis.url}, {}):
            server = start(Server, **settings)
            subprocess.run([sys.executable, sys.argv[1], server.url], check=True, timeout=600)
