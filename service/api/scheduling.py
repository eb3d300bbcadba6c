"""Keep long work from blocking a worker's other requests.

Work on a small file runs in the request's greenlet, and yields every few milliseconds. Work on a
larger file has long stretches that can't yield, so it runs in a real thread.
"""

import time
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from typing import TypeVar

import gevent
from gevent import monkey
from gevent.lock import Semaphore
from gevent.threadpool import ThreadPool

from notation.uploads import Upload
from referee.slips.budget import Pause, no_pause

T = TypeVar("T")
_SLICE_SECONDS = 0.002
_SMALL, _LARGE = 1 << 14, 1 << 17  # bytes: work above these goes to a thread, or the large pool
_FEW, _MANY = 200, 5_000  # the same two thresholds for a season, in matches
_FREE_SLICES = 25  # a search that takes more time slices than this counts as long
_long_searches = Semaphore(4)


class TimeSlice:
    """Lets busy code yield regularly. gevent switches greenlets only when one of them waits."""

    def __init__(self) -> None:
        self._until = time.monotonic() + _SLICE_SECONDS

    def yield_if_due(self) -> None:
        """Let other requests run, if this slice of time is used up."""
        if time.monotonic() > self._until:
            self._wait()
            self._until = time.monotonic() + _SLICE_SECONDS

    def _wait(self) -> None:
        gevent.sleep(1e-6)  # after sleep(0), gevent polls its sockets only every 50th time


class _SearchTimeSlice(TimeSlice):
    """Limits how many long searches run at once, so that a quick request doesn't wait for all."""

    slices_used = 0

    def _wait(self) -> None:
        if self.slices_used == _FREE_SLICES:
            _long_searches.acquire()
        self.slices_used += 1
        super()._wait()

    def end(self) -> None:
        if self.slices_used > _FREE_SLICES:
            _long_searches.release()


def yielding(items: Iterable[T]) -> Iterator[T]:
    time_slice = TimeSlice()
    for item in items:
        yield item
        time_slice.yield_if_due()


@cache
def _pool(is_large: bool) -> ThreadPool:
    # Large work gets one thread, to bound memory. Smaller work has its own pool, so never waits.
    return ThreadPool(1 if is_large else 3)


def catching(work: Callable[[], T]) -> tuple[T] | Exception:
    """Return an error instead of raising it, as gevent prints what a thread or greenlet raises."""
    try:
        return (work(),)  # the tuple tells a result from an error
    except Exception as error:  # noqa: BLE001 - `value_of` raises it
        return error


def value_of(outcome: tuple[T] | Exception) -> T:
    if isinstance(outcome, Exception):
        raise outcome
    return outcome[0]


def run_in_pool(work: Callable[[], T], pool: ThreadPool) -> T:
    if not monkey.is_module_patched("socket"):
        return work()
    outcome: tuple[T] | Exception = pool.apply(catching, (work,))
    return value_of(outcome)


def run_in_thread(work: Callable[[], T], is_large: bool = False) -> T:
    return run_in_pool(work, _pool(is_large))


def for_season(matches: int, work: Callable[[], T]) -> T:
    """Run the work in a thread if the season has many matches."""
    return run_in_thread(work, matches > _MANY) if matches > _FEW else work()


def work_on_bytes(size: int, work: Callable[[], T]) -> T:
    return run_in_thread(work, size > _LARGE) if size > _SMALL else work()


def work_size(upload: Upload | Exception) -> int:
    """The size of JSON that would be as much work. Sheets are denser, and workbooks are zipped."""
    if not isinstance(upload, Upload):
        return 0
    size = len(upload.content)
    if upload.json or upload.content.startswith(b"{"):
        return size
    return _SMALL + 2 * size if upload.is_workbook else max(size, min(4 * size, _LARGE))


def work_on(upload: Upload | Exception, work: Callable[[], T]) -> T:
    return work_on_bytes(work_size(upload), work)


def judge(upload: Upload | Exception, work: Callable[[Pause], T]) -> T:
    """Like `work_on`, but passes the work a `Pause`, as searches can make a small record slow."""
    if (size := work_size(upload)) > _SMALL:
        return work_on_bytes(size, partial(work, no_pause))
    return search(work)


def search(work: Callable[[Pause], T], check: Pause = no_pause) -> T:
    """Run work that pauses often. `check` may raise, to stop it."""
    time_slice = _SearchTimeSlice()

    def pause() -> None:
        time_slice.yield_if_due()
        check()

    try:
        return work(time_slice.yield_if_due if check is no_pause else pause)
    finally:
        time_slice.end()
