"""Run the app in one process under gevent's WSGI server, as on Windows."""

import logging.config
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import gevent
from gevent import monkey, pywsgi
from gevent.event import Event

from service import logs
from service.settings import CONNECTIONS, HEADERS_SECONDS, Settings
from service.shared_counters import SharedCounters

_STOP_SECONDS = 5


class _Handler(pywsgi.WSGIHandler):
    """Adds gunicorn's time limits, and logs no path or header, as they may hold an id or a key."""

    server: "_Server"
    _has_served = False

    def read_requestline(self) -> str:
        self.socket.settimeout(self.server.keep_alive if self._has_served else HEADERS_SECONDS)
        self._has_served = True
        line = super().read_requestline()
        self.socket.settimeout(HEADERS_SECONDS)
        return line

    def get_environ(self) -> Any:
        self.socket.settimeout(None)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return {**super().get_environ(), "gunicorn.socket": self.socket}

    def log_error(self, msg: str, *args: object) -> None:
        logging.getLogger("cardref").info("Invalid request")

    def _log_error(self, kind: Any, error: Any, trace: Any) -> None:
        if not isinstance(error, OSError | gevent.GreenletExit):
            logging.getLogger("cardref").error("Error handling request", exc_info=error)


class _Server(pywsgi.WSGIServer):
    handler_class = _Handler
    keep_alive: int


def run(
    make_app: Callable[[SharedCounters], Any],
    announce: Callable[[int], None],
    address: tuple[str, int],
    settings: Settings,
    for_a_person: bool,
) -> None:
    monkey.patch_all()
    logging.config.dictConfig(logs.configuration(settings.log_level, for_a_person))
    server = _Server(address, spawn=CONNECTIONS, log=None)
    server.keep_alive = settings.keep_alive
    try:
        server.init_socket()
    except OSError as error:
        logging.getLogger("cardref").error(
            "Can't listen on port %d: %s", address[1], error.strerror
        )
        sys.exit(1)
    announce(server.socket.getsockname()[1])
    server.application = app = make_app(SharedCounters())
    stopped = Event()
    gevent.signal_handler(signal.SIGTERM, stopped.set)
    server.start()
    with suppress(KeyboardInterrupt):
        gevent.get_hub().NOT_ERROR += (KeyboardInterrupt,)  # or gevent prints its traceback
        while not stopped.wait(0.5):  # on Windows, Ctrl+C doesn't interrupt a wait
            pass
    app.extensions["cardref"].streams.close()
    server.stop(_STOP_SECONDS)
