"""The shared store: verdicts, pins and rate limits in Redis."""

import math
import time
from typing import Any

import gevent
from redis.exceptions import OutOfMemoryError

from service import health
from service.cache.redis_link import PROBE, Command, RedisLink
from service.cache.verdicts import Pinning, room_for
from service.cache.worker_counts import OwnCounts
from service.health import Trouble

# One hash with no expiry, which the volatile- policies never evict. Each pin has two fields: its
# key with its value, and a label of its key, date and size, so that the names are an index.
_PINS = "cardref:pins"
_TOUCH_SECONDS, _SWEEP_SECONDS = 0.1, 3600


class RedisStore:
    name = "redis"

    def __init__(self, url: str, patience: float, most_pinned: int) -> None:
        self._link, self._most_pinned = RedisLink(url, patience), most_pinned
        self._storing = Trouble("Redis stores verdicts again.")
        self._counting = Trouble("Redis counts requests again.")
        self._own_counts = OwnCounts()
        self._next_touch, self._next_sweep = 0.0, time.monotonic() + _SWEEP_SECONDS

    def _reply(self, *command: Any) -> Any:
        replies = self._link.ask(command)
        return None if replies is None or isinstance(replies[0], Exception) else replies[0]

    def _write(self, *commands: Command) -> bool:
        """Whether the first of them was done."""
        if (replies := self._link.ask(*commands)) is None:
            return False
        if isinstance(refusal := replies[0], Exception):
            code = "redis_full" if isinstance(refusal, OutOfMemoryError) else "redis_refuses"
            self._storing.note(code, type(refusal).__name__)
            return False
        self._storing.clear()
        return True

    def get(self, key: str) -> bytes | None:
        value: bytes | None = self._reply("GET", key)
        return value

    def put(self, key: str, value: bytes, seconds: int) -> bool:
        write, now = ("SET", key, value, "EX", seconds), time.monotonic()
        if now > self._next_sweep:
            self._next_sweep = now + _SWEEP_SECONDS
            gevent.spawn(self._live_pins)
        if now < self._next_touch:
            return self._write(write)
        # Under allkeys-lru the pins could go too, unless they have always just been used.
        self._next_touch = now + _TOUCH_SECONDS
        return self._write(write, ("HLEN", _PINS))

    def pinned(self, key: str) -> bytes | None:
        value: bytes | None = self._reply("HGET", _PINS, key)
        return value

    def pin(self, key: str, value: bytes, expires: int) -> Pinning:
        if (pins := self._live_pins()) is None:
            return "failed"
        others = sum(size for pinned, (_, size) in pins.items() if pinned != key)
        if others + room_for(value) > self._most_pinned:
            return "full"
        label = f"{key} {expires} {room_for(value)}"
        return "pinned" if self._write(("HSET", _PINS, key, value, label, "")) else "failed"

    def _live_pins(self) -> dict[str, tuple[int, int]] | None:
        """Each one's date and size. Those past their dates are removed."""
        if (replies := self._link.ask(("HKEYS", _PINS))) is None:
            return None
        if isinstance(fields := replies[0], Exception):
            is_garbage = "WRONGTYPE" in str(fields)
            return {} if is_garbage and self._reply("DEL", _PINS) is not None else None
        pins, stale, now = {}, [], time.time()
        for label in sorted(fields):  # so a key's latest date comes last
            match label.split():
                case [key, date, size] if date.isdigit() and size.isdigit():
                    pins[key.decode(errors="replace")] = int(date), int(size)
                    stale += [label] if int(date) <= now else []
        stale += [key for key, (date, _) in pins.items() if date <= now]
        if stale:
            self._reply("HDEL", _PINS, *stale)
        return {key: pin for key, pin in pins.items() if pin[0] > now}

    def count(self, key: str, seconds: int) -> tuple[int, int] | None:
        # No script, which an ACL may forbid.
        window = seconds * 1000
        replies = self._link.ask(("SET", key, 0, "PX", window, "NX"), ("INCR", key), ("PTTL", key))
        if replies is None:
            is_down = self._link.reach.code == "redis_down"
            return None if is_down else self._own_counts.count(key, seconds)
        opened, count, left = replies
        is_garbage = (
            "WRONGTYPE" in str(count) or "integer" in str(count) or "overflow" in str(count)
        )
        for reply in (opened, left) if is_garbage else replies:
            if isinstance(reply, Exception):
                self._counting.note("redis_cannot_count", type(reply).__name__)
                return self._own_counts.count(key, seconds)
        self._counting.clear()
        if is_garbage or count < 1 or not 0 <= left <= window:
            self._reply("SET", key, 1, "PX", window)
            return 1, seconds
        return count, math.ceil(left / 1000)

    def can_be_read(self) -> bool:
        return self._reply("EXISTS", _PINS) is not None

    def troubles(self) -> list[str]:
        link, is_stored = self._link, self._write(PROBE)
        if link.reach.code:
            return [link.reach.code]
        if self._counting.code:
            self.count("cardref:rate:probe", 1)
        found = health.codes(link.speed, self._storing, self._counting)
        return found or ([] if is_stored else ["redis_down"])
