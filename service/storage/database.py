"""Connect to SQLite or PostgreSQL, run transactions and migrations, and report failures."""

import logging
import sqlite3
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import sqlalchemy as sa

from schemas.problems import Refusal, fault
from service.settings import Settings
from service.storage.schema import REVISION

T = TypeVar("T")
log = logging.getLogger("cardref")

FILE = "leagues.sqlite"
LOCK_SECONDS = 5
CONNECTIONS = 8  # to PostgreSQL, for each worker
_SERVER_LOCK_ID = 0x63617264726566  # the id of the PostgreSQL advisory lock: "cardref" in hex
_DISK_FULL = {"SQLITE_FULL", "53100"}  # SQLite's code and PostgreSQL's


def unavailable(cause: str) -> Refusal:
    retry = None if cause == "off" else {"Retry-After": str(LOCK_SECONDS)}
    return Refusal("unavailable", fault("leagues_unavailable", cause=cause), headers=retry)


def unconfirmed() -> Refusal:
    return Refusal("unconfirmed", fault("write_unconfirmed"))


class Database:
    """Checks and migrates the schema at its first use, and again after any failure."""

    def __init__(self, settings: Settings) -> None:
        self.is_embedded = settings.database_url is None
        self._is_open = self._was_open = False
        if settings.database_url:
            self._engine = _postgresql(settings.database_url)
        else:
            assert settings.data is not None
            self._engine = _sqlite(settings.data, may_create=lambda: not self._was_open)

    def read(self, work: Callable[[sa.Connection], T]) -> T:
        """Run the work in a transaction that sees one consistent snapshot. Raises `Refusal`."""
        return self._run(work, writes=False)

    def write(self, work: Callable[[sa.Connection], T]) -> T:
        """Run the work in a transaction that is on disk when this returns. Raises `Refusal`."""
        return self._run(work, writes=True)

    def _run(self, work: Callable[[sa.Connection], T], writes: bool) -> T:
        try:
            if not self._is_open:
                self._open()
            return self._transaction(work, writes)
        except (sa.exc.DBAPIError, sa.exc.TimeoutError, OSError) as error:
            self._is_open = False
            cause = getattr(error, "orig", error)
            code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None)
            if isinstance(cause, FileNotFoundError) and self._was_open:
                raise unavailable("missing") from None
            raise unavailable("disk_full" if code in _DISK_FULL else "down") from cause

    def _open(self) -> None:
        revision = self._transaction(_revision, False)
        if revision is None and self._was_open:
            # An empty database would hide the loss, and restoring a backup would erase its writes.
            raise unavailable("missing")
        if revision != REVISION:
            self._transaction(_migrate, True)
            log.info("The league database is now in format %s.", REVISION)
        self._is_open = self._was_open = True

    def _transaction(self, work: Callable[[sa.Connection], T], writes: bool) -> T:
        with self._engine.connect() as db, db.begin() as transaction:
            if self.is_embedded:
                db.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")
            elif writes:
                # The idle timeout frees the locks of a replica that freezes or is cut off.
                db.exec_driver_sql(
                    "SET TRANSACTION ISOLATION LEVEL READ COMMITTED;"
                    f"SET LOCAL lock_timeout = '{LOCK_SECONDS}s';"
                    "SET LOCAL idle_in_transaction_session_timeout = '30s'"
                )
            else:
                db.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            result = work(db)
            try:
                transaction.commit()
            except sa.exc.DBAPIError as error:
                if writes and error.connection_invalidated:  # it may have committed first
                    raise unconfirmed() from error.orig
                raise
            return result


def lock_whole_server(db: sa.Connection) -> None:
    """Take a lock that lasts until the transaction ends. SQLite has only one writer anyway."""
    if db.dialect.name == "postgresql":
        db.execute(sa.select(sa.func.pg_advisory_xact_lock(_SERVER_LOCK_ID)))


def _revision(db: sa.Connection) -> str | None:
    if not sa.inspect(db).has_table("alembic_version"):
        return None
    revision: str | None = db.scalar(sa.text("SELECT version_num FROM alembic_version"))
    return revision


def _migrate(db: sa.Connection) -> None:
    lock_whole_server(db)  # if replicas start together, only the first one migrates
    # Imported here because Alembic is slow to import, and most starts have nothing to migrate.
    from alembic import command, config, util

    scripts = config.Config(attributes={"connection": db})
    folder = Path(__file__).with_name("migrations")
    scripts.set_main_option("script_location", str(folder).replace("%", "%%"))
    try:
        command.upgrade(scripts, "head")
    except util.CommandError:
        raise unavailable("newer") from None


def _sqlite(folder: Path, may_create: Callable[[], bool]) -> sa.Engine:
    def connect() -> sqlite3.Connection:
        if not may_create():
            (folder / FILE).stat()  # raises an error if the file has gone
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        connection = sqlite3.connect(folder / FILE, LOCK_SECONDS, isolation_level=None)
        # WAL mode is off, so the database is one file, and can be read when the disk is full.
        # On macOS, only fullfsync makes the drive write out its own cache.
        connection.executescript(
            "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;"
        )
        return connection

    return sa.create_engine("sqlite://", creator=connect, poolclass=sa.NullPool)


def _postgresql(url: str) -> sa.Engine:
    import psycopg

    # Prepared statements are off, so that Cardref works behind a connection pooler.
    options: dict[str, Any] = {"client_encoding": "utf8", "prepare_threshold": None}
    if "connect_timeout" not in url:
        options["connect_timeout"] = LOCK_SECONDS
    return sa.create_engine(
        "postgresql+psycopg://",
        creator=partial(psycopg.connect, url, **options),
        pool_pre_ping=True,
        pool_timeout=LOCK_SECONDS,
        pool_size=CONNECTIONS,
        max_overflow=0,
    )
