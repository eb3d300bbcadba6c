"""Verdicts and league tables as text for a terminal."""

import os
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from click import style

from referee.games import GAMES
from schemas.problems import Refusal
from service.cli.terminal import safe
from service.desk.season.standings import as_grid

_COLOURS = {"illegal": "red", "contradiction": "magenta", "mismatch": "yellow", "notice": "cyan"}
_DOUBT = "yellow"
_STATUSES = {"in_progress": "in progress", "unscorable": "can't be scored", "void": "void"}


def colour() -> bool | None:
    """None leaves it to click, which colours a terminal only."""
    return False if os.environ.get("NO_COLOR") else None


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def _width(text: str) -> int:
    return sum(
        0
        if unicodedata.category(char) in ("Mn", "Cf")
        else 1 + (unicodedata.east_asian_width(char) in "WF")
        for char in text
    )


def table(rows: Sequence[Sequence[object]], left: Sequence[int]) -> str:
    cells = [[safe(str(cell)) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    lines = []
    for row in cells:
        padded = (
            cell + gap if column in left else gap + cell
            for column, cell in enumerate(row)
            for gap in [" " * (widths[column] - _width(cell))]
        )
        lines.append(("  " + "  ".join(padded)).rstrip())
    return "\n".join([style(lines[0], bold=True), *lines[1:]])


def _located(name: str, entry: Mapping[str, Any], hue: str) -> str:
    place = f"{name}:{entry['line']}" if "line" in entry else name
    more = f"cell {entry['cell']}" if "cell" in entry else entry.get("pointer")
    if "parameter" in entry:
        more = f"--{entry['parameter']}"
    message = entry["message"] + (f" ({more})" if more else "")
    return f"{style(safe(place), bold=True)}: {style(safe(message), fg=hue)}"


def match_name(where: Mapping[str, Any]) -> str:
    """Such as march.xlsx#2 (Friday)."""
    number = f"#{where['match']}" if "match" in where else ""
    return f"{where['file']}{number}" + (f" ({where['worksheet']})" if "worksheet" in where else "")


def refusal(name: str, refused: Refusal) -> str:
    lines = [_located(name, error, "red") for error in refused.errors]
    return "\n".join([*lines, f"{safe(name)} can't be read, so it wasn't checked.", ""])


def _findings(name: str, judged: Mapping[str, Any]) -> Iterator[str]:
    """A question for the table comes once, before the accusations that hang on it."""
    asked = set()
    for finding in judged["findings"]:
        if doubt := finding.get("doubt"):
            question = f"Hand {finding['hand']}: {doubt['question']}"
            if question not in asked:
                asked.add(question)
                yield style(safe(f"{name}: {question}"), fg=_DOUBT, bold=True)
            accusation = f"In doubt. {doubt['accusation']}"
            yield _located(name, {**finding, "message": accusation}, _DOUBT)
        else:
            yield _located(name, finding, _COLOURS[finding["kind"]])
    for hand in judged["hands"]:
        for repair in hand.get("repairs", ()):
            if f"Hand {hand['number']}: {repair['message']}" not in asked:
                yield safe(f"{name}: Hand {hand['number']}, a possible slip: {repair['message']}")


def _colour_of(judged: Mapping[str, Any]) -> str:
    faults = [finding for finding in judged["findings"] if finding["kind"] != "notice"]
    if not faults:
        return "green"
    return _DOUBT if all(finding.get("doubtful") for finding in faults) else "red"


def verdict(name: str, judged: Mapping[str, Any]) -> str:
    players = judged["players"]
    rows: list[list[object]] = [["Hand", *players, ""]]
    if any(judged["opening_totals"].values()):
        rows.append(["Start", *judged["opening_totals"].values(), ""])
    for hand in judged["hands"]:
        scores, status = hand["scores"] or {}, _STATUSES.get(hand["status"], "")
        if any(line["code"] == "awarded" for line in hand["breakdown"]):
            status = "awarded"
        playing = hand["players"]
        figures = (
            scores.get(player, "-") if player in playing or scores.get(player) else "out"
            for player in players
        )
        rows.append([hand["number"], *figures, status])
        for one in hand["adjustments"]:
            pairs = hand["teams"] if GAMES[judged["game"]].paired else ()
            side = next((pair for pair in pairs if one["player"] in pair), [one["player"]])
            cells = (f"{one['points']:+}" if player in side else "" for player in players)
            rows.append(["", *cells, f"adjustment: {one['reason'] or 'no reason given'}"])
    rows.append(["Total", *judged["totals"].values(), ""])
    count = sum(hand["status"] != "void" for hand in judged["hands"])
    title = f"{safe(name)}: {GAMES[judged['game']].name}, {_counted(count, 'hand')}"
    return "\n".join(
        [
            style(title, underline=True),
            *_findings(name, judged),
            "",
            table(rows, left=(0, len(players) + 1)),
            "",
            style(safe(judged["ruling"]), fg=_colour_of(judged), bold=True),
            "",
        ]
    )


def tally(valid: int, with_findings: int, unreadable: int) -> str:
    return (
        f"{_counted(valid + with_findings + unreadable, 'record')}: {valid} valid, "
        f"{with_findings} with findings, {unreadable} unreadable."
    )


def league(standings: Mapping[str, Any]) -> str:
    header, *rows = as_grid(standings, blank="-")
    labels = [column.replace("_", " ").capitalize() for column in header]
    return table([labels, *rows], left=(1,)) + "\n"


def league_remarks(standings: Mapping[str, Any]) -> Iterator[str]:
    for one in standings["excluded"]:
        yield style(safe(f"{match_name(one)}: left out. {one['reason']}"), fg="yellow")
    for one in standings["provisional"]:
        yield style(safe(f"{match_name(one)}: provisional. {one['reason']}"), fg="yellow")
    for one in standings["warnings"]:
        yield _located(match_name(one) if "file" in one else "Names", one, "yellow")
    for one in standings["notices"]:
        yield _located(match_name(one), one, _COLOURS["notice"])
