"""Run the app under gunicorn."""

import gc
import os
import resource
import shutil
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger

from service import logs
from service.cache.sqlite_store import SqliteStore
from service.settings import Settings

_CONNECTIONS = 1000  # for each worker


class _Logger(Logger):  # type: ignore[misc]
    access_log_enabled = False  # the app logs requests, without their paths


class Gunicorn(BaseApplication):  # type: ignore[misc]
    """Given the app itself, as gunicorn's command line would import from the working folder."""

    def __init__(
        self, make_app: Callable[[], Any], host: str, port: int, settings: Settings
    ) -> None:
        self._make_app = make_app
        self._config = {
            "bind": f"[{host}]:{port}" if ":" in host else f"{host}:{port}",
            "workers": settings.workers,
            # Sixteen stalled uploads are enough to hang a pool of threads.
            "worker_class": "gevent",
            "worker_connections": _CONNECTIONS,
            "keepalive": 5,  # also the deadline for a request's headers
            "graceful_timeout": 60,
            "control_socket_disable": True,
            "forwarded_allow_ips": "",  # CARDREF_TRUSTED_PROXIES decides that
            "logconfig_dict": logs.configuration(settings.log_level),
            "logger_class": _Logger,
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._config.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        return self._make_app()


def serve(host: str, port: int, settings: Settings) -> None:
    with suppress(ValueError, OSError):
        # A connection may also hold a spooled body and a socket to Redis.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(5 * _CONNECTIONS, hard)), hard))
    folder, master = Path(tempfile.mkdtemp(prefix="cardref-")), os.getpid()
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(folder)

    def make_app() -> Any:
        # Imported in the worker, after gevent has patched the sockets that redis-py will use.
        from service.api.app import create_app

        app = create_app(settings, folder)
        gc.freeze()  # or each full collection walks every imported module
        sys.setswitchinterval(0.001)  # beside a large record's thread, each socket call waits this
        return app

    try:
        if not settings.redis_url:
            SqliteStore(folder, 0).close()  # so that the workers don't race to make it
        Gunicorn(make_app, host, port, settings).run()
    finally:
        if os.getpid() == master:  # a worker leaves by this way too
            shutil.rmtree(folder, ignore_errors=True)
