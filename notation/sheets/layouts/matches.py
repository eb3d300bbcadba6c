"""Split a worksheet into matches, at the rows where the hand numbers start again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice

from languages.vocabulary import MATCH_LABELS, TRICK_LABELS
from notation.sheets import cells
from notation.sheets.grids import Grid, Row
from notation.sheets.layouts import headers, listings, numbering, sideways
from schemas import limits
from schemas.problems import Refusal, fault

Labels = Mapping[str, str]  # such as the date and the table number, by heading


@dataclass
class _Match:
    grid: Grid
    counter: int | None  # the column of hand numbers
    body: list[Row] = field(default_factory=list)
    first: int | None = None  # the number of its first hand
    last: int | None = None  # the number of its latest hand
    labels: Labels = field(default_factory=dict)  # those of its first hand
    is_played: bool = False  # whether its last hand was played, and so can't be redealt
    has_totals: bool = False  # whether a row of totals follows its last hand


def split(rows: Sequence[Row]) -> list[Grid]:
    """A tidy grid for each match. Raises `Refusal`."""
    splitter = _Splitter()
    for grid in headers.split_at_headers(rows):
        for upright in sideways.transposed(grid):
            splitter.add(upright)
    if not splitter.matches:
        raise Refusal("bad_syntax", fault("no_header").on(rows[0].line if rows else 1))
    splitter.flush_waiting()
    tidied: list[Grid] = []
    top = splitter.matches[0].grid
    several = len(splitter.matches) > 1
    untidied = [match.grid._replace(body=match.body) for match in splitter.matches]
    check_match_limit(untidied, top.preamble)
    for match, whole in zip(splitter.matches, untidied, strict=True):
        grid = whole
        if several:
            grid = grid._replace(
                shared_preamble=top.preamble if tidied else (),
                labels=match.labels,
                one_of_several=True,
                shares_header=grid.header is top.header,
            )
        grid = headers.without_footers(grid, match.counter)
        by_hand = listings.as_row_per_hand(grid, match.counter)
        column = match.counter if by_hand is grid else 0
        tidied.append(numbering.with_hand_numbers(by_hand, column))
    return tidied


def check_match_limit(match_grids: Sequence[Grid], shared: Sequence[Row] = ()) -> None:
    """Refuse too many matches. A long header or preamble lowers the limit, as each rereads it."""
    length = sum(len(text) + 1 for row in shared for text in row.cells)
    length += sum(map(len, match_grids[0].header.cells))
    most = min(limits.MATCHES, 1 + limits.RECORD_BYTES // (length + 1))
    if (headings := sum(len(grid.header.cells) for grid in match_grids)) > limits.MATCH_COLUMNS:
        cells = sum(len(row.cells) for grid in match_grids for row in grid.body)
        most = min(most, len(match_grids) * (limits.MATCH_COLUMNS + cells) // headings)
    if len(match_grids) > most:
        raise Refusal("too_large", fault("too_many_matches", most=most))


class _Splitter:
    def __init__(self) -> None:
        self.matches: list[_Match] = []
        self.current: _Match
        self.by_labels: dict[tuple[str, ...], _Match] = {}
        self.labels: Labels = {}  # the latest labels, which hold until a row changes them
        self.waiting: list[Row] = []  # rows that will be the next match's preamble, if one starts
        self.new_page = False  # whether the header was repeated since the last hand
        self.has_gap = False  # whether an empty row came since the last hand
        self.is_listing = False  # whether the grid has a row for each hand and player
        self.tricks: int | None = None  # the column of trick numbers

    def add(self, grid: Grid) -> None:
        headings = cells.headings(grid.header)
        if self.matches and headings == cells.headings(self.current.grid.header):
            self.waiting += grid.preamble
            self.new_page = True
        else:
            self.flush_waiting()
            self.by_labels, self.labels = {}, {}
            self.tricks = cells.column_headed(grid.header, TRICK_LABELS)
            self.is_listing = listings.player_column(grid) is not None
            self._open(_Match(grid, numbering.hand_column(grid)))
        counter = self.current.counter
        labelled = {i: heading for i, heading in enumerate(headings) if heading in MATCH_LABELS}
        labelled.pop(-1 if counter is None else counter, None)
        above, is_card = grid.header, partial(cells.is_card, by_name=self.tricks is not None)
        for row in (numbering.with_total_moved(row, labelled, counter) for row in grid.body):
            self.has_gap = self.has_gap or row.number > above.number + 1
            # A column headed Day that holds cards is a player's, not a label.
            texts = {label: row.cell(column) for column, label in labelled.items()}.items()
            row_labels = {label: text for label, text in texts if text and not is_card(text)}
            self._add_row(row, row_labels)
            above = row

    def flush_waiting(self) -> None:
        """Add the waiting rows to the current match, since no new match followed them."""
        if self.waiting:
            self.current.body += self.waiting
            self.waiting = []

    def _open(self, match: _Match) -> None:
        self.matches.append(match)
        self.current = match
        if len(self.matches) > limits.MATCHES:
            raise Refusal("too_large", fault("too_many_matches", most=limits.MATCHES))

    def _add_row(self, row: Row, row_labels: Labels) -> None:
        counter = self.current.counter
        number = cells.row_number(row.cell(counter))
        label = cells.row_label(row.first.text if counter is None else row.cell(counter))
        if number is None and (
            label == "start" or (not label and headers.may_separate_matches(row))
        ):
            self.waiting.append(row)
            return
        if number is not None or (counter is None and not label):
            self._find_match(row, number, {**self.labels, **row_labels})
        elif row_labels:
            self.current = self.by_labels.get(_key({**self.labels, **row_labels}), self.current)
        self.flush_waiting()
        self.current.body.append(row)
        self.current.has_totals |= label == "totals"

    def _find_match(self, row: Row, number: int | None, labels: Labels) -> None:
        """Make the match that this hand belongs to the current match, opening it if it is new."""
        earlier = self.by_labels.get(_key(labels))
        follows_on = earlier and number is not None and earlier.last in (number, number - 1)
        if earlier and earlier is not self.current and follows_on:
            # Tables that play at the same time may have their rows interleaved.
            self.current = earlier
        elif self.current.last is not None and self._starts_again(row, number, labels):
            starts = [row for row in self.waiting if cells.row_label(row.first.text)]
            preamble = [row for row in self.waiting if not cells.row_label(row.first.text)]
            grid = self.current.grid._replace(preamble=preamble, notices=())
            self._open(_Match(grid, self.current.counter))
            self.waiting = starts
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
        self.labels, self.new_page, self.has_gap = labels, False, False

    def _starts_again(self, row: Row, number: int | None, labels: Labels) -> bool:
        """Whether this row is the first hand of a new match."""
        match = self.current
        follows_label = any(headers.statement_of(above) in MATCH_LABELS for above in self.waiting)
        if number is None:
            return follows_label or (self.new_page and (match.has_totals or bool(self.waiting)))
        if number > max(match.first or 0, 1) or number > (match.last or 0):
            return False
        set_apart = self.new_page or self.has_gap or match.has_totals or bool(self.waiting)
        if number < (match.last or 0):
            return set_apart or _key(labels) != _key(self.labels)
        # A repeated number may also be a redeal, the next trick, or the next player's row.
        is_a_new_deal = self.tricks is None or cells.row_number(row.cell(self.tricks)) == 1
        if set_apart and match.is_played and is_a_new_deal and not self.is_listing:
            return True
        return follows_label or _key(self.labels) != _key({key: labels[key] for key in self.labels})


def _key(labels: Labels) -> tuple[str, ...]:
    return tuple(cells.heading(labels[label]) for label in sorted(labels))
