"""The one way from a file to its verdict, which the routes and the command line share."""

from collections.abc import Sequence
from typing import Any

from notation.defaults import NO_DEFAULTS, Defaults
from notation.logs import writer as log_writer
from notation.places import Assumption, Source
from notation.uploads import Match, Upload
from referee.match import judge
from referee.record import Record
from referee.season.secrecy import without_open_hands
from referee.slips.budget import Pause, carry_on
from referee.table import Finding
from referee.verdict import Verdict
from schemas.answers import verdict
from service.desk import reading


def check(
    upload: Upload, defaults: Defaults = NO_DEFAULTS, detail: str = "full", pause: Pause = carry_on
) -> dict[str, Any]:
    """The verdict as plain data, without an id. Raises `Refusal`."""
    written = _verdict(*reading.read(upload, defaults), detail, pause)
    if upload.match and detail == "replay":
        written["source"]["match"] = upload.match
    return written


def check_match(match: Match, detail: str = "full", pause: Pause = carry_on) -> dict[str, Any]:
    """As `check`, for each match of a file in turn. Several don't each repeat the file's text."""
    record, source = reading.load(match.read())
    return _verdict(record, source._replace(text="") if match.number else source, detail, pause)


def check_for_members(match: Match, detail: str, pause: Pause) -> dict[str, Any]:
    """As `check_match`, with nothing of a hand in progress, and without the file's text."""
    record, source = reading.load(match.read())
    judged, withheld = for_members(record, pause)
    return _written(_with_notices(judged, source.notices), source, detail) | {"withheld": withheld}


def for_members(record: Record, pause: Pause) -> tuple[Verdict, bool]:
    """The verdict that anyone may see, and whether something was withheld from it."""
    judged = judge(record, pause)
    discreet = without_open_hands(judged)
    return (judged, False) if discreet is None else (judge(discreet, pause), True)


def _written(judged: Verdict, source: Source, detail: str) -> dict[str, Any]:
    written = verdict.write(judged, detail, source.locate)
    for notice, shown in zip(source.notices, written["findings"], strict=False):
        shown.pop("cell", None)
        shown.update(notice.place.as_fields())
    return written


def _verdict(record: Record, source: Source, detail: str, pause: Pause) -> dict[str, Any]:
    judged = _with_notices(judge(record, pause), source.notices)
    written = _written(judged, source, detail)
    if detail == "replay":
        borrowed = {name: source.data["options"][name] for name in source.borrowed}
        if source.format == "json":
            # A viewer shows lines, so JSON is shown as the log that says the same.
            borrowed, source = {}, log_writer.as_source(record)
            for finding, shown in zip(judged.findings, written["findings"], strict=True):
                shown.update(source.locate(finding.where))
        written["source"] = {
            "format": source.format,
            "text": source.text,
            "options": log_writer.options(borrowed),
        }
    return written


def _with_notices(judged: Verdict, notices: Sequence[Assumption]) -> Verdict:
    """What was assumed in the reading comes first, as all the rest depends on it."""
    if not notices:
        return judged
    numbers = dict(enumerate(hand.number for hand in judged.hands))
    found = [
        Finding(one.fact, hand=None if one.hand is None else numbers.get(one.hand))
        for one in notices
    ]
    return judged._replace(findings=(*found, *judged.findings))
