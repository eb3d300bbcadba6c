"""Apply a suggested repair to a file's own text, so that its remarks and layout survive."""

from contextlib import suppress
from itertools import islice

from notation.defaults import Defaults
from notation.logs import writer as log_writer
from notation.text import respelling
from notation.uploads import Upload
from referee.cards import Card
from referee.facts import Face
from referee.match import judge
from referee.record import Record
from schemas.problems import Refusal, fault
from service.desk import reading

_MOST_TRIED = 4  # each costs a reading of the whole file


def mend(upload: Upload, defaults: Defaults, hand: int, move: int, old: Card, new: Card) -> str:
    """The text with the repair made: a workbook as CSV, and JSON as a log."""
    record, source = reading.read(upload, defaults)
    offered = (
        (finding.place, suggestion)
        for finding in judge(record).findings
        for suggestion in finding.suggestions or ()
        if (finding.hand, suggestion.move, suggestion.replace, suggestion.by)
        == (hand, move, old, new)
    )
    if (found := next(offered, None)) is None:
        refused = fault("repair_not_suggested", card=Face(new), move=move, hand=hand)
        raise Refusal("invalid_request", refused.in_query("move"))
    (index, repair), hands = found, list(record.hands)
    hands[index] = hands[index]._replace(hand=repair.mended)
    mended = record._replace(hands=tuple(hands))
    if source.places is None:
        return log_writer.write(mended)
    line = source.place(source.as_written(("hands", index, *repair.where))).line
    for text in islice(respelling.edits(source.text, line, old, new), _MOST_TRIED):
        with suppress(Refusal):
            again, _ = reading.read(Upload(text.encode(), match=upload.match), defaults)
            if _unlabelled(again) == _unlabelled(mended):
                return text
    raise Refusal("invalid_request", fault("repair_not_possible", card=Face(old)).on(line))


def _unlabelled(record: Record) -> Record:
    """A workbook's labels lose their line breaks as CSV."""
    hands = [one._replace(hand=one.hand._replace(meta=None)) for one in record.hands]
    return record._replace(hands=hands, meta=None)
