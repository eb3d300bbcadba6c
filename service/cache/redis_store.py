"""The shared store: one Redis or a Redis Cluster, which a request never waits long for.

Requests don't call Redis themselves. One greenlet sends whatever they have queued as one
pipeline, so a busy worker pays for few round trips, and a request can always walk away.
"""

import logging
import math
import time
from typing import Any

import gevent
from flask import g
from gevent.event import AsyncResult, Event
from redis import Redis, RedisCluster
from redis.backoff import NoBackoff
from redis.exceptions import AskError, ClusterError, ReadOnlyError, ResponseError
from redis.retry import Retry

log = logging.getLogger("cardref")

_RETRY_SECONDS = 0.25
_START_SECONDS = 0.5
_PROBE = "cardref:probe"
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


def _idle_clock() -> float:
    """Stands still while the worker computes: being busy isn't Redis's fault."""
    return time.monotonic() - time.process_time()


class RedisStore:
    """After a fault, requests skip Redis until it has been reached again."""

    name = "redis"

    def __init__(self, url: str, patience: float) -> None:
        """`patience` is how long a request waits for Redis. Its later calls get what is left."""
        self._url, self._patience = url, patience
        self._client: Redis | RedisCluster | None = None
        self._queue: list[tuple[tuple[Any, ...], AsyncResult[Any]]] = []
        self._queued, self._up = Event(), Event()
        gevent.spawn(self._serve)
        self._up.wait(_START_SECONDS)

    def get(self, key: str) -> bytes | None:
        value = self._call("GET", key)
        return value if isinstance(value, bytes) else None

    def put(self, key: str, value: bytes, seconds: int) -> bool:
        return bool(self._call("SET", key, value, "EX", seconds))

    def count(self, key: str, seconds: int) -> tuple[int, int] | None:
        reply = self._call("EVAL", _COUNT, 1, key, seconds * 1000)
        return (reply[0], math.ceil(reply[1] / 1000)) if reply else None

    def healthy(self) -> bool:
        return self._call("EXISTS", _PROBE) is not None

    def _call(self, *command: Any) -> Any:
        """The reply, or None if there is none in time."""
        if not self._up.is_set():
            return None
        reply: AsyncResult[Any] = AsyncResult()
        self._queue.append((command, reply))
        self._queued.set()
        # Socket timeouts alone don't cover a name lookup, or the cluster client's own sleeps.
        left = max(g.get("redis_patience", self._patience), self._patience / 3)
        end = _idle_clock() + left
        while left > 0 and not reply.ready() and self._up.is_set():
            reply.wait(left)
            left = end - _idle_clock()
        g.redis_patience = left
        if not reply.ready():
            self._up.clear()
        return reply.value

    def _serve(self) -> None:
        reported = None
        while True:
            try:
                client = self._client = self._connect()
                log.info("Redis is in reach.")
                reported = None
                self._up.set()
                while self._up.is_set():
                    self._queued.wait()
                    self._send(client)
                raise TimeoutError
            except Exception as error:  # noqa: BLE001 - the cluster's faults have no common base
                self._up.clear()
                for _, reply in self._take_queue():
                    reply.set(None)
                if reported is not None:
                    gevent.sleep(_RETRY_SECONDS)
                if reported != type(error).__name__:
                    reported = type(error).__name__
                    log.warning("Redis is out of reach (%s). Serving without it.", reported)

    def _take_queue(self) -> list[tuple[tuple[Any, ...], "AsyncResult[Any]"]]:
        calls, self._queue = self._queue, []
        self._queued.clear()
        return calls

    def _send(self, client: Redis | RedisCluster) -> None:
        calls, pipeline = self._take_queue(), client.pipeline(transaction=False)
        answers: list[Any] = [None] * len(calls)
        try:
            for command, _ in calls:
                pipeline.execute_command(*command)
            answers = pipeline.execute(raise_on_error=False)
        finally:
            for (_, reply), answer in zip(calls, answers, strict=True):
                reply.set(None if isinstance(answer, Exception) else answer)
        for answer in answers:
            # A refusal (full, or a key of another type) comes at once, and reads still work.
            refusal = isinstance(answer, ResponseError)
            if isinstance(answer, ClusterError | ReadOnlyError if refusal else Exception):
                raise answer

    def _connect(self) -> Redis | RedisCluster:
        if isinstance(self._client, RedisCluster):
            # The map of slots may have changed, and the node in the URL may be the one that died.
            self._client.nodes_manager.initialize()
            self._client.ping(target_nodes=RedisCluster.PRIMARIES)
            return self._client
        if self._client is not None:
            self._client.close()
        options: dict[str, Any] = {
            "socket_timeout": self._patience,
            "socket_connect_timeout": self._patience,
            "retry": Retry(NoBackoff(), 0),
            # With these, a new connection needs no round trip before its first command.
            "protocol": 2,
            "driver_info": None,
        }
        client = Redis.from_url(self._url, **options)
        try:
            client.exists(_PROBE)
            clustered = client.info("cluster").get("cluster_enabled")
        except ResponseError as error:
            # A cluster node redirects. Any other refusal is an ACL that keeps INFO from us.
            clustered = isinstance(error, ClusterError | AskError)
        if not clustered:
            return client
        client.close()
        return RedisCluster.from_url(self._url, **options)
