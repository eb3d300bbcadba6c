import pytest

from tests.service.page.scorer.scoring import Scorer
from tests.service.page.using import PHONE


@pytest.fixture
def device():
    return {"viewport": PHONE, "has_touch": True, "is_mobile": True}


@pytest.fixture
def scorer(page, server):
    return Scorer(page, server.url)
