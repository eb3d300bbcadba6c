"""Format verdicts and standings as text for a terminal."""

import os
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import Any

from click import style

from competition.standings import as_grid
from languages.sentences import Language
from referee.games import GAMES
from schemas.problems import Refusal
from service.cli import asking
from service.cli.terminal import safe

_COLOURS = {"illegal": "red", "contradiction": "magenta", "mismatch": "yellow", "notice": "cyan"}
_DOUBT_COLOUR = "yellow"
_NOTES = ("rule", "proof", "hint")  # each gets a line under its message


def colour() -> bool | None:
    """Returns False to turn colour off, or None to let click colour only a terminal."""
    return False if os.environ.get("NO_COLOR") else None


def _display_width(text: str) -> int:
    visible = (char for char in text if unicodedata.category(char) not in ("Mn", "Cf"))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in visible)


def grid(rows: Sequence[Sequence[object]], left: Sequence[int]) -> str:
    """Lay out rows under a bold header. Columns align right, except those listed in `left`."""
    cells = [[safe(str(cell)) for cell in row] for row in rows]
    widths = [max(map(_display_width, column)) for column in zip(*cells, strict=True)]
    lines = []
    for row in cells:
        padded = []
        for column, cell in enumerate(row):
            gap = " " * (widths[column] - _display_width(cell))
            padded.append(cell + gap if column in left else gap + cell)
        lines.append(("  " + "  ".join(padded)).rstrip())
    return "\n".join([style(lines[0], bold=True), *lines[1:]])


def _message_line(name: str, entry: Mapping[str, Any], fg: str, language: Language) -> str:
    location = f"{name}:{entry['line']}" if "line" in entry else name
    detail = (
        language.phrase("in_cell", cell=entry["cell"]) if "cell" in entry else entry.get("pointer")
    )
    if "parameter" in entry:
        detail = f"--{entry['parameter']}"
    message = entry["message"] + (f" ({detail})" if detail else "")
    notes = [f"  {safe(entry[field])}" for field in _NOTES if field in entry]
    return "\n".join([f"{style(safe(location), bold=True)}: {style(safe(message), fg=fg)}", *notes])


def match_name(fields: Mapping[str, Any]) -> str:
    """A match's name for display, such as march.xlsx#2 (Friday)."""
    number = f"#{fields['match']}" if "match" in fields else ""
    worksheet = f" ({fields['worksheet']})" if "worksheet" in fields else ""
    return f"{fields['file']}{number}{worksheet}"


def refusal(name: str, refused: Refusal, language: Language) -> str:
    document, lines = refused.document(language), []
    for error, question in zip_longest(document["errors"], document.get("questions", ())):
        if question:
            del error["hint"]  # the choices show the flag
        lines.append(_message_line(name, error, _DOUBT_COLOUR if question else "red", language))
        lines += asking.choice_lines(question) if question else ()
    return "\n".join([*lines, language.phrase("not_checked", file=safe(name)), ""])


def _findings(name: str, data: Mapping[str, Any], language: Language) -> Iterator[str]:
    """The lines for findings and repairs. Each question precedes the findings that depend on it."""
    asked = set()
    for finding in data["findings"]:
        if doubt := finding.get("doubt"):
            hand, text = doubt["repair_hand"] or finding["hand"], doubt["question"]
            if (hand, text) not in asked:
                asked.add((hand, text))
                question = language.phrase("question_to_ask", hand=hand, text=text)
                yield style(safe(f"{name}: {question}"), fg=_DOUBT_COLOUR, bold=True)
            accusation = language.phrase("accusation_in_doubt", text=doubt["accusation"])
            yield _message_line(name, {**finding, "message": accusation}, _DOUBT_COLOUR, language)
        else:
            yield _message_line(name, finding, _COLOURS[finding["kind"]], language)
    for hand in data["hands"]:
        for repair in hand.get("repairs", ()):
            if (hand["number"], repair["message"]) not in asked:
                slip = language.phrase("possible_slip", hand=hand["number"], text=repair["message"])
                yield safe(f"{name}: {slip}")


def _ruling_colour(data: Mapping[str, Any]) -> str:
    faults = [finding for finding in data["findings"] if finding["kind"] != "notice"]
    if not faults:
        return "green"
    return _DOUBT_COLOUR if all(finding.get("doubtful") for finding in faults) else "red"


def _heading(name: str, language: Language) -> str:
    return language.phrase("heading", name=name)


def verdict(name: str, data: Mapping[str, Any], language: Language) -> str:
    players = data["players"]
    rows: list[list[object]] = [[_heading("hand", language), *players, ""]]
    if any(data["opening_totals"].values()):
        rows.append([_heading("start", language), *data["opening_totals"].values(), ""])
    for hand in data["hands"]:
        scores, status = hand["scores"] or {}, hand["status"]
        if any(line["code"] == "awarded" for line in hand["breakdown"]):
            status = "awarded"
        playing, sat_out = hand["players"], language.phrase("sat_out")
        figures = (
            scores.get(player, "-") if player in playing or scores.get(player) else sat_out
            for player in players
        )
        rows.append([hand["number"], *figures, language.phrase("hand_status", status=status)])
        for change in hand["adjustments"]:
            pairs = hand["teams"] if GAMES[data["game"]].paired else ()
            side = next((pair for pair in pairs if change["player"] in pair), [change["player"]])
            cells = (f"{change['points']:+}" if player in side else "" for player in players)
            rows.append(["", *cells, language.phrase("adjusted", reason=change["reason"] or None)])
    rows.append([_heading("total", language), *data["totals"].values(), ""])
    count = sum(hand["status"] != "void" for hand in data["hands"])
    game = GAMES[data["game"]].name
    title = language.phrase("report_title", file=safe(name), game=game, hands=count)
    opening = [style(title, underline=True), *_findings(name, data, language)]
    ruling = style(safe(data["ruling"]), fg=_ruling_colour(data), bold=True)
    return "\n".join([*opening, "", grid(rows, left=(0, len(players) + 1)), "", ruling, ""])


def totals_line(language: Language, valid: int, with_findings: int, unreadable: int) -> str:
    counts = {"valid": valid, "with_findings": with_findings, "unreadable": unreadable}
    return language.phrase("tally", records=sum(counts.values()), **counts)


def standings(data: Mapping[str, Any], language: Language) -> str:
    return grid(as_grid(data, language, blank="-"), left=(1,)) + "\n"


def standings_remarks(data: Mapping[str, Any], language: Language) -> Iterator[str]:
    for field, phrase in (("excluded", "left_out"), ("provisional", "provisional")):
        for entry in data[field]:
            remark = language.phrase(phrase, match=match_name(entry), reason=entry["reason"])
            yield style(safe(remark), fg="yellow")
            for question in entry.get("questions", ())[:1]:
                yield from asking.choice_lines(question)
    for entry in data["warnings"]:
        about = match_name(entry) if "file" in entry else _heading("names", language)
        yield _message_line(about, entry, "yellow", language)
    for entry in data["notices"]:
        yield _message_line(match_name(entry), entry, _COLOURS["notice"], language)
