"""Survey the worksheets of an ods file."""

from itertools import product

from notation.sheets.grids import Uncalculated
from notation.workbooks.surveys import Attributes, Budget, Parts, Survey

CONTENT = "content.xml"
_CELLS = ("table-cell", "covered-table-cell")


def survey(parts: Parts, budget: Budget) -> list[Survey]:
    """A text document has none, though it may have tables."""
    surveyor = _Surveyor(budget)
    parts.walk(CONTENT, surveyor.opens, surveyor.closes, surveyor.text)
    return surveyor.worksheets if surveyor.is_spreadsheet else []


def _times(given: Attributes, name: str) -> int:
    return max(1, int(given.get(f"table:number-{name}", 1)))


def _is_hidden(given: Attributes) -> bool:
    return given.get("table:visibility", "visible") != "visible"


class _Surveyor:
    """One element may stand for many rows or columns."""

    def __init__(self, budget: Budget) -> None:
        self.budget, self.is_spreadsheet = budget, False
        self.worksheets: list[Survey] = []
        self.rows = self.columns = range(0)
        self.row_hidden = False
        self.cell: Attributes = {}
        self.shown: list[str] | None = None  # the cell's text, if it has any paragraph
        self.spaces = 0

    def opens(self, tag: str, given: Attributes) -> None:
        if tag in _CELLS:
            self.columns = self._next(self.columns, _times(given, "columns-repeated"))
            self.cell, self.shown, self.spaces = given, None, 0
        elif tag == "p":
            self.shown = self.shown or []
        elif tag == "s":
            self.spaces += max(1, int(given.get("text:c", 1)))
        elif tag == "table-row":
            self.rows = self._next(self.rows, _times(given, "rows-repeated"))
            self.columns, self.row_hidden = range(0), _is_hidden(given)
        elif tag == "table-column":
            self.columns = self._next(self.columns, _times(given, "columns-repeated"))
            if _is_hidden(given):
                self.worksheets[-1].hide_columns(self.columns.start, self.columns.stop)
        elif tag == "table":
            self.worksheets.append(Survey(given.get("table:name", "")))
            self.rows = self.columns = range(0)
        elif tag == "spreadsheet":
            self.is_spreadsheet = True

    @staticmethod
    def _next(last: range, times: int) -> range:
        return range(last.stop, last.stop + times)

    def text(self, text: str) -> None:
        if self.shown is not None:
            self.shown.append(text)

    def closes(self, tag: str) -> None:
        if tag not in _CELLS:
            return
        cell, found, rows, columns = self.cell, self.worksheets[-1], self.rows, self.columns
        down, across = _times(cell, "rows-spanned"), _times(cell, "columns-spanned")
        if down * across > 1:
            top, left = rows.start, columns.start
            found.merged.append((range(top, top + down), range(left, left + across)))
        if not any(key.startswith("office:") or key == "table:formula" for key in cell):
            return
        text, times = "".join(self.shown or ()), len(rows) * len(columns)
        length = len(text) + self.spaces + sum(map(len, cell.values())) * (times > 1)
        self.budget.spend(cells=times - 1, characters=length * times)
        self.budget.take(times - 1)
        found.reach(rows.stop, columns.stop)
        if self.row_hidden:
            found.hidden_rows.update(rows)
        if cell.get("calcext:value-type") == "error":
            found.instead |= dict.fromkeys(product(rows, columns), text)
        elif "office:value-type" not in cell and self.shown is None:
            found.instead |= dict.fromkeys(product(rows, columns), Uncalculated("=?"))
