"""Count requests for rate limits within one worker, while the shared store is failing."""

import math
import time
from collections import OrderedDict

_MAX_CALLERS = 20_000


class WorkerCounts:
    def __init__(self) -> None:
        self._windows: OrderedDict[str, tuple[int, float]] = OrderedDict()

    def count(self, key: str, seconds: int) -> tuple[int, int]:
        now = time.monotonic()
        count, ends = self._windows.pop(key, (0, now))
        if ends <= now:
            count, ends = 0, now + seconds
        self._windows[key] = count + 1, ends
        if len(self._windows) > _MAX_CALLERS:
            self._windows.popitem(last=False)
        return count + 1, math.ceil(ends - now)
