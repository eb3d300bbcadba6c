"""Hand the work on PDFs and pictures to a child process, so that a web worker loads none of it."""

import json
import logging
from collections.abc import Sequence
from importlib.util import find_spec
from typing import Any

from notation import child_processes
from schemas import limits
from schemas.problems import Fault, Refusal, fault

IDLE, OVER_A_LIMIT = 0, 3  # the child's exit statuses
_PROGRAM = child_processes.program_for("paper.child")
_PHOTO_LIBRARIES = ("cv2", "onnxruntime", "pypdfium2", "rapidocr", "zxingcpp")


def can_read_photos() -> bool:
    """Whether the extra `cardref[photos]` is installed."""
    return all(map(find_spec, _PHOTO_LIBRARIES))


class PaperProcess:
    """It starts when it is first needed. Only one thread at a time may use it."""

    def __init__(self) -> None:
        self._child: Any = None

    def run(self, task: str, files: Sequence[bytes] = (), **arguments: Any) -> Any:
        """Run one of the tasks of `child.py`. Raises `Refusal`, or `OSError` for our own fault."""
        header = {"task": task, "sizes": [*map(len, files)], "arguments": arguments}
        request = b"".join([json.dumps(header).encode(), b"\n", *files])
        was_running = self._child is not None
        line, status = self._exchange(request)
        if line is None and was_running and status != OVER_A_LIMIT:
            line, status = self._exchange(request)  # it may have ended while it was idle
        if line is None:
            if status == OVER_A_LIMIT or (status < 0 and files):  # a signal, as from a crash
                raise Refusal("too_large", fault("photo_too_costly"))
            raise ChildProcessError(f"The process for sheets and photos ended with {status}.")
        answer = json.loads(line)
        if "error" in answer:
            logging.getLogger("cardref").error("A child process failed: %s", answer["error"])
            raise ChildProcessError
        if "refusal" in answer:
            raise Refusal(answer["refusal"], Fault(answer["code"], answer["params"]))
        return answer["result"]

    def _exchange(self, request: bytes) -> tuple[bytes | None, int]:
        """Returns the answer, or else None and the child's exit status."""
        self._child = self._child or child_processes.start(_PROGRAM)
        try:
            if line := child_processes.ask(self._child, request, 2 * limits.PHOTO_SECONDS):
                return line, 0
            status = self._child.wait()
        except TimeoutError:
            status = OVER_A_LIMIT
        except OSError:
            status = self._child.wait()
        self.stop()
        return None, status

    def stop(self) -> None:
        if self._child is not None:
            child_processes.stop(self._child)
            self._child = None
