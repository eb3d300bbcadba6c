"""The shared store: verdicts, pins and rate limits in Redis."""

import math
import time
from typing import Any, NamedTuple

import gevent
from redis.exceptions import OutOfMemoryError, ResponseError

from service import health
from service.cache.redis_client import PROBE_KEY, Client, GuardedClient, Unreachable
from service.cache.verdicts import CLIENT_PIN_SHARE, PinOutcome, pin_size
from service.cache.worker_counts import WorkerCounts
from service.health import HealthStatus

# The pins are one hash with no expiry, which the volatile- policies never evict. Each pin has two
# fields: its key, which holds its value, and an empty one named "KEY EXPIRY SIZE CLIENT". So the
# names of the fields are an index of all the pins.
_PINS = "cardref:pins"
_TOUCH_SECONDS, _SWEEP_SECONDS = 0.1, 3600
_NOT_A_COUNTER = ("WRONGTYPE", "not an integer", "overflow")  # in Redis's error messages


class _Pin(NamedTuple):
    size: int
    client: str


class RedisStore:
    name = "redis"

    def __init__(self, url: str, timeout: float, pin_quota: int) -> None:
        self._redis, self._pin_quota = GuardedClient(url, timeout), pin_quota
        self._store_health = HealthStatus("Redis stores verdicts again.")
        self._count_health = HealthStatus("Redis counts requests again.")
        self._worker_counts = WorkerCounts()
        self._next_touch, self._next_sweep = 0.0, time.monotonic() + _SWEEP_SECONDS

    def _try(self, *command: Any) -> Any:
        """The reply, or None if the command fails."""
        try:
            return self._redis.execute(*command)
        except (Unreachable, ResponseError):
            return None

    def _write(self, *command: Any) -> bool:
        try:
            self._redis.execute(*command)
        except Unreachable:
            return False
        except ResponseError as error:
            code = "redis_full" if isinstance(error, OutOfMemoryError) else "redis_refuses"
            self._store_health.report(code, type(error).__name__)
            return False
        self._store_health.clear()
        return True

    def get(self, key: str) -> bytes | None:
        value: bytes | None = self._try("GET", key)
        return value

    def put(self, key: str, value: bytes, seconds: int) -> bool:
        now = time.monotonic()
        if now > self._next_sweep:
            self._next_sweep = now + _SWEEP_SECONDS
            gevent.spawn(self._live_pins)
        if now > self._next_touch:
            # Under allkeys-lru, Redis would evict the pins unless they have just been used.
            self._next_touch = now + _TOUCH_SECONDS
            self._try("HLEN", _PINS)
        return self._write("SET", key, value, "EX", seconds)

    def pinned(self, key: str) -> bytes | None:
        value: bytes | None = self._try("HGET", _PINS, key)
        return value

    def pin(self, key: str, value: bytes, expires: int, client: str) -> PinOutcome:
        if (pins := self._live_pins()) is None:
            return "failed"
        pins[key] = _Pin(pin_size(value), client)
        if sum(pin.size for pin in pins.values()) > self._pin_quota:
            return "full"
        used_by_client = sum(pin.size for pin in pins.values() if pin.client == client)
        if used_by_client > self._pin_quota * CLIENT_PIN_SHARE:
            return "client_full"
        label = f"{key} {expires} {pin_size(value)} {client}"
        return "pinned" if self._write("HSET", _PINS, key, value, label, "") else "failed"

    def _live_pins(self) -> dict[str, _Pin] | None:
        """Removes the pins that have expired. Returns None if the pins can't be read."""
        try:
            fields = self._redis.execute("HKEYS", _PINS)
        except (Unreachable, ResponseError) as error:
            is_garbage = "WRONGTYPE" in str(error)
            return {} if is_garbage and self._try("DEL", _PINS) else None
        pins, expired_labels, expired_keys = {}, [], set()
        for label in fields:
            match label.decode(errors="replace").split():
                case [key, expires, size, *client] if expires.isdecimal() and size.isdecimal():
                    if int(expires) > time.time():
                        pins[key] = _Pin(int(size), "".join(client))
                    else:
                        expired_labels.append(label)
                        expired_keys.add(key)
        if expired_labels:
            # A verdict that was pinned again has a later label too, and stays.
            self._try("HDEL", _PINS, *expired_labels, *expired_keys - {*pins})
        return pins

    def count(self, key: str, seconds: int) -> tuple[int, int] | None:
        try:
            counted = self._redis.run(lambda redis: _count(redis, key, seconds))
        except Unreachable:
            if self._redis.health.code == "redis_down":
                return None
        except ResponseError as error:
            self._count_health.report("redis_cannot_count", type(error).__name__)
        else:
            self._count_health.clear()
            return counted
        return self._worker_counts.count(key, seconds)

    def can_be_read(self) -> bool:
        return self._try("EXISTS", _PINS) is not None

    def check_health(self) -> list[str]:
        is_stored = self._write("SET", PROBE_KEY, 1, "EX", 60)
        if self._redis.health.code:
            return [self._redis.health.code]
        if self._count_health.code:
            self.count("cardref:rate:probe", 1)
        codes = health.codes(self._store_health, self._count_health)
        return codes or ([] if is_stored else ["redis_down"])


def _count(redis: Client, key: str, seconds: int) -> tuple[int, int]:
    """Count a request with no Lua script, as an ACL may forbid those. Garbage is overwritten."""
    window_ms = seconds * 1000
    pipeline: Any = redis.pipeline(transaction=False)
    pipeline.set(key, 0, px=window_ms, nx=True).execute_command("INCR", key).pttl(key)
    try:
        _, count, left_ms = pipeline.execute()
        if count >= 1 and 0 <= left_ms <= window_ms:
            return count, math.ceil(left_ms / 1000)
    except ResponseError as error:
        if not any(words in str(error) for words in _NOT_A_COUNTER):
            raise
    redis.set(key, 1, px=window_ms)
    return 1, seconds
