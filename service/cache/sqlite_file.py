"""A SQLite file that a server's workers share, and make anew if it is damaged or removed."""

import errno
import fcntl
import logging
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from service.health import Trouble

log = logging.getLogger("cardref")

_SET_UP = """
    PRAGMA busy_timeout = 200;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    PRAGMA journal_size_limit = 8388608;
"""
# A plain error is a table or a column that is missing.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class SqliteFile:
    def __init__(self, path: Path, tables: str, trouble: Trouble) -> None:
        self._path, self._tables, self._trouble = path, tables, trouble
        self._name = path.name
        self._db: sqlite3.Connection | None = None
        self._opened: int | None = None  # which file was at the path

    def run(self, *statements: str, **values: Any) -> list[Any] | None:
        """The last statement's rows, or None if the file can't be used."""
        values["now"] = time.time()
        try:
            try:
                return self._run(statements, values)
            except sqlite3.Error as error:
                if _code(error) not in _DAMAGE:
                    raise
                self._discard()
                return self._run(statements, values)
        except (sqlite3.Error, OSError) as error:
            is_full = _code(error) == sqlite3.SQLITE_FULL or (
                isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)
            )
            detail = getattr(error, "sqlite_errorname", type(error).__name__)
            self._trouble.note("cache_full" if is_full else "cache_failing", detail)
            if _code(error) != sqlite3.SQLITE_BUSY:
                self.close()
            return None

    def close(self) -> None:
        if self._db is not None:
            with suppress(sqlite3.Error):
                self._db.close()
        self._db = None

    def _run(self, statements: tuple[str, ...], values: dict[str, Any]) -> list[Any]:
        if self._db is None or self._opened != self._which_file():
            self._db = self._open()
        with self._db as db:
            return [db.execute(one, values).fetchall() for one in statements][-1]

    def _which_file(self) -> int | None:
        try:
            return os.stat(self._path).st_ino
        except FileNotFoundError:
            return None

    def _open(self) -> sqlite3.Connection:
        self.close()
        with self._alone():
            if self._which_file() is None:
                if self._opened is not None:
                    log.warning("The embedded cache's %s has gone, and is made anew.", self._name)
                self._opened = None
                self._remove()  # a journal that was left belongs to another file
            db = sqlite3.connect(self._path, check_same_thread=False)
            self._db, self._opened = db, self._which_file()
            db.executescript(_SET_UP + self._tables)
        return db

    def _discard(self) -> None:
        with self._alone():
            if self._which_file() == self._opened:  # or else another worker has seen to it
                log.warning("The embedded cache's %s was damaged, and is replaced.", self._name)
                self._remove()
                self._opened = None
        self.close()

    def _remove(self) -> None:
        for ending in ("", "-wal", "-shm"):
            Path(f"{self._path}{ending}").unlink(missing_ok=True)

    @contextmanager
    def _alone(self) -> Iterator[None]:
        """In the folder, with the other workers kept out."""
        folder = self._path.parent
        folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.mkdir(mode=0o700, exist_ok=True)
        handle = os.open(folder, os.O_RDONLY)
        try:
            # In a shared temporary folder, someone else could have put back one that was removed.
            if os.fstat(handle).st_uid != os.geteuid() and os.stat(folder.parent).st_mode & 0o1000:
                raise PermissionError
            fcntl.flock(handle, fcntl.LOCK_EX)
            yield
        finally:
            fcntl.flock(handle, fcntl.LOCK_UN)  # gevent puts off the closing
            os.close(handle)


def _code(error: Exception) -> int | None:
    """SQLite's, without its detail."""
    code: int | None = getattr(error, "sqlite_errorcode", None)
    return code and code & 0xFF
