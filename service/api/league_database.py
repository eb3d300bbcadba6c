"""Run database work with a time limit, and without blocking the worker's other requests."""

import logging
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import TypeVar

import gevent
from gevent.event import Event
from gevent.lock import Semaphore
from gevent.threadpool import ThreadPool
from sqlalchemy import Connection

from schemas.limits import MIB
from schemas.problems import Refusal
from service import health
from service.api import scheduling
from service.health import HealthStatus
from service.settings import Settings
from service.storage import keys, leagues
from service.storage.database import CONNECTIONS, LOCK_SECONDS, Database, unavailable, unconfirmed

T = TypeVar("T")
log = logging.getLogger("cardref")

DEFAULT_SECONDS, IMPORT_SECONDS = 2 * LOCK_SECONDS, 120
_PROBE_SECONDS, _START_SECONDS = 0.5, 2
_MIGRATION_SECONDS = 3600
_MAX_CACHED_KEYS = 10_000
_NEARLY_FULL = 0.9
_LEAST_FREE_BYTES = 64 * MIB


class _Decision:
    """Whether a write commits or is given up. It is whichever its two threads ask for first."""

    def __init__(self) -> None:
        self._made: dict[str, bool] = {}

    def commits(self, wanted: bool) -> bool:
        return self._made.setdefault("commits", wanted)  # setdefault is atomic


class LeagueDatabase:
    def __init__(self, settings: Settings) -> None:
        self._database = Database(settings) if settings.has_leagues else None
        # psycopg yields to other greenlets, but SQLite blocks, so SQLite runs in threads. Writers
        # may wait for a lock, so they are limited, to keep threads and connections for readers.
        self._readers, self._writer = ThreadPool(3), ThreadPool(1)
        self._write_slots = Semaphore(CONNECTIONS // 2)
        self._settings, self._opened = settings, Event()
        self._failure: str | None = None
        self._presence = HealthStatus("The league database is back.")
        self._space = HealthStatus("The leagues have enough storage again.")
        self._places = HealthStatus("There is room for more leagues again.")
        self._disk = HealthStatus("The leagues' disk has enough space again.")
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
                self.write(leagues.purge_expired, _MIGRATION_SECONDS)
                return self._opened.set()
            gevent.sleep(LOCK_SECONDS)

    def wait_until_open(self) -> None:
        """If leagues are off, this never returns."""
        self._opened.wait()

    def read(self, work: Callable[[Connection], T], seconds: float = DEFAULT_SECONDS) -> T:
        with self._reporting() as database, gevent.Timeout(seconds):
            return self._in_pool(partial(database.read, work), self._readers)

    def write(self, work: Callable[[Connection], T], seconds: float = DEFAULT_SECONDS) -> T:
        """A write that is refused as unavailable never commits, even if its thread runs on."""
        decision = _Decision()

        def decide_after_work(db: Connection) -> tuple[T, tuple[int, int]]:
            result = work(db), leagues.server_usage(db)
            if not decision.commits(True):
                raise unavailable("down")
            return result

        with self._reporting() as database:
            run = partial(database.write, decide_after_work)
            job = gevent.spawn(scheduling.catching, partial(self._write_in_turn, run))
            job.join(seconds)
            if not job.ready() and not decision.commits(False):
                job.kill(block=False)
                raise gevent.Timeout
            job.join(DEFAULT_SECONDS)  # a commit that has begun can't be taken back
            if not job.ready():
                job.kill(block=False)
                raise unconfirmed()
            result, usage = scheduling.value_of(job.get())
        self._check_space(*usage)
        return result

    def _write_in_turn(self, run: Callable[[], T]) -> T:
        with self._write_slots:
            return self._in_pool(run, self._writer)

    def _in_pool(self, run: Callable[[], T], pool: ThreadPool) -> T:
        is_embedded = self._database and self._database.is_embedded
        return scheduling.run_in_pool(run, pool) if is_embedded else run()

    @contextmanager
    def _reporting(self) -> Iterator[Database]:
        """Log the failures of the work in this block, and turn a timeout into a refusal."""
        if self._database is None:
            raise unavailable("off")
        try:
            yield self._database
        except gevent.Timeout:
            self._report("it is too slow")
            raise unavailable("down") from None
        except Refusal as refusal:
            cause = refusal.faults[0].params.get("cause", refusal.code)
            if refusal.code == "unavailable" and cause == "missing":
                self._presence.report("database_missing", "it was there at start-up")
            elif refusal.code in ("unavailable", "unconfirmed"):
                # Log only the error's type, as its message may contain a password or a league's id.
                kind = type(refusal.__cause__).__name__
                self._report(f"{cause}, {kind}" if refusal.__cause__ else cause)
            raise
        self._presence.clear()
        self._report(None)

    def _check_space(self, league_count: int, size: int) -> None:
        settings = self._settings
        for status, code, share in (
            (self._space, "storage_nearly_full", size / (settings.storage_mb * MIB)),
            (self._places, "leagues_nearly_full", league_count / settings.most_leagues),
        ):
            if share >= _NEARLY_FULL:
                status.report(code, f"{share:.0%} used")
            else:
                status.clear()
        if settings.data and not settings.database_url:
            with suppress(OSError):
                if (free := shutil.disk_usage(settings.data).free) < _LEAST_FREE_BYTES:
                    self._disk.report("disk_nearly_full", f"{free // MIB} MiB free")
                else:
                    self._disk.clear()

    def _report(self, failure: str | None) -> None:
        if failure and failure != self._failure:
            log.warning("The league database failed (%s). `cardref leagues` says more.", failure)
        elif self._failure and not failure:
            log.info("The league database answers again.")
        self._failure = failure

    def check_health(self) -> tuple[str, list[str]]:
        """Whether the database is ok, down or off, and the codes of any problems."""
        if self._database is None:
            return "off", []
        try:
            self._check_space(*self.read(leagues.server_usage, _PROBE_SECONDS))
        except Refusal:
            return "down", health.codes(self._presence)
        return "ok", health.codes(self._space, self._places, self._disk)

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
