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
BIN = Path(sys.executable).parent
CARDREF = [str(BIN / "cardref")]
DEADLINE = 120  # seconds for any single wait. It only keeps a failure from hanging.


def free_port():
    """A port that the kernel won't give to a parallel test before the caller can listen on it.

    Closing a connection leaves its port in TIME_WAIT for a minute. The kernel doesn't offer such
    a port as free, but a server that asks for it by number can have it.
    """
    with socket.create_server(("127.0.0.1", 0)) as listener:
        with socket.create_connection(listener.getsockname(), DEADLINE):
            listener.accept()[0].close()
        return listener.getsockname()[1]


def free_ports(count):
    return [free_port() for _ in range(count)]


def clean_environment(**variables):
    """The environment without Cardref's settings, and then with the given variables."""
    # Without cached bytecode, every process would spend a second compiling Cardref.
    dropped = ("CARDREF_", "REDIS_URL", "PYTHONPATH", "PYTHONDONTWRITEBYTECODE")
    inherited = {name: text for name, text in os.environ.items() if not name.startswith(dropped)}
    return inherited | variables


def run(*command, check=True, **options):
    """Runs a command with a deadline, and captures its output. `check` asserts that it exits 0."""
    options = {"env": clean_environment(), "timeout": DEADLINE, "input": ""} | options
    result = subprocess.run(
        [*map(str, command)], capture_output=True, encoding="utf-8", check=False, **options
    )
    assert result.returncode == 0 or not check, result.stdout[-8000:] + result.stderr[-8000:]
    return result


def eventually(condition, seconds=30):
    """Calls `condition` until it returns a true value, and returns that value."""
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


@contextmanager
def processes():
    """Yields a function that starts a `Redis` or a `Server`, which stops when the block ends."""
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
        self.process.wait(DEADLINE)


def start_cluster(start_redis):
    nodes = [
        start_redis("--cluster-enabled", "yes", "--cluster-node-timeout", "2000") for _ in range(3)
    ]
    for node, slots in zip(nodes, [(0, 5460), (5461, 10922), (10923, 16383)], strict=True):
        node.client.execute_command("CLUSTER", "ADDSLOTSRANGE", *slots)
        node.client.execute_command("CLUSTER", "MEET", "127.0.0.1", nodes[0].port, nodes[0].bus)

    def is_ready(node):
        return b"cluster_state:ok" in node.client.execute_command("CLUSTER", "INFO")

    eventually(lambda: all(map(is_ready, nodes)))
    return nodes


def postgres_programs():
    """The folder of PostgreSQL's programs, or None. Debian keeps them off the PATH."""
    on_path = shutil.which("initdb")
    paths = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), on_path]
    return next((Path(path).resolve().parent for path in paths if path), None)


class Postgres:
    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="cardref-postgres-"))
        self.user = {"cwd": self.folder}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            shutil.chown(self.folder, "nobody")
            self.user["user"] = "nobody"
        command = [postgres_programs() / "initdb", "-D", "data", "-U", "cardref", "-A", "trust"]
        run(*command, "--no-sync", **self.user)
        self.start()

    def url(self, database="postgres"):
        return f"postgresql://cardref:a-secret@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        name = f"test_{uuid4().hex}"
        with psycopg.connect(self.url(), autocommit=True, connect_timeout=DEADLINE) as db:
            db.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def start(self):
        command = [postgres_programs() / "postgres", "-D", "data", "-p", str(self.port)]
        command += ["-h", "127.0.0.1", "-k", ""]
        self.process = subprocess.Popen(command, stderr=subprocess.DEVNULL, **self.user)
        eventually(lambda: psycopg.connect(self.url(), connect_timeout=5).close() is None)

    def signal_all(self, number):
        pid = self.process.pid
        self.process.send_signal(number)
        for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split():
            with suppress(ProcessLookupError):
                os.kill(int(child), number)

    def crash(self):
        """Stops with no checkpoint, so that the next start has to recover from the log."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait(DEADLINE)

    def stop(self):
        if self.process.poll() is None:
            self.signal_all(signal.SIGCONT)
            self.crash()
        shutil.rmtree(self.folder)


class Server:
    """`cardref serve`, or another command that takes --port."""

    def __init__(self, folder, command=(*CARDREF, "serve"), workers=2, port_in=None, **settings):
        """`port_in` names an environment variable that gives the port, in place of --port."""
        self.port = settings.pop("port", None) or free_port()  # a restart keeps its port
        port = [] if port_in else ["--port", str(self.port)]
        settings |= {port_in: str(self.port)} if port_in else {}
        if command[0] in CARDREF:
            settings = {"PYTHONPATH": str(ROOT)} | settings  # this build, not the one installed
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = Path(folder) / f"server-{self.port}.log"
        self.output = self.log.with_suffix(".out")
        with self.log.open("wb") as log, self.output.open("wb") as output:
            self.process = subprocess.Popen(
                [*command, *port, "--workers", str(workers)],
                env=clean_environment(**{"XDG_DATA_HOME": str(folder)} | settings),
                cwd=folder,
                stdout=output,
                stderr=log,
                start_new_session=True,
            )
        try:
            eventually(
                lambda: self.get("/healthz", timeout=30).ok and len(self.workers()) >= workers
            )
        except BaseException:
            self.stop()
            raise

    def request(self, method, path, **options):
        with requests.Session() as session:
            session.trust_env = False  # no proxy
            return session.request(method, self.url + path, **{"timeout": DEADLINE} | options)

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, path="/v1/verdicts", **options):
        return self.request("POST", path, **options)

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port), timeout=60)

    def logged(self):
        *whole_lines, _ = self.log.read_text().split("\n")
        return [json.loads(line) for line in whole_lines]

    def workers(self):
        """The id of every worker that has been started."""
        lines = [entry["message"] for entry in self.logged()]
        return [int(line.split()[-1]) for line in lines if line.startswith("Booting worker")]

    def kill(self):
        """Kills the master and its workers at once, as a power cut would."""
        os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait(DEADLINE)

    def stop(self):
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGINT)
            try:
                self.process.wait(10)
            except subprocess.TimeoutExpired:
                self.kill()
