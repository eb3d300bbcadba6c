"""The command asks its questions in a terminal, and otherwise lists their answers."""

import os
import pty
import re
import subprocess

import pytest

from tests.servers import CARDREF, ROOT, clean_environment
from tests.service.cli.command import cardref

SHEET = "Game,Pik Dame\nHand,Anna,Ben,Cleo,Dev\n1,20,31,-12,28\nPenalty,,10,,\n"


@pytest.fixture
def sheet(tmp_path):
    (tmp_path / "a.csv").write_text(SHEET)
    return tmp_path / "a.csv"


def test_a_script_gets_the_answers_and_passes_one(sheet):
    asked = cardref("check", sheet)
    output = asked.stdout + asked.stderr
    (answer,) = re.findall(r"--answer (\S+)  Points subtracted \(Anna 20, Ben 21", output)
    assert asked.returncode == 2
    assert "Dev wins with 28" in cardref("check", sheet, "--answer", answer).stdout
    assert cardref("standings", sheet, "--answer", answer).returncode == 0
    assert "Ben -10" in cardref("convert", sheet, "--to", "log", "--answer", answer).stdout


def test_a_person_at_a_terminal_is_asked(sheet):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"2\n")
    streams = {"stdin": terminal, "stderr": terminal, "stdout": subprocess.PIPE}
    command, environment = [*CARDREF, "check", sheet], clean_environment()
    result = subprocess.run(command, cwd=ROOT, env=environment, timeout=60, check=True, **streams)
    shown = os.read(keyboard, 4096).decode()
    os.close(terminal)
    os.close(keyboard)
    assert "Is it subtracted?" in shown
    assert b"Ben wins with 41" in result.stdout
