"""Run database work with a time limit, and without blocking the worker's other requests."""

import logging
import time
from collections.abc import Callable
from contextlib import nullcontext, suppress
from functools import partial
from typing import TypeVar

import gevent
from gevent.lock import Semaphore
from gevent.threadpool import ThreadPool
from sqlalchemy import Connection

from schemas.problems import Refusal
from service.api import scheduling
from service.settings import Settings
from service.storage import keys, leagues
from service.storage.database import CONNECTIONS, LOCK_SECONDS, Database, unavailable

T = TypeVar("T")
log = logging.getLogger("cardref")

DEFAULT_SECONDS, IMPORT_SECONDS = 2 * LOCK_SECONDS, 120
_PROBE_SECONDS, _START_SECONDS = 0.5, 2
_MIGRATION_SECONDS = 3600
_MAX_CACHED_KEYS = 10_000


class LeagueDatabase:
    def __init__(self, settings: Settings) -> None:
        self._database = Database(settings) if settings.has_leagues else None
        # psycopg yields to other greenlets, but SQLite blocks, so SQLite runs in threads. Writers
        # may wait for a lock, so they are limited, to keep threads and connections for readers.
        self._readers, self._writer = ThreadPool(3), ThreadPool(1)
        self._write_slots = Semaphore(CONNECTIONS // 2)
        self._failure: str | None = None
        self._valid_keys: dict[str, None] = {}  # an ordered set of key digests, oldest first
        self._retry_at = 0.0  # after a failure, no key is looked up until this time

    def open(self) -> None:
        """Migrate the database. A long migration continues while the worker serves requests."""
        if self._database is None:
            log.info("Leagues are off. Set CARDREF_DATA or CARDREF_DATABASE_URL to keep them.")
        else:
            gevent.spawn(self._migrate_and_purge).join(_START_SECONDS)

    def _migrate_and_purge(self) -> None:
        # A request would also start the migration, but might time out before it finished.
        while True:
            with suppress(Refusal):
                return self.write(leagues.purge_expired, _MIGRATION_SECONDS)
            gevent.sleep(LOCK_SECONDS)

    def read(self, work: Callable[[Connection], T], seconds: float = DEFAULT_SECONDS) -> T:
        return self._run(work, seconds, writes=False)

    def write(self, work: Callable[[Connection], T], seconds: float = DEFAULT_SECONDS) -> T:
        return self._run(work, seconds, writes=True)

    def _run(self, work: Callable[[Connection], T], seconds: float, writes: bool) -> T:
        if self._database is None:
            raise unavailable("off")
        run = partial(self._database.write if writes else self._database.read, work)
        pool = self._writer if writes else self._readers
        try:
            with gevent.Timeout(seconds), self._write_slots if writes else nullcontext():
                result = scheduling.run_in_pool(run, pool) if self._database.is_embedded else run()
        except gevent.Timeout:
            self._report("it is too slow")
            raise unavailable("down") from None
        except Refusal as refusal:
            if refusal.code == "unavailable":
                # Log only the error's type, as its message may contain a password or a league's id.
                cause, kind = refusal.faults[0].params["cause"], type(refusal.__cause__).__name__
                self._report(f"{cause}, {kind}" if refusal.__cause__ else cause)
            raise
        self._report(None)
        return result

    def _report(self, failure: str | None) -> None:
        if failure and failure != self._failure:
            log.warning("The league database failed (%s). `cardref leagues` says more.", failure)
        elif self._failure and not failure:
            log.info("The league database answers again.")
        self._failure = failure

    def state(self) -> str:
        if self._database is None:
            return "off"
        try:
            self.read(partial(keys.is_valid, digest=""), _PROBE_SECONDS)
        except Refusal:
            return "down"
        return "ok"

    def has_key(self, digest: str, recheck: bool) -> bool:
        """Whether any league has this key. While the database is down, the last answer holds."""
        if (recheck or digest not in self._valid_keys) and time.monotonic() > self._retry_at:
            try:
                is_valid = self.read(partial(keys.is_valid, digest=digest), _PROBE_SECONDS)
            except Refusal:
                self._retry_at = time.monotonic() + 4 * _PROBE_SECONDS
            else:
                self._valid_keys.pop(digest, None)
                if is_valid:
                    self._valid_keys[digest] = None
                if len(self._valid_keys) > _MAX_CACHED_KEYS:
                    del self._valid_keys[next(iter(self._valid_keys))]
        return digest in self._valid_keys

    @property
    def is_unreachable(self) -> bool:
        return time.monotonic() <= self._retry_at and self._database is not None
