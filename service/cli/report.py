"""Verdicts and league tables as text for a terminal."""

import os
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from click import style

from competition.standings import as_grid
from languages.sentences import Language
from referee.games import GAMES
from schemas.problems import Refusal
from service.cli.terminal import safe

_COLOURS = {"illegal": "red", "contradiction": "magenta", "mismatch": "yellow", "notice": "cyan"}
_DOUBT = "yellow"


def colour() -> bool | None:
    """None leaves it to click, which colours a terminal only."""
    return False if os.environ.get("NO_COLOR") else None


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


def _located(name: str, entry: Mapping[str, Any], hue: str, language: Language) -> str:
    place = f"{name}:{entry['line']}" if "line" in entry else name
    more = (
        language.phrase("in_cell", cell=entry["cell"]) if "cell" in entry else entry.get("pointer")
    )
    if "parameter" in entry:
        more = f"--{entry['parameter']}"
    message = entry["message"] + (f" ({more})" if more else "")
    return f"{style(safe(place), bold=True)}: {style(safe(message), fg=hue)}"


def match_name(where: Mapping[str, Any]) -> str:
    """Such as march.xlsx#2 (Friday)."""
    number = f"#{where['match']}" if "match" in where else ""
    return f"{where['file']}{number}" + (f" ({where['worksheet']})" if "worksheet" in where else "")


def refusal(name: str, refused: Refusal, language: Language) -> str:
    lines = [_located(name, error, "red", language) for error in refused.errors(language)]
    return "\n".join([*lines, language.phrase("not_checked", file=safe(name)), ""])


def _findings(name: str, judged: Mapping[str, Any], language: Language) -> Iterator[str]:
    """A question for the table comes once, before the accusations that hang on it."""
    asked = set()
    for finding in judged["findings"]:
        if doubt := finding.get("doubt"):
            hand, text = finding["hand"], doubt["question"]
            if (hand, text) not in asked:
                asked.add((hand, text))
                question = language.phrase("question_to_ask", hand=hand, text=text)
                yield style(safe(f"{name}: {question}"), fg=_DOUBT, bold=True)
            accusation = language.phrase("accusation_in_doubt", text=doubt["accusation"])
            yield _located(name, {**finding, "message": accusation}, _DOUBT, language)
        else:
            yield _located(name, finding, _COLOURS[finding["kind"]], language)
    for hand in judged["hands"]:
        for repair in hand.get("repairs", ()):
            if (hand["number"], repair["message"]) not in asked:
                slip = language.phrase("possible_slip", hand=hand["number"], text=repair["message"])
                yield safe(f"{name}: {slip}")


def _colour_of(judged: Mapping[str, Any]) -> str:
    faults = [finding for finding in judged["findings"] if finding["kind"] != "notice"]
    if not faults:
        return "green"
    return _DOUBT if all(finding.get("doubtful") for finding in faults) else "red"


def _heading(name: str, language: Language) -> str:
    return language.phrase("heading", name=name)


def verdict(name: str, judged: Mapping[str, Any], language: Language) -> str:
    players = judged["players"]
    rows: list[list[object]] = [[_heading("hand", language), *players, ""]]
    if any(judged["opening_totals"].values()):
        rows.append([_heading("start", language), *judged["opening_totals"].values(), ""])
    for hand in judged["hands"]:
        scores, status = hand["scores"] or {}, hand["status"]
        if any(line["code"] == "awarded" for line in hand["breakdown"]):
            status = "awarded"
        playing, out = hand["players"], language.phrase("sat_out")
        figures = (
            scores.get(player, "-") if player in playing or scores.get(player) else out
            for player in players
        )
        rows.append([hand["number"], *figures, language.phrase("hand_status", status=status)])
        for one in hand["adjustments"]:
            pairs = hand["teams"] if GAMES[judged["game"]].paired else ()
            side = next((pair for pair in pairs if one["player"] in pair), [one["player"]])
            cells = (f"{one['points']:+}" if player in side else "" for player in players)
            rows.append(["", *cells, language.phrase("adjusted", reason=one["reason"] or None)])
    rows.append([_heading("total", language), *judged["totals"].values(), ""])
    count = sum(hand["status"] != "void" for hand in judged["hands"])
    game = GAMES[judged["game"]].name
    title = language.phrase("report_title", file=safe(name), game=game, hands=count)
    return "\n".join(
        [
            style(title, underline=True),
            *_findings(name, judged, language),
            "",
            table(rows, left=(0, len(players) + 1)),
            "",
            style(safe(judged["ruling"]), fg=_colour_of(judged), bold=True),
            "",
        ]
    )


def tally(language: Language, valid: int, with_findings: int, unreadable: int) -> str:
    counts = {"valid": valid, "with_findings": with_findings, "unreadable": unreadable}
    return language.phrase("tally", records=sum(counts.values()), **counts)


def league(standings: Mapping[str, Any], language: Language) -> str:
    header, *rows = as_grid(standings, blank="-", yes=language.flag(True))
    labels = [_heading(column, language) for column in header]
    return table([labels, *rows], left=(1,)) + "\n"


def league_remarks(standings: Mapping[str, Any], language: Language) -> Iterator[str]:
    for field, phrase in (("excluded", "left_out"), ("provisional", "provisional")):
        for one in standings[field]:
            remark = language.phrase(phrase, match=match_name(one), reason=one["reason"])
            yield style(safe(remark), fg="yellow")
    for one in standings["warnings"]:
        about = match_name(one) if "file" in one else _heading("names", language)
        yield _located(about, one, "yellow", language)
    for one in standings["notices"]:
        yield _located(match_name(one), one, _COLOURS["notice"], language)
