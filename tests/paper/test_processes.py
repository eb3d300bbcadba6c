"""The child process for PDFs and photos, and what happens when it fails."""

import os
import random
import signal

import pytest

from paper import processes
from paper.processes import PaperProcess
from schemas.problems import Refusal
from tests.helpers import record
from tests.paper.filled_sheets import FilledSheet


@pytest.fixture
def process():
    yield (running := PaperProcess())
    running.stop()


def refusal_of(process):
    with pytest.raises(Refusal) as refused:
        process.run("reduce", [b"no picture"])
    return refused.value.faults[0].code


def with_setup(monkeypatch, code):
    program = processes._PROGRAM.replace("from paper.child", f"{code}; from paper.child")
    monkeypatch.setattr(processes, "_PROGRAM", program)


def test_a_child_is_reused_and_is_replaced_if_it_was_killed(process):
    refusal_of(process)
    first = process._child.pid
    assert (refusal_of(process), process._child.pid) == ("photo_format", first)
    os.kill(first, signal.SIGKILL)
    assert (refusal_of(process), process._child.pid == first) == ("photo_format", False)


def test_an_idle_child_ends(process, monkeypatch):
    with_setup(monkeypatch, "import paper.child; paper.child._IDLE_SECONDS = 0.2")
    refusal_of(process)
    assert process._child.wait(timeout=30) == processes.IDLE
    assert refusal_of(process) == "photo_format"


@pytest.mark.parametrize(
    "task", ["__import__('time').sleep(60)", "bytearray(1 << 32)", "__import__('os').abort()"]
)
def test_a_file_that_takes_too_much_or_crashes_the_child_is_refused(process, monkeypatch, task):
    setup = "import paper.child as c; c.limits.PHOTO_SECONDS = 0.3"
    with_setup(monkeypatch, f"{setup}; c._TASKS['reduce'] = lambda files: {task}")
    assert refusal_of(process) == "photo_too_costly"


def test_reading_a_photo_leaves_no_device_id_for_telemetry(process, monkeypatch, tmp_path):
    """ONNX Runtime stores one, and reports to its makers, unless it is told not to."""
    for name in ("ORT_DISABLE_TELEMETRY", "XDG_CACHE_HOME", "CI"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    photos = FilledSheet(record("etori")).write((10, 6)).photos(random.Random(1))
    answer = process.run("read", photos, pages=[], language="en")
    assert answer["record"]["hands"] == [{"points": {"Anna": 10, "Ben": 6}}]
    assert list(tmp_path.iterdir()) == []
