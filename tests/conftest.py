import gc
import os
import re
import shutil
import sys
from functools import partial

import pytest
from hypothesis import settings

from service.api.app import create_app
from service.settings import Settings
from tests.doc_pages import blocks
from tests.helpers import PACKAGES
from tests.in_process import App
from tests.servers import ROOT, Postgres, Redis, Server, postgres_programs

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def needs_more_than_python(test):
    """Whether a test uses a browser, Redis or PostgreSQL, by a fixture or by a parameter."""
    parameters = test.callspec.params.values() if hasattr(test, "callspec") else ()
    return (
        test.path.is_relative_to(ROOT / "tests/service/page")
        or any(name in ("start_redis", "postgres", "own_postgres") for name in test.fixturenames)
        or any(value in ("redis", "postgresql") for value in parameters)
    )


@pytest.hookimpl(tryfirst=True)  # before -m selects by marker
def pytest_collection_modifyitems(items):
    for test in filter(needs_more_than_python, items):
        test.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    # As in the server: otherwise the garbage collector keeps walking every imported module.
    gc.freeze()
    gc.set_threshold(5_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"A skip fails in CI: {report.longrepr[-1]}"
    return report


@pytest.fixture(scope="session")
def program():
    """Finds a program by any of its names, or skips the test."""

    def find(*names):
        return next(filter(None, map(shutil.which, names)), None) or pytest.skip(
            f"{names[0]} isn't installed"
        )

    return find


@pytest.fixture
def start_redis(program, tmp_path, request):
    program("redis-server")

    def start(*options, password=None):
        redis = Redis(tmp_path, *options, password=password)
        request.addfinalizer(redis.stop)
        return redis

    return start


@pytest.fixture
def start_server(tmp_path, request):
    """Starts a gunicorn for this test alone. It takes a second, so prefer `start_app`."""

    def start(*command, **settings):
        server = Server(tmp_path, *command, **settings)
        request.addfinalizer(server.stop)
        return server

    return start


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A shared gunicorn with two workers and the embedded cache."""
    running = Server(tmp_path_factory.mktemp("server"))
    yield running
    running.stop()


@pytest.fixture
def start_app(tmp_path):
    """Starts the service in this process, with the settings that a test gives."""
    return partial(App, tmp_path)


@pytest.fixture(scope="session")
def app(tmp_path_factory):
    """The shared service in this process, with the default settings."""
    return App(tmp_path_factory.mktemp("app"))


@pytest.fixture(params=["app", pytest.param("server", marks=pytest.mark.slow)])
def api(request):
    """Runs a test in this process, and among the slow tests again through gunicorn."""
    return request.getfixturevalue(request.param)


@pytest.fixture
def client(tmp_path):
    """Flask's own test client, on a new app with an empty cache and no leagues."""
    return create_app(Settings(log_level="ERROR"), tmp_path).test_client()


@pytest.fixture(scope="session")
def seventh_game(tmp_path_factory):
    """A server that runs a copy of the source, with the example game of the docs added.

    The first line of each Python block in docs/adding-a-game.md names the file that it goes in.
    """
    folder = tmp_path_factory.mktemp("seventh-game")
    for package in PACKAGES:
        shutil.copytree(ROOT / package, folder / package)
    for block in blocks("docs/adding-a-game.md", "python"):
        heading, code = block.split("\n", 1)
        name, _, after = heading.removeprefix("# ").partition(", after ")
        if after:
            old = (folder / name).read_text(encoding="utf-8")
            code = re.sub(rf"(?m)^    {after}\b.*\n", rf"\g<0>    {code}", old, count=1)
        (folder / name).write_text(code, encoding="utf-8")
    running = Server(folder, [sys.executable, "-m", "service", "serve"], workers=1)
    yield running
    running.stop()


def start_postgres():
    return Postgres() if postgres_programs() else pytest.skip("PostgreSQL isn't installed")


@pytest.fixture(scope="session")
def postgres():
    running = start_postgres()
    yield running
    running.stop()


@pytest.fixture
def own_postgres():
    """A PostgreSQL that the test may crash or freeze."""
    running = start_postgres()
    yield running
    running.stop()
