"""Room for a request's body: in memory while the worker has some to spare, and else on disk.

So a single record needs no disk, and many slow or large uploads need no more memory.
"""

import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import IO

from schemas import limits
from schemas.problems import Refusal, fault
from service.health import Trouble

_ALWAYS_IN_MEMORY = 1 << 16
_MOST_EACH = limits.RECORD_BYTES + _ALWAYS_IN_MEMORY
_MOST_IN_ALL = 4 * _MOST_EACH
_in_memory: dict[object, int] = {}
_disk = Trouble("The temporary folder can be written again.")


@contextmanager
def spooled(chunks: Iterable[bytes]) -> Iterator[IO[bytes]]:
    """All the chunks as one file, to be read from its start. Raises `Refusal`."""
    file = tempfile.SpooledTemporaryFile()  # noqa: SIM115 - closing can fail on a full disk
    try:
        size, is_on_disk = 0, False
        for chunk in chunks:
            size += len(chunk)
            if size > _ALWAYS_IN_MEMORY and not is_on_disk:
                _in_memory[file] = size
                is_on_disk = size > _MOST_EACH or sum(_in_memory.copy().values()) > _MOST_IN_ALL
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
        if file.name is None:
            os.makedirs(tempfile.gettempdir(), exist_ok=True)  # a cleaner may have removed it
            file.rollover()
        file.write(chunk)
        file.flush()
    except OSError as error:
        _disk.note("temporary_folder", error.strerror or type(error).__name__)
        raise Refusal("unavailable", fault("no_room"), headers={"Retry-After": "30"}) from None


def troubles() -> list[str]:
    """Tries the temporary folder."""
    with suppress(Refusal, OSError), tempfile.SpooledTemporaryFile() as file:
        _write_to_disk(file, bytes(_ALWAYS_IN_MEMORY))
        _disk.clear()
    return [_disk.code] if _disk.code else []
