"""Prometheus metrics. Under `cardref serve`, each worker writes files that a scrape adds up."""

import os
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest, multiprocess

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"
_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}
_OWN = CollectorRegistry()

REQUESTS = Counter(
    "cardref_requests", "Requests answered.", ["route", "method", "status"], registry=_OWN
)
SECONDS = Histogram(
    "cardref_request_seconds",
    "Time until a response starts.",
    ["route"],
    buckets=(0.001, 0.005, 0.025, 0.1, 0.25, 1, 5, 30),
    registry=_OWN,
)
CACHE = Counter(
    "cardref_cache",
    "Verdicts posted: hit, miss, or miss and not stored.",
    ["result"],
    registry=_OWN,
)
HIT, MISS, NOT_STORED = (CACHE.labels(result) for result in ("hit", "miss", "not_stored"))


@cache
def _series(route: str, method: str, status: int) -> tuple[Counter, Histogram]:
    return REQUESTS.labels(route, method, status), SECONDS.labels(route)


def request_done(route: str, method: str, status: int, seconds: float) -> None:
    requests, timing = _series(route, method, status)
    requests.inc()
    timing.observe(seconds)


def method_label(method: str) -> str:
    """A client may make up any method, and each would be a new series."""
    return method if method in _METHODS else "other"


def scrape() -> bytes:
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(_OWN)
    everyone = CollectorRegistry()
    multiprocess.MultiProcessCollector(everyone)  # type: ignore[no-untyped-call]
    return generate_latest(everyone)
