"""The embedded store: verdicts, pins and rate limits in SQLite, bounded in bytes."""

import math
import os
from pathlib import Path

from service import health
from service.cache.sqlite_file import SqliteFile
from service.cache.verdicts import CLIENT_PIN_SHARE, PinOutcome, pin_size
from service.cache.worker_counts import WorkerCounts
from service.health import HealthStatus

# `reach` is the running total of bytes ever stored, so one statement can evict the oldest rows.
_TABLES = """
    CREATE TABLE IF NOT EXISTS stored (
        reach INTEGER PRIMARY KEY, key TEXT UNIQUE, expires REAL, value BLOB);
    CREATE INDEX IF NOT EXISTS stored_by_expiry ON stored (expires);
    CREATE TABLE IF NOT EXISTS counts (key TEXT PRIMARY KEY, count INTEGER, expires REAL);
    CREATE INDEX IF NOT EXISTS counts_by_expiry ON counts (expires);
    CREATE TABLE IF NOT EXISTS probes (one INTEGER PRIMARY KEY, value BLOB);
"""
_GET = "SELECT value FROM stored WHERE key = :key AND expires > :now"
_PUT = (
    """INSERT OR REPLACE INTO stored
       SELECT coalesce(max(reach), 0) + :size, :key, :now + :seconds, :value FROM stored""",
    "DELETE FROM stored WHERE reach <= (SELECT max(reach) FROM stored) - :limit + :size",
    "DELETE FROM stored WHERE expires <= :now",
)
_COUNT = (
    "DELETE FROM counts WHERE expires <= :now",
    """INSERT INTO counts VALUES (:key, 1, :now + :seconds)
       ON CONFLICT (key) DO UPDATE SET count = count + 1""",
    "SELECT count, expires - :now FROM counts WHERE key = :key",
)
_PROBE = "INSERT OR REPLACE INTO probes VALUES (1, randomblob(:size))"

# A pin is a copy of a verdict that is never evicted before it expires.
_PIN_TABLES = """
    DROP TABLE IF EXISTS pins;  -- an earlier release's, which can't be read
    CREATE TABLE IF NOT EXISTS pinned (
        key TEXT PRIMARY KEY, expires REAL, size INTEGER, client TEXT, value BLOB);
    CREATE INDEX IF NOT EXISTS pinned_by_expiry ON pinned (expires, size, client, key);
"""
_PINNED = "SELECT value FROM pinned WHERE key = :key AND expires > :now"
_UNPIN = "DELETE FROM pinned WHERE expires <= :now"
_USED = "(SELECT total(size) FROM pinned WHERE key != :key)"
_USED_BY_CLIENT = "(SELECT total(size) FROM pinned WHERE key != :key AND client = :client)"
_PIN = (
    _UNPIN,
    f"""INSERT OR REPLACE INTO pinned SELECT :key, :expires, :size, :client, :value
        WHERE {_USED} + :size <= :limit AND {_USED_BY_CLIENT} + :size <= :share""",
    f"SELECT changes(), {_USED} + :size <= :limit",
)


class SqliteStore:
    name = "embedded"

    def __init__(self, folder: Path, max_bytes: int, pin_quota: int) -> None:
        self._max_bytes, self._pin_quota = max_bytes, pin_quota
        self._health = HealthStatus("The embedded cache works again.")
        self._cache = SqliteFile(folder / "cache.sqlite", _TABLES, self._health)
        # Pins have their own file, so that they survive damage to the busier cache file.
        self._pins = SqliteFile(folder / "pins.sqlite", _PIN_TABLES, self._health)
        self._worker_counts = WorkerCounts()
        self._pins.run(_UNPIN)
        self.check_health()

    def close(self) -> None:
        self._cache.close()
        self._pins.close()

    def get(self, key: str) -> bytes | None:
        return _value(self._cache.run(_GET, key=key))

    def put(self, key: str, value: bytes, seconds: int) -> bool:
        row = {"key": key, "value": value, "size": len(value), "seconds": seconds}
        if len(value) >= self._max_bytes:
            return False
        if self._cache.run(*_PUT, limit=self._max_bytes, **row) is None:
            return False
        self._health.clear()
        return True

    def pinned(self, key: str) -> bytes | None:
        return _value(self._pins.run(_PINNED, key=key))

    def pin(self, key: str, value: bytes, expires: int, client: str) -> PinOutcome:
        row = {"key": key, "value": value, "size": pin_size(value), "expires": expires}
        quotas = {"limit": self._pin_quota, "share": self._pin_quota * CLIENT_PIN_SHARE}
        if (rows := self._pins.run(*_PIN, client=client, **quotas, **row)) is None:
            return "failed"
        is_pinned, has_room = rows[0]
        return "pinned" if is_pinned else "client_full" if has_room else "full"

    def count(self, key: str, seconds: int) -> tuple[int, int] | None:
        # Servers may share this folder but not a limit, so the key includes the server's pid.
        rows = self._cache.run(*_COUNT, key=f"{os.getppid()} {key}", seconds=seconds)
        if not rows:
            return self._worker_counts.count(key, seconds)
        return rows[0][0], math.ceil(rows[0][1])

    def can_be_read(self) -> bool:
        return self._cache.run(_GET, key="") is not None

    def check_health(self) -> list[str]:
        # After a failure, probe with a large write, as a full disk may still take a few bytes.
        if self._cache.run(_PROBE, size=1 << 18 if self._health.code else 1) is not None:
            self._health.clear()
        return health.codes(self._health)


def _value(rows: list[tuple[object]] | None) -> bytes | None:
    return rows[0][0] if rows and isinstance(rows[0][0], bytes) else None
