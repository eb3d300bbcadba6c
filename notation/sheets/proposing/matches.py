"""Split a table into matches, at the rows where the hand numbers start again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice

from languages.vocabulary import MATCH_LABELS
from notation.sheets import cells, roles, tables
from notation.sheets.grids import Row
from notation.sheets.proposing import headers
from notation.sheets.tables import Table
from schemas import limits
from schemas.problems import Refusal, fault

Labels = Mapping[str, str]  # such as the date and the table number, by heading


@dataclass
class Match:
    above: Sequence[Row]  # its titles and statements
    body: list[Row] = field(default_factory=list)
    labels: Labels = field(default_factory=dict)  # those of its first hand
    first: int | None = None  # the number of its first hand
    last: int | None = None  # the number of its latest hand
    is_played: bool = False  # whether its last hand was played, and so can't be redealt
    has_totals: bool = False  # whether a row of totals follows its last hand
    is_newest_first: bool = False


def label_columns(table: Table) -> dict[int, str]:
    return {
        column: "round" if role.kind == "round" else word
        for column, role in table.columns.items()
        if (word := cells.heading(table.header.cell(column))) in MATCH_LABELS
        or role.kind == "round"
        if role.kind not in (roles.HAND, roles.PLAYER)
    }


def split(table: Table, above: Sequence[Row]) -> list[Match]:
    """Raises `Refusal`."""
    numbers = [cells.row_number(row.cell(table.column(roles.HAND))) for row in table.body]
    written = list(dict.fromkeys(number for number in numbers if number is not None))
    if written[1:] and written[0] > 1 and written == list(range(written[0], written[-1] - 1, -1)):
        return [Match(above, list(table.body), is_newest_first=True)]
    splitter, labelled = _Splitter(table, above), label_columns(table)
    previous, headings = table.header, cells.headings(table.header)
    for row in table.body:
        splitter.is_apart |= row.number > previous.number + 1
        if len(row.cells) == len(headings) and cells.headings(row) == headings:
            splitter.waiting.append(row)
            splitter.is_apart = splitter.is_new_page = True
        elif tables.is_a_rank(row, table.header):
            splitter.waiting.append(row)
        else:
            texts = ((label, row.cell(column)) for column, label in labelled.items())
            splitter.add(
                row, {label: text for label, text in texts if text and not cells.row_label(text)}
            )
        previous = row
    splitter.current.body += splitter.waiting
    return splitter.matches


class _Splitter:
    def __init__(self, table: Table, above: Sequence[Row]) -> None:
        self.counter, self.tricks = table.column(roles.HAND), table.column(roles.TRICK)
        self.header, self.is_listing = table.header, bool(table.with_role(roles.NAMES))
        self.current = Match(above)
        self.matches = [self.current]
        self.by_labels: dict[tuple[str, ...], Match] = {}
        self.labels: Labels = {}  # the latest labels, which hold until a row changes them
        self.waiting: list[Row] = []  # rows that will be above the next match, if one starts
        self.is_new_page = False  # whether the header was repeated since the last hand
        self.is_apart = False  # whether that, or an empty row, came since the last hand

    def add(self, row: Row, row_labels: Labels) -> None:
        number = cells.row_number(row.cell(self.counter))
        label = cells.row_label(row.first.text) or cells.row_label(row.cell(self.counter))
        if number is None and (label == "start" or headers.may_separate_matches(row)):
            self.waiting.append(row)
            return
        if not label and (number is not None or self.counter is None):
            self._find_match(row, number, {**self.labels, **row_labels})
        elif row_labels:
            self.current = self.by_labels.get(_key({**self.labels, **row_labels}), self.current)
        self.current.body += [*self.waiting, row]
        self.waiting = []
        is_unnumbered = self.counter is not None and number is None and self.tricks is None
        self.current.has_totals |= label == "totals" or (is_unnumbered and not self.is_listing)

    def _find_match(self, row: Row, number: int | None, labels: Labels) -> None:
        """Make the match that this hand belongs to the current match, opening it if it is new."""
        earlier = self.by_labels.get(_key(labels))
        follows_on = earlier and number is not None and earlier.last in (number, number - 1)
        if earlier and earlier is not self.current and follows_on:
            # Tables that play at the same time may have their rows interleaved.
            self.current = earlier
        elif self.current.last is not None and self._starts_again(row, number, labels):
            self.current = Match(
                [row for row in self.waiting if not cells.row_label(row.first.text)]
            )
            self.waiting = [row for row in self.waiting if cells.row_label(row.first.text)]
            self.matches.append(self.current)
            if len(self.matches) > limits.MATCHES:
                raise Refusal("too_large", fault("too_many_matches", most=limits.MATCHES))
        match = self.current
        if match.last is None:
            match.first, match.labels = number, labels
            self.by_labels[_key(labels)] = match
        match.last, match.has_totals = number or 0, False
        if self.tricks is None:
            figures = (text for text in row.cells if cells.figure(text))
            match.is_played = len([*islice(figures, 3)]) == 3  # a number and two scores
        else:
            match.is_played = (cells.row_number(row.cell(self.tricks)) or 0) > 1
        self.labels, self.is_new_page, self.is_apart = labels, False, False

    def _starts_again(self, row: Row, number: int | None, labels: Labels) -> bool:
        """Whether this row is the first hand of a new match."""
        match = self.current
        follows_label = any(cells.statement_of(above) in MATCH_LABELS for above in self.waiting)
        if number is None:
            has_title = len(self.waiting) > 1
            return follows_label or (self.is_new_page and (match.has_totals or has_title))
        if number > max(match.first or 0, 1) or number > (match.last or 0):
            return follows_label and _has_other_label(self.waiting, match.above)
        is_apart = self.is_apart or match.has_totals or bool(self.waiting)
        if number < (match.last or 0):
            return is_apart or _key(labels) != _key(self.labels)
        # A repeated number may also be a redeal, the next trick, or the next player's row.
        is_a_new_deal = self.tricks is None or cells.row_number(row.cell(self.tricks)) == 1
        if is_apart and match.is_played and is_a_new_deal and not self.is_listing:
            return True
        return follows_label or _key(self.labels) != _key({key: labels[key] for key in self.labels})


def _has_other_label(rows: Sequence[Row], earlier: Sequence[Row]) -> bool:
    """Whether the rows give a label such as Date again, with another value."""
    old = {cells.statement_of(row): row.cells for row in earlier}
    new = ((cells.statement_of(row), row.cells) for row in rows)
    return any(word in MATCH_LABELS and old.get(word, texts) != texts for word, texts in new)


def _key(labels: Labels) -> tuple[str, ...]:
    return tuple(cells.heading(labels[label]) for label in sorted(labels))


def check_limit(count: int, table: Table, shared: Sequence[Row]) -> None:
    """Refuse too many matches. A long header or preamble lowers the limit, as each rereads it."""
    length = sum(len(text) + 1 for row in (*shared, table.header) for text in row.cells)
    most = min(limits.MATCHES, 1 + limits.RECORD_BYTES // (length + 1))
    if (headings := count * len(table.header.cells)) > limits.MATCH_COLUMNS:
        filled = sum(len(row.cells) for row in table.body)
        most = min(most, count * (limits.MATCH_COLUMNS + filled) // headings)
    if count > most:
        raise Refusal("too_large", fault("too_many_matches", most=most))
