"""gunicorn's gevent worker, changed so that idle connections can stay open for a long time."""

import os
import socket
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import gevent
from gunicorn.workers.ggevent import GeventWorker

from service.settings import CONNECTIONS, HEADERS_SECONDS

_MEMORY_FOLDER = "/dev/shm"


class Worker(GeventWorker):  # type: ignore[misc]
    """gunicorn uses one timeout for both new and idle connections, and waits for it at shutdown.
    This worker separates the two, and closes idle connections when it is crowded or stopping."""

    page = 0  # this worker's page of the shared counters

    def __init__(self, *args: Any) -> None:
        # gunicorn creates its heartbeat file now, and no worker can start without that file.
        config = args[-2]
        if os.access(_MEMORY_FOLDER, os.W_OK):
            config.set("worker_tmp_dir", _MEMORY_FOLDER)
        else:
            os.makedirs(tempfile.gettempdir(), exist_ok=True)
        super().__init__(*args)
        self._clients: dict[object, socket.socket] = {}  # by greenlet
        self._served: set[socket.socket] = set()
        self._idle_since: dict[socket.socket, float] = {}

    def handle(self, listener: Any, client: socket.socket, address: Any) -> None:
        self._clients[gevent.getcurrent()] = client
        try:
            super().handle(listener, client, address)
        finally:
            del self._clients[gevent.getcurrent()]
            self._served.discard(client)

    @contextmanager
    def timeout_ctx(self) -> Iterator[None]:
        """gunicorn wraps this around the wait for a request's headers."""
        client = self._clients[gevent.getcurrent()]
        seconds = self.cfg.keepalive if client in self._served else HEADERS_SECONDS
        self._served.add(client)
        self._idle_since[client] = time.monotonic()
        client.settimeout(None)  # clear the previous request's shorter timeout
        try:
            # A connection that times out, breaks or is closed here ends without a log line.
            with suppress(OSError), gevent.Timeout(seconds, False):  # type: ignore[arg-type]
                yield
        finally:
            del self._idle_since[client]

    def notify(self) -> None:
        """Close idle connections if there are too many. gunicorn calls this once a second."""
        super().notify()
        if not self.alive and (shared := self.wsgi.extensions.get("cardref")):
            shared.streams.close()  # or the worker would wait for streams that never end
        too_many = len(self._clients) - (CONNECTIONS * 3 // 4 if self.alive else 0)
        for client, since in list(self._idle_since.items())[: max(too_many, 0)]:
            if time.monotonic() > since + HEADERS_SECONDS:
                with suppress(OSError):
                    client.shutdown(socket.SHUT_RDWR)
