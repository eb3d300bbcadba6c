"""Apply a repair to a file's own text, so that its remarks and layout survive."""

from contextlib import suppress

from notation.amending.amendment import amended
from notation.amending.splices import NotFound
from notation.defaults import Defaults
from notation.places import Source
from notation.text import encodings
from notation.uploads import Upload
from referee.match import judge
from referee.record import Hand, Record
from referee.slips.budget import Pause, carry_on
from schemas.problems import Refusal, brief, fault
from service.usecases import reading


class Mender:
    """Each way of mending gives the whole text, and a workbook's as CSV. All raise `Refusal`."""

    def __init__(self, upload: Upload, defaults: Defaults, pause: Pause = carry_on) -> None:
        self._upload, self._defaults = upload, defaults
        self._record, self._source = reading.read(upload, defaults)
        self._verdict = judge(self._record, pause)

    def by_repair(self, hand: int, repair_id: str) -> str:
        source = self._source
        if source.format == "json":
            text = encodings.decode(self._upload.content, self._upload.charset)
            source = source._replace(text=text)
        for place, judged in enumerate(self._verdict.hands):
            for repair in judged.repairs if judged.number == hand else ():
                if repair.id == repair_id:
                    return self._amended(source, place, repair.hand)
        refused = fault("repair_not_offered", repair=brief(repair_id), hand=hand)
        raise Refusal("invalid_request", refused.in_query("repair"))

    def _with(self, place: int, mended: Hand) -> Record:
        hands = list(self._record.hands)
        hands[place] = hands[place]._replace(hand=mended)
        return self._record._replace(hands=tuple(hands))

    def _amended(self, source: Source, place: int, mended: Hand) -> str:
        with suppress(NotFound, Refusal):
            text = amended(source, place, self._record.hands[place], mended)
            again, _ = reading.read(Upload(text.encode(), match=self._upload.match), self._defaults)
            if _unlabelled(again) == _unlabelled(self._with(place, mended)):
                return text
        refused = fault("repair_not_possible").under("hands", place)
        raise Refusal("invalid_request", source.placed(refused))


def _unlabelled(record: Record) -> Record:
    """A workbook's labels lose their line breaks as CSV."""
    hands = [one._replace(hand=one.hand._replace(meta=None)) for one in record.hands]
    return record._replace(hands=hands, meta=None)
