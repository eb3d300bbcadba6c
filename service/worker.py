"""gunicorn's gevent worker, with connections that can be kept alive for long."""

import os
import socket
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import gevent
from gunicorn.workers.ggevent import GeventWorker

CONNECTIONS = 1000
HEADERS_SECONDS = 5
_IN_MEMORY = "/dev/shm"


class Worker(GeventWorker):  # type: ignore[misc]
    """gunicorn has one timeout for a new connection's headers and for an idle one, and waits it
    out before it stops. Here an idle connection is let go early if it is in the way."""

    page = 0  # of the server's tallies

    def __init__(self, *args: Any) -> None:
        # For the heartbeat's file, which gunicorn makes now. Without one no worker can start.
        config = args[-2]
        if os.access(_IN_MEMORY, os.W_OK):
            config.set("worker_tmp_dir", _IN_MEMORY)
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
        """Around the wait for a request's headers."""
        client = self._clients[gevent.getcurrent()]
        seconds = self.cfg.keepalive if client in self._served else HEADERS_SECONDS
        self._served.add(client)
        self._idle_since[client] = time.monotonic()
        client.settimeout(None)  # the last request's timeout is shorter
        try:
            # A connection that times out, breaks or is let go ends in silence.
            with suppress(OSError), gevent.Timeout(seconds, False):  # type: ignore[arg-type]
                yield
        finally:
            del self._idle_since[client]

    def notify(self) -> None:
        """gunicorn calls this once a second."""
        super().notify()
        too_many = len(self._clients) - (CONNECTIONS * 3 // 4 if self.alive else 0)
        for client, since in list(self._idle_since.items())[: max(too_many, 0)]:
            if time.monotonic() > since + HEADERS_SECONDS:
                with suppress(OSError):
                    client.shutdown(socket.SHUT_RDWR)
