"""The way in: a file's text, with one of its hands mended."""

from notation.amending import changes, in_json, in_logs, in_sheets, splices
from notation.places import Source
from referee.record import Hand, SeatedHand


def amended(source: Source, place: int, old: SeatedHand, new: Hand) -> str:
    """Raises `NotFound`. Odd text can mislead this, so read the outcome again to be sure."""
    written = source.data["hands"][place]
    wanted = changes.between(written, ("hands", place), old.hand, new, old.line_up.people)
    if source.format == "json":
        return splices.made(source.text, in_json.made(source.text, wanted))
    editor = in_logs if source.format == "log" else in_sheets
    return splices.made(source.text, editor.made(source, wanted))
