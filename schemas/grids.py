"""A sheet's cells as text, from CSV or from xlsx."""

import csv
import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from referee.words import listed
from schemas import limits, phrases, spelling
from schemas.draft import OF_RECORD, Place, keyword
from schemas.log import HAND, LINE_END
from schemas.problems import Refusal, brief

HAND_LABELS = {"hand", "hand no", "hand no.", "hand #", "hand number"}
TRICK_LABELS = {"trick", "trick no", "trick no.", "trick #", "trick number"}
_SEP_LINE = re.compile(r'"?sep=([^\r\n"])"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
_HEADER_WITHIN = 200
_EXCEL_ROWS = 1 << 20


class Uncalculated(str):
    """A formula whose value the file doesn't hold. It must not pass for an empty cell."""

    __slots__ = ()


class Row(NamedTuple):
    line: int
    number: int  # as a spreadsheet counts: a cell may span lines, and sep= is no row
    cells: Sequence[str]

    def place(self, column: int) -> Place:
        first, second = divmod(column, 26)
        letters = (chr(64 + first) if first else "") + chr(65 + second)
        return Place(self.line, f"{letters}{self.number}")


def is_header(cells: Sequence[str]) -> bool:
    labels = [spelling.plain(cell).rstrip(":") for cell in cells if cell.strip()]
    counters = HAND_LABELS | TRICK_LABELS
    return (
        len(labels) >= 3 and labels[0] not in ("players", "options") and bool(counters & {*labels})
    )


def delimiter(text: str) -> str | None:
    """What separates this text's cells, or None if it isn't a sheet."""
    if declared := _SEP_LINE.match(text):
        return declared[1]
    likely = None
    for line in LINE_END.split(text, _HEADER_WITHIN)[:_HEADER_WITHIN]:
        head = line[: limits.TEXT_LENGTH].strip()
        if HAND.fullmatch(spelling.plain(head)):
            return None
        for mark in ",;\t":
            cells = [cell.strip(' "') for cell in head.split(mark)]
            in_log = head.startswith("#") or re.search("[:：].", cells[0])
            if not in_log and is_header(cells):
                return mark
            if cells[1:] and spelling.plain(cells[0]) in ("game", "players"):
                likely = mark
    return likely


def from_csv(text: str, mark: str) -> list[Row]:
    hidden = 1 if _SEP_LINE.match(text) else 0
    lines = islice(io.StringIO(text, newline=""), hidden, None)
    # Strict, or one stray quote would swallow the rest of the file into a note.
    reader = csv.reader(lines, delimiter=mark, skipinitialspace=mark != " ", strict=True)
    rows, line = [], hidden + 1
    try:
        for number, cells in enumerate(reader, 1):
            if row := _row(line, number, [cell.strip() for cell in cells]):
                rows.append(row)
            line = hidden + reader.line_num + 1
    except csv.Error as error:
        message = f"This row can't be read ({error}). Check its quotation marks."
        raise Refusal("bad_syntax", [Place(line).fault(message)]) from None
    return rows


def _row(line: int, number: int, cells: list[str]) -> Row | None:
    while cells and not cells[-1]:
        cells.pop()
    if cells and (number > limits.SHEET_ROWS or len(cells) > limits.SHEET_COLUMNS):
        text = f"A sheet may have {limits.SHEET_ROWS:,} rows of {limits.SHEET_COLUMNS} columns."
        raise Refusal("too_large", [Place(line).fault(text)])
    return Row(line, number, cells) if cells else None


def from_xlsx(content: bytes) -> list[Row]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(part.file_size for part in archive.infolist()) > limits.XLSX_UNPACKED_BYTES:
                most = limits.in_words(limits.XLSX_UNPACKED_BYTES)
                raise Refusal("too_large", f"A workbook may unpack to at most {most}.")
            if not any(name.startswith("xl/") for name in archive.namelist()):
                text = "This isn't an xlsx workbook. Save the sheet as xlsx or CSV."
                raise Refusal("unsupported_format", text)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of styles and extensions, which don't matter here
            sheets = dict(_worksheets(content))
    except Refusal:
        raise
    except Exception:  # noqa: BLE001 - a damaged file can raise nearly anything in openpyxl
        raise Refusal("bad_syntax", "The workbook is damaged or cut off. Save it again.") from None
    records = [title for title, rows in sheets.items() if any(map(_is_of_a_record, rows))]
    if len(records) > 1:
        titles = listed(brief(title) for title in records[:5])
        text = f"A record must be alone on one worksheet, but {titles} each look like part of one."
        raise Refusal("invalid_record", text)
    return sheets[records[0]] if records else next(filter(None, sheets.values()), [])


def _is_of_a_record(row: Row) -> bool:
    """A header, a statement or a numbered row. Other worksheets hold only remarks."""
    first, *rest = filter(None, row.cells)
    label, *inline = phrases.at_colon(first)
    statement = (keyword(label) or ("",))[0] in OF_RECORD and any([*inline, *rest])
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
                raise Refusal("too_large", "The workbook has too many rows and columns in use.")
            if cells and (row := _row(number, number, list(map(_text, cells, formulas)))):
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


def to_csv(rows: Iterable[Sequence[object]]) -> str:
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows(rows)
    return out.getvalue()


def inert(text: str) -> str:
    """Text that a spreadsheet won't run as a formula."""
    return f"'{text}" if spelling.plain(text).startswith(("=", "+", "-", "@")) else text


def as_text(rows: Sequence[Row]) -> str:
    """A workbook's grid as CSV, each row on the line that has its number."""
    by_number = {row.number: [" ".join(cell.split()) for cell in row.cells] for row in rows}
    return to_csv(by_number.get(number, ()) for number in range(1, max(by_number, default=0) + 1))
