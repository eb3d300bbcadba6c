"""The command and the route give the same seating."""

import json

from tests.service.cli.command import cardref

NAMES = [f"P{number}" for number in range(9)]


def test_the_command_prints_the_tables_and_the_byes():
    result = cardref(
        "seat", "-", "--game", "etori", "--rounds", 2, "--lang", "de", stdin="\n".join(NAMES)
    )
    starts = [line.split(":")[0] for line in result.stdout.splitlines()]
    assert starts[:6] == ["Durchgang 1", "Tisch 1", "Tisch 2", "Freilos", "", "Durchgang 2"]


def test_the_command_takes_its_own_output_as_the_rounds_played(app, tmp_path):
    (listed := tmp_path / "players.csv").write_text("Name\n" + "\n".join(NAMES))
    first = cardref("seat", listed, "--game", "etori", "--json", "--seed", 3).stdout
    (played := tmp_path / "played.json").write_text(first)
    request = {"game": "etori", "players": NAMES, "played": json.loads(first)["rounds"]}
    expected = app.post("/v1/seatings", json=request).json()
    later = cardref("seat", listed, "--game", "etori", "--json", "--played", played).stdout
    assert json.loads(later) == expected
    assert json.loads(cardref("seat", "-", "--json", stdin=json.dumps(request)).stdout) == expected


def test_too_few_players_is_an_error():
    result = cardref("seat", "-", "--game", "etori", stdin="Anna\nBen")
    assert (result.returncode, "at least 4 players" in result.stderr) == (2, True)
