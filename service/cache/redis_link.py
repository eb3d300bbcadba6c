"""A worker's link to one Redis or a Redis Cluster, which a request never waits long for.

Requests don't call Redis themselves. One greenlet sends whatever they have queued as one
pipeline, so a busy worker pays for few round trips, and a request can always walk away.
"""

import logging
import ssl
import time
from contextlib import suppress
from typing import Any, TypeAlias

import gevent
from gevent.event import AsyncResult, Event
from redis import Redis, RedisCluster
from redis.backoff import NoBackoff
from redis.exceptions import (
    AskError,
    AuthenticationError,
    ClusterError,
    NoPermissionError,
    ReadOnlyError,
    RedisClusterException,
    ResponseError,
)
from redis.retry import Retry

from service.health import Trouble

Command: TypeAlias = tuple[Any, ...]
log = logging.getLogger("cardref")

PROBE: Command = ("SET", "cardref:probe", 1, "EX", 60)
_RETRY_SECONDS = 0.25
_START_SECONDS = 1
_DEAD_SECONDS = 2  # of silence. A reply that is merely late doesn't end the connection.


def _idle_clock() -> float:
    """Stands still while the worker computes: being busy isn't Redis's fault."""
    return time.monotonic() - time.thread_time()


class RedisLink:
    """Requests skip Redis while a reply is overdue, and until it is reached after a fault."""

    def __init__(self, url: str, patience: float) -> None:
        """`patience` is how many seconds a reply may take."""
        self.reach = Trouble("Redis is in reach again.")
        self.speed = Trouble("Redis answers in time again.")
        self._url, self._patience = url, patience
        self._client: Redis | RedisCluster | None = None
        self._queue: list[tuple[tuple[Command, ...], AsyncResult[Any]]] = []
        self._due: float | None = None  # the reply to the pipeline that has been sent
        self._queued, self._up = Event(), Event()
        gevent.spawn(self._serve)
        self._up.wait(_START_SECONDS)

    def ask(self, *commands: Command) -> list[Any] | None:
        """The replies, in which a refusal is a `ResponseError`. None if they don't come in time."""
        if not self._up.is_set():
            return None
        reply: AsyncResult[Any] = AsyncResult()
        left = self._time_left()
        if left > 0:
            self._queue.append((commands, reply))
            self._queued.set()
        # Socket timeouts don't cover a name lookup, or the cluster client's own sleeps.
        while left > 0 and not reply.ready():
            reply.wait(left)
            left = self._time_left()
        return reply.value

    def _time_left(self) -> float:
        return self._patience if self._due is None else self._due - _idle_clock()

    def _serve(self) -> None:
        while True:
            try:
                client = self._client = self._reconnect()
                self.reach.clear()
                self._up.set()
                while True:
                    self._queued.wait()
                    self._send(client)
            except Exception as error:  # noqa: BLE001 - the cluster's faults have no common base
                was_up = self._up.is_set()
                self._up.clear()
                for _, reply in self._take_queue():
                    reply.set(None)
                self.speed.code = None
                self.reach.note(_diagnosis(error), type(error).__name__)
                if not was_up:
                    gevent.sleep(_RETRY_SECONDS)

    def _take_queue(self) -> list[tuple[tuple[Command, ...], "AsyncResult[Any]"]]:
        calls, self._queue = self._queue, []
        self._queued.clear()
        return calls

    def _send(self, client: Redis | RedisCluster) -> None:
        calls, pipeline = self._take_queue(), client.pipeline(transaction=False)
        due = self._due = _idle_clock() + self._patience
        try:
            for commands, _ in calls:
                for command in commands:
                    pipeline.execute_command(*command)
            answers = pipeline.execute(raise_on_error=False)
            for answer in answers:
                if isinstance(answer, Exception) and not _is_a_refusal(answer):
                    raise answer
        except Exception:
            for _, reply in calls:
                reply.set(None)
            raise
        finally:
            self._due = None
        if (late := _idle_clock() - due) > 0:
            self.speed.note("redis_slow", f"a reply took {(self._patience + late) * 1000:.0f} ms")
        else:
            self.speed.clear()
        in_turn = iter(answers)
        for commands, reply in calls:
            reply.set([next(in_turn) for _ in commands])

    def _reconnect(self) -> Redis | RedisCluster:
        if isinstance(known := self._client, RedisCluster):
            # The node in the URL may be the one that died, so the others are asked first. If none
            # is left, the whole cluster may have moved behind the URL's name.
            with suppress(Exception):
                known.nodes_manager.initialize()
                return _whole(known)
        client = self._connect()
        if known is not None:
            with suppress(Exception):
                known.close()
        return client

    def _connect(self) -> Redis | RedisCluster:
        dead = max(_DEAD_SECONDS, 4 * self._patience)
        options: dict[str, Any] = {
            "socket_timeout": dead,
            "socket_connect_timeout": dead,
            "retry": Retry(NoBackoff(), 0),
            # With these, a new connection needs no round trip before its first command.
            "protocol": 2,
            "driver_info": None,
        }
        client = Redis.from_url(self._url, **options)
        try:
            if not _is_a_cluster(client):
                return client
        except Exception:
            client.close()
            raise
        client.close()
        return _whole(RedisCluster.from_url(self._url, **options))


def _whole(cluster: RedisCluster) -> RedisCluster:
    cluster.ping(target_nodes=RedisCluster.PRIMARIES)
    return cluster


def _is_a_cluster(client: Redis) -> bool:
    """Raises the error of a Redis that is of no use. One that is full can still be read."""
    greeting: Any = client.pipeline(transaction=False)
    stored, about = greeting.execute_command(*PROBE).info("cluster").execute(raise_on_error=False)
    if isinstance(stored, ClusterError | AskError):  # a node redirects
        return True
    if isinstance(stored, NoPermissionError):
        stored = None  # it may still read, and each write will say what is wrong
    if isinstance(stored, Exception) and _diagnosis(stored) != "redis_down":
        raise stored
    return isinstance(about, dict) and bool(about.get("cluster_enabled"))  # an ACL may hide it


def _is_a_refusal(error: Exception) -> bool:
    """As when Redis is full, or a key is of another type. Other commands still work."""
    return isinstance(error, ResponseError) and not isinstance(error, ClusterError | ReadOnlyError)


def _diagnosis(error: BaseException) -> str:
    words = str(error).lower()
    if isinstance(error, AuthenticationError | NoPermissionError):
        return "redis_login"
    if isinstance(error, ReadOnlyError):
        return "redis_replica"
    if isinstance(error, ssl.SSLError):
        return "redis_tls"
    if isinstance(error, ResponseError | RedisClusterException):
        if "db index" in words or "select is not allowed" in words or "``db``" in words:
            return "redis_database"
        if "unknown command" in words:
            return "redis_sentinel"
    cause = error.__cause__ or error.__context__
    return "redis_down" if cause is None else _diagnosis(cause)
