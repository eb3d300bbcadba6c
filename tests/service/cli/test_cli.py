import json
import os
import pty
import random
import select
import shutil
import subprocess
import sys
from contextlib import suppress

import pytest

from tests import croupier, mistakes
from tests.helpers import EXAMPLES, check, record, without_locations
from tests.samples import LOG
from tests.servers import CARDREF, DEADLINE, clean_environment, run
from tests.service.cli.command import cardref, cardref_process


def test_the_report_even_in_an_ascii_locale():
    result = cardref_process("check", "examples/pik-dame.txt", LC_ALL="C", PYTHONIOENCODING="ascii")
    lines = result.stdout.splitlines()
    assert (result.returncode, result.stderr) == (1, "")
    assert lines[1].startswith("examples/pik-dame.txt:25: Hand 2: Dev didn't follow clubs")
    assert ["Total", "58", "142", "127", "-59"] in [line.split() for line in lines]
    assert lines[-2] == "Found 1 illegal play. Ben wins with 142."


def test_the_report_shows_awards_and_a_pairs_adjustment():
    hand = {"awarded": {"Anna": 1}, "adjustments": [{"player": "Ben", "points": 2}]}
    report = cardref("check", stdin=json.dumps(record("etori", hand))).stdout
    rows = [" ".join(line.split()) for line in report.splitlines()]
    assert "1 1 0 1 0 awarded" in rows
    assert "+2 +2 adjustment: no reason given" in rows
    assert "Total 1 2 1 2" in rows


def test_one_bad_file_does_not_stop_the_rest(tmp_path):
    (tmp_path / "a.TXT").write_text(LOG.replace("7H", "7X"))
    (tmp_path / "~$open.xlsx").write_text("a lock file")
    (tmp_path / "photo.jpg").write_text("")
    shutil.copytree(EXAMPLES / "club-night", tmp_path / "week 2")
    result = cardref("check", tmp_path, "missing.txt")
    assert result.returncode == 2
    assert f'{tmp_path}/a.TXT:6: "7X" isn\'t a card' in result.stderr
    assert "photo.jpg" in result.stderr
    assert "missing.txt: No such file" in result.stderr
    assert result.stdout.endswith("5 records: 2 valid, 1 with findings, 2 unreadable.\n")


def test_an_empty_folder_or_file_is_not_valid(tmp_path):
    (tmp_path / "empty").mkdir()
    (tmp_path / "empty.ndjson").touch()
    assert [
        cardref("check", EXAMPLES / "etori.csv", path).returncode for path in tmp_path.iterdir()
    ] == [2, 2]


def test_json_from_standard_input_and_from_several_files():
    assert json.loads(cardref("check", "--json", stdin=LOG).stdout) == check(LOG)
    result = cardref(
        "check", "--json", "--game", "Pik Dame", "-", "examples/etori.csv", stdin=LOG[15:]
    )
    verdicts = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(verdict["file"], verdict["game"]) for verdict in verdicts] == [
        ("<stdin>", "pik-dame"),
        ("examples/etori.csv", "etori"),
    ]


def test_a_named_encoding(tmp_path):
    (tmp_path / "log").write_bytes(LOG.replace("Anna", "Аня").encode("koi8-r"))
    assert "Аня" in cardref("check", tmp_path / "log", "--encoding", "koi8-r").stdout


@pytest.mark.parametrize(
    "command",
    [
        "check",
        "check --json",
        "convert - --to json",
        "standings",
        "standings --csv",
        "standings --json",
    ],
)
def test_characters_that_reverse_text_are_printed_escaped(command):
    hand = {
        "awarded": {"Ben": 1},
        "adjustments": [{"player": "Ben", "points": 1, "reason": "a\x9b2J\u202e"}],
    }
    played = record("etori", hand, options={"target": 1}) | {
        "players": ["A\u202ena", "Ben", "Cleo", "Dev"]
    }
    result = cardref(*command.split(), stdin=json.dumps(played))
    assert "A\\u202ena" in result.stdout
    assert not {"\u202e", "\x9b"} & set(result.stdout + result.stderr)


def test_users_text_cannot_drive_the_terminal():
    hand = {"adjustments": [{"player": "Ben", "points": 1, "reason": "\x1b[2J\nfake"}]}
    assert "\\x1b[2J\\nfake" in cardref("check", stdin=json.dumps(record("etori", hand))).stdout


def test_colour_and_a_progress_bar_on_a_terminal():
    our_end, its_end = pty.openpty()
    environment = clean_environment(NO_COLOR="")
    command = [*CARDREF, "check", *[EXAMPLES / "pik-dame.txt"] * 25]
    process = subprocess.Popen(command, stdout=its_end, stderr=its_end, env=environment)
    os.close(its_end)
    seen = b""
    # Linux raises OSError once the other end of a terminal has closed.
    with suppress(OSError), open(our_end, "rb", buffering=0) as terminal:
        while select.select([terminal], [], [], DEADLINE)[0] and (chunk := terminal.read(4096)):
            seen += chunk
    process.kill()
    process.wait(DEADLINE)
    assert b"\x1b[31m" in seen
    assert b"25/25" in seen


