"""Run the `cardref` command."""

import subprocess

from tests.servers import CARDREF, ROOT, clean_environment


def cardref(*arguments, given="", **environment):
    return subprocess.run(
        [*CARDREF, *map(str, arguments)],
        input=given,
        capture_output=True,
        encoding="utf-8",
        cwd=ROOT,
        env=clean_environment(**environment),
        check=False,
    )
