"""Read a workbook's cells as text, and mark the hidden, covered and uncalculated ones."""

import datetime
import io
import math
import zipfile
from collections.abc import Iterator, Sequence
from typing import Any

from python_calamine import CalamineWorkbook, SheetVisibleEnum

from notation.workbooks import ods, xls, xlsx
from notation.workbooks.layouts import COVERED, HIDDEN, PLAIN, Archive, Layout, Refused
from schemas import limits


def read(content: bytes) -> dict[str, Any]:
    """Returns the format's name and the worksheets, as plain data. Raises `Refused`."""
    if not content.startswith(b"PK"):
        name, layouts = "xls", list(xls.read(content))
    else:
        name, layouts = _scan_archive(content)
    if sum(layout.cells for layout in layouts) > limits.WORKBOOK_CELLS:
        raise Refused("workbook_too_wide")
    _check_bytes(sum(layout.characters for layout in layouts))
    filled = layouts if name == "xls" else _with_values(content, layouts)
    worksheets = [(layout.title, layout.hidden, _grid(layout)) for layout in filled]
    return {"format": name, "worksheets": worksheets}


def _check_bytes(size: int) -> None:
    if size > limits.WORKBOOK_BYTES:
        raise Refused("workbook_too_large")


def _scan_archive(content: bytes) -> tuple[str, list[Layout]]:
    with zipfile.ZipFile(io.BytesIO(content)) as packed:
        _check_bytes(sum(part.file_size for part in packed.infolist()))
        archive = Archive(packed)
        if archive.has(xlsx.BOOK):
            return "xlsx", list(xlsx.scan(archive))
        if archive.has(ods.CONTENT) and (layouts := ods.scan(archive)):
            return "ods", layouts
    raise Refused("not_a_workbook")


def _with_values(content: bytes, layouts: Sequence[Layout]) -> Iterator[Layout]:
    with CalamineWorkbook.from_filelike(io.BytesIO(content)) as book:
        visibility = {sheet.name: sheet.visible for sheet in book.sheets_metadata}
        if len(visibility) != len(layouts):
            raise ValueError("calamine and the scan found different worksheets.")
        for layout in (layout for layout in layouts if layout.height):
            layout.hidden = visibility[layout.title] != SheetVisibleEnum.Visible
            layout.values = book.get_sheet_by_name(layout.title).to_python(skip_empty_area=False)
            yield layout
            layout.values = ()


def _grid(layout: Layout) -> list[tuple[int, list[str]]]:
    """Returns each filled row's index and its cells, with their marks."""
    grid = {
        row: [value if value == "" else PLAIN + _text(value) for value in values]
        for row, values in enumerate(layout.values)
        if values.count("") < len(values)
    }
    for (row, column), text in layout.overrides.items():
        cells = grid.setdefault(row, [])
        cells += [""] * (column + 1 - len(cells))
        cells[column] = text
    height = max(grid, default=-1) + 1
    for rows, columns in layout.merged:
        # A merged cell shows its first value. Some programs copy that value into the other cells.
        shown = "".join(grid.get(rows.start, [])[columns.start : columns.start + 1])[1:]
        for row in range(rows.start, min(rows.stop, height)):
            cells = grid.get(row, [])
            for column in range(columns.start, min(columns.stop, len(cells))):
                if cells[column][1:] not in ("", shown):
                    cells[column] = COVERED + cells[column][1:]
    for row, cells in grid.items():
        for column in range(len(cells)) if row in layout.hidden_rows else layout.hidden_columns:
            if column < len(cells) and cells[column][1:] and cells[column][0] == PLAIN:
                cells[column] = HIDDEN + cells[column][1:]
    return sorted(grid.items())


def _text(value: Any) -> str:
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    # Floating-point sums have tiny errors, which no spreadsheet shows.
    if isinstance(value, float) and math.isfinite(value) and abs(value - round(value)) < 1e-9:
        return str(round(value))
    return str(value).strip()
