import pytest

from tests.service.page.scorer.scoring import Scorer
from tests.service.page.using import PHONE


@pytest.fixture
def device():
    return {"viewport": PHONE, "has_touch": True, "is_mobile": True}


@pytest.fixture
def scorer(page, server):
    page.set_default_timeout(20_000)
    return Scorer(page, server.url)
