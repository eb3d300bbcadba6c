"""Run the app under gunicorn."""

import gc
import logging
import os
import resource
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger

from service import logs, owner
from service.settings import Settings, cache_folder
from service.shared_counters import SharedCounters
from service.worker import CONNECTIONS, Worker


class _Logger(Logger):  # type: ignore[misc]
    access_log_enabled = False  # the app logs requests, without their paths


class Gunicorn(BaseApplication):  # type: ignore[misc]
    """Takes the app's factory, as gunicorn's command line would import from the working folder."""

    def __init__(
        self, make_app: Callable[[SharedCounters], Any], host: str, port: int, settings: Settings
    ) -> None:
        self._make_app = make_app
        # A reload starts new workers before the old ones stop, and a signal can add more.
        self._counters = SharedCounters(pages=2 * settings.workers + 32)
        self._config = {
            "bind": f"[{host}]:{port}" if ":" in host else f"{host}:{port}",
            "workers": settings.workers,
            # With a thread pool instead, sixteen stalled uploads would hang the server.
            "worker_class": Worker,
            "worker_connections": CONNECTIONS,
            "keepalive": settings.keep_alive,
            "graceful_timeout": 60,
            "control_socket_disable": True,
            "forwarded_allow_ips": "",  # CARDREF_TRUSTED_PROXIES decides that
            "logconfig_dict": logs.configuration(settings.log_level),
            "logger_class": _Logger,
            "pre_fork": self._choose_page,
        }
        super().__init__()

    def _choose_page(self, master: Any, worker: Worker) -> None:
        """Give a new worker a page of the shared counters that no running worker writes to."""
        taken = {running.page for running in master.WORKERS.values()}
        worker.page = min(set(range(self._counters.pages)) - taken, default=0)
        self._counters.select_page(worker.page)

    def load_config(self) -> None:
        for name, value in self._config.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        return self._make_app(self._counters)


def _temporary_folder() -> Path:
    return Path(os.environ.get("TMPDIR") or "/tmp").absolute()


@contextmanager
def _usable_cache_folder(settings: Settings) -> Iterator[Path]:
    """The permanent cache folder, or else a temporary one. The cache creates it when needed."""
    master, permanent = os.getpid(), cache_folder(settings)
    if permanent and _is_writable(permanent):
        yield permanent
        return
    folder = _temporary_folder() / f"cardref-{token_hex(16)}"
    try:
        yield folder
    finally:
        if os.getpid() == master:  # exiting workers run this block too
            shutil.rmtree(folder, ignore_errors=True)


def _is_writable(folder: Path) -> bool:
    nearest = next(path for path in (folder, *folder.parents) if os.path.exists(path))
    return nearest.is_dir() and os.access(nearest, os.W_OK)


def serve(host: str, port: int, settings: Settings) -> None:
    with suppress(ValueError, OSError):
        # Raise the limit on open files: a connection may also need a buffer and a Redis socket.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(5 * CONNECTIONS, hard)), hard))
    if os.access(temporary := _temporary_folder(), os.W_OK):
        tempfile.tempdir = str(temporary)  # or Python would silently skip a full folder

    def make_app(counters: SharedCounters) -> Any:
        # Imported in the worker, after gevent has patched the sockets that redis-py will use.
        from service.api.app import create_app

        if not settings.redis_url and folder != (permanent := cache_folder(settings)):
            why = "The data folder can't be written" if permanent else "CARDREF_DATA isn't set"
            logging.getLogger("cardref").warning("%s, so links won't outlast a restart.", why)
        app = create_app(settings, folder, counters)
        gc.freeze()  # or each full collection walks every imported module
        gc.set_threshold(5_000)  # the default of 700 costs a seventh of a large record's time
        sys.setswitchinterval(0.001)  # each socket call waits this long while a thread is busy
        return app

    def print_owners_link(master: Any) -> None:
        # This goes to standard output, so that the log has no key in it.
        bound_port = master.LISTENERS[0].getsockname()[1]
        print(owner.announcement(settings.owner_key or "", host, bound_port), flush=True)

    if makes_key := owner.needs_key(settings):
        settings = owner.with_key(settings)
    with _usable_cache_folder(settings) as folder:
        server = Gunicorn(make_app, host, port, settings)
        if makes_key:
            server.cfg.set("when_ready", print_owners_link)
        server.run()
