"""Apply a repair to a file's own text, so that its comments and layout survive."""

from contextlib import suppress

from notation.defaults import Defaults
from notation.places import Source
from notation.repairing.rewriting import repaired_text
from notation.repairing.splices import NotFound
from notation.text import encodings
from notation.uploads import Upload
from referee.match import judge
from referee.record import Hand, Record
from referee.slips.budget import Pause, no_pause
from schemas.problems import Refusal, fault, shorten
from service.usecases import reading


class Repairer:
    """Returns a file's whole text with one repair applied, as CSV if the file is a workbook."""

    def __init__(self, upload: Upload, defaults: Defaults, pause: Pause = no_pause) -> None:
        self._upload, self._defaults = upload, defaults
        self._record, self._source = reading.read(upload, defaults)
        self._verdict = judge(self._record, pause)

    def apply(self, hand: int, repair_id: str) -> str:
        source = self._source
        if source.format == "json":
            text = encodings.decode(self._upload.content, self._upload.charset)
            source = source._replace(text=text)
        for index, judged in enumerate(self._verdict.hands):
            for repair in judged.repairs if judged.number == hand else ():
                if repair.id == repair_id:
                    return self._rewrite(source, index, repair.hand)
        refused = fault("repair_not_offered", repair=shorten(repair_id), hand=hand)
        raise Refusal("invalid_request", refused.in_query("repair"))

    def _rewrite(self, source: Source, index: int, repaired: Hand) -> str:
        """Edit the text, and refuse the repair unless the result reads back as intended."""
        hands = list(self._record.hands)
        hands[index] = hands[index]._replace(hand=repaired)
        with suppress(NotFound, Refusal):
            text = repaired_text(source, index, self._record.hands[index], repaired)
            upload = Upload(text.encode(), match=self._upload.match)
            reread, _ = reading.read(upload, self._defaults)
            if _without_meta(reread) == _without_meta(self._record._replace(hands=hands)):
                return text
        refused = fault("repair_not_possible").under("hands", index)
        raise Refusal("invalid_request", source.locate_fault(refused))


def _without_meta(record: Record) -> Record:
    """Drop the metadata before comparing, as a workbook's labels lose their line breaks in CSV."""
    hands = [entry._replace(hand=entry.hand._replace(meta=None)) for entry in record.hands]
    return record._replace(hands=hands, meta=None)
