"""Run the `cardref` command, in this process or in its own."""

import os
import subprocess
from contextlib import chdir

from click.testing import CliRunner

from service.cli import commands
from tests.servers import CARDREF, ROOT, clean_environment, run


def cardref(*arguments, stdin="", **variables):
    """Runs the command in this process, and returns what `cardref_process` would."""
    runner = CliRunner(env=dict.fromkeys(os.environ) | clean_environment(**variables))
    with chdir(ROOT):
        result = runner.invoke(
            commands.cardref, [*map(str, arguments)], input=stdin, catch_exceptions=False
        )
    return subprocess.CompletedProcess(arguments, result.exit_code, result.stdout, result.stderr)


def cardref_process(*arguments, **variables):
    """For what is settled when Python starts, such as the locale and the catalogues."""
    environment = clean_environment(**variables)
    return run(*CARDREF, *arguments, cwd=ROOT, env=environment, check=False)
