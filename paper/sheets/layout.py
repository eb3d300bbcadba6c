"""Where everything is on a sheet's pages, in points from the top left.

Nothing here depends on the language, so a photo's QR code is enough to find every box again.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, pairwise
from math import ceil
from typing import Any, NamedTuple

from paper.sheets import sheet as sheets
from paper.sheets.form import PENALTY, TOTAL, Column, Form, Group, Key, Row, form_for
from paper.sheets.sheet import Sheet
from referee import games
from referee.record import People, Record
from schemas import limits
from schemas.paper import PAPERS
from schemas.problems import Refusal, Unreadable, fault
from schemas.record import loading, writer

MARGIN, MARK_SIDE, NUMBER_WIDTH = 26, 27, 20
# The corner marks, clockwise from the top left. They are the first of OpenCV's 4×4 ArUco markers.
MARKS = (
    (".#..", "#.#.", "##..", "##.#"),
    ("####", "....", ".##.", ".#.#"),
    ("##..", "##..", "##.#", "..#."),
    (".##.", ".##.", "#.##", "#..#"),
)
_GAP, _TICK_SIDE = 10, 12
_DEALER_WIDTH, _TICK_WIDTH, _MIN_NOTES_WIDTH = 52, 20, 60
_MIN_FIGURE_WIDTH, _MAX_FIGURE_WIDTH, _BID_WIDTH = 48, 112, 68
_MIN_ROW_HEIGHT, _MAX_ROW_HEIGHT, _TOTAL_HEIGHT = 24, 36, 30
_NAMES_HEIGHT, _TURNED_HEADINGS_HEIGHT, _SIGNATURES_HEIGHT = 30, 48, 42
_USUAL_ROWS = 16  # for a match with no set length


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def inset(self, across: float, down: float) -> "Box":
        width, height = self.width - 2 * across, self.height - 2 * down
        return Box(self.x + across, self.y + down, width, height)

    def rounded(self) -> list[float]:
        return [round(value, 2) for value in self]


class Cell(NamedTuple):
    key: Key
    area: Box  # between the ruled lines
    is_tick: bool = False
    is_shaded: bool = False  # its player is due to sit out, so nothing should be written here

    @property
    def has_tick_box(self) -> bool:
        return self.is_tick and not self.is_shaded

    @property
    def box(self) -> Box:
        """Where to write."""
        if not self.is_tick:
            return self.area.inset(1.5, 1.5)
        _, _, width, height = self.area
        return self.area.inset((width - _TICK_SIDE) / 2, (height - _TICK_SIDE) / 2)


class Page(NamedTuple):
    number: int
    width: float
    height: float
    code: Box
    rows: Sequence[tuple[Row, Box]]  # each with the area for its number and its dealer
    groups: Sequence[tuple[Group, Box]]  # each with the area for its heading
    headings: Sequence[tuple[Column, Box]]  # for the columns that need their own
    notes: Sequence[Box]  # the heading and the cells of a column that isn't read, if there is room
    cells: Sequence[Cell]

    @property
    def marks(self) -> list[Box]:
        return marks_on(self.width, self.height)

    @property
    def corner(self) -> Box:
        """The headings of the hands' numbers and of the dealers."""
        first, top = self.rows[0][1], self.groups[0][1].y
        return Box(first.x, top, first.width, first.y - top)

    @property
    def closing_rows(self) -> dict[str, Box]:
        """The areas for the labels of the penalties and the totals, by field."""
        return {
            key.field: self.corner._replace(y=area.y, height=area.height)
            for key, area, *_ in self.cells
            if key.hand is None
        }

    @property
    def ruled_areas(self) -> list[Box]:
        labels = [self.corner, *(area for _, area in self.rows)]
        return [
            *(*labels, *(area._replace(width=NUMBER_WIDTH) for area in labels)),
            *(area for _, area in (*self.groups, *self.headings)),
            *(*self.closing_rows.values(), *self.notes, *(cell.area for cell in self.cells)),
        ]

    @property
    def signatures(self) -> Box:
        top = self.height - MARGIN - MARK_SIDE - _GAP - _SIGNATURES_HEIGHT
        return Box(MARGIN, top, self.width - 2 * MARGIN, _SIGNATURES_HEIGHT)


