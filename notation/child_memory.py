"""Limit the memory of a child process, from inside that process."""

import sys
from contextlib import suppress


def limit_to(most_bytes: int) -> None:
    """This also turns core dumps off. Windows has neither limit."""
    if sys.platform != "win32":
        import resource

        for limit, value in (resource.RLIMIT_DATA, most_bytes), (resource.RLIMIT_CORE, 0):
            with suppress(ValueError, OSError):  # macOS or a lower hard limit may refuse
                resource.setrlimit(limit, (value, resource.getrlimit(limit)[1]))
