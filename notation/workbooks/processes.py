"""Start the child processes that read workbooks, and reuse them, as starting one is slow."""

import atexit
import importlib.util
import json
import signal
import sys
from contextlib import suppress
from typing import Any

from notation.workbooks.layouts import OVER_A_LIMIT
from schemas import limits


def _unpatched(name: str) -> Any:
    """Returns a new copy of a standard module, without any changes that gevent has made."""
    spec: Any = importlib.util.find_spec(name)
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module


# The server reads workbooks in real threads. There gevent's `Popen` fails, and its `os.close`
# can leave a pipe open, so that the ordinary `Popen` waits for ever.
_select, _subprocess = _unpatched("select"), _unpatched("subprocess")
_subprocess.os = _unpatched("os")
_PROGRAM = "import sys; sys.path = sys.argv[1:]; from notation.workbooks.child import main; main()"
_WAIT_SECONDS = 120  # for a child that is stuck without using any CPU time
_idle: list[Any] = []


def read_in_child(content: bytes) -> Any:
    """Returns the child's answer. Raises `OSError` for a failure that isn't the file's fault."""
    scale = min(1 + len(content) / 25_000, 12)  # a larger file gets more time and memory
    seconds, memory = limits.WORKBOOK_CPU_SECONDS * scale, limits.WORKBOOK_MEMORY_BYTES * scale
    child, reusable = _idle_or_new_child(), False
    try:
        child.stdin.write(b"%d %f %d\n%b" % (len(content), seconds, memory, content))
        child.stdin.flush()
        if sys.platform != "win32":  # Windows can't wait on a pipe, so its child times itself
            (poll := _select.poll()).register(child.stdout, _select.POLLIN)
            if not poll.poll(1000 * _WAIT_SECONDS):
                raise TimeoutError("The workbook's reader is stuck.")
        if not (line := child.stdout.readline()).endswith(b"\n"):
            return _answer_for_exit(child.wait())
        answer = json.loads(line)
        reusable = answer.get("reusable")
        return answer
    finally:
        if reusable:
            _idle.append(child)
        else:
            _stop(child)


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
            _stop(child)
        return child
    return _subprocess.Popen(
        [sys.executable, "-P", "-c", _PROGRAM, *sys.path],  # -P leaves out the working folder
        stdin=_subprocess.PIPE,
        stdout=_subprocess.PIPE,
        stderr=_subprocess.DEVNULL,
        start_new_session=True,  # so that Ctrl+C reaches only the parent
    )


def _stop(child: Any) -> None:
    with suppress(OSError), child:  # leaving the block closes the pipes and waits
        child.kill()


@atexit.register
def stop_idle_children() -> None:
    while _idle:
        _stop(_idle.pop())
