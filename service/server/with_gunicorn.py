"""Run the app under gunicorn."""

import resource
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger

from service import logs
from service.server.worker import Worker
from service.settings import CONNECTIONS, Settings
from service.shared_counters import SharedCounters


class _Logger(Logger):  # type: ignore[misc]
    access_log_enabled = False  # the app logs requests, without their paths


class Gunicorn(BaseApplication):  # type: ignore[misc]
    """Takes the app's factory, as gunicorn's command line would import from the working folder."""

    def __init__(
        self,
        make_app: Callable[[SharedCounters], Any],
        host: str,
        port: int,
        settings: Settings,
        for_a_person: bool = False,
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
            "logconfig_dict": logs.configuration(settings.log_level, for_a_person),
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


def run(
    make_app: Callable[[SharedCounters], Any],
    announce: Callable[[int], None],
    address: tuple[str, int],
    settings: Settings,
    for_a_person: bool,
) -> None:
    with suppress(ValueError, OSError):
        # Raise the limit on open files: a connection may also need a buffer and a Redis socket.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(5 * CONNECTIONS, hard)), hard))
    server = Gunicorn(make_app, *address, settings, for_a_person)
    server.cfg.set("when_ready", lambda master: announce(master.LISTENERS[0].getsockname()[1]))
    server.run()
