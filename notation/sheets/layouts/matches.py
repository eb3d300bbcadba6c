"""Cut a worksheet into its matches, where the hands' numbers start again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice

from languages.vocabulary import MATCH_LABELS, TRICK_LABELS
from notation.sheets import cells
from notation.sheets.grids import Row, Table
from notation.sheets.layouts import footers, headers, listings, numbering, sideways
from schemas import limits
from schemas.problems import Refusal, fault

Labels = Mapping[str, str]  # such as the date and the table, by their headings


@dataclass
class _Match:
    table: Table
    counter: int | None
    body: list[Row] = field(default_factory=list)
    first: int | None = None  # of its hands' numbers
    last: int | None = None
    labels: Labels = field(default_factory=dict)  # on its first hand
    is_played: bool = False  # its last hand, which so can't be dealt again
    added_up: bool = False  # below its last hand


def split(rows: Sequence[Row]) -> list[Table]:
    """A tidy table for each match. Raises `Refusal`."""
    splitter = _Splitter()
    for table in headers.tables(rows):
        for one in sideways.turned(table):
            splitter.add(one)
    if not splitter.matches:
        raise Refusal("bad_syntax", fault("no_header").on(rows[0].line if rows else 1))
    splitter.stay()
    tables: list[Table] = []
    top = splitter.matches[0].table
    several = len(splitter.matches) > 1
    found = [match.table._replace(body=match.body) for match in splitter.matches]
    within_limit(found, top.preamble)
    for match, whole in zip(splitter.matches, found, strict=True):
        table = whole
        if several:
            table = table._replace(
                shared=top.preamble if tables else (),
                labels=match.labels,
                one_of_several=True,
                shares_header=table.header is top.header,
            )
        table = footers.without(table, match.counter)
        gathered = listings.gathered(table, match.counter)
        tables.append(numbering.numbered(gathered, match.counter if gathered is table else 0))
    return tables


def within_limit(tables: Sequence[Table], shared: Sequence[Row] = ()) -> None:
    """Each match reads the header again, and repeats what stands above it."""
    length = sum(len(text) + 1 for row in shared for text in row.cells)
    length += sum(map(len, tables[0].header.cells))
    most = min(limits.MATCHES, 1 + limits.RECORD_BYTES // (length + 1))
    if (headings := sum(len(one.header.cells) for one in tables)) > limits.MATCH_COLUMNS:
        cells = sum(len(row.cells) for one in tables for row in one.body)
        most = min(most, len(tables) * (limits.MATCH_COLUMNS + cells) // headings)
    if len(tables) > most:
        raise Refusal("too_large", fault("too_many_matches", most=most))


class _Splitter:
    def __init__(self) -> None:
        self.matches: list[_Match] = []
        self.current: _Match
        self.by_labels: dict[tuple[str, ...], _Match] = {}
        self.labels: Labels = {}  # as filled down
        self.waiting: list[Row] = []  # that open the next match, if there is one
        self.new_page = self.has_gap = self.is_listing = False
        self.tricks: int | None = None  # their column

    def add(self, table: Table) -> None:
        headings = cells.headings(table.header)
        if self.matches and headings == cells.headings(self.current.table.header):
            self.waiting += table.preamble
            self.new_page = True
        else:
            self.stay()
            self.by_labels, self.labels = {}, {}
            self.tricks = cells.column_headed(table.header, TRICK_LABELS)
            self.is_listing = listings.player_column(table) is not None
            self._open(_Match(table, numbering.counter(table)))
        counter = self.current.counter
        labelled = {at: one for at, one in enumerate(headings) if one in MATCH_LABELS}
        labelled.pop(-1 if counter is None else counter, None)
        above = table.header
        for row in (numbering.with_total_moved(row, labelled, counter) for row in table.body):
            self.has_gap = self.has_gap or row.number > above.number + 1
            # A player may be called Day, and then the column has cards.
            said = {label: row.cell(at) for at, label in labelled.items()}
            said = {
                label: text
                for label, text in said.items()
                if text and not cells.is_card(text, by_name=self.tricks is not None)
            }
            self._take(row, said)
            above = row

    def stay(self) -> None:
        """The rows that were waiting open no match, so they are part of this one."""
        if self.waiting:
            self.current.body += self.waiting
            self.waiting = []

    def _open(self, match: _Match) -> None:
        self.matches.append(match)
        self.current = match
        if len(self.matches) > limits.MATCHES:
            raise Refusal("too_large", fault("too_many_matches", most=limits.MATCHES))

    def _take(self, row: Row, said: Labels) -> None:
        counter = self.current.counter
        number = cells.count(row.cell(counter))
        label = cells.row_label(row.first.text if counter is None else row.cell(counter))
        if number is None and (label == "start" or (not label and headers.is_interlude(row))):
            self.waiting.append(row)
            return
        if number is not None or (counter is None and not label):
            self._find_match(row, number, {**self.labels, **said})
        elif said:
            self.current = self.by_labels.get(_key({**self.labels, **said}), self.current)
        self.stay()
        self.current.body.append(row)
        self.current.added_up |= label == "totals"

    def _find_match(self, row: Row, number: int | None, labels: Labels) -> None:
        """For the row of a hand."""
        earlier = self.by_labels.get(_key(labels))
        if earlier and earlier is not self.current and _carries_on(earlier, number):
            self.current = earlier  # tables that play at once may share a sheet, row by row
        elif self.current.last is not None and self._starts_again(row, number, labels):
            starts = [row for row in self.waiting if cells.row_label(row.first.text)]
            preamble = [row for row in self.waiting if not cells.row_label(row.first.text)]
            table = self.current.table._replace(preamble=preamble, notices=())
            self._open(_Match(table, self.current.counter))
            self.waiting = starts
        match = self.current
        if match.last is None:
            match.first, match.labels = number, labels
            self.by_labels[_key(labels)] = match
        match.last, match.added_up = number or 0, False
        if self.tricks is None:
            figures = (text for text in row.cells if cells.figure(text))
            match.is_played = len([*islice(figures, 3)]) == 3
        else:
            match.is_played = (cells.count(row.cell(self.tricks)) or 0) > 1
        self.labels, self.new_page, self.has_gap = labels, False, False

    def _starts_again(self, row: Row, number: int | None, labels: Labels) -> bool:
        match = self.current
        announced = any(headers.statement(one) in MATCH_LABELS for one in self.waiting)
        if number is None:
            return announced or (self.new_page and (match.added_up or bool(self.waiting)))
        if number > max(match.first or 0, 1) or number > (match.last or 0):
            return False
        set_apart = self.new_page or self.has_gap or match.added_up or bool(self.waiting)
        if number < (match.last or 0):
            return set_apart or _key(labels) != _key(self.labels)
        # A redeal has the same number too, and so has the next trick, or the next player's row.
        is_a_new_deal = self.tricks is None or cells.count(row.cell(self.tricks)) == 1
        if set_apart and match.is_played and is_a_new_deal and not self.is_listing:
            return True
        return announced or _key(self.labels) != _key({one: labels[one] for one in self.labels})


def _key(labels: Labels) -> tuple[str, ...]:
    return tuple(cells.heading(labels[label]) for label in sorted(labels))


def _carries_on(match: _Match, number: int | None) -> bool:
    return number is not None and match.last in (number, number - 1)
