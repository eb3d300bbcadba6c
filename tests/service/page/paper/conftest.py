import pytest

from tests.service.storage.event_client import Event


@pytest.fixture
def page(blank_page):
    """These tests open their own pages, and have no use for the club page."""
    return blank_page


@pytest.fixture
def event(server):
    return Event.make(server, 8, options={"hands_each": 2})


@pytest.fixture
def tables(event):
    return event.seat()["tables"]
