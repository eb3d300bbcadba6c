"""Serving from a club's laptop: on its network, in a terminal, and without gunicorn."""

import os
import pty
import re
import signal
import socket
import subprocess
import sys
from contextlib import suppress

import pytest

from tests.servers import (
    CARDREF,
    DEADLINE,
    ROOT,
    Server,
    clean_environment,
    eventually,
    free_port,
    run,
)
from tests.service.storage.event_client import Event
from tests.service.storage.league_client import watching

pytestmark = pytest.mark.slow

# Takes away what Windows lacks. gevent and the standard library use those modules only on Unix.
LIKE_WINDOWS = """
import os, sys, gevent.monkey, gevent.subprocess, gevent.os
sys.modules.update(dict.fromkeys(["gunicorn", "fcntl", "resource"]))
del os.geteuid
from service.cli.commands import main
main()
"""
# Runs in a new network namespace. The phone is in a second one, and neither has a route out.
TWO_HOSTS = """
set -e
unshare --net sleep 120 & phone=$!
trap 'kill $phone $server' EXIT
until [ "$(readlink /proc/$phone/ns/net)" != "$(readlink /proc/$$/ns/net)" ]; do sleep 0.05; done
ip link set lo up
ip link add wlan0 type veth peer name phone0 netns $phone
ip address add 192.168.77.1/24 dev wlan0
ip link set wlan0 up
on_phone() { nsenter --target $phone --net "$@"; }
on_phone ip address add 192.168.77.2/24 dev phone0
on_phone ip link set phone0 up
"$1" serve --network > said.txt 2> log.txt & server=$!
ask='curl -fsS --noproxy * --retry 60 --retry-delay 1 --retry-connrefused'
set -f
$ask http://localhost:8000/league > own-page.html
on_phone $ask http://192.168.77.1:8000/score > phones-page.html
event='{"name": "Cup", "game": "etori"}'
make="curl -s --noproxy * -o /dev/null -w %{http_code}, http://192.168.77.1:8000/v1/events"
on_phone $make --json "$event"
on_phone $make --json "$event" -H "Authorization: Bearer $(grep -o 'owner_[0-9a-f]*' said.txt)"
"""


def test_a_phone_on_the_network_reaches_the_address_that_is_printed(tmp_path, program):
    program("ip"), program("curl")
    isolated = [program("unshare"), "--map-root-user", "--net", "sh", "-c", TWO_HOSTS, "sh"]
    environment = clean_environment(CARDREF_DATA=str(tmp_path / "data"))
    assert run(*isolated, *CARDREF, cwd=tmp_path, env=environment).stdout == "401,201,"
    said = (tmp_path / "said.txt").read_text()
    assert "\n  http://192.168.77.1:8000/\n" in said and "█" in said
    assert "http://192.168.77.1:8000/league#owner=" in said
    assert '"address":"http://192.168.77.1:8000/"' in (tmp_path / "own-page.html").read_text()
    assert "<title>Cardref" in (tmp_path / "phones-page.html").read_text()


class InTerminal:
    """A server whose output goes to a terminal."""

    def __init__(self, command, folder):
        self.port, (self._screen, terminal) = free_port(), pty.openpty()
        self.url, self._shown = f"http://127.0.0.1:{self.port}", b""
        environment = clean_environment(CARDREF_DATA=str(folder), PYTHONPATH=str(ROOT))
        arguments = [*command, "serve", "--port", str(self.port)]
        self.process = subprocess.Popen(
            arguments, env=environment, stdout=terminal, stderr=terminal
        )
        os.close(terminal)
        os.set_blocking(self._screen, False)

    request, get, post = Server.request, Server.get, Server.post

    def shown(self):
        with suppress(OSError):
            while True:
                self._shown += os.read(self._screen, 1 << 16)
        return self._shown.decode()


@pytest.fixture(params=["gunicorn", "gevent"])
def served(request, tmp_path):
    command = CARDREF if request.param == "gunicorn" else [sys.executable, "-c", LIKE_WINDOWS]
    server = InTerminal(command, tmp_path)
    try:
        eventually(lambda: server.get("/healthz").ok)
        assert server.get("/healthz").headers.get("Server", "gevent").startswith(request.param)
        yield server
    finally:
        server.process.terminate()
        server.process.wait(DEADLINE)


def test_either_server_runs_an_event_and_speaks_to_a_person(served):
    event = Event.make(served, 8)
    with watching(served.url, event.league) as changes:
        first, _ = event.seat()["tables"]
        event.enter(first)
        assert [next(changes)[1]["match"] for _ in range(2)] == [None, first["match"]]
        assert event.statuses() == ["finished", "missing"]
        log = (ROOT / "examples/pik-dame.txt").read_bytes()
        assert served.post(data=iter([log[:50], log[50:]])).headers["X-Cache"] == "miss"
        assert served.post(data=log).headers["X-Cache"] == "hit"
        with socket.create_connection(("127.0.0.1", served.port), DEADLINE) as connection:
            connection.sendall(f"GET /v1/leagues/{event.league.id} nonsense here\r\n\r\n".encode())
            assert b" 400 " in connection.recv(1000)
        served.process.send_signal(signal.SIGINT)
        assert served.process.wait(DEADLINE) == 0
    shown = served.shown()
    assert f"{served.url}/league\r\n" in shown and "Press Ctrl+C to stop." in shown
    assert not re.search(rf'\{{"|Traceback|{event.league.id}', shown)
