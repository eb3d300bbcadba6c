"""Start the child processes that read workbooks, and reuse them, as starting one is slow."""

import atexit
import json
import signal
from contextlib import suppress
from typing import Any

from notation import child_processes
from notation.workbooks.layouts import OVER_A_LIMIT
from schemas import limits

_PROGRAM = child_processes.program_for("notation.workbooks.child")
_WAIT_SECONDS = 120  # for a child that is stuck without using any CPU time
_idle: list[Any] = []


def read_in_child(content: bytes) -> Any:
    """Returns the child's answer. Raises `OSError` for a failure that isn't the file's fault."""
    scale = min(1 + len(content) / 25_000, 12)  # a larger file gets more time and memory
    seconds, memory = limits.WORKBOOK_CPU_SECONDS * scale, limits.WORKBOOK_MEMORY_BYTES * scale
    child, reusable = _idle_or_new_child(), False
    try:
        request = b"%d %f %d\n%b" % (len(content), seconds, memory, content)
        if (line := child_processes.ask(child, request, _WAIT_SECONDS)) is None:
            return _answer_for_exit(child.wait())
        answer = json.loads(line)
        reusable = answer.get("reusable")
        return answer
    finally:
        if reusable:
            _idle.append(child)
        else:
            child_processes.stop(child)


def _answer_for_exit(status: int) -> dict[str, Any]:
    # SIGPROF is the limit on CPU time, and calamine aborts when it runs out of memory.
    if status == OVER_A_LIMIT or -status in (signal.SIGABRT, getattr(signal, "SIGPROF", None)):
        return {"fault": "workbook_too_dense"}
    if -status == signal.SIGSEGV:
        return {"fault": "workbook_damaged"}
    raise ChildProcessError(f"The workbook's reader ended with status {status}.")


def _idle_or_new_child() -> Any:
    with suppress(IndexError):
        while (child := _idle.pop()).poll() is not None:
            child_processes.stop(child)
        return child
    return child_processes.start(_PROGRAM)


@atexit.register
def stop_idle_children() -> None:
    while _idle:
        child_processes.stop(_idle.pop())
