"""Produce a file's text with one of its hands repaired."""

from notation.places import Source
from notation.repairing import changes, in_json, in_logs, in_sheets, splices
from referee.record import Hand, SeatedHand


def repaired_text(source: Source, index: int, old: SeatedHand, new: Hand) -> str:
    """Raises `NotFound`. Unusual text can cause a wrong edit, so callers must check the result."""
    written = source.data["hands"][index]
    edits = changes.between(written, ("hands", index), old.hand, new, old.line_up.people)
    if source.format == "json":
        return splices.apply(source.text, in_json.splices_for(source.text, edits))
    editor = in_logs if source.format == "log" else in_sheets
    return splices.apply(source.text, editor.splices_for(source, edits))
