"""Counters that a server's workers share, in anonymous memory.

prometheus_client's multiprocess mode maps files, so a full disk would kill a worker with SIGBUS.
"""

import mmap
import struct
from collections import defaultdict
from collections.abc import Iterator

_ENTRY = struct.Struct("d120s")  # a total, and its name
_DOUBLES = _ENTRY.size // 8  # an entry's size, counted in 8-byte floats
_ENTRIES = 4096  # per page; more than the combinations of route, method and status


class SharedCounters:
    """Each worker writes to its own page, so no lock is needed. Create this before forking."""

    def __init__(self, pages: int = 1) -> None:
        self.pages = pages
        self._memory = mmap.mmap(-1, pages * _ENTRIES * _ENTRY.size)
        self._totals = memoryview(self._memory).cast("d")
        self.select_page(0)

    def select_page(self, page: int) -> None:
        """Use this page from now on. A new worker continues the counts that are already there."""
        self._page = page
        self._slots = {name: slot for slot, name, _ in self._entries(page)}

    def add(self, name: str, amount: float = 1) -> None:
        if (slot := self._slots.get(name)) is None:
            if len(self._slots) == _ENTRIES:
                return
            slot = self._slots[name] = self._page * _ENTRIES + len(self._slots)
            _ENTRY.pack_into(self._memory, slot * _ENTRY.size, 0, name.encode())
        self._totals[slot * _DOUBLES] += amount

    def totals(self) -> dict[str, float]:
        sums: dict[str, float] = defaultdict(float)
        for page in range(self.pages):
            for _, name, total in self._entries(page):
                if total:  # an entry that is still zero may have a half-written name
                    sums[name] += total
        return sums

    def _entries(self, page: int) -> Iterator[tuple[int, str, float]]:
        for slot in range(page * _ENTRIES, (page + 1) * _ENTRIES):
            total, name = _ENTRY.unpack_from(self._memory, slot * _ENTRY.size)
            if not name[0]:  # an empty name marks the first unused entry
                return
            yield slot, name.rstrip(b"\0").decode(), total
