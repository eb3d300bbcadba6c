"""The child process that draws PDFs and reads photos. `processes.py` starts it.

It ends when its input closes, so it can't outlive its parent, and when it has long been idle.
Each task imports what it needs, as printing must work without the libraries for photos.
"""

import json
import os
import sys
import threading
import traceback
from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from languages.choosing import ENGLISH, best_match
from notation import child_memory
from paper.processes import IDLE, OVER_A_LIMIT
from paper.sheets.layout import lay_out
from paper.sheets.sheet import Sheet
from schemas import limits
from schemas.problems import Refusal

_IDLE_SECONDS = 900


def _draw(_files: Sequence[bytes], sheets: Sequence[Any], language: str) -> str:
    from paper.printing import pdf

    layouts = [lay_out(Sheet(*fields)) for fields in sheets]
    return b64encode(pdf.draw(layouts, best_match([language]) or ENGLISH)).decode()


def _reduce(files: Sequence[bytes]) -> str:
    from paper import photo_files

    return b64encode(photo_files.reduced_copy(files[0])).decode()


def _read(files: Sequence[bytes], pages: Sequence[int], language: str) -> dict[str, Any]:
    from paper import photo_reading

    return photo_reading.read(files, pages, best_match([language]) or ENGLISH)


_TASKS: dict[str, Any] = {"draw": _draw, "reduce": _reduce, "read": _read}


@contextmanager
def _ending_after(seconds: float, status: int) -> Iterator[None]:
    timer = threading.Timer(seconds, os._exit, [status])
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


def _limit_resources() -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # each of NumPy's threads would reserve memory
    if sys.platform != "win32":
        os.nice(5)  # other requests come first
    child_memory.limit_to(limits.PHOTO_MEMORY_BYTES)


def _answer(header: dict[str, Any]) -> dict[str, Any]:
    files = [sys.stdin.buffer.read(size) for size in header["sizes"]]
    try:
        return {"result": _TASKS[header["task"]](files, **header["arguments"])}
    except Refusal as refusal:
        first = refusal.faults[0]
        return {"refusal": refusal.code, "code": first.code, "params": first.params}
    except MemoryError:
        os._exit(OVER_A_LIMIT)
    except Exception as error:  # noqa: BLE001 - the parent logs it
        # An exception's message may quote a name, so it is left out.
        frames = traceback.extract_tb(error.__traceback__)
        places = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames]
        return {"error": f"{type(error).__name__} at {', '.join(places)}"}


def main() -> None:
    _limit_resources()
    with open(os.dup(sys.stdout.fileno()), "wb") as output:
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # a library may print
        while True:
            with _ending_after(_IDLE_SECONDS, IDLE):
                header = sys.stdin.buffer.readline()
            if not header:
                return
            with _ending_after(limits.PHOTO_SECONDS, OVER_A_LIMIT):
                answer = _answer(json.loads(header))
            output.write(json.dumps(answer).encode() + b"\n")
            output.flush()
