"""Choose the worksheets that hold matches. Several are written one below another, as one CSV."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from itertools import pairwise

from languages import keywords
from languages.vocabulary import MATCH_LABELS, SUMMARY_TITLES, WORKSHEET
from notation.places import Assumption, Place
from notation.sheets import cells
from notation.sheets.grids import Row, Table, Worksheet
from notation.sheets.layouts import headers, matches, numbering, sideways
from notation.sheets.translating.sheet import in_english
from notation.statements import phrases, translations
from notation.statements.keywords import OF_RECORD, keyword
from referee.facts.readings import WorksheetIgnored
from schemas.problems import Refusal, brief, fault

_MOST_NAMED = 5


class _Sheet:
    """A worksheet, whose tables are looked for only if there is a choice to make."""

    def __init__(self, worksheet: Worksheet) -> None:
        self.title, self.rows, self.hidden = worksheet

    @cached_property
    def in_english(self) -> Sequence[Row]:
        return in_english(self.rows).rows

    @cached_property
    def tables(self) -> list[Table]:
        return [one for one in headers.tables(self.in_english) if not sideways.is_summary(one)]

    @property
    def is_called_a_summary(self) -> bool:
        title = cells.heading(self.title)
        return title in SUMMARY_TITLES or title in translations.spellings(keywords.SUMMARY)


def of_workbook(
    worksheets: Sequence[Worksheet], players: Sequence[str]
) -> tuple[Sequence[Row], list[Table]]:
    """The rows that are read, and their matches. Raises `Refusal`."""
    book = [_Sheet(one) for one in worksheets if one.rows]
    chosen = _chosen(book)
    rows = _stacked(chosen)
    first, *rest = of_csv(rows, players)
    passed_over = [
        Assumption(WorksheetIgnored(brief(sheet.title), sheet.hidden), Place(1))
        for sheet in book
        if sheet not in chosen and _has_hands(sheet)
    ]
    return rows, [_with_notices(first, passed_over[:_MOST_NAMED]), *rest]


def _with_notices(table: Table, notices: Sequence[Assumption]) -> Table:
    other = table.untranslated and _with_notices(table.untranslated, notices)
    return table._replace(notices=[*notices, *table.notices], untranslated=other)


def rows_read(worksheets: Sequence[Worksheet]) -> Sequence[Row]:
    """As `of_workbook` has them, even if they hold no match. Raises `Refusal`."""
    return _stacked(_chosen([_Sheet(one) for one in worksheets if one.rows]))


def of_csv(rows: Sequence[Row], players: Sequence[str]) -> list[Table]:
    """Raises `Refusal`."""
    marks = [at for at, row in enumerate(rows) if row.cells[0] == WORKSHEET and not row.cells[2:]]
    if len(marks) < 2 or marks[0] != 0:
        return _matches(rows, players)
    tables: list[Table] = []
    for start, end in pairwise([*marks, len(rows)]):
        title = brief(rows[start].cell(1))
        found = _matches(rows[start + 1 : end], players)
        tables += [one._replace(worksheet=title) for one in found]
        matches.within_limit(tables)
    return tables


def _matches(rows: Sequence[Row], players: Sequence[str]) -> list[Table]:
    """Unless the sheet is plainly in another language, a lone match can also be read as written."""
    english, is_foreign = in_english(rows, players)
    if is_foreign or english == rows:
        return matches.split(english)
    try:
        tables = matches.split(english)
    except Refusal:
        with suppress(Refusal):
            return matches.split(rows)
        raise
    with suppress(Refusal):
        if len(tables) == 1 and len(untranslated := matches.split(rows)) == 1:
            return [tables[0]._replace(untranslated=untranslated[0])]
    return tables


def _stacked(chosen: Sequence[_Sheet]) -> Sequence[Row]:
    """Each row keeps its cells' names, and takes the line that it has in the CSV."""
    if len(chosen) == 1:
        return chosen[0].rows
    rows: list[Row] = []
    for sheet in chosen:
        line = rows[-1].line + 1 if rows else 1
        rows.append(Row(line, 0, (WORKSHEET, sheet.title)))
        last = 0
        for row in sheet.rows:
            line += min(row.number - last, 2)  # one empty line says as much as many
            rows.append(row._replace(line=line))
            last = row.number
    return rows


def _chosen(book: Sequence[_Sheet]) -> Sequence[_Sheet]:
    if len(book) < 2:
        return book
    records = [sheet for sheet in book if any(map(_is_of_a_record, sheet.rows))]
    if len(records) == 1 and any(cells.is_header(row.cells) for row in records[0].rows):
        return records
    shown = [sheet for sheet in book if not sheet.hidden]
    with_tables = [sheet for sheet in shown if sheet.tables]
    played = [sheet for sheet in with_tables if _has_hands(sheet)]
    if any(map(_is_numbered_by_hand, played)):
        played = [sheet for sheet in played if not _has_a_row_a_match(sheet)]
    played = [one for one in played if not one.is_called_a_summary] or played
    strays = [sheet for sheet in shown if _is_a_part(sheet) and not sheet.tables]
    if with_tables and strays:
        titles = tuple(brief(sheet.title) for sheet in [with_tables[0], *strays][:_MOST_NAMED])
        raise Refusal("invalid_record", fault("several_worksheets", titles=titles))
    return played or (with_tables or records or shown or book)[:1]


def _has_hands(sheet: _Sheet) -> bool:
    """A blank that was never filled in has only its rows' numbers and labels."""
    rows = (row for table in sheet.tables for row in table.body)
    return any(
        sum(map(bool, row.cells)) > 1 and not cells.row_label(row.first.text) for row in rows
    )


def _is_numbered_by_hand(sheet: _Sheet) -> bool:
    return numbering.counter(sheet.tables[0]) is not None


def _has_a_row_a_match(sheet: _Sheet) -> bool:
    """As in Week, Anna, Ben, with each week's totals below."""
    header = sheet.tables[0].header
    return cells.heading(header.first.text) in MATCH_LABELS and not _is_numbered_by_hand(sheet)


def _statement(row: Row) -> str | None:
    first, *rest = filter(None, row.cells)
    label, *inline = phrases.at_colon(first)
    found = keyword(label)
    return found.word if found and found.word in OF_RECORD and any([*inline, *rest]) else None


def _is_numbered(row: Row) -> bool:
    return row.first.text.isdigit() and sum(map(bool, row.cells)) > 2


def _is_of_a_record(row: Row) -> bool:
    return bool(_statement(row)) or cells.is_header(row.cells) or _is_numbered(row)


def _is_a_part(sheet: _Sheet) -> bool:
    """Whether it has rules or hands that another worksheet's scores would depend on."""
    has_rules = any(_statement(row) in ("options", "start") for row in sheet.in_english)
    return has_rules or _is_numbered(sheet.rows[0])
