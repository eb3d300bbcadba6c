"""Keep long work from holding up a worker's other requests."""

import time
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from typing import TypeVar

import gevent
from gevent import monkey
from gevent.threadpool import ThreadPool

from notation.uploads import Upload
from referee.slips.budget import Pause, carry_on

T = TypeVar("T")
_TURN_SECONDS = 0.002
_SMALL = 1 << 16
_FEW = 200


class Turns:
    """gevent switches only when a greenlet waits, so one that needn't wait must give way."""

    def __init__(self) -> None:
        self._until = time.monotonic() + _TURN_SECONDS

    def give_way(self) -> None:
        """Let other requests in, if it has been a few milliseconds."""
        if time.monotonic() > self._until:
            gevent.sleep(1e-6)  # with 0, gevent would look at its sockets only every 50th time
            self._until = time.monotonic() + _TURN_SECONDS


def politely(items: Iterable[T]) -> Iterator[T]:
    turns = Turns()
    for item in items:
        yield item
        turns.give_way()


@cache
def _lane() -> ThreadPool:
    # One thread, so that a worker holds one large record in memory at a time.
    return ThreadPool(1)


def aside(work: Callable[[], T], lane: ThreadPool | None = None) -> T:
    """Run work that has no natural pauses in a real thread, which Python interrupts for us."""
    if not monkey.is_module_patched("socket"):
        return work()

    def caught() -> tuple[T] | Exception:
        try:
            return (work(),)
        except Exception as error:  # noqa: BLE001 - raised below; the pool would print it
            return error

    outcome = (_lane() if lane is None else lane).apply(caught)
    if isinstance(outcome, Exception):
        raise outcome
    return outcome[0]


def if_long(matches: int, work: Callable[[], T]) -> T:
    """For work on a season. A small one shouldn't queue behind somebody's large record."""
    return aside(work) if matches > _FEW else work()


def _is_heavy(upload: Upload | Exception) -> bool:
    return isinstance(upload, Upload) and (len(upload.content) > _SMALL or upload.is_workbook)


def work_on_bytes(size: int, work: Callable[[], T]) -> T:
    return aside(work) if size > _SMALL else work()


def work_on(upload: Upload | Exception, work: Callable[[], T]) -> T:
    return aside(work) if _is_heavy(upload) else work()


def judge(upload: Upload | Exception, work: Callable[[Pause], T]) -> T:
    """As `work_on`, for work whose searches can make even a small record slow."""
    return aside(partial(work, carry_on)) if _is_heavy(upload) else work(Turns().give_way)
