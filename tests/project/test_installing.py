"""Installing from a wheel and from a git URL, and the files for containers."""

import shutil
import sys

import pytest
import yaml

from tests.helpers import PACKAGES
from tests.image import copy_from_checkout
from tests.project.installed import assert_serves, stored_verdict
from tests.servers import BIN, ROOT, clean_environment, run

SOURCE = ["pyproject.toml", "constraints.txt", "README.md", *PACKAGES]
SERVICES = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]


@pytest.mark.slow
@pytest.mark.timeout(900)  # it downloads every dependency
@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_an_installed_copy_serves_without_its_source(
    origin, tmp_path, start_server, program, server
):
    source, venv = copy_from_checkout(SOURCE, tmp_path / "source"), tmp_path / "venv"
    if origin == "wheel":
        run(sys.executable, "-m", "build", source)
        (package,) = source.glob("dist/*.whl")
    else:
        git = [program("git"), "-C", source, "-c", "user.name=test", "-c", "user.email=test@test"]
        for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
            run(*git, *step)
        package = f"git+{source.as_uri()}"
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    install = [sys.executable, "-m", "pip", "--python", venv, "install", "--no-compile"]
    run(*install, "--constraint", ROOT / "constraints.txt", package, timeout=600)
    shutil.rmtree(source)
    (tmp_path / "service.py").write_text("raise SystemExit('imported from the working folder')")
    installed = start_server([venv / "bin/cardref", "serve"], workers=1)
    assert_serves(installed, reads_photos=False)
    assert installed.post("/v1/leagues", json={"name": "Winter", "game": "etori"}).ok
    assert stored_verdict(installed).json()["id"] == stored_verdict(server).json()["id"]


@pytest.mark.slow
def test_the_container_files_pass_their_linters(program):
    run(program(str(BIN / "hadolint"), "hadolint"), ROOT / "Dockerfile")
    run(BIN / "check-jsonschema", "--builtin-schema", "vendor.compose-spec", ROOT / "compose.yaml")


def test_dockerignore_lets_in_exactly_the_source():
    allowed = {line[1:] for line in (ROOT / ".dockerignore").read_text().split() if line[0] == "!"}
    assert allowed == set(SOURCE)


def test_the_redis_in_compose_is_bounded_and_evicts(start_redis):
    settings = start_redis(*SERVICES["redis"]["command"][1:]).client.config_get("maxmemory*")
    assert (settings["maxmemory"], settings["maxmemory-policy"]) == (str(256 << 20), "volatile-lru")


def test_compose_overrides_no_setting_in_dot_env():
    variables = SERVICES["cardref"]["environment"]
    assert [name for name, value in variables.items() if not value.startswith(f"${{{name}:-")] == []


@pytest.mark.slow
def test_make_says_that_python_is_too_old_and_recovers_with_a_newer_one(tmp_path, program):
    folder = copy_from_checkout(["Makefile", "pyproject.toml", "constraints.txt"], tmp_path / "new")
    old = tmp_path / "python3.9"
    script = "import sys; sys.version_info = 3, 9; exec(sys.argv[2])"
    old.write_text(f"#!/bin/sh\nexec '{sys.executable}' -c '{script}' \"$@\"\n")
    old.chmod(0o700)
    (folder / ".venv/bin").mkdir(parents=True)  # as an earlier release left it
    for name in ("python", "pip"):
        shutil.copy(old, folder / ".venv/bin" / name)

    def make_run(python):
        environment = clean_environment(PIP_NO_INDEX="1")  # so that it stops after the environment
        command = [program("make"), "run", f"PYTHON={python}"]
        return run(*command, cwd=folder, env=environment, check=False)

    assert "Cardref needs Python 3.11 or later, but this is 3.9." in make_run(old).stderr
    assert "pip install" in make_run(sys.executable).stdout
    assert run(folder / ".venv/bin/python", "-V").stdout == run(sys.executable, "-V").stdout
