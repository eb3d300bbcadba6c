"""The database as a worker uses it: never for long, and without holding up its other requests."""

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

PATIENCE, FOR_A_WHOLE_LEAGUE = 2 * LOCK_SECONDS, 120  # seconds
_AT_A_GLANCE, _AT_THE_START = 0.5, 2
_MIGRATION_SECONDS = 3600
_MOST_KEYS = 10_000


class LeagueDatabase:
    def __init__(self, settings: Settings) -> None:
        self._database = Database(settings) if settings.has_leagues else None
        # psycopg gives way by itself. SQLite can't, so it gets threads. Writers who are waiting
        # for a lock mustn't use up the readers' threads or connections.
        self._readers, self._writer = ThreadPool(3), ThreadPool(1)
        self._writers = Semaphore(CONNECTIONS // 2)
        self._trouble: str | None = None
        self._good_keys: dict[str, None] = {}
        self._ask_again = 0.0

    def open(self) -> None:
        """Migrates the database. If that takes long, it goes on while the worker serves."""
        if self._database is None:
            log.info("Leagues are off. Set CARDREF_DATA or CARDREF_DATABASE_URL to keep them.")
        else:
            gevent.spawn(self._migrate_and_purge).join(_AT_THE_START)

    def _migrate_and_purge(self) -> None:
        # A request would migrate too, but it may not have the time that a migration needs.
        while True:
            with suppress(Refusal):
                return self.write(leagues.purge_expired, _MIGRATION_SECONDS)
            gevent.sleep(LOCK_SECONDS)

    def read(self, work: Callable[[Connection], T], seconds: float = PATIENCE) -> T:
        return self._run(Database.read, work, self._readers, seconds)

    def write(self, work: Callable[[Connection], T], seconds: float = PATIENCE) -> T:
        return self._run(Database.write, work, self._writer, seconds)

    def _run(
        self,
        way: Callable[[Database, Callable[[Connection], T]], T],
        work: Callable[[Connection], T],
        lane: ThreadPool,
        seconds: float,
    ) -> T:
        if self._database is None:
            raise unavailable("off")
        run = partial(way, self._database, work)
        try:
            with gevent.Timeout(seconds), self._writers if lane is self._writer else nullcontext():
                result = scheduling.run_in_pool(run, lane) if self._database.is_embedded else run()
        except gevent.Timeout:
            self._report("it is too slow")
            raise unavailable("down") from None
        except Refusal as refusal:
            if refusal.code == "unavailable":
                # The error's own words may have a password or a league's id in them.
                cause, kind = refusal.faults[0].params["cause"], type(refusal.__cause__).__name__
                self._report(f"{cause}, {kind}" if refusal.__cause__ else cause)
            raise
        self._report(None)
        return result

    def _report(self, trouble: str | None) -> None:
        if trouble and trouble != self._trouble:
            log.warning("The league database failed (%s). `cardref leagues` says more.", trouble)
        elif self._trouble and not trouble:
            log.info("The league database answers again.")
        self._trouble = trouble

    def state(self) -> str:
        if self._database is None:
            return "off"
        try:
            self.read(partial(keys.is_good, digest=""), _AT_A_GLANCE)
        except Refusal:
            return "down"
        return "ok"

    def knows(self, digest: str, for_sure: bool) -> bool:
        """Whether it is some league's key. While the database is down, one that was good is."""
        if (for_sure or digest not in self._good_keys) and time.monotonic() > self._ask_again:
            try:
                is_good = self.read(partial(keys.is_good, digest=digest), _AT_A_GLANCE)
            except Refusal:
                self._ask_again = time.monotonic() + 4 * _AT_A_GLANCE
            else:
                self._good_keys.pop(digest, None)
                if is_good:
                    self._good_keys[digest] = None
                if len(self._good_keys) > _MOST_KEYS:
                    del self._good_keys[next(iter(self._good_keys))]
        return digest in self._good_keys

    @property
    def is_out_of_reach(self) -> bool:
        return time.monotonic() <= self._ask_again and self._database is not None
