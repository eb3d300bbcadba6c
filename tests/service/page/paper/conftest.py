import pytest


@pytest.fixture
def page(blank_page):
    """These tests open their own pages, and have no use for the club page."""
    return blank_page
