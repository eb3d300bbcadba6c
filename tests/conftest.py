import os
import shutil

import pytest
from hypothesis import settings

from service.api.app import create_app
from service.settings import Settings
from tests.servers import Redis, Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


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
