"""Turn a workbook's bytes into worksheets. A child process does the reading, within limits."""

from collections.abc import Iterator

from notation.sheets import grids
from notation.workbooks import processes
from notation.workbooks.layouts import COVERED, HIDDEN, STORED_ZERO, UNCALCULATED
from schemas import limits
from schemas.problems import Refusal, fault

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # of a zip archive, and of an old Office file
_CELL_TYPES = {
    COVERED: grids.Covered,
    HIDDEN: grids.Hidden,
    STORED_ZERO: grids.StoredZero,
    UNCALCULATED: grids.Uncalculated,
}
_REFUSALS = {
    "not_a_workbook": ("unsupported_format", fault("not_a_workbook")),
    "other_format": ("unsupported_format", fault("other_format", format="old_office")),
    "workbook_damaged": ("bad_syntax", fault("workbook_damaged")),
    "workbook_too_dense": ("too_large", fault("workbook_too_dense")),
    "workbook_too_large": ("too_large", fault("workbook_too_large", most=limits.WORKBOOK_BYTES)),
    "workbook_too_wide": ("too_large", fault("workbook_too_wide")),
}


def read(content: bytes) -> tuple[str, list[grids.Worksheet]]:
    """Returns the format's name and the worksheets. Raises `Refusal`."""
    try:
        answer = processes.read_in_child(content)
    except (OSError, ValueError) as error:
        raise Refusal("unavailable", fault("workbook_interrupted")) from error
    if "fault" in answer:
        raise Refusal(*_REFUSALS[answer["fault"]])
    return answer["format"], [
        grids.Worksheet(title, list(_rows(grid)), hidden)
        for title, hidden, grid in answer["worksheets"]
    ]


def _rows(grid: list[tuple[int, list[str]]]) -> Iterator[grids.Row]:
    for index, cells in grid:
        cells[:] = [_CELL_TYPES.get(cell[:1], str)(cell[1:]) for cell in cells]
        if row := grids.row_of(index + 1, index + 1, cells):
            yield row
