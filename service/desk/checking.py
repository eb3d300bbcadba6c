"""The one way from a file to its verdict, which the routes and the command line share."""

from typing import Any

from notation.logs import reader as log_reader
from notation.logs import writer as log_writer
from notation.places import Source
from notation.uploads import NO_DEFAULTS, Defaults, Upload
from referee.match import judge
from schemas.answers import verdict
from service.desk import reading


def check(upload: Upload, defaults: Defaults = NO_DEFAULTS, detail: str = "full") -> dict[str, Any]:
    """The verdict as plain data, without an id. Raises `Refusal`."""
    record, source = reading.read(upload, defaults)
    judged = judge(record)
    written = verdict.write(judged, detail, source.locate)
    if detail == "replay":
        if source.format == "json":
            # A viewer shows lines, so JSON is shown as the log that says the same.
            text = log_writer.write(record)
            draft = log_reader.read(text, None)
            source = Source("json", draft.data, text, draft.places)
            for finding, shown in zip(judged.findings, written["findings"], strict=True):
                shown.update(source.locate(finding.where))
        written["source"] = {"format": source.format, "text": source.text}
    return written
