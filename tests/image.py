"""Run the Dockerfile's build stage without Docker. `make compiled` calls this."""

import os
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

from tests.servers import BIN, ROOT, clean_environment

IMAGE = ROOT / "build/image"  # stands for /opt/cardref
INSTRUCTIONS = [
    line.replace("/opt/cardref", str(IMAGE)).replace("0.0.0.0", "127.0.0.1").split(None, 1)
    for line in (ROOT / "Dockerfile").read_text().replace("\\\n", "").splitlines()
    if line.strip() and not line.startswith("#")
]


def copy_from_checkout(names, folder):
    folder.mkdir(exist_ok=True)
    for name in names:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)
    return folder


def build():
    """The source is deleted afterwards, as the last stage has only what was installed."""
    environment = clean_environment(PATH=f"{BIN}{os.pathsep}{os.environ['PATH']}")
    with tempfile.TemporaryDirectory() as source:
        for instruction, text in INSTRUCTIONS:
            if instruction == "COPY" and not text.startswith("--from"):
                copy_from_checkout(shlex.split(text)[:-1], Path(source))
            elif instruction == "RUN":
                command = ["sh", "-c", text]
                subprocess.run(command, cwd=source, env=environment, check=True, timeout=1200)


if __name__ == "__main__":
    build()
