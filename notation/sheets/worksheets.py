"""Write a workbook's worksheets one below another as a single CSV, and split that again."""

from collections.abc import Sequence
from itertools import pairwise

from languages.vocabulary import WORKSHEET
from notation.sheets import cells
from notation.sheets.grids import Row, Worksheet
from schemas.problems import shorten


def stacked(book: Sequence[Worksheet]) -> Sequence[Row]:
    """The visible worksheets. Each row keeps its cell references, but takes its line in the CSV."""
    filled = [sheet for sheet in book if sheet.rows]
    shown = [sheet for sheet in filled if not sheet.hidden] or filled
    if len(shown) == 1:
        return shown[0].rows
    rows: list[Row] = []
    for sheet in shown:
        line = rows[-1].line + 1 if rows else 1
        rows.append(Row(line, 0, (WORKSHEET, sheet.title)))
        last = 0
        for row in sheet.rows:
            line += min(row.number - last, 2)  # several empty rows become one empty line
            rows.append(row._replace(line=line))
            last = row.number
    return rows


def split(rows: Sequence[Row]) -> list[Worksheet]:
    """The worksheets that `stacked` joined. Any other rows are one worksheet with no title."""
    marks = [i for i, row in enumerate(rows) if row.cells[0] == WORKSHEET and not row.cells[2:]]
    if len(marks) < 2 or marks[0] != 0:
        return [Worksheet("", rows)]
    return [
        Worksheet(shorten(rows[start].cell(1)), rows[start + 1 : end])
        for start, end in pairwise([*marks, len(rows)])
    ]


def has_figures(sheet: Worksheet) -> bool:
    return any(sum(map(cells.is_figure, row.cells)) > 1 for row in sheet.rows)
