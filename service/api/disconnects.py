"""Detect that a client has disconnected, so that long work for it can stop."""

import socket
import time
from wsgiref.types import WSGIEnvironment

_CHECK_SECONDS = 0.25


class ClientGone(Exception):
    """The client disconnected before its response was ready."""


class Client:
    """The connection of a request whose body has been read, and whose response hasn't begun."""

    def __init__(self, environ: WSGIEnvironment) -> None:
        self._socket: socket.socket | None = environ.get("gunicorn.socket")
        self._can_probe = environ["SERVER_PROTOCOL"] == "HTTP/1.1"
        self._was_probed = False
        self._next_check = time.monotonic() + _CHECK_SECONDS

    def check(self) -> None:
        """Raises `ClientGone` if the client has disconnected."""
        if self._socket is None or time.monotonic() < self._next_check:
            return
        self._next_check = time.monotonic() + _CHECK_SECONDS
        try:
            self._socket.getpeername()  # fails once the connection has been reset
            if self._was_probed or not _is_at_eof(self._socket):
                return
            if not self._can_probe:
                raise ClientGone
            # A half-closed client ignores the 100 response. A closed one resets the connection.
            self._socket.sendall(b"HTTP/1.1 100 Continue\r\n\r\n")
            self._was_probed, self._next_check = True, 0  # look for the reset at the next step
        except OSError:
            raise ClientGone from None


def _is_at_eof(connection: socket.socket) -> bool:
    timeout = connection.gettimeout()
    connection.settimeout(0)
    try:
        return not connection.recv(1, socket.MSG_PEEK)
    except BlockingIOError:
        return False
    finally:
        connection.settimeout(timeout)
