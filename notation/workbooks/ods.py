"""Scan the worksheets of an ods file for their layouts."""

from itertools import product

from notation.workbooks.layouts import PLAIN, UNCALCULATED, Archive, Attributes, Layout

CONTENT = "content.xml"
_CELLS = ("table-cell", "covered-table-cell")


def scan(archive: Archive) -> list[Layout]:
    """Returns no layouts for a text document, even if the document contains tables."""
    scanner = _Scanner()
    archive.parse(CONTENT, scanner.start, scanner.end, scanner.text)
    return scanner.layouts if scanner.is_spreadsheet else []


def _count(attrs: Attributes, name: str) -> int:
    return max(1, int(attrs.get(f"table:number-{name}", 1)))


def _following(previous: range, count: int) -> range:
    return range(previous.stop, previous.stop + count)


def _is_hidden(attrs: Attributes) -> bool:
    return attrs.get("table:visibility", "visible") != "visible"


class _Scanner:
    def __init__(self) -> None:
        self.layouts: list[Layout] = []
        self.rows = self.columns = range(0)  # one element may stand for many rows or columns
        self.is_spreadsheet = self.row_hidden = False
        self.cell: Attributes = {}
        self.shown: list[str] | None = None  # the cell's text, if it has a paragraph
        self.spaces = 0

    def start(self, tag: str, attrs: Attributes) -> None:
        if tag in _CELLS:
            self.columns = _following(self.columns, _count(attrs, "columns-repeated"))
            self.cell, self.shown, self.spaces = attrs, None, 0
        elif tag == "p":  # a paragraph
            self.shown = self.shown or []
        elif tag == "s":  # a run of spaces
            self.spaces += max(1, int(attrs.get("text:c", 1)))
        elif tag == "table-row":
            self.rows = _following(self.rows, _count(attrs, "rows-repeated"))
            self.columns, self.row_hidden = range(0), _is_hidden(attrs)
        elif tag == "table-column":
            self.columns = _following(self.columns, _count(attrs, "columns-repeated"))
            if _is_hidden(attrs):
                self.layouts[-1].hide_columns(self.columns.start, self.columns.stop)
        elif tag == "table":
            self.layouts.append(Layout(attrs.get("table:name", "")))
            self.rows = self.columns = range(0)
        elif tag == "spreadsheet":
            self.is_spreadsheet = True

    def text(self, text: str) -> None:
        if self.shown is not None:
            self.shown.append(text)

    def end(self, tag: str) -> None:
        if tag not in _CELLS:
            return
        cell, layout, rows, columns = self.cell, self.layouts[-1], self.rows, self.columns
        down, across = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
        if down * across > 1:
            top, left = rows.start, columns.start
            layout.merged.append((range(top, top + down), range(left, left + across)))
        if not any(key.startswith("office:") or key == "table:formula" for key in cell):
            return
        text, copies = "".join(self.shown or ()), len(rows) * len(columns)
        length = len(text) + self.spaces + sum(map(len, cell.values())) * (copies > 1)
        layout.characters += length * copies
        layout.extend_to(rows.stop, columns.stop)
        if self.row_hidden:
            layout.hidden_rows.update(rows)
        if cell.get("calcext:value-type") == "error":
            layout.overrides |= dict.fromkeys(product(rows, columns), PLAIN + text)
        elif "office:value-type" not in cell and self.shown is None:
            layout.overrides |= dict.fromkeys(product(rows, columns), UNCALCULATED + "=?")
