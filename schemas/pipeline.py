"""The one way from a file to its verdict, which the routes and the command line share."""

from typing import Any

from referee.game import Game
from referee.match import judge
from schemas import log, log_writer, uploads, verdict
from schemas.uploads import Source, Upload


def check(upload: Upload, game: type[Game] | None = None, detail: str = "full") -> dict[str, Any]:
    """The verdict as plain data, without an id. Raises `Refusal`."""
    record, source = uploads.read(upload, game)
    judged = judge(record)
    written = verdict.write(judged, source, detail)
    if detail == "replay":
        if source.format == "json":
            # A viewer shows lines, so JSON is shown as the log that says the same.
            text = log_writer.write(record)
            draft = log.read(text, None)
            source = Source("json", draft.data, text, draft.places)
            for finding, shown in zip(judged.findings, written["findings"], strict=True):
                shown.update(source.locate(finding.where))
        written["source"] = {"format": source.format, "text": source.text}
    return written
