import pytest

from tests.service.storage.using import League


@pytest.fixture
def league(server, page):
    page.set_default_timeout(20_000)
    return League.make(server)
