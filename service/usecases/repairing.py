"""Apply a repair to a file's own text, so that its comments and layout survive."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice, takewhile
from typing import Any, NamedTuple

from notation import uploads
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


class _Edits(NamedTuple):
    """The edited texts to try, and what a correct one reads back as."""

    texts: Iterator[str]
    intended: Record
    orders: Sequence[People]  # the order of the players in each hand, from the first hand


class Repairer:
    """Returns a file's whole text with one repair applied, as CSV if the file is a workbook."""

    def __init__(self, upload: Upload, defaults: Defaults, pause: Pause = no_pause) -> None:
        self._upload, self._defaults = upload, defaults
        self._record, self._source = reading.read(upload, defaults)
        if self._source.format == "json":
            text = encodings.decode(upload.content, upload.charset).text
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
        if isinstance(repair.slip, OtherSeating):
            edits = self._seating_edits(index, repair.slip.order)
        else:
            edits = self._hand_edits(index, repair)
        with suppress(NotFound):
            for text in islice(edits.texts, _MAX_EDITS_TRIED):
                if self._reads_as(text, edits.intended, edits.orders):
                    return text
        refused = fault("repair_not_possible").under("hands", index)
        raise Refusal("invalid_request", self._source.locate_fault(refused))

    def _hand_edits(self, index: int, repair: Repair) -> _Edits:
        hands = list(self._record.hands)
        texts = rewriting.with_hand(self._source, index, hands[index], repair.hand)
        hands[index] = hands[index]._replace(hand=repair.hand)
        if repair.later:
            later_index, later_hand = repair.later
            hands[later_index] = hands[later_index]._replace(hand=later_hand)
        orders = [hand.line_up.at_table for hand in hands]
        return _Edits(texts, self._record._replace(hands=hands), orders)

    def _seating_edits(self, index: int, order: People) -> _Edits:
        old = [hand.line_up.at_table for hand in self._record.hands]
        count = len([*takewhile(lambda later: later == old[index], old[index:])])
        indexes, is_only_match = range(index, index + count), self._upload.match is None
        texts = chain.from_iterable(
            rewriting.with_seating(self._source, indexes, names, is_only_match)
            for names in [order, *_before_substitution(order, old, index)]
        )
        # Later hands aren't compared, as a substitute rightly takes a seat in the new order.
        return _Edits(texts, self._record, old[:index] + [order] * count)

    def _reads_as(self, text: str, intended: Record, orders: Sequence[People]) -> bool:
        try:
            # The repair may raise a question, so take the figures as what they were before.
            figures = "totals" if self._source.has_running_totals else self._defaults.figures
            opened = uploads.open_file(Upload(text.encode()))
            matches = uploads.read(opened, self._defaults._replace(figures=figures)).matches
            if self._upload.match is None and matches[1:]:
                return False
            record, source = reading.load(uploads.choose_match(matches, self._upload.match).read())
        except Refusal:
            return False
        # A workbook's labels lose their line breaks in CSV.
        ignored = {"meta", "players"}
        if any(isinstance(notice.fact, TotalOfColumn) for notice in source.notices):
            ignored |= {"claimed", "subtotal"}  # the reader drops the sums that are now right
        if _content(record, ignored) != _content(intended, ignored):
            return False
        return all(record.hands[n].line_up.at_table == order for n, order in enumerate(orders))


def _before_substitution(order: People, orders: Sequence[People], index: int) -> list[People]:
    """The order with each substitute replaced by the player who left.

    A hand's `Players` line is read before its `Substitute` line, so it needs the earlier names.
    """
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
