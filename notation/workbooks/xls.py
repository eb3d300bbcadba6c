"""Read the worksheets of an xls file with xlrd, which reports errors and hidden rows."""

import io
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import xlrd

from notation.workbooks.layouts import Layout, Refused


def read(content: bytes) -> Iterator[Layout]:
    try:
        book = xlrd.open_workbook(
            file_contents=content,
            logfile=io.StringIO(),
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
        )
    except Exception:  # noqa: BLE001 - Word files and locked workbooks have the same signature
        raise Refused("other_format") from None
    for index, sheet in enumerate(book):
        values = [[_value(cell, book.datemode) for cell in row] for row in sheet.get_rows()]
        yield Layout(
            sheet.name,
            hidden=bool(sheet.visibility),
            cells=len(values) + sum(map(len, values)),
            characters=sum(len(str(value)) for row in values for value in row),
            hidden_rows={row for row, info in sheet.rowinfo_map.items() if info.hidden},
            hidden_columns={column for column, info in sheet.colinfo_map.items() if info.hidden},
            merged=[(range(*span[:2]), range(*span[2:])) for span in sheet.merged_cells],
            values=values,
        )
        book.unload_sheet(index)


def _value(cell: Any, datemode: int) -> Any:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return xlrd.error_text_from_code.get(cell.value, "#N/A")
    if cell.ctype == xlrd.XL_CELL_DATE:
        with suppress(OverflowError, ValueError):
            moment = xlrd.xldate_as_datetime(cell.value, datemode)
            return moment.time() if 0 <= cell.value < 1 else moment
    return bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
