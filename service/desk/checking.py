"""The one way from a file to its verdict, which the routes and the command line share."""

from collections.abc import Sequence
from typing import Any

from notation.logs import writer as log_writer
from notation.uploads import NO_DEFAULTS, Defaults, Upload
from referee.match import judge
from referee.table import Finding
from referee.verdict import Verdict
from schemas.answers import verdict
from service.desk import reading


def check(upload: Upload, defaults: Defaults = NO_DEFAULTS, detail: str = "full") -> dict[str, Any]:
    """The verdict as plain data, without an id. Raises `Refusal`."""
    record, source = reading.read(upload, defaults)
    judged = _with_notices(judge(record), source.notices)
    written = verdict.write(judged, detail, source.locate)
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


def _with_notices(judged: Verdict, notices: Sequence[Finding]) -> Verdict:
    """What was assumed in the reading comes first, as all the rest depends on it."""
    if not notices:
        return judged
    numbered = [one._replace(hand=judged.hands[one.place].number) for one in notices]
    return judged._replace(findings=(*numbered, *judged.findings))
