"""Apply a suggested repair to a file's own text, so that its remarks and layout survive."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from languages.sentences import FACES
from notation.logs import writer as log_writer
from notation.uploads import Defaults, Upload
from referee.cards import CODES, Card
from referee.facts import Face
from referee.match import judge
from schemas import spelling
from schemas.problems import Refusal, fault
from service.desk import reading

_LINES = re.compile(r"[^\r\n]*(?:\r\n|\r|\n|$)")
_TOKEN = re.compile(r'[^\s,;:=\[\]"xX×、，；：＝ｘＸ]+')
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
    if source.places is not None:
        line = source.place(source.as_written(("hands", index, *repair.where))).line
        for text in islice(_edits(source.text, line, old, new), _MOST_TRIED):
            with suppress(Refusal):
                if reading.read(Upload(text.encode()), defaults)[0] == mended:
                    return text
    return log_writer.write(mended)


def _edits(text: str, number: int, old: Card, new: Card) -> Iterator[str]:
    """The text with each mention of `old` on one line changed in turn."""
    line = next(islice(_LINES.finditer(text), number - 1, None))
    for token in _TOKEN.finditer(text, *line.span()):
        if spelling.CARDS.get(spelling.plain(token[0])) == old:
            card = CODES[new] if token[0].isascii() else FACES[new]
            yield text[: token.start()] + card + text[token.end() :]
