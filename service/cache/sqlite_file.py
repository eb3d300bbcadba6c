"""A SQLite file that a server's workers share, and recreate if it is damaged or removed."""

import errno
import logging
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from service.health import HealthStatus

log = logging.getLogger("cardref")

_SET_UP = """
    PRAGMA busy_timeout = 200;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    PRAGMA journal_size_limit = 8388608;
"""
# SQLITE_ERROR means that a table or a column is missing.
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class SqliteFile:
    def __init__(self, path: Path, tables: str, health: HealthStatus) -> None:
        self._path, self._tables, self._health = path, tables, health
        self._name = path.name
        self._db: sqlite3.Connection | None = None
        self._opened_inode: int | None = None  # shows whether the file has been replaced

    def run(self, *statements: str, **values: Any) -> list[Any] | None:
        """Run the statements. Returns the last one's rows, or None if the file can't be used."""
        values["now"] = time.time()
        try:
            try:
                return self._run(statements, values)
            except sqlite3.Error as error:
                if _error_code(error) not in _DAMAGE_CODES:
                    raise
                self._discard()
                return self._run(statements, values)
        except (sqlite3.Error, OSError) as error:
            is_full = _error_code(error) == sqlite3.SQLITE_FULL or (
                isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)
            )
            detail = getattr(error, "sqlite_errorname", type(error).__name__)
            self._health.report("cache_full" if is_full else "cache_failing", detail)
            if _error_code(error) != sqlite3.SQLITE_BUSY:
                self.close()
            return None

    def close(self) -> None:
        if self._db is not None:
            with suppress(sqlite3.Error):
                self._db.close()
        self._db = None

    def _run(self, statements: tuple[str, ...], values: dict[str, Any]) -> list[Any]:
        if self._db is None or self._opened_inode != self._inode():
            self._db = self._open()
        with self._db as db:
            return [db.execute(statement, values).fetchall() for statement in statements][-1]

    def _inode(self) -> int | None:
        try:
            return os.stat(self._path).st_ino
        except FileNotFoundError:
            return None

    def _open(self) -> sqlite3.Connection:
        self.close()
        with self._folder_lock():
            if self._inode() is None:
                if self._opened_inode is not None:
                    log.warning("The embedded cache's %s has gone, and is made anew.", self._name)
                self._opened_inode = None
                self._remove()  # a leftover journal belongs to the old file
            db = sqlite3.connect(self._path, check_same_thread=False)
            self._db, self._opened_inode = db, self._inode()
            db.executescript(_SET_UP + self._tables)
        return db

    def _discard(self) -> None:
        with self._folder_lock():
            if self._inode() == self._opened_inode:  # otherwise another worker has replaced it
                log.warning("The embedded cache's %s was damaged, and is replaced.", self._name)
                self._remove()
                self._opened_inode = None
        self.close()

    def _remove(self) -> None:
        for suffix in ("", "-wal", "-shm"):
            Path(f"{self._path}{suffix}").unlink(missing_ok=True)

    @contextmanager
    def _folder_lock(self) -> Iterator[None]:
        """Create the folder if necessary, and lock it against the other workers."""
        folder = self._path.parent
        folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.mkdir(mode=0o700, exist_ok=True)
        if not find_spec("fcntl"):  # as on Windows, where the server is a single process
            yield
            return
        import fcntl

        handle = os.open(folder, os.O_RDONLY)
        try:
            # Refuse another user's folder inside a shared one such as /tmp (sticky bit 0o1000).
            if os.fstat(handle).st_uid != os.geteuid() and os.stat(folder.parent).st_mode & 0o1000:
                raise PermissionError
            fcntl.flock(handle, fcntl.LOCK_EX)
            yield
        finally:
            fcntl.flock(handle, fcntl.LOCK_UN)  # unlock now, because gevent delays the close
            os.close(handle)


def _error_code(error: Exception) -> int | None:
    """SQLite's primary result code, without the extended bits."""
    code: int | None = getattr(error, "sqlite_errorcode", None)
    return code and code & 0xFF
