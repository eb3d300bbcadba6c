"""Apply a repair to a file's own text, so that its comments and layout survive."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice, takewhile
from typing import Any

from notation.defaults import Defaults
from notation.repairing import rewriting
from notation.repairing.splices import NotFound
from notation.text import encodings
from notation.uploads import Upload
from referee.facts.readings import TotalOfColumn
from referee.facts.slips import OtherSeating
from referee.match import judge
from referee.record import People, Record
from referee.slips.budget import Pause, no_pause
from referee.verdict import Repair
from schemas.problems import Refusal, fault, shorten
from schemas.record import writer
from service.usecases import reading

_MAX_EDITS_TRIED = 24  # each is checked by reading the whole file again


class Repairer:
    """Returns a file's whole text with one repair applied, as CSV if the file is a workbook."""

    def __init__(self, upload: Upload, defaults: Defaults, pause: Pause = no_pause) -> None:
        self._upload, self._defaults = upload, defaults
        self._record, self._source = reading.read(upload, defaults)
        if self._source.format == "json":
            text = encodings.decode(upload.content, upload.charset)
            self._source = self._source._replace(text=text)
        self._verdict = judge(self._record, pause)

    def apply(self, hand: int, repair_id: str) -> str:
        """`hand` is the hand that lists the repair, or one with a finding that it would clear."""
        numbers = {hand}
        for finding in self._verdict.findings:
            if finding.hand == hand and finding.doubt and finding.doubt.repair == repair_id:
                numbers.add(finding.doubt.repair_hand or hand)
        for index, judged in enumerate(self._verdict.hands):
            for repair in judged.repairs if judged.number in numbers else ():
                if repair.id == repair_id:
                    return self._rewrite(index, repair)
        refused = fault("repair_not_offered", repair=shorten(repair_id), hand=hand)
        raise Refusal("invalid_request", refused.in_query("repair"))

    def _rewrite(self, index: int, repair: Repair) -> str:
        """Edit the text, and refuse the repair unless the result reads back as intended."""
        hands = list(self._record.hands)
        texts: Iterator[str]
        orders = {n: hand.line_up.at_table for n, hand in enumerate(hands)}
        if isinstance(repair.slip, OtherSeating):
            sitting = [*takewhile(lambda n: orders[n] == orders[index], range(index, len(hands)))]
            written = [repair.slip.order, *_before_substitution(repair.slip.order, orders, index)]
            # Later hands aren't compared, as a substitute rightly takes a seat in the new order.
            orders = {n: orders[n] for n in range(index)} | dict.fromkeys(
                sitting, repair.slip.order
            )
            indexes, is_alone = range(index, sitting[-1] + 1), self._upload.match is None
            texts = chain.from_iterable(
                rewriting.with_seating(self._source, indexes, order, is_alone) for order in written
            )
        else:
            texts = rewriting.with_hand(self._source, index, hands[index], repair.hand)
            hands[index] = hands[index]._replace(hand=repair.hand)
            if repair.later:
                later_index, later_hand = repair.later
                hands[later_index] = hands[later_index]._replace(hand=later_hand)
        with suppress(NotFound):
            for text in islice(texts, _MAX_EDITS_TRIED):
                if self._reads_as(text, self._record._replace(hands=hands), orders):
                    return text
        refused = fault("repair_not_possible").under("hands", index)
        raise Refusal("invalid_request", self._source.locate_fault(refused))

    def _reads_as(self, text: str, intended: Record, orders: dict[int, People]) -> bool:
        try:
            upload = Upload(text.encode(), match=self._upload.match)
            record, source = reading.read(upload, self._defaults)
        except Refusal:
            return False
        # A workbook's labels lose their line breaks in CSV.
        ignored = {"meta", "players"}
        if any(isinstance(notice.fact, TotalOfColumn) for notice in source.notices):
            ignored |= {"claimed", "subtotal"}  # the reader drops the sums that are now right
        if _content(record, ignored) != _content(intended, ignored):
            return False
        return all(record.hands[n].line_up.at_table == order for n, order in orders.items())


def _before_substitution(order: People, orders: dict[int, People], index: int) -> list[People]:
    """The same order for those who left, as a hand's `Players` is read before its `Substitute`."""
    if index == 0 or len(orders[index - 1]) != len(order):
        return []
    replaced = dict(zip(orders[index], orders[index - 1], strict=True))
    return [tuple(replaced[name] for name in order)]


def _content(record: Record, ignored: set[str]) -> object:
    """What the record says about each person, whatever the order of their seats."""

    def kept(fields: dict[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in fields.items() if name not in ignored}

    data = writer.write(record)
    hands = [kept(hand) | {"out": {*hand.get("out", ())}} for hand in data.pop("hands")]
    tables = [{*hand.line_up.at_table} for hand in record.hands]
    return kept(data), hands, {*record.people}, tables
