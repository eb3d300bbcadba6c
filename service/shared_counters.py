"""Running totals that a server's workers share, in memory that no disk is behind.

prometheus_client's own way maps files, and a full disk then kills a worker with SIGBUS.
"""

import mmap
import struct
from collections import defaultdict
from collections.abc import Iterator

_ENTRY = struct.Struct("d120s")  # a total, and its name
_DOUBLES = _ENTRY.size // 8
_ENTRIES = 4096  # on a page; more than there are routes, methods and statuses


class SharedCounters:
    """A page for each worker, so that none needs a lock. Make it before they are forked."""

    def __init__(self, pages: int = 1) -> None:
        self.pages = pages
        self._memory = mmap.mmap(-1, pages * _ENTRIES * _ENTRY.size)
        self._totals = memoryview(self._memory).cast("d")
        self.write_on(0)

    def write_on(self, page: int) -> None:
        """A worker carries on with the page of the one that it replaces."""
        self._page = page
        self._places = {name: place for place, name, _ in self._entries(page)}

    def add(self, name: str, amount: float = 1) -> None:
        if (place := self._places.get(name)) is None:
            if len(self._places) == _ENTRIES:
                return
            place = self._places[name] = self._page * _ENTRIES + len(self._places)
            _ENTRY.pack_into(self._memory, place * _ENTRY.size, 0, name.encode())
        self._totals[place * _DOUBLES] += amount

    def summed(self) -> dict[str, float]:
        sums: dict[str, float] = defaultdict(float)
        for page in range(self.pages):
            for _, name, total in self._entries(page):
                if total:  # or else its name may be half written
                    sums[name] += total
        return sums

    def _entries(self, page: int) -> Iterator[tuple[int, str, float]]:
        for place in range(page * _ENTRIES, (page + 1) * _ENTRIES):
            total, name = _ENTRY.unpack_from(self._memory, place * _ENTRY.size)
            if not name[0]:
                return
            yield place, name.rstrip(b"\0").decode(), total
