"""Read the worksheets of an xls file. Only xlrd tells its errors and hidden rows."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import xlrd

from notation.workbooks.surveys import Budget, Survey
from schemas.problems import Refusal, fault

_STEPS_AT_LEAST, _STEPS_A_BYTE = 500_000, 25


def read(content: bytes, budget: Budget) -> Iterator[Survey]:
    steps = _Steps(_STEPS_AT_LEAST + _STEPS_A_BYTE * len(content))
    try:
        with steps.counted():
            book = xlrd.open_workbook(
                file_contents=content,
                logfile=io.StringIO(),
                formatting_info=True,
                on_demand=True,
                ragged_rows=True,
            )
    except Exception:  # noqa: BLE001 - Word files and locked workbooks start the same way
        raise Refusal("unsupported_format", fault("other_format", format="old_office")) from None
    for index in range(book.nsheets):
        with steps.counted():
            sheet = book.sheet_by_index(index)
        budget.spend(cells=1_000 + sheet.nrows + sum(map(sheet.row_len, range(sheet.nrows))))
        values = [[_value(cell, book.datemode) for cell in row] for row in sheet.get_rows()]
        budget.spend(characters=sum(len(str(value)) for row in values for value in row))
        yield Survey(
            sheet.name,
            hidden=bool(sheet.visibility),
            hidden_rows={row for row, about in sheet.rowinfo_map.items() if about.hidden},
            hidden_columns={column for column, about in sheet.colinfo_map.items() if about.hidden},
            merged=[(range(*span[:2]), range(*span[2:])) for span in sheet.merged_cells],
            values=values,
        )
        book.unload_sheet(index)


class _Steps:
    """One wrong byte can send xlrd round a loop for ever, so the lines that it runs are counted."""

    def __init__(self, most: int) -> None:
        self._left = most

    @contextmanager
    def counted(self) -> Iterator[None]:
        tracer = sys.gettrace()
        sys.settrace(self._step)
        try:
            yield
        finally:
            sys.settrace(tracer)

    def _step(self, *_: object) -> Any:
        self._left -= 1
        if self._left < 0:
            raise RuntimeError("The file takes more reading than its size allows.")
        return self._step


def _value(cell: Any, datemode: int) -> Any:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return xlrd.error_text_from_code.get(cell.value, "#N/A")
    if cell.ctype == xlrd.XL_CELL_DATE:
        with suppress(OverflowError, ValueError):
            moment = xlrd.xldate_as_datetime(cell.value, datemode)
            return moment.time() if 0 <= cell.value < 1 else moment
    return bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
