"""Idle connections stay open for a load balancer, and are closed when a worker needs room."""

import http.client
import time
from contextlib import ExitStack, closing

import pytest

from service.settings import CONNECTIONS, HEADERS_SECONDS, Settings

pytestmark = pytest.mark.slow


def used_connection(server):
    """A connection that has had one request answered, and is now idle."""
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
    assert is_answered(connection)
    return connection


def is_answered(connection):
    connection.request("GET", "/healthz")
    return b"ok" in connection.getresponse().read()


def test_an_idle_connection_is_kept_but_not_a_silent_one(start_server):
    assert Settings().keep_alive > 60
    server = start_server(workers=1, CARDREF_CLIENT_TIMEOUT="1")
    with closing(used_connection(server)) as idle, server.connect() as silent:
        assert silent.recv(1) == b""
        time.sleep(2)
        assert is_answered(idle)
        server.process.terminate()
        assert server.process.wait(30) == 0
        assert {entry["level"] for entry in server.logged()} == {"info"}


def test_keep_alive_is_a_setting(start_server):
    with closing(used_connection(start_server(workers=1, CARDREF_KEEP_ALIVE="1"))) as idle:
        assert idle.sock.recv(1) == b""


def test_idle_connections_make_way_in_a_crowd(start_server):
    server = start_server(workers=1, CARDREF_KEEP_ALIVE="600")
    with ExitStack() as stack:
        crowd = [
            stack.enter_context(closing(used_connection(server)))
            for _ in range(CONNECTIONS * 4 // 5)
        ]
        assert crowd[0].sock.recv(1) == b""
        time.sleep(HEADERS_SECONDS)
        assert is_answered(crowd[-1])
