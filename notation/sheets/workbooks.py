"""A sheet's cells as text, from xlsx."""

import datetime
import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from notation.sheets.grids import Row, Uncalculated, is_header, row_of
from notation.statements import phrases
from notation.statements.keywords import OF_RECORD, keyword
from schemas import limits
from schemas.problems import Refusal, brief, fault

_EXCEL_ROWS = 1 << 20


def read(content: bytes) -> list[Row]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(part.file_size for part in archive.infolist()) > limits.XLSX_UNPACKED_BYTES:
                too_large = fault("workbook_too_large", most=limits.XLSX_UNPACKED_BYTES)
                raise Refusal("too_large", too_large)
            if not any(name.startswith("xl/") for name in archive.namelist()):
                raise Refusal("unsupported_format", fault("not_a_workbook"))
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of styles and extensions, which don't matter here
            sheets = dict(_worksheets(content))
    except Refusal:
        raise
    except Exception:  # noqa: BLE001 - a damaged file can raise nearly anything in openpyxl
        raise Refusal("bad_syntax", fault("workbook_damaged")) from None
    records = [title for title, rows in sheets.items() if any(map(_is_of_a_record, rows))]
    if len(records) > 1:
        titles = tuple(brief(title) for title in records[:5])
        raise Refusal("invalid_record", fault("several_worksheets", titles=titles))
    return sheets[records[0]] if records else next(filter(None, sheets.values()), [])


def _is_of_a_record(row: Row) -> bool:
    """A header, a statement or a numbered row. Other worksheets hold only remarks."""
    first, *rest = filter(None, row.cells)
    label, *inline = phrases.at_colon(first)
    found = keyword(label)
    statement = found is not None and found.word in OF_RECORD and any([*inline, *rest])
    return statement or is_header(row.cells) or (first.isdigit() and len(rest) > 1)


def _worksheets(content: bytes) -> Iterator[tuple[str, list[Row]]]:
    import openpyxl

    calculated, written = (
        openpyxl.load_workbook(io.BytesIO(content), True, data_only=only, keep_links=False)
        for only in (True, False)
    )
    budget = _EXCEL_ROWS * 2  # cells, with the empty ones that a far-off cell implies
    for sheet, twin in zip(calculated.worksheets, written.worksheets, strict=True):
        sheet.reset_dimensions()  # some programs state a size that cuts the data short
        twin.reset_dimensions()
        rows = []
        for number, (cells, formulas) in enumerate(zip(sheet.rows, twin.rows, strict=True), 1):
            if (budget := budget - len(cells) - 1) < 0:
                raise Refusal("too_large", fault("workbook_too_wide"))
            if cells and (row := row_of(number, number, list(map(_text, cells, formulas)))):
                rows.append(row)
        yield sheet.title, rows


def _text(cell: Any, formula: Any) -> str:
    value = cell.value
    if value is None:
        never_run = formula.data_type == "f" and cell.data_type != "str"
        return Uncalculated("=?") if never_run else ""
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    return str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()
