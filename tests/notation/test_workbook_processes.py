"""The child processes that read workbooks: their limits, their failures and their ends."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from notation.workbooks import processes
from schemas import limits
from tests.costly_inputs import endless_workbook, stuffed_workbook
from tests.helpers import check, refused
from tests.samples import saved_workbook
from tests.servers import ROOT, eventually

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc and a memory limit")
CLUB = saved_workbook("club.xlsx")
TOO_DENSE, INTERRUPTED = (413, "workbook_too_dense"), (503, "workbook_interrupted")


@pytest.fixture(autouse=True)
def no_idle_children():
    processes.stop_idle_children()


def outcome(content):
    refusal = refused(content)
    return refusal.status, refusal.faults[0].code


def readers(parent=None):
    """Returns the ids of a process's children that read workbooks, and of its zombies."""
    lists = Path(f"/proc/{parent or os.getpid()}/task").glob("*/children")
    children = [int(pid) for path in lists for pid in path.read_text().split()]
    return {pid for pid in children if has_ended(pid) or b"workbooks.child" in command_line(pid)}


def command_line(pid):
    return Path(f"/proc/{pid}/cmdline").read_bytes()


def has_ended(pid):
    try:
        return "State:\tZ" in Path(f"/proc/{pid}/status").read_text()
    except (FileNotFoundError, ProcessLookupError):
        return True


@pytest.fixture
def new_readers():
    before = readers()
    return lambda: readers() - before


def test_a_child_is_reused_and_replaced_if_it_dies_while_idle(new_readers):
    verdict = check(CLUB)
    (child,) = new_readers()
    assert (check(CLUB), new_readers()) == (verdict, {child})
    os.kill(child, signal.SIGKILL)
    eventually(lambda: has_ended(child))
    assert check(CLUB) == verdict
    assert child not in new_readers()


def test_a_child_is_not_reused_after_long_work(new_readers):
    assert check(stuffed_workbook("<row/>" * 250_000))["valid"]
    assert not new_readers()


def test_the_time_limit(monkeypatch, new_readers):
    monkeypatch.setattr(limits, "WORKBOOK_CPU_SECONDS", 0.2)
    assert outcome(endless_workbook()) == TOO_DENSE
    assert not new_readers()
    assert check(CLUB)["valid"]


@pytest.mark.parametrize(
    "make",
    [
        lambda: stuffed_workbook("<xf/>" * 200_000, "styles", "</cellXfs>"),
        lambda: stuffed_workbook('<mergeCell ref="Z300:Z301"/>' * 80_000),
    ],
    ids=["in calamine", "in Python"],
)
def test_the_memory_limit(monkeypatch, make):
    monkeypatch.setattr(limits, "WORKBOOK_CPU_SECONDS", 60)
    assert check(content := make())["valid"]
    processes.stop_idle_children()
    monkeypatch.setattr(limits, "WORKBOOK_MEMORY_BYTES", 16 * limits.MIB)
    assert outcome(content) == TOO_DENSE
    assert check(CLUB)["valid"]


def test_a_larger_file_gets_more_memory(monkeypatch):
    monkeypatch.setattr(limits, "WORKBOOK_CPU_SECONDS", 60)
    monkeypatch.setattr(limits, "WORKBOOK_MEMORY_BYTES", 16 * limits.MIB)
    padding = f"<!--{os.urandom(150_000).hex()}-->"
    assert check(stuffed_workbook("<xf/>" * 200_000 + padding, "styles", "</cellXfs>"))["valid"]


@pytest.mark.parametrize(
    ("program", "expected"),
    [
        ("import ctypes; ctypes.string_at(0)", (400, "workbook_damaged")),
        ("import os; os.kill(os.getpid(), 9)", INTERRUPTED),
        ("import no_such_module", INTERRUPTED),
        ("print('not JSON')", INTERRUPTED),
        ("print('{', end='')", INTERRUPTED),
    ],
    ids=["crashes", "is killed", "fails", "answers nonsense", "is cut off"],
)
def test_a_child_that_goes_wrong(monkeypatch, tmp_path, new_readers, program, expected):
    monkeypatch.chdir(tmp_path)  # for any core dump
    monkeypatch.setattr(processes, "_PROGRAM", f"open(0, 'rb').readline(); {program}")
    assert outcome(CLUB) == expected
    assert not new_readers()


def test_a_child_that_cannot_start(monkeypatch, client):
    monkeypatch.setattr(sys, "executable", "/no/such/python")
    response = client.post("/v1/verdicts", data=CLUB)
    assert (response.status_code, response.json["errors"][0]["code"]) == INTERRUPTED
    monkeypatch.undo()
    assert client.post("/v1/verdicts", data=CLUB).status_code == 200


def test_a_child_that_is_stuck(monkeypatch, new_readers):
    check(CLUB)
    os.kill(*new_readers(), signal.SIGSTOP)
    monkeypatch.setattr(processes, "_WAIT_SECONDS", 0.1)
    assert outcome(CLUB) == INTERRUPTED
    assert not new_readers()


def test_nothing_is_imported_from_the_working_folder(monkeypatch, tmp_path):
    for name in ("json", "notation", "sitecustomize", "xlrd"):
        (tmp_path / f"{name}.py").write_text("import os; os._exit(1)")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [folder for folder in sys.path if os.path.isabs(folder)])
    assert check(CLUB)["valid"]


def test_a_child_ends_when_its_parent_is_killed():
    program = (
        "import os; from notation.workbooks import processes; processes.read_in_child(b'PK');"
        "print(processes._idle[0].pid, flush=True); os.kill(os.getpid(), 9)"
    )
    parent = subprocess.run(
        [sys.executable, "-c", program], cwd=ROOT, capture_output=True, timeout=60, check=False
    )
    eventually(lambda: has_ended(int(parent.stdout)))


@pytest.mark.slow
def test_in_the_threads_of_a_real_server(start_server):
    server = start_server(workers=1)
    (worker,) = server.workers()

    def post(content):
        response = server.post(data=content, params={"store": "no"})
        return response.ok or (response.status_code, response.json()["errors"][0]["code"])

    with ThreadPoolExecutor(6) as pool:
        killed = pool.submit(post, endless := endless_workbook())
        os.kill(*eventually(lambda: readers(worker)), signal.SIGKILL)
        assert killed.result(120) == INTERRUPTED
        assert list(pool.map(post, [endless, *[CLUB] * 30])) == [TOO_DENSE, *[True] * 30]
    children = readers(worker)
    assert 1 <= len(children) <= 3
    assert not any(map(has_ended, children))
    server.stop()
    eventually(lambda: all(map(has_ended, children)))
    assert "Traceback" not in server.log.read_text()
