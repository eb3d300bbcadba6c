"""Run a Python program in a child process, which answers each request with one line."""

import importlib.util
import sys
from contextlib import suppress
from typing import Any


def _unpatched(name: str) -> Any:
    """Returns a new copy of a standard module, without any changes that gevent has made."""
    spec: Any = importlib.util.find_spec(name)
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module


# The server talks to its children from real threads. There gevent's `Popen` fails, and its
# `os.close` can leave a pipe open, so that the ordinary `Popen` waits for ever.
_select, _subprocess = _unpatched("select"), _unpatched("subprocess")
_subprocess.os = _unpatched("os")


def program_for(module: str) -> str:
    """A program that calls the module's `main`, and finds its imports where this process does."""
    return f"import sys; sys.path = sys.argv[1:]; from {module} import main; main()"


def start(program: str) -> Any:
    return _subprocess.Popen(
        [sys.executable, "-P", "-c", program, *sys.path],  # -P leaves out the working folder
        stdin=_subprocess.PIPE,
        stdout=_subprocess.PIPE,
        stderr=_subprocess.DEVNULL,
        start_new_session=True,  # so that Ctrl+C reaches only the parent
    )


def ask(child: Any, request: bytes, seconds: float) -> bytes | None:
    """Returns the child's answer, or None if it has ended. Raises `OSError`, as on a timeout."""
    child.stdin.write(request)
    child.stdin.flush()
    if sys.platform != "win32":  # Windows can't wait on a pipe, so its child must time itself
        (poll := _select.poll()).register(child.stdout, _select.POLLIN)
        if not poll.poll(1000 * seconds):
            raise TimeoutError("The child process is stuck.")
    line: bytes = child.stdout.readline()
    return line if line.endswith(b"\n") else None


def stop(child: Any) -> None:
    with suppress(OSError), child:  # leaving the block closes the pipes and waits
        child.kill()