def test_checking_imports_no_server():
    blocked = dict.fromkeys(["gunicorn", "gevent", "flask", "redis", "resource"])
    script = (
        f"import sys; sys.modules.update({blocked}); from service.cli.commands import main; main()"
    )
    assert run(sys.executable, "-c", script, "check", EXAMPLES / "etori.csv").stderr == ""


@pytest.mark.parametrize("name", ["kaali-teeri.txt", "etori.csv", "two-ten-jack.json"])
def test_convert_both_ways(name):
    log = cardref("convert", EXAMPLES / name, "--to", "log").stdout
    back = cardref("convert", "-", "--to", "json", stdin=log).stdout
    assert without_locations(check(back)) == without_locations(
        check((EXAMPLES / name).read_bytes())
    )


def test_a_template_can_be_filled_in_and_checked():
    blank = cardref("template", "two ten jack", "--format", "score-sheet", "--players", "Zoë, Ben")
    assert check(blank.stdout.replace("1,,,", "1,Ben,8,-3"))["totals"] == {"Zoë": 8, "Ben": -3}
    blank = cardref("template", "etori").stdout.replace("Leader:", "Leader: Player 3")
    assert (
        check(blank.replace("\n1.\n", "\n1. AS 2S 3S 4S\n"))["hands"][0]["points"]["Player 3"] == 1
    )


def test_standings():
    result = cardref("standings", "examples/club-night", "--csv")
    assert (result.returncode, result.stdout.splitlines()[1]) == (0, "1,Emi,249,2,1,8,0,0")
    result = cardref("standings", "examples/club-night", "examples/etori.csv", "--rank-by", "wins")
    assert (result.returncode, result.stdout.splitlines()[3].split()) == (
        1,
        ["1", "Anna", "140", "2", "1", "8", "1", "0"],
    )
    assert "examples/etori.csv: left out. It is Etori" in result.stdout


def test_every_command_takes_house_rules():
    given = json.dumps(record("kaali-teeri", {"scores": {"Anna": 170, "Ben": 150}}))
    bonus = "--options", "bidder_bonus 20"
    assert [cardref("check", *more, stdin=given).returncode for more in ((), bonus)] == [1, 0]
    assert "bidder_bonus 20" in cardref("convert", "-", "--to", "log", *bonus, stdin=given).stdout
    assert "Options: bidder_bonus 20" in cardref("template", "kaali-teeri", *bonus).stdout
    assert "isn't an option" in cardref("standings", "examples/club-night", *bonus).stdout
    assert "--options" in cardref("template", "etori", *bonus).stderr


def test_the_report_shows_who_is_out_and_what_is_void():
    hands = {"out": ["Emi"], "misdeal": True}, {"out": ["Anna"], "points": {"Emi": 67}}
    report = cardref("check", stdin=json.dumps(record("pik-dame", *hands, seats=5))).stdout
    rows = [" ".join(line.split()) for line in report.splitlines()]
    assert rows[3:5] == ["1 - - - - out void", "1 out 0 0 0 67"]


def test_each_match_of_a_file_is_checked_counted_or_converted():
    two = ("tests/data/workbooks/two.xls", "--game", "pik-dame")
    checked = cardref("check", *two)
    assert "two.xls#2 (13 March): Pik Dame, 2 hands" in checked.stdout
    assert checked.stdout.endswith("2 records: 2 valid, 0 with findings, 0 unreadable.\n")
    lines = cardref("check", "--json", *two).stdout.splitlines()
    assert [json.loads(line)["match"] for line in lines] == [1, 2]
    assert "1,Anna,107,2," in cardref("standings", "--csv", *two).stdout
    assert "has 2 matches" in cardref("convert", "--to", "log", *two).stderr
    assert "Emi 28" in cardref("convert", "--to", "log", "--match", 2, *two).stdout


def test_players_and_figures_for_a_sheet_that_doesnt_say():
    given = ("--game", "chinese-ten", "--players", "A, B", "--figures", "totals")
    result = cardref("check", *given, stdin="A,B,Beers\n10,-10,3\n30,-30,1\n")
    assert (result.returncode, "A wins with 30." in result.stdout) == (0, True)
    assert "did you mean totals?" in cardref("check", "--figures", "totls").stderr


def test_the_question_for_the_table_comes_first_and_once(tmp_path):
    hand = croupier.play("etori", 4, random.Random(2))
    (file := tmp_path / "a.json").write_text(
        json.dumps(mistakes.as_record(hand, mistakes.seat_order(hand)))
    )
    result = cardref("check", str(file))
    _, question, *accusations = result.stdout.partition("\n\n")[0].splitlines()
    assert (result.returncode, "Was each trick written in seat order" in question) == (1, True)
    assert sum(": In doubt. " in line for line in accusations) > 1
    assert not any(question.partition("Hand 1: ")[2] in line for line in accusations)
