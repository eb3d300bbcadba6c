"""From a workbook's bytes to its worksheets, with the cells that aren't what they seem marked."""

import datetime
import io
import math
import zipfile
from collections.abc import Iterator, Sequence
from typing import Any

from python_calamine import CalamineWorkbook, SheetVisibleEnum

from notation.sheets.grids import Covered, Hidden, Row, Worksheet, row_of
from notation.workbooks import ods, xls, xlsx
from notation.workbooks.surveys import (
    CHARACTERS_A_STEP,
    STEPS_A_CELL,
    STEPS_A_ROW,
    Budget,
    Parts,
    Survey,
)
from schemas import limits
from schemas.problems import Refusal, fault

OLD_OFFICE = b"\xd0\xcf\x11\xe0"
MARKS = (b"PK\x03\x04", OLD_OFFICE)


def read(content: bytes) -> tuple[str, list[Worksheet]]:
    """The format's name too."""
    budget = Budget(len(content))
    try:
        if content.startswith(OLD_OFFICE):
            name, surveys = "xls", xls.read(content, budget)
        else:
            name, surveys = _zipped(content, budget)
        return name, [Worksheet(one.title, _rows(one, budget), one.hidden) for one in surveys]
    except Refusal:
        raise
    except BaseException as error:
        # A damaged file can raise nearly anything, and calamine's panic is no `Exception`.
        if not isinstance(error, Exception) and type(error).__name__ != "PanicException":
            raise
        raise Refusal("bad_syntax", fault("workbook_damaged")) from None


def _zipped(content: bytes, budget: Budget) -> tuple[str, Iterator[Survey]]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.WORKBOOK_BYTES:
            raise Refusal("too_large", fault("workbook_too_large", most=limits.WORKBOOK_BYTES))
        parts, name = Parts(archive, budget), "xlsx"
        if parts.has(xlsx.BOOK):
            surveys = list(xlsx.survey(parts, budget))
        elif parts.has(ods.CONTENT) and (surveys := ods.survey(parts, budget)):
            name = "ods"
        else:
            raise Refusal("unsupported_format", fault("not_a_workbook"))
    budget.spend(cells=sum(one.height * one.width for one in surveys))
    return name, _with_values(content, surveys)


def _with_values(content: bytes, surveys: Sequence[Survey]) -> Iterator[Survey]:
    with CalamineWorkbook.from_filelike(io.BytesIO(content)) as book:
        shown = {one.name: one.visible == SheetVisibleEnum.Visible for one in book.sheets_metadata}
        if len(shown) != len(surveys):
            raise ValueError("The survey and calamine must be of the same worksheets.")
        for survey in (one for one in surveys if one.height):
            survey.hidden = not shown[survey.title]
            survey.values = book.get_sheet_by_name(survey.title).to_python(skip_empty_area=False)
            yield survey
            survey.values = ()


def _rows(survey: Survey, budget: Budget) -> list[Row]:
    grid = {}
    for row, values in enumerate(survey.values):
        if filled := len(values) - values.count(""):
            grid[row] = [value if value == "" else _text(value) for value in values]
            characters = len(values) + sum(map(len, grid[row]))  # as CSV
            budget.take(STEPS_A_ROW + STEPS_A_CELL * filled + characters // CHARACTERS_A_STEP)
    for (row, column), text in survey.instead.items():
        cells = grid.setdefault(row, [])
        cells += [""] * (column + 1 - len(cells))
        cells[column] = text
    rows = [found for row in sorted(grid) if (found := row_of(row + 1, row + 1, grid[row]))]
    _mark_covered(grid, survey, budget)
    for row, cells in grid.items():
        for column in range(len(cells)) if row in survey.hidden_rows else survey.hidden_columns:
            if column < len(cells) and cells[column] and type(cells[column]) is str:
                cells[column] = Hidden(cells[column])
    return rows


def _mark_covered(grid: dict[int, list[str]], survey: Survey, budget: Budget) -> None:
    """A merged cell shows its first value. Some programs copy that into the rest, which is fine."""
    height = max(grid, default=-1) + 1
    for rows, columns in survey.merged:
        shown = "".join(grid.get(rows.start, [])[columns.start : columns.start + 1])
        for row in range(rows.start, min(rows.stop, height)):
            cells = grid.get(row, [])
            under = range(columns.start, min(columns.stop, len(cells)))
            budget.spend(cells=1 + len(under))
            budget.take(1 + len(under) // CHARACTERS_A_STEP)
            for column in under:
                if cells[column] not in ("", shown):
                    cells[column] = Covered(cells[column])


def _text(value: Any) -> str:
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    # Binary arithmetic leaves crumbs, which no spreadsheet shows.
    if isinstance(value, float) and math.isfinite(value) and abs(value - round(value)) < 1e-9:
        return str(round(value))
    return str(value).strip()
