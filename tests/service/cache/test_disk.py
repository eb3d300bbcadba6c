"""Whatever befalls the disk, verdicts go on, the rest gets a 503, and it heals."""

import json
import os
import resource
import shutil
import signal

import pytest

from tests.samples import HAND
from tests.servers import eventually
from tests.service.cache.helpers import (
    bulky,
    link,
    numbered,
    pin,
    stored,
    troubles,
    warnings,
)

pytestmark = pytest.mark.slow
LINES = (json.dumps(HAND) + " " * 100_000 + "\n") * 30


def batch(server):
    return server.post("/v1/batches", data=LINES, headers={"Content-Type": "application/x-ndjson"})


@pytest.fixture
def temporary(tmp_path):
    (folder := tmp_path / "temporary").mkdir()
    return folder


def test_a_full_disk(start_server):
    """The kernel refuses to let the worker write to any file, its log too."""
    server = start_server(workers=1, CARDREF_RATE_LIMIT="30/hour")
    (worker,) = server.workers()
    resource.prlimit(worker, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
    for how in ({"json": HAND}, {"json": bulky(900_000)}, {"files": {"file": json.dumps(bulky())}}):
        response = server.post(**how)
        assert (response.status_code, "Expires" in response.headers) == (200, False)
    assert server.post("/v1/batches", json={"records": [bulky()]}).ok
    refused = batch(server)
    assert (refused.status_code, refused.json()["errors"][0]["code"]) == (503, "no_room")
    assert troubles(server) == ["cache_failing", "temporary_folder"]
    assert 'status="503"} 1.0' in server.get("/metrics").text
    assert [server.get("/v1/games").ok for _ in range(30)].count(True) == 25
    resource.prlimit(worker, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    assert (troubles(server), batch(server).ok, "Expires" in stored(server).headers) == ([], 1, 1)
    assert server.workers() == [worker]


def test_a_cleaner_removes_the_temporary_folder(start_server, temporary):
    server = start_server(TMPDIR=str(temporary), CARDREF_USUAL_DATA="no")
    stored(server)
    shutil.rmtree(temporary)
    os.kill(server.workers()[0], signal.SIGKILL)
    eventually(lambda: len(server.workers()) == 3)
    assert 'route="/v1/verdicts",status="200"} 1.0' in server.get("/metrics").text
    assert batch(server).ok
    address = link(server, numbered(1))
    assert all(server.get(address).ok for _ in range(20))
    assert troubles(server) == []


def test_the_log_tells_of_a_data_folder_that_has_gone(start_server, tmp_path):
    server = start_server(workers=1, CARDREF_DATA=str(tmp_path / "data"))
    eventually(lambda: server.get("/readyz").json()["leagues"] == "ok")
    shutil.rmtree(tmp_path / "data")
    eventually(lambda: server.get("/readyz").json()["leagues"] == "down")
    assert "cache.sqlite has gone" in server.log.read_text()
    assert "Restore a backup" in server.log.read_text()


DAMAGE = {
    "overwritten": lambda file: file.write_bytes(os.urandom(file.stat().st_size)),
    "cut short": lambda file: os.truncate(file, file.stat().st_size // 2),
    "spoilt within": lambda file: file.write_bytes(
        file.read_bytes()[:4096] + os.urandom(file.stat().st_size - 4096)
    ),
}


@pytest.mark.parametrize("when", ["stopped", "running"])
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_cache_is_replaced_and_pins_stay(start_server, tmp_path, damage, when):
    server = start_server(workers=2 if when == "running" else 1)
    assert pin(server, pinned := link(server)).ok
    for _ in range(60):  # enough to reach the file itself, from its journal
        server.post(json=bulky())
    if when == "stopped":
        server.stop()
    DAMAGE[damage](tmp_path / "cardref/cache/cache.sqlite")
    if when == "stopped":
        (tmp_path / "cardref/cache/cache.sqlite-wal").unlink(missing_ok=True)
        server = start_server(workers=1)
    answers = [server.post(json=bulky()) for _ in range(60 if when == "running" else 5)]
    assert all("Expires" in answer.headers for answer in answers)
    assert all(server.get(answers[-1].headers["Content-Location"]).ok for _ in range(20))
    assert (server.get(pinned).ok, troubles(server)) == (True, [])
    assert when == "running" or "was damaged, and is replaced" in warnings(server)[0]


def test_a_data_folder_that_cannot_be_made_leaves_a_temporary_cache(start_server, tmp_path):
    (tmp_path / "file").touch()
    server = start_server(workers=1, CARDREF_DATA=str(tmp_path / "file/data"))
    assert server.get(link(server)).ok
    assert any("restart" in line for line in warnings(server))
