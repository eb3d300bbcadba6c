"""Prometheus metrics, summed over a server's workers."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate
from typing import Literal, TypeAlias, get_args

from prometheus_client import Metric
from prometheus_client.core import CounterMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector

from service.shared_counters import SharedCounters

CacheResult: TypeAlias = Literal["hit", "miss", "not_stored"]
CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"
_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}
_BUCKETS = (0.001, 0.005, 0.025, 0.1, 0.25, 1.0, 5.0, 30.0)
_BOUNDS = (*map(str, _BUCKETS), "+Inf")


class Metrics(Collector):
    def __init__(self, counters: SharedCounters) -> None:
        self._counters = counters

    def request_done(self, route: str, method: str, status: int, seconds: float) -> None:
        self._counters.add(f"requests\t{method}\t{route}\t{status}")
        self._counters.add(f"bucket\t{route}\t{bisect_left(_BUCKETS, seconds)}")
        self._counters.add(f"seconds\t{route}", seconds)

    def verdict_posted(self, result: CacheResult) -> None:
        self._counters.add(result)

    def collect(self) -> Iterator[Metric]:
        sums = self._counters.totals()
        requests = CounterMetricFamily(
            "cardref_requests", "Requests answered.", labels=["method", "route", "status"]
        )
        seconds = HistogramMetricFamily(
            "cardref_request_seconds", "Time until a response starts.", labels=["route"]
        )
        cache = CounterMetricFamily(
            "cardref_cache",
            "Verdicts posted: hit, miss, or miss and not stored.",
            labels=["result"],
        )
        for name, total in sorted(sums.items()):
            kind, *labels = name.split("\t")
            if kind == "requests":
                requests.add_metric(labels, total)
            elif kind == "seconds":
                counts = (sums[f"bucket\t{labels[0]}\t{n}"] for n in range(len(_BOUNDS)))
                buckets = list(zip(_BOUNDS, accumulate(counts), strict=True))
                seconds.add_metric(labels, buckets, total)
        for result in get_args(CacheResult):
            cache.add_metric([result], sums[result])
        yield from (requests, seconds, cache)


def method_label(method: str) -> str:
    """Unknown methods share one label, or a client could create any number of series."""
    return method if method in _METHODS else "other"
