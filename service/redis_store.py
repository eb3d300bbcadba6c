"""The shared store: one Redis or a Redis Cluster, which a request never waits long for."""

import logging
import math
import threading
import time
from typing import Any

import gevent
from flask import g
from redis import Redis, RedisCluster
from redis.backoff import NoBackoff
from redis.exceptions import AskError, ClusterError, ReadOnlyError, ResponseError
from redis.retry import Retry

log = logging.getLogger("cardref")

_PROBE_SECONDS = 0.25
_SOCKET_SECONDS = 1.0
# Whatever garbage the key holds, the window starts afresh or ends in time.
_COUNT = """
local count = redis.pcall('INCR', KEYS[1])
local left = redis.call('PTTL', KEYS[1])
if type(count) ~= 'number' or count < 2 or left < 0 or left > tonumber(ARGV[1]) then
  redis.call('SET', KEYS[1], 1, 'PX', ARGV[1])
  return {1, tonumber(ARGV[1])}
end
return {count, left}
"""


class RedisStore:
    """After a fault, requests skip Redis until a probe in the background has reached it."""

    name = "redis"

    def __init__(self, url: str, patience: float) -> None:
        """`patience` is the longest that one request waits for Redis, over all its calls."""
        self._url, self._patience = url, patience
        self._client: Redis | RedisCluster | None = None
        self._up = threading.Event()
        self._probe().join(_PROBE_SECONDS * 2)
        if not self._up.is_set():
            log.warning("Redis hasn't answered yet. Serving without the cache until it does.")

    def get(self, key: str) -> bytes | None:
        value = self._call("GET", key)
        return value if isinstance(value, bytes) else None

    def put(self, key: str, value: bytes, seconds: int) -> bool:
        return bool(self._call("SET", key, value, "EX", seconds))

    def count(self, key: str, seconds: int) -> tuple[int, int] | None:
        reply = self._call("EVAL", _COUNT, 1, key, seconds * 1000)
        return (reply[0], math.ceil(reply[1] / 1000)) if reply else None

    def healthy(self) -> bool:
        return self._call("EXISTS", "cardref:probe") is not None

    def _call(self, *command: Any) -> Any:
        waited, started = g.get("redis_wait", 0.0), time.monotonic()
        if self._client is None or not self._up.is_set() or waited >= self._patience:
            return None
        try:
            # Socket timeouts alone don't cover a name lookup, or the cluster client's own sleeps.
            with gevent.Timeout(self._patience - waited):
                return self._client.execute_command(*command)  # type: ignore[no-untyped-call]
        except (Exception, gevent.Timeout) as error:  # noqa: BLE001 - cluster faults have no base
            # A refusal (full, or a key of another type) comes at once, and reads still work.
            if not isinstance(error, ResponseError) or isinstance(
                error, ClusterError | ReadOnlyError
            ):
                self._lost(error)
            return None
        finally:
            g.redis_wait = waited + time.monotonic() - started

    def _lost(self, error: BaseException) -> None:
        if self._up.is_set():
            self._up.clear()
            log.warning("Redis failed (%s). Serving without the cache.", type(error).__name__)
            self._probe()

    def _probe(self) -> threading.Thread:
        thread = threading.Thread(target=self._reach, daemon=True)
        thread.start()
        return thread

    def _reach(self) -> None:
        reported = None
        while True:
            try:
                self._ping()
            except Exception as error:  # noqa: BLE001 - as above
                if type(error) is not reported:
                    reported = type(error)
                    log.warning("Redis is out of reach (%s).", reported.__name__)
                time.sleep(_PROBE_SECONDS)
            else:
                log.info("Redis is in reach.")
                self._up.set()
                return

    def _ping(self) -> None:
        if isinstance(self._client, RedisCluster):
            # The map of slots may have changed, and the node in the URL may be the one that died.
            self._client.nodes_manager.initialize()
            self._client.ping(target_nodes=RedisCluster.PRIMARIES)
        else:
            self._client = self._connect()

    def _connect(self) -> Redis | RedisCluster:
        options: dict[str, Any] = {
            "socket_timeout": max(_SOCKET_SECONDS, self._patience),
            "socket_connect_timeout": max(_SOCKET_SECONDS, self._patience),
            "retry": Retry(NoBackoff(), 0),
            "max_connections": 2000,
            # With these, a new connection needs no round trip before its first command.
            "protocol": 2,
            "driver_info": None,
        }
        client = Redis.from_url(self._url, **options)
        try:
            client.exists("cardref:probe")
            clustered = client.info("cluster").get("cluster_enabled")
        except ResponseError as error:
            # A cluster node redirects. Any other refusal is an ACL that keeps INFO from us.
            clustered = isinstance(error, ClusterError | AskError)
        if not clustered:
            return client
        client.close()
        return RedisCluster.from_url(self._url, **options)
