"""Every test with `database` or `club` runs on SQLite and on PostgreSQL."""

import pytest

from tests.servers import Postgres, Server, postgres_programs
from tests.service.storage.using import League


@pytest.fixture(scope="package")
def postgres():
    if not postgres_programs():
        pytest.skip("PostgreSQL isn't installed")
    running = Postgres()
    yield running
    running.stop()


def _new_database(request, folder):
    if request.param == "sqlite":
        return {"CARDREF_DATA": str(folder / "data")}
    return {"CARDREF_DATABASE_URL": request.getfixturevalue("postgres").new_database()}


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The settings for an empty one."""
    return _new_database(request, tmp_path)


@pytest.fixture(scope="package", params=["sqlite", "postgresql"])
def club(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    running = Server(folder, **_new_database(request, folder))
    yield running
    running.stop()


@pytest.fixture
def league(club):
    return League.make(club)
