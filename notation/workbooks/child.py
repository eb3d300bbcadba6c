"""The child process, which answers each workbook on its input with a line of JSON.

It ends when its input closes, so it can't outlive its parent. It imports little, to start quickly.
"""

import json
import os
import re
import signal
import sys
import threading
import time

from notation import child_memory
from notation.workbooks import cells
from notation.workbooks.layouts import OVER_A_LIMIT, Refused


def main() -> None:
    os.environ["RUST_BACKTRACE"] = "0"  # printing one with no memory left deadlocks calamine
    with open(sys.stdout.fileno(), "wb") as output:
        while header := sys.stdin.buffer.readline():
            size, seconds, memory = header.split()
            timer = threading.Timer(3 * float(seconds), os._exit, [OVER_A_LIMIT])
            if sys.platform == "win32":  # Windows has no limit on CPU time, so use the clock
                timer.start()
            else:
                signal.setitimer(signal.ITIMER_PROF, float(seconds))  # SIGPROF ends the process
            child_memory.limit_to(int(memory))
            try:
                output.writelines([_answer(sys.stdin.buffer.read(int(size))), b"\n"])
            except MemoryError:
                os._exit(OVER_A_LIMIT)
            timer.cancel()
            output.flush()


def _answer(content: bytes) -> bytes:
    started = time.process_time()
    try:
        answer = cells.read(content)
    except Refused as refused:
        answer = {"fault": str(refused)}
    except BaseException as error:  # a damaged file can raise anything, even a Rust panic
        # Python, expat and calamine each have their own way to say that memory has run out.
        if re.search("MemoryError|out of memory|pointer is null", repr(error)):
            raise MemoryError from error
        answer = {"fault": "workbook_damaged"}
    # Memory that is left over from long work would count against the next workbook.
    answer["reusable"] = time.process_time() - started < 0.05
    return json.dumps(answer, ensure_ascii=False).encode(errors="surrogatepass")
