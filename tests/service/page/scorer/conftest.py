import pytest

from tests.service.page.scorer.scorer_page import Scorer
from tests.service.page.screen_checks import PHONE


@pytest.fixture
def device():
    return {"viewport": PHONE, "has_touch": True, "is_mobile": True}


@pytest.fixture
def page(blank_page):
    """These tests open their own pages, and have no use for the club page."""
    return blank_page


@pytest.fixture
def scorer(page, server):
    return Scorer(page, server.url)
