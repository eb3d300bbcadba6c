"""redis-py's client for one Redis or a Redis Cluster, behind a circuit breaker.

A failed call opens the breaker. Requests then skip Redis, so that only those already under way
wait for the timeout, until a background check gets a prompt reply again.
"""

import ssl
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeAlias, TypeVar

import gevent
from gevent.event import AsyncResult
from gevent.lock import Semaphore
from redis import Redis, RedisCluster, exceptions
from redis.backoff import NoBackoff
from redis.retry import Retry

from service.health import HealthStatus

Client: TypeAlias = Redis | RedisCluster
T = TypeVar("T")

PROBE_KEY = "cardref:probe"
_MAX_CONNECTIONS = 64
_RETRY_SECONDS = 0.25
_START_SECONDS = 1


class Unreachable(Exception):
    """Redis gave no usable reply in time, or the breaker is open."""


class GuardedClient:
    def __init__(self, url: str, timeout: float) -> None:
        """`timeout` is how many seconds each reply may take."""
        self.health = HealthStatus("Redis is in reach again.")
        self._url, self._timeout = url, timeout
        self._down_after = max(2, 4 * timeout)  # seconds of silence that mean down, not slow
        self._connections = Semaphore(_MAX_CONNECTIONS)
        self._client: Client | None = None  # None while the breaker is open
        self._batch: list[tuple[tuple[Any, ...], AsyncResult[Any]]] = []
        gevent.spawn(self._reconnect, None).join(_START_SECONDS)

    def run(self, operation: Callable[[Client], T]) -> T:
        """Run the operation. Raises `Unreachable`, or `ResponseError` for a refused command."""
        with self._connections:
            if (client := self._client) is None:
                raise Unreachable
            try:
                # Socket timeouts don't cover a name lookup.
                with gevent.Timeout(self._down_after, exceptions.TimeoutError):
                    return operation(client)
            except Exception as error:  # the cluster client's errors have no common base
                if _is_refusal(error):
                    raise
                if self._client is client:
                    self._client = None
                    # After a timeout, only the background check can tell slow from down.
                    if not isinstance(error, exceptions.TimeoutError):
                        self.health.report(_health_code(error), type(error).__name__)
                    gevent.spawn(self._reconnect, client)
                raise Unreachable from None

    def execute(self, *command: Any) -> Any:
        """Run one command, in the same round trip as those of other requests that are ready.

        Separate round trips would cost a quarter of the throughput. The errors are those of `run`.
        """
        if not self._batch:
            gevent.spawn(self._send_batch)  # it runs once the other ready requests are waiting too
        result: AsyncResult[Any] = AsyncResult()
        self._batch.append((command, result))
        if isinstance(reply := result.get(), Exception):
            raise reply
        return reply

    def _send_batch(self) -> None:
        batch, self._batch = self._batch, []
        try:
            replies = self.run(lambda client: _pipelined(client, [command for command, _ in batch]))
        except (Unreachable, exceptions.ResponseError) as error:
            replies = [error] * len(batch)
        for (_, result), reply in zip(batch, replies, strict=True):
            result.set(reply)

    def _reconnect(self, failed: Client | None) -> None:
        while (client := self._try_to_connect(failed)) is None:
            gevent.sleep(_RETRY_SECONDS)
        self._client = client
        if failed is not None and self.health.code is None:
            # The breaker opened on a timeout, yet Redis answers now, so that reply was only late.
            self.health.report("redis_slow", "TimeoutError")
        self.health.clear()
        if failed is not None and failed is not client:
            failed.close()

    def _try_to_connect(self, failed: Client | None) -> Client | None:
        if isinstance(failed, RedisCluster):
            # The node in the URL may be the one that died, so the other nodes are asked first.
            with suppress(Exception):
                failed.nodes_manager.initialize()
                return _pinged(failed)
        try:
            with Redis.from_url(self._url, **_options(self._down_after)) as patient_client:
                is_cluster = _is_cluster(patient_client)
            client = Redis.from_url(self._url, **_options(self._timeout))
            if not _replies_in_time(client):
                self.health.report("redis_slow", "TimeoutError")
                return None
            if not is_cluster:
                return client
            client.close()
            return _pinged(RedisCluster.from_url(self._url, **_options(self._timeout)))
        except Exception as error:  # noqa: BLE001
            self.health.report(_health_code(error), type(error).__name__)
            return None


def _pipelined(client: Client, commands: list[tuple[Any, ...]]) -> list[Any]:
    """Returns the replies, where a refused command has its error. Raises any other error."""
    pipeline = client.pipeline(transaction=False)
    for command in commands:
        pipeline.execute_command(*command)
    for reply in (replies := pipeline.execute(raise_on_error=False)):
        if isinstance(reply, Exception) and not _is_refusal(reply):
            raise reply
    return replies


def _options(timeout: float) -> dict[str, Any]:
    return {
        "socket_timeout": timeout,
        "socket_connect_timeout": timeout,
        "retry": Retry(NoBackoff(), 0),
        # With these two, a new connection needs no round trip before its first command.
        "protocol": 2,
        "driver_info": None,
    }


def _pinged(cluster: RedisCluster) -> RedisCluster:
    """Returns the cluster if every primary replies, and raises an error otherwise."""
    cluster.ping(target_nodes=RedisCluster.PRIMARIES)
    return cluster


def _replies_in_time(client: Redis) -> bool:
    try:
        with suppress(exceptions.ResponseError):
            client.exists(PROBE_KEY)
    except exceptions.TimeoutError:
        return False
    return True


def _is_cluster(client: Redis) -> bool:
    """Raises the error of a server that can't be a cache, such as a replica or a Sentinel."""
    try:
        client.set(PROBE_KEY, 1, ex=60)
    except (exceptions.AskError, exceptions.ClusterError):  # the key belongs to another node
        return True
    except exceptions.ResponseError as error:
        # A Redis that is full or forbids writes can still be read. A wrong server can't.
        if not _is_refusal(error):
            raise
        client.exists(PROBE_KEY)
    try:
        return bool(client.info("cluster").get("cluster_enabled"))
    except exceptions.NoPermissionError:
        return False


def _is_refusal(error: Exception) -> bool:
    """Whether other commands may still work, as when Redis is full or a key has the wrong type."""
    unusable = (exceptions.AskError, exceptions.ClusterError, exceptions.ReadOnlyError)
    return isinstance(error, exceptions.ResponseError) and not isinstance(error, unusable)


def _health_code(error: Exception) -> str:
    is_rejected = _is_refusal(error) or isinstance(
        error, exceptions.AuthenticationError | exceptions.ReadOnlyError
    )
    is_bad_tls = isinstance(error.__context__, ssl.SSLError)
    return "redis_misconfigured" if is_rejected or is_bad_tls else "redis_down"
