"""Every test with `database`, `club` or `league` runs on SQLite and on PostgreSQL."""

import pytest

from tests.servers import Server
from tests.service.storage.league_client import League


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The settings for an empty database."""
    if request.param == "sqlite":
        return {"CARDREF_DATA": str(tmp_path / "data")}
    return {"CARDREF_DATABASE_URL": request.getfixturevalue("postgres").new_database()}


@pytest.fixture(scope="session")
def postgres_server(postgres, tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("club"), CARDREF_DATABASE_URL=postgres.new_database())
    yield running
    running.stop()


@pytest.fixture(params=["sqlite", "postgresql"])
def club(request):
    """A shared service that keeps leagues: SQLite in this process, or PostgreSQL under gunicorn."""
    return request.getfixturevalue("app" if request.param == "sqlite" else "postgres_server")


@pytest.fixture
def league(club):
    return League.make(club)