def marks_on(width: float, height: float) -> list[Box]:
    right, bottom = width - MARGIN - MARK_SIDE, height - MARGIN - MARK_SIDE
    corners = (MARGIN, MARGIN), (right, MARGIN), (right, bottom), (MARGIN, bottom)
    return [Box(x, y, MARK_SIDE, MARK_SIDE) for x, y in corners]


class Layout(NamedTuple):
    sheet: Sheet
    form: Form
    pages: Sequence[Page]

    def as_data(self) -> dict[str, Any]:
        pages = [
            {"width": page.width, "height": page.height}
            | {"cells": [describe(cell) for cell in page.cells if not cell.is_shaded]}
            for page in self.pages
        ]
        return {"pages": pages}


def describe(cell: Cell) -> dict[str, Any]:
    kind = "tick" if cell.is_tick else "figure"
    return cell.key._asdict() | {"kind": kind, "box": cell.box.rounded()}


def new_sheet(record: Record, paper: str, rows: int | None, match: str | None) -> Sheet:
    """By default the sheet has a row for each hand of the match. Raises `Refusal`."""
    for field in ("hands", "totals", "claimed"):
        if getattr(record, field):
            raise Refusal("invalid_request", fault("sheet_not_blank").under(field))
    data = {name: value for name, value in writer.write(record).items() if name != "hands"}
    sheet = Sheet(data, paper, limits.SHEET_HANDS, match).with_room_for_code()
    form = form_for(record, 0)
    rows_per_page = _Grid(sheet, form).rows_per_page
    length = games.played_in(record).length(len(form.at_table))
    rows = rows or (length and max(length - record.first_hand + 1, 1))
    if rows and rows > limits.SHEET_HANDS:
        raise Refusal("too_large", fault("sheet_too_long", found=rows, most=limits.SHEET_HANDS))
    return sheet._replace(rows=rows or min(rows_per_page, _USUAL_ROWS))


def lay_out(sheet: Sheet) -> Layout:
    """Raises `Unreadable` or `Refusal`, but only for a sheet that `new_sheet` didn't make."""
    form = form_for(loading.load({**sheet.record, "hands": []}), sheet.rows)
    grid = _Grid(sheet, form)
    count = ceil(sheet.rows / grid.rows_per_page)
    size = ceil(sheet.rows / count)
    pages = [grid.page(n + 1, form.rows[n * size :][:size], n + 1 == count) for n in range(count)]
    return Layout(sheet, form, pages)


def renamed(layout: Layout, players: People) -> Layout:
    """The same sheet for other people in the same seats. They don't inherit any ids."""
    record = layout.form.record
    data = {**layout.sheet.record, "players": list(players)}
    data.pop("ids", None)
    if start := record.start_totals:
        totals = {players[record.people.index(name)]: total for name, total in start.items()}
        data["start"] = data["start"] | {"totals": totals}
    return lay_out(layout.sheet._replace(record=data))


def from_code(code: str) -> tuple[Layout, Page]:
    """Return the sheet and the page that a QR code is on. Raises `Refusal`."""
    sheet, number = sheets.from_code(code)
    try:
        layout = lay_out(sheet)
        return layout, layout.pages[number - 1]
    except (Unreadable, IndexError):
        raise sheets.not_ours() from None


