import pytest


@pytest.fixture(params=["redis", "embedded"])
def cache_settings(request):
    return (
        {"REDIS_URL": request.getfixturevalue("start_redis")().url}
        if request.param == "redis"
        else {}
    )
