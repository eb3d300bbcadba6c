import os
import re
import shutil
import sys

import pytest
from hypothesis import settings

from service.api.app import create_app
from service.settings import Settings
from tests.doc_pages import blocks
from tests.helpers import PACKAGES
from tests.servers import ROOT, Redis, Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def needs_more_than_python(test):
    """Whether a test uses a browser, Redis or PostgreSQL, by a fixture or by a parameter."""
    parameters = test.callspec.params.values() if hasattr(test, "callspec") else ()
    return (
        test.path.is_relative_to(ROOT / "tests/service/page")
        or any(name in ("start_redis", "postgres") for name in test.fixturenames)
        or any(value in ("redis", "postgresql") for value in parameters)
    )


@pytest.hookimpl(tryfirst=True)  # before -m selects by marker
def pytest_collection_modifyitems(items):
    for test in filter(needs_more_than_python, items):
        test.add_marker(pytest.mark.slow)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"A skip fails in CI: {report.longrepr[-1]}"
    return report


@pytest.fixture(scope="session")
def program():
    def find(*names):
        return next(filter(None, map(shutil.which, names)), None) or pytest.skip(
            f"{names[0]} isn't installed"
        )

    return find


@pytest.fixture
def start_redis(program, tmp_path, request):
    program("redis-server")

    def start(*options, **how):
        redis = Redis(tmp_path, *options, **how)
        request.addfinalizer(redis.stop)
        return redis

    return start


@pytest.fixture
def start_server(tmp_path, request):
    def start(*command, **settings):
        server = Server(tmp_path, *command, **settings)
        request.addfinalizer(server.stop)
        return server

    return start


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """gunicorn with two workers and the embedded cache."""
    running = Server(tmp_path_factory.mktemp("server"))
    yield running
    running.stop()


@pytest.fixture
def client(tmp_path):
    return create_app(Settings(log_level="ERROR"), tmp_path).test_client()


@pytest.fixture
def seventh_game(tmp_path, start_server):
    """A server with what CONTRIBUTING.md adds, each block in the file that its first line names."""
    for package in PACKAGES:
        shutil.copytree(ROOT / package, tmp_path / package)
    for block in blocks("CONTRIBUTING.md", "python"):
        heading, code = block.split("\n", 1)
        name, _, after = heading.removeprefix("# ").partition(", after ")
        if after:
            old = (tmp_path / name).read_text(encoding="utf-8")
            code = re.sub(rf"(?m)^    {after}\b.*\n", rf"\g<0>    {code}", old, count=1)
        (tmp_path / name).write_text(code, encoding="utf-8")
    return start_server([sys.executable, "-m", "service", "serve"])
