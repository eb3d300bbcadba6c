"""Buffer request bodies in memory while the worker has some to spare, and otherwise on disk.

A single record therefore needs no disk, and many slow or large uploads need no extra memory.
"""

import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import IO

from schemas import limits
from schemas.problems import Refusal, fault
from service.health import HealthStatus

_ALWAYS_IN_MEMORY = 1 << 16  # a body of up to this many bytes never goes to disk
_MAX_PER_BODY = limits.RECORD_BYTES + _ALWAYS_IN_MEMORY
_MAX_TOTAL = 4 * _MAX_PER_BODY
_in_memory: dict[object, int] = {}  # the size of each larger body that is in memory
_disk_health = HealthStatus("The temporary folder can be written again.")


@contextmanager
def buffered(chunks: Iterable[bytes]) -> Iterator[IO[bytes]]:
    """Write the chunks to a temporary file and rewind it. Raises `Refusal` if the disk is full."""
    file = tempfile.SpooledTemporaryFile()  # noqa: SIM115 - closing can fail on a full disk
    try:
        size, is_on_disk = 0, False
        for chunk in chunks:
            size += len(chunk)
            if size > _ALWAYS_IN_MEMORY and not is_on_disk:
                _in_memory[file] = size
                is_on_disk = size > _MAX_PER_BODY or sum(_in_memory.copy().values()) > _MAX_TOTAL
            if is_on_disk:
                _in_memory.pop(file, None)
                _write_to_disk(file, chunk)
            else:
                file.write(chunk)
        file.seek(0)
        yield file
    finally:
        _in_memory.pop(file, None)
        with suppress(OSError):
            file.close()


def _write_to_disk(file: "tempfile.SpooledTemporaryFile[bytes]", chunk: bytes) -> None:
    try:
        if file.name is None:  # the file is still in memory
            os.makedirs(tempfile.gettempdir(), exist_ok=True)  # a cleaner may have removed it
            file.rollover()
        file.write(chunk)
        file.flush()
    except OSError as error:
        _disk_health.report("temporary_folder", error.strerror or type(error).__name__)
        raise Refusal("unavailable", fault("no_room"), headers={"Retry-After": "30"}) from None


def check_health() -> list[str]:
    """Test the temporary folder, and return the codes of any problems."""
    with suppress(Refusal, OSError), tempfile.SpooledTemporaryFile() as file:
        _write_to_disk(file, bytes(_ALWAYS_IN_MEMORY))
        _disk_health.clear()
    return [_disk_health.code] if _disk_health.code else []
