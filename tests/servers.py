"""Real processes on loopback, for the tests and the benchmarks."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from uuid import uuid4

import psycopg
import redis
import requests
from redis.backoff import NoBackoff
from redis.retry import Retry

ROOT = Path(__file__).parent.parent
CARDREF = [str(Path(sys.executable).parent / "cardref")]


def free_ports(count):
    with ExitStack() as stack:
        sockets = [
            stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)
        ]
        return [one.getsockname()[1] for one in sockets]


def eventually(condition, seconds=30):
    """The first true value of `condition`. The deadline only keeps a failure from hanging."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            if value := condition():
                return value
        except (OSError, redis.RedisError, psycopg.OperationalError):
            if time.monotonic() > deadline:
                raise
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.05)


def clean_environment(**settings):
    ours = ("CARDREF_", "REDIS_URL", "PYTHONPATH")
    return {k: v for k, v in os.environ.items() if not k.startswith(ours)} | settings


@contextmanager
def processes():
    """Yields a way to start a `Redis` or a `Server`. They share a folder, and stop at the end."""
    with tempfile.TemporaryDirectory() as folder, ExitStack() as running:

        def start(kind, *options, **settings):
            process = kind(folder, *options, **settings)
            running.callback(process.stop)
            return process

        yield start


class Redis:
    def __init__(self, folder, *options, password=None):
        self.port, bus = free_ports(2)
        self.url = f"redis://{f':{password}@' if password else ''}127.0.0.1:{self.port}"
        self.command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port)]
        self.command += ["--save", "", "--dir", str(folder), *options]
        if password:
            self.command += ["--requirepass", password]
        if "--cluster-enabled" in options:
            self.command += ["--cluster-port", str(bus), "--cluster-config-file", f"{bus}.conf"]
        self.bus = bus
        self.client = redis.Redis.from_url(self.url, retry=Retry(NoBackoff(), 0), socket_timeout=5)
        self.start()

    def start(self):
        self.process = subprocess.Popen(self.command, stdout=subprocess.DEVNULL)
        eventually(self.client.ping)

    def freeze(self):
        self.process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self.process.send_signal(signal.SIGCONT)

    def stop(self):
        self.process.kill()
        self.process.wait()


def start_cluster(start_redis):
    nodes = [
        start_redis("--cluster-enabled", "yes", "--cluster-node-timeout", "2000") for _ in range(3)
    ]
    for node, slots in zip(nodes, [(0, 5460), (5461, 10922), (10923, 16383)], strict=True):
        node.client.execute_command("CLUSTER", "ADDSLOTSRANGE", *slots)
        node.client.execute_command("CLUSTER", "MEET", "127.0.0.1", nodes[0].port, nodes[0].bus)
    eventually(
        lambda: all(
            b"cluster_state:ok" in n.client.execute_command("CLUSTER", "INFO") for n in nodes
        )
    )
    return nodes


def postgres_programs():
    """Their folder, which Debian keeps off the PATH."""
    on_path = shutil.which("initdb")
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), on_path]
    return next((Path(one).resolve().parent for one in found if one), None)


class Postgres:
    def __init__(self):
        (self.port,) = free_ports(1)
        self.folder = Path(tempfile.mkdtemp(prefix="cardref-postgres-"))
        self.user = {"cwd": self.folder}
        if os.geteuid() == 0:  # which it refuses to run as
            shutil.chown(self.folder, "nobody")
            self.user["user"] = "nobody"
        command = [postgres_programs() / "initdb", "-D", "data", "-U", "cardref", "-A", "trust"]
        subprocess.run([*command, "--no-sync"], check=True, stdout=subprocess.DEVNULL, **self.user)
        self.start()

    def url(self, database="postgres"):
        return f"postgresql://cardref:a-secret@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        name = f"test_{uuid4().hex}"
        with psycopg.connect(self.url(), autocommit=True) as db:
            db.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def start(self):
        command = [postgres_programs() / "postgres", "-D", "data", "-p", str(self.port)]
        command += ["-h", "127.0.0.1", "-k", ""]
        self.process = subprocess.Popen(command, stderr=subprocess.DEVNULL, **self.user)
        eventually(lambda: psycopg.connect(self.url()).close() is None)

    def signal_all(self, number):
        pid = self.process.pid
        self.process.send_signal(number)
        for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split():
            with suppress(ProcessLookupError):
                os.kill(int(child), number)

    def crash(self):
        """It stops with no checkpoint, and recovers from its log at the next start."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def stop(self):
        if self.process.poll() is None:
            self.signal_all(signal.SIGCONT)
            self.crash()
        shutil.rmtree(self.folder)


class Server:
    """`cardref serve`, or another command that takes --port."""

    def __init__(self, folder, command=(*CARDREF, "serve"), workers=2, port_in=None, **settings):
        """`port_in` names a variable to give the port in, and not by --port."""
        (self.port,) = free_ports(1)
        port = [] if port_in else ["--port", str(self.port)]
        settings |= {port_in: str(self.port)} if port_in else {}
        if command[0] in CARDREF:
            settings = {"PYTHONPATH": str(ROOT)} | settings  # this build, not the one installed
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = Path(folder) / f"server-{self.port}.log"
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(
                [*command, *port, "--workers", str(workers)],
                env=clean_environment(**{"XDG_DATA_HOME": str(folder)} | settings),
                cwd=folder,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        try:
            eventually(lambda: self.get("/healthz").ok and len(self.workers()) >= workers)
        except BaseException:
            self.stop()
            raise

    def request(self, method, path, **how):
        with requests.Session() as session:
            session.trust_env = False  # no proxy
            return session.request(method, self.url + path, **{"timeout": 120} | how)

    def get(self, path, **how):
        return self.request("GET", path, **how)

    def post(self, path="/v1/verdicts", **how):
        return self.request("POST", path, **how)

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port), timeout=60)

    def logged(self):
        return [json.loads(line) for line in self.log.read_text().splitlines()]

    def workers(self):
        """The id of every worker that has been started."""
        lines = [entry["message"] for entry in self.logged()]
        return [int(line.split()[-1]) for line in lines if line.startswith("Booting worker")]

    def kill(self):
        """All its processes at once, as a power cut would."""
        os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def stop(self):
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGINT)
            try:
                self.process.wait(10)
            except subprocess.TimeoutExpired:
                self.kill()
