"""The Dockerfile's last stage, run without Docker on what `make compiled` built."""

import json
import os
import shlex

import pytest

from tests import costly_inputs
from tests.image import IMAGE, INSTRUCTIONS
from tests.project.installed import assert_serves
from tests.servers import run

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not IMAGE.exists(), reason="make compiled builds the image's files"),
]

LAST_STAGE = dict(INSTRUCTIONS)
COMMAND = json.loads(LAST_STAGE["CMD"])
ENVIRONMENT = dict(
    pair.replace("$PATH", os.defpath).split("=") for pair in shlex.split(LAST_STAGE["ENV"])
)


def test_the_image_serves_and_its_health_check_follows_the_server(start_server):
    server = start_server(COMMAND, **ENVIRONMENT, port_in="PORT")
    assert_serves(server, reads_photos=True)
    health_check = json.loads(LAST_STAGE["HEALTHCHECK"].partition("CMD")[2])
    environment = ENVIRONMENT | {"PORT": str(server.port)}
    run(*health_check, env=environment)
    server.stop()
    assert run(*health_check, env=environment, check=False).returncode == 1
    assert LAST_STAGE["USER"] == "10001:10001"


@pytest.mark.parametrize(("has_volume", "leagues"), [(False, "off"), (True, "ok")])
def test_the_image_keeps_leagues_only_on_a_volume(start_server, tmp_path, has_volume, leagues):
    volume = {"CARDREF_DATA": str(tmp_path)} if has_volume else {}
    server = start_server(COMMAND, workers=1, **ENVIRONMENT, **volume)
    assert server.get("/readyz").json()["leagues"] == leagues


def test_the_compiled_referee_gives_the_same_verdicts_as_plain_python(start_server, server):
    """The inputs have every kind of slip, and some are barely records at all."""
    assert list(IMAGE.rglob("referee/hands.*.so"))
    compiled = start_server(COMMAND, workers=1, **ENVIRONMENT)
    for seed in range(250):
        batch = {"files": {"file": costly_inputs.costly(seed, 500)}, "params": {"detail": "replay"}}
        expected = server.post("/v1/batches", **batch).content
        assert compiled.post("/v1/batches", **batch).content == expected, seed
