"""Installed outside the checkout: from a wheel, from a git URL, and as the Dockerfile does it."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests import costly_inputs
from tests.helpers import EXAMPLES, PACKAGES
from tests.samples import HAND
from tests.servers import ROOT, clean_environment, eventually

pytestmark = pytest.mark.slow

BIN = Path(sys.executable).parent
SOURCE = ["pyproject.toml", "constraints.txt", "README.md", *PACKAGES]
STEPS = [
    line.split(None, 1)
    for line in (ROOT / "Dockerfile").read_text().replace("\\\n", "").splitlines()
    if line.strip() and not line.startswith("#")
]


def run(*command, **how):
    return subprocess.run(command, check=True, **{"env": clean_environment()} | how)


def copy(names, folder):
    folder.mkdir(exist_ok=True)
    for name in names:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)
    return folder


def stored(server):
    """The response to a post whose verdict was cached, and so has a link."""
    return eventually(lambda: "Expires" in (sent := server.post(json=HAND)).headers and sent)


def assert_serves(server):
    assert server.get(stored(server).headers["Content-Location"]).ok
    log = (EXAMPLES / "pik-dame.txt").read_bytes()
    assert server.post(data=log).json()["winners"] == ["Ben"]
    assert server.get("/openapi.yaml").content == (ROOT / "openapi.yaml").read_bytes()
    for path in ("/", "/static/club.js", "/docs", "/docs/swagger-ui-bundle.js", "/v1/games"):
        assert server.get(path).ok, path


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_installed_elsewhere(origin, tmp_path, start_server, program, server):
    source = copy(SOURCE, tmp_path / "source")
    if origin == "wheel":
        run(sys.executable, "-m", "build", source)
        (package,) = source.glob("dist/*.whl")
    else:
        git = [program("git"), "-C", source, "-c", "user.name=test", "-c", "user.email=test@test"]
        for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
            run(*git, *step)
        package = f"git+{source.as_uri()}"
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    run(tmp_path / "venv/bin/pip", "install", "-c", ROOT / "constraints.txt", package)
    shutil.rmtree(source)
    (tmp_path / "service.py").write_text("raise SystemExit('imported from the working folder')")
    installed = start_server([tmp_path / "venv/bin/cardref", "serve"])
    assert_serves(installed)
    assert installed.post("/v1/leagues", json={"name": "Winter", "game": "etori"}).ok
    assert stored(installed).json()["id"] == stored(server).json()["id"]


def assert_same_verdicts(one, other):
    """On records with every kind of slip, and on files that are barely records at all."""
    for seed in range(250):
        how = {"files": {"file": costly_inputs.costly(seed, 500)}, "params": {"detail": "replay"}}
        assert one.post("/v1/batches", **how).content == other.post("/v1/batches", **how).content


def test_the_dockerfiles_own_commands(tmp_path, start_server, program):
    program("gcc", "cc")

    def local(text):
        return text.replace("/opt/cardref", str(tmp_path / "opt")).replace("0.0.0.0", "127.0.0.1")

    source, last = tmp_path / "src", dict(STEPS)
    environment = clean_environment()
    environment["PATH"] = f"{BIN}:{environment['PATH']}"
    for step, text in STEPS:
        if step == "COPY" and not text.startswith("--from"):
            copy(shlex.split(text)[:-1], source)
        elif step == "RUN":
            run("sh", "-c", local(text), cwd=source, env=environment)
    shutil.rmtree(source)  # the last stage has only what was installed
    command = json.loads(local(last["CMD"]))
    settings = dict(one.split("=") for one in shlex.split(local(last["ENV"])))
    settings["PATH"] = settings["PATH"].replace("$PATH", os.defpath)
    with_a_volume = start_server(command, **settings, CARDREF_DATA=local("/opt/cardref/data"))
    server = start_server(command, **settings, port_in="PORT")
    assert_serves(server)
    assert list((tmp_path / "opt").rglob("referee/hands.*.so"))
    assert_same_verdicts(server, start_server())
    assert [one.get("/readyz").json()["leagues"] for one in (server, with_a_volume)] == [
        "off",
        "ok",
    ]
    check = json.loads(last["HEALTHCHECK"].partition("CMD")[2])
    inside = settings | {"PORT": str(server.port)}
    run(*check, env=inside)
    server.stop()
    with pytest.raises(subprocess.CalledProcessError):
        run(*check, env=inside)
    assert last["USER"] == "10001:10001"


def test_the_container_files_lint_clean(program):
    run(program(str(BIN / "hadolint"), "hadolint"), ROOT / "Dockerfile")
    run(BIN / "check-jsonschema", "--builtin-schema", "vendor.compose-spec", ROOT / "compose.yaml")
    allowed = {line[1:] for line in (ROOT / ".dockerignore").read_text().split() if line[0] == "!"}
    assert allowed == set(SOURCE)


def test_composes_redis_is_bounded_and_evicts(start_redis):
    services = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]
    settings = start_redis(*services["redis"]["command"][1:]).client.config_get("maxmemory*")
    assert (settings["maxmemory"], settings["maxmemory-policy"]) == (str(256 << 20), "volatile-lru")


def test_compose_overrides_no_setting_in_dot_env():
    given = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]["cardref"][
        "environment"
    ]
    assert [name for name, value in given.items() if not value.startswith(f"${{{name}:-")] == []
