"""A port on loopback that passes connections on to another, as a slow network or a name does."""

import socket
import threading
import time
from contextlib import suppress


class Relay:
    def __init__(self, port, delay=0.0):
        """`port` and `delay`, the seconds by which replies are late, may be changed later."""
        self.port, self.delay = port, delay
        self.connections = 0
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"redis://127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                self.connections += 1
                threading.Thread(target=self._serve, args=[near], daemon=True).start()

    def _serve(self, near):
        with near, suppress(OSError), socket.create_connection(("127.0.0.1", self.port)) as far:
            threading.Thread(target=self._pass_on, args=[near, far, False], daemon=True).start()
            self._pass_on(far, near, is_reply=True)

    def _pass_on(self, source, target, is_reply):
        with suppress(OSError):
            while data := source.recv(1 << 20):
                time.sleep(self.delay if is_reply else 0)
                target.sendall(data)
            target.shutdown(socket.SHUT_RDWR)

    def close(self):
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()