class _Grid:
    """The measurements that all of a sheet's pages share."""

    def __init__(self, sheet: Sheet, form: Form) -> None:
        self.form = form
        self.width, self.height = PAPERS[sheet.paper]
        if self._spare_width() < 0:
            self.width, self.height = self.height, self.width
        if (spare := self._spare_width()) < 0:
            raise Refusal("too_large", fault("sheet_too_wide", found=len(form.at_table)))
        side = sheet.code_side
        self.code = Box(self.width - MARGIN - MARK_SIDE - _GAP - side, MARGIN, side, side)
        self.top = self.code.bottom + _GAP
        has_ticks = any(column.is_tick for column in form.columns)
        self.rows_top = self.top + _NAMES_HEIGHT + has_ticks * _TURNED_HEADINGS_HEIGHT
        below = 2 * _TOTAL_HEIGHT + _SIGNATURES_HEIGHT + _GAP + MARK_SIDE + MARGIN
        self.rows_height = self.height - self.rows_top - below
        self.rows_per_page = int(self.rows_height // _MIN_ROW_HEIGHT)
        self.left, self.spans = self._share_out(spare)

    def _spare_width(self) -> float:
        needed = sum(map(_least_width, self.form.columns))
        return self.width - 2 * MARGIN - NUMBER_WIDTH - _DEALER_WIDTH - needed

    def _share_out(self, spare: float) -> tuple[float, Mapping[Key, tuple[float, float]]]:
        """Return where the columns start, and the left edge and the width of each."""
        columns, for_dealer = self.form.columns, min(spare / 5, 24)
        # The players' columns grow, as their names and totals need the room.
        sides = [group.columns for group in self.form.groups if group.players]
        for_side = (spare - for_dealer) / len(sides)
        if for_side - (_MAX_FIGURE_WIDTH - _MIN_FIGURE_WIDTH) >= _MIN_NOTES_WIDTH / len(sides):
            for_side = _MAX_FIGURE_WIDTH - _MIN_FIGURE_WIDTH
        extra: dict[Key, float] = {}
        for own in sides:
            growing = [column for column in own if not column.is_tick] or own
            extra |= {column.key(0): for_side / len(growing) for column in growing}
        widths = [_least_width(column) + extra.get(column.key(0), 0) for column in columns]
        left = MARGIN + NUMBER_WIDTH + _DEALER_WIDTH + for_dealer
        edges = pairwise(accumulate(widths, initial=left))
        return left, {
            column.key(0): (start, end - start)
            for column, (start, end) in zip(columns, edges, strict=True)
        }

    def _across(self, columns: Sequence[Column], y: float, height: float) -> Box:
        spans = [self.spans[column.key(0)] for column in columns]
        return Box(spans[0][0], y, sum(width for _, width in spans), height)

    def page(self, number: int, rows: Sequence[Row], is_last: bool) -> Page:
        height = min(self.rows_height / len(rows), _MAX_ROW_HEIGHT)
        tops = [self.rows_top + n * height for n in range(len(rows))]
        labels = [Box(MARGIN, top, self.left - MARGIN, height) for top in tops]
        cells = [
            Cell(
                column.key(row.number), self._across([column], top, height), column.is_tick
            )._replace(is_shaded=column.player in row.out)
            for row, top in zip(rows, tops, strict=True)
            for column in self.form.columns
        ]
        if is_last:
            cells += self._closing_cells(labels[-1].bottom)
        groups, headings = self._headings()
        right = self._across(self.form.columns, 0, 0).right
        notes = []
        if (width := self.width - MARGIN - right) > 1:
            notes = [Box(right, self.top, width, self.rows_top - self.top)]
            notes += [Box(right, top, width, height) for top in tops]
        labelled = list(zip(rows, labels, strict=True))
        return Page(
            number, self.width, self.height, self.code, labelled, groups, headings, notes, cells
        )

    def _headings(self) -> tuple[list[tuple[Group, Box]], list[tuple[Column, Box]]]:
        groups, headings, below_names = [], [], self.top + _NAMES_HEIGHT
        for group in self.form.groups:
            has_own = any(column.is_tick for column in group.columns)
            bottom = below_names if has_own else self.rows_top
            groups.append((group, self._across(group.columns, self.top, bottom - self.top)))
            for column in group.columns if has_own else ():
                area = self._across([column], below_names, self.rows_top - below_names)
                headings.append((column, area))
        return groups, headings

    def _closing_cells(self, top: float) -> Iterator[Cell]:
        for n, field in enumerate((PENALTY, TOTAL)):
            for players, columns in self.form.groups:
                if players:
                    area = self._across(columns, top + n * _TOTAL_HEIGHT, _TOTAL_HEIGHT)
                    yield Cell(Key(None, players[0], field), area)


def _least_width(column: Column) -> float:
    if column.is_tick:
        return _TICK_WIDTH
    return _MIN_FIGURE_WIDTH if column.player else _BID_WIDTH
