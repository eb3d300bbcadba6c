"""The embedded store: one SQLite file that a server's workers share, bounded in bytes."""

import logging
import math
import sqlite3
import time
from pathlib import Path
from typing import Any

log = logging.getLogger("cardref")

# `reach` is the bytes ever stored up to the end of a row, so the oldest rows go in one statement.
_SET_UP = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = OFF;
    PRAGMA journal_size_limit = 8388608;
    CREATE TABLE IF NOT EXISTS stored (
        reach INTEGER PRIMARY KEY, key TEXT UNIQUE, expires REAL, value BLOB);
    CREATE INDEX IF NOT EXISTS stored_by_expiry ON stored (expires);
    CREATE TABLE IF NOT EXISTS counts (key TEXT PRIMARY KEY, count INTEGER, expires REAL);
    CREATE INDEX IF NOT EXISTS counts_by_expiry ON counts (expires);
"""
_GET = "SELECT value FROM stored WHERE key = :key AND expires > :now"
_PUT = (
    """INSERT OR REPLACE INTO stored
       SELECT coalesce(max(reach), 0) + :size, :key, :now + :seconds, :value FROM stored""",
    "DELETE FROM stored WHERE reach <= (SELECT max(reach) FROM stored) - :most + :size",
    "DELETE FROM stored WHERE expires <= :now",
)
_COUNT = (
    "DELETE FROM counts WHERE expires <= :now",
    """INSERT INTO counts VALUES (:key, 1, :now + :seconds)
       ON CONFLICT (key) DO UPDATE SET count = count + 1""",
    "SELECT count, expires - :now FROM counts WHERE key = :key",
)


class SqliteStore:
    name = "embedded"

    def __init__(self, folder: Path, most_bytes: int) -> None:
        self._most = most_bytes
        self._db = sqlite3.connect(folder / "cache.sqlite", timeout=5, check_same_thread=False)
        self._db.executescript(_SET_UP + "PRAGMA busy_timeout = 200;")
        self._failing = False

    def close(self) -> None:
        self._db.close()

    def _run(self, *statements: str, **values: Any) -> list[Any] | None:
        """The last statement's rows, or None if the file is full, locked or damaged."""
        values["now"] = time.time()
        try:
            with self._db:
                rows = [self._db.execute(one, values).fetchall() for one in statements][-1]
        except sqlite3.Error as error:
            if not self._failing:
                log.warning("The embedded cache failed: %s", type(error).__name__)
            self._failing = True
            return None
        self._failing = False
        return rows

    def get(self, key: str) -> bytes | None:
        rows = self._run(_GET, key=key)
        return rows[0][0] if rows else None

    def put(self, key: str, value: bytes, seconds: int) -> bool:
        row = {"key": key, "value": value, "size": len(value), "seconds": seconds}
        return len(value) < self._most and self._run(*_PUT, most=self._most, **row) is not None

    def count(self, key: str, seconds: int) -> tuple[int, int] | None:
        rows = self._run(*_COUNT, key=key, seconds=seconds)
        return (rows[0][0], math.ceil(rows[0][1])) if rows else None

    def healthy(self) -> bool:
        return self._run(_GET, key="") is not None
