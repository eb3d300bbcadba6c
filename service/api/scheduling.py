"""Keep long work from holding up a worker's other requests.

Work on a small file runs where it is, and gives way every few milliseconds. Anything larger has
stretches with no pause in them, so it goes to a real thread, which Python interrupts for us.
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
from referee.slips.budget import Pause, carry_on

T = TypeVar("T")
_TURN_SECONDS = 0.002
_SMALL, _LARGE = 1 << 14, 1 << 17  # bytes
_FEW, _MANY = 200, 5_000  # matches
_FREE_TURNS = 25
_long_runs = Semaphore(4)


class Turns:
    """gevent switches only when a greenlet waits, so one that needn't wait must give way."""

    def __init__(self) -> None:
        self._until = time.monotonic() + _TURN_SECONDS

    def give_way(self) -> None:
        """Let other requests in, if it has been a few milliseconds."""
        if time.monotonic() > self._until:
            self._wait()
            self._until = time.monotonic() + _TURN_SECONDS

    def _wait(self) -> None:
        gevent.sleep(1e-6)  # with 0, gevent would look at its sockets only every 50th time


class _SearchTurns(Turns):
    """A hundred searches would each have a turn before a quick request did. So only a few may go
    on for long at once."""

    taken = 0

    def _wait(self) -> None:
        if self.taken == _FREE_TURNS:
            _long_runs.acquire()
        self.taken += 1
        super()._wait()

    def end(self) -> None:
        if self.taken > _FREE_TURNS:
            _long_runs.release()


def yielding(items: Iterable[T]) -> Iterator[T]:
    turns = Turns()
    for item in items:
        yield item
        turns.give_way()


@cache
def _lane(is_for_large_work: bool) -> ThreadPool:
    # A worker holds one large record in memory at a time, and nothing smaller queues behind it.
    return ThreadPool(1 if is_for_large_work else 3)


def run_in_pool(work: Callable[[], T], lane: ThreadPool) -> T:
    if not monkey.is_module_patched("socket"):
        return work()

    def caught() -> tuple[T] | Exception:
        try:
            return (work(),)
        except Exception as error:  # noqa: BLE001 - raised below; the pool would print it
            return error

    outcome = lane.apply(caught)
    if isinstance(outcome, Exception):
        raise outcome
    return outcome[0]


def run_in_thread(work: Callable[[], T], is_large: bool = False) -> T:
    return run_in_pool(work, _lane(is_large))


def if_long(matches: int, work: Callable[[], T]) -> T:
    """For work on a season."""
    return run_in_thread(work, matches > _MANY) if matches > _FEW else work()


def work_on_bytes(size: int, work: Callable[[], T]) -> T:
    return run_in_thread(work, size > _LARGE) if size > _SMALL else work()


def _size(upload: Upload | Exception) -> int:
    """As JSON that is as much work. A sheet says far more in a byte, and a workbook is packed."""
    if not isinstance(upload, Upload):
        return 0
    size = len(upload.content)
    if upload.json or upload.content.startswith(b"{"):
        return size
    return _SMALL + 2 * size if upload.is_workbook else max(size, min(4 * size, _LARGE))


def work_on(upload: Upload | Exception, work: Callable[[], T]) -> T:
    return work_on_bytes(_size(upload), work)


def judge(upload: Upload | Exception, work: Callable[[Pause], T]) -> T:
    """As `work_on`, for work whose searches can make even a small record slow."""
    if (size := _size(upload)) > _SMALL:
        return work_on_bytes(size, partial(work, carry_on))
    turns = _SearchTurns()
    try:
        return work(turns.give_way)
    finally:
        turns.end()
