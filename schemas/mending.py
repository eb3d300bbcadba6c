"""Apply a suggested repair to a file's own text, so that its remarks and layout survive."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from referee.cards import CODES, FACES, Card
from referee.game import Game
from referee.match import judge
from schemas import log_writer, spelling, uploads
from schemas.problems import Refusal
from schemas.uploads import Upload

_LINES = re.compile(r"[^\r\n]*(?:\r\n|\r|\n|$)")
_TOKEN = re.compile(r'[^\s,;:=\[\]"xX×、，；：＝ｘＸ]+')
_MOST_TRIED = 4  # each costs a reading of the whole file


def mend(
    upload: Upload, game: type[Game] | None, hand: int, move: int, old: Card, new: Card
) -> str:
    """The text with the repair made: a workbook as CSV, and JSON as a log."""
    record, source = uploads.read(upload, game)
    offered = (
        suggestion
        for finding in judge(record).findings
        for suggestion in finding.suggestions or ()
        if (finding.hand, suggestion.move, suggestion.replace, suggestion.by)
        == (hand, move, old, new)
    )
    if (repair := next(offered, None)) is None:
        text = f"The verdict doesn't suggest {FACES[new]} for move {move} of hand {hand}."
        raise Refusal("invalid_request", [{"parameter": "move", "message": text}])
    hands = list(record.hands)
    hands[hand - record.first_hand] = repair.mended
    mended = replace(record, hands=hands)
    if source.places is not None:
        line = source.place(source.as_written(repair.where)).line
        for text in islice(_edits(source.text, line, old, new), _MOST_TRIED):
            with suppress(Refusal):
                if uploads.read(Upload(text.encode()), game)[0] == mended:
                    return text
    return log_writer.write(mended)


def _edits(text: str, number: int, old: Card, new: Card) -> Iterator[str]:
    """The text with each mention of `old` on one line changed in turn."""
    line = next(islice(_LINES.finditer(text), number - 1, None))
    for token in _TOKEN.finditer(text, *line.span()):
        if spelling.CARDS.get(spelling.plain(token[0])) == old:
            card = CODES[new] if token[0].isascii() else FACES[new]
            yield text[: token.start()] + card + text[token.end() :]
