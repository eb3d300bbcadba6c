import pytest

from tests.service.storage.league_client import League


@pytest.fixture
def page(blank_page):
    """These tests open their own pages, and have no use for the club page."""
    return blank_page


@pytest.fixture
def league(server):
    return League.make(server)
