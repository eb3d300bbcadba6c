"""Notice that a client has gone, so that long work for it can stop."""

import socket
import time
from wsgiref.types import WSGIEnvironment

_BETWEEN_LOOKS = 0.25  # seconds


class ClientGone(Exception):
    """Nobody is waiting for the answer."""


class Client:
    """Of a request whose body has been read, and whose answer hasn't begun."""

    def __init__(self, environ: WSGIEnvironment) -> None:
        self._socket: socket.socket | None = environ.get("gunicorn.socket")
        self._may_be_asked = environ["SERVER_PROTOCOL"] == "HTTP/1.1"
        self._was_asked = False
        self._next_look = time.monotonic() + _BETWEEN_LOOKS

    def check(self) -> None:
        """Raises `ClientGone`."""
        if self._socket is None or time.monotonic() < self._next_look:
            return
        self._next_look = time.monotonic() + _BETWEEN_LOOKS
        try:
            self._socket.getpeername()  # fails once the connection has been reset
            if self._was_asked or not _has_ended(self._socket):
                return
            if not self._may_be_asked:
                raise ClientGone
            # It may only have finished sending. If so it skips this, and if not it resets.
            self._socket.sendall(b"HTTP/1.1 100 Continue\r\n\r\n")
            self._was_asked = True
        except OSError:
            raise ClientGone from None


def _has_ended(connection: socket.socket) -> bool:
    patience = connection.gettimeout()
    connection.settimeout(0)
    try:
        return not connection.recv(1, socket.MSG_PEEK)
    except BlockingIOError:
        return False
    finally:
        connection.settimeout(patience)
