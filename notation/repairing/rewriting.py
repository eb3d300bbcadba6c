"""Propose a file's text with one repair applied.

People's files vary, so a repair may have several possible edits, and any of them may be wrong. The
caller reads each text back, and takes the first that gives the repaired record.
"""

from collections.abc import Iterator

from notation.places import Source
from notation.repairing import changes, figures, in_json, in_logs, in_sheets, seating, splices
from referee.record import Hand, People, SeatedHand


def with_hand(source: Source, index: int, old: SeatedHand, new: Hand) -> Iterator[str]:
    """Yield texts in which one hand is repaired. Raises `NotFound`."""
    written = source.data["hands"][index]
    edits = changes.between(written, ("hands", index), old.hand, new, old.line_up.people)
    if source.format == "json":
        yield splices.apply(source.text, in_json.splices_for(source.text, edits))
    elif edits.figures:
        for proposal in figures.proposals(source, index, edits.figures):
            yield splices.apply(source.text, proposal)
    else:
        editor = in_logs if source.format == "log" else in_sheets
        yield splices.apply(source.text, editor.splices_for(source, edits))


def with_seating(
    source: Source, indexes: range, order: People, is_only_match: bool
) -> Iterator[str]:
    """Yield texts in which these hands have a new order of play. Raises `NotFound`.

    `is_only_match` is False if other matches in the file could share its list of players.
    """
    for proposal in seating.proposals(source, indexes, order, is_only_match):
        yield splices.apply(source.text, proposal)
