"""Choose the worksheets that hold matches, and stack them one below another as a single CSV."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from itertools import pairwise

from languages import keywords
from languages.vocabulary import MATCH_LABELS, SUMMARY_TITLES, WORKSHEET
from notation.places import Assumption, Place
from notation.sheets import cells
from notation.sheets.grids import Grid, Row, Worksheet
from notation.sheets.layouts import headers, matches, numbering, sideways
from notation.sheets.translating.sheet import in_english
from notation.statements import phrases, translations
from notation.statements.keywords import RECORD_KEYWORDS, keyword
from referee.facts.readings import WorksheetIgnored
from schemas.problems import Refusal, fault, shorten

_MOST_NAMED = 5  # how many worksheets the notices or a fault may name


class _Sheet:
    """A worksheet whose grids are found lazily, as they are needed only to choose among several."""

    def __init__(self, worksheet: Worksheet) -> None:
        self.title, self.rows, self.hidden = worksheet

    @cached_property
    def in_english(self) -> Sequence[Row]:
        return in_english(self.rows).rows

    @cached_property
    def grids(self) -> list[Grid]:
        parts = headers.split_at_headers(self.in_english)
        return [grid for grid in parts if not sideways.is_summary(grid)]

    @property
    def is_called_a_summary(self) -> bool:
        title = cells.heading(self.title)
        return title in SUMMARY_TITLES or title in translations.spellings(keywords.SUMMARY)


def split_workbook(
    worksheets: Sequence[Worksheet], players: Sequence[str]
) -> tuple[Sequence[Row], list[Grid]]:
    """The rows of the chosen worksheets, and a grid for each match. Raises `Refusal`."""
    book = [_Sheet(worksheet) for worksheet in worksheets if worksheet.rows]
    chosen = _choose(book)
    rows = _stack(chosen)
    first, *rest = split_rows(rows, players)
    ignored = [sheet for sheet in book if sheet not in chosen and _has_hands(sheet)][:_MOST_NAMED]
    facts = [WorksheetIgnored(shorten(sheet.title), sheet.hidden) for sheet in ignored]
    return rows, [_with_notices(first, [Assumption(fact, Place(1)) for fact in facts]), *rest]


def _with_notices(grid: Grid, notices: Sequence[Assumption]) -> Grid:
    untranslated = grid.untranslated and _with_notices(grid.untranslated, notices)
    return grid._replace(notices=[*notices, *grid.notices], untranslated=untranslated)


def chosen_rows(worksheets: Sequence[Worksheet]) -> Sequence[Row]:
    """The rows that `split_workbook` would read, even if they hold no match. Raises `Refusal`."""
    return _stack(_choose([_Sheet(worksheet) for worksheet in worksheets if worksheet.rows]))


def split_rows(rows: Sequence[Row], players: Sequence[str]) -> list[Grid]:
    """A grid for each match. The rows may be several stacked worksheets. Raises `Refusal`."""
    marks = [i for i, row in enumerate(rows) if row.cells[0] == WORKSHEET and not row.cells[2:]]
    if len(marks) < 2 or marks[0] != 0:
        return _matches(rows, players)
    grids: list[Grid] = []
    for start, end in pairwise([*marks, len(rows)]):
        title = shorten(rows[start].cell(1))
        on_sheet = _matches(rows[start + 1 : end], players)
        grids += [grid._replace(worksheet=title) for grid in on_sheet]
        matches.check_match_limit(grids)
    return grids


def _matches(rows: Sequence[Row], players: Sequence[str]) -> list[Grid]:
    """A lone match also keeps its untranslated grid, unless the sheet is certainly foreign."""
    english, is_foreign = in_english(rows, players)
    if is_foreign or english == rows:
        return matches.split(english)
    try:
        grids = matches.split(english)
    except Refusal:
        with suppress(Refusal):
            return matches.split(rows)
        raise
    with suppress(Refusal):
        if len(grids) == 1 and len(untranslated := matches.split(rows)) == 1:
            return [grids[0]._replace(untranslated=untranslated[0])]
    return grids


def _stack(chosen: Sequence[_Sheet]) -> Sequence[Row]:
    """Each row keeps its cell references, but takes its line number in the stacked CSV."""
    if len(chosen) == 1:
        return chosen[0].rows
    rows: list[Row] = []
    for sheet in chosen:
        line = rows[-1].line + 1 if rows else 1
        rows.append(Row(line, 0, (WORKSHEET, sheet.title)))
        last = 0
        for row in sheet.rows:
            line += min(row.number - last, 2)  # several empty rows become one empty line
            rows.append(row._replace(line=line))
            last = row.number
    return rows


def _choose(book: Sequence[_Sheet]) -> Sequence[_Sheet]:
    """The visible worksheets that have played hands, or else the single likeliest worksheet."""
    if len(book) < 2:
        return book
    records = [sheet for sheet in book if any(map(_looks_like_record_row, sheet.rows))]
    if len(records) == 1 and any(cells.is_header(row.cells) for row in records[0].rows):
        return records
    shown = [sheet for sheet in book if not sheet.hidden]
    with_grids = [sheet for sheet in shown if sheet.grids]
    played = [sheet for sheet in with_grids if _has_hands(sheet)]
    if any(map(_is_numbered_by_hand, played)):
        played = [sheet for sheet in played if not _has_row_per_match(sheet)]
    played = [sheet for sheet in played if not sheet.is_called_a_summary] or played
    # Rules or hands on a worksheet with no header would be lost, so such a workbook is refused.
    strays = [sheet for sheet in shown if _affects_scores(sheet) and not sheet.grids]
    if with_grids and strays:
        titles = tuple(shorten(sheet.title) for sheet in [with_grids[0], *strays][:_MOST_NAMED])
        raise Refusal("invalid_record", fault("several_worksheets", titles=titles))
    return played or (with_grids or records or shown or book)[:1]


def _has_hands(sheet: _Sheet) -> bool:
    """Whether any hand is filled in. An unused blank has only its rows' numbers and labels."""
    rows = (row for grid in sheet.grids for row in grid.body)
    filled = (row for row in rows if sum(map(bool, row.cells)) > 1)
    return any(not cells.row_label(row.first.text) for row in filled)


def _is_numbered_by_hand(sheet: _Sheet) -> bool:
    return numbering.hand_column(sheet.grids[0]) is not None


def _has_row_per_match(sheet: _Sheet) -> bool:
    """Whether the sheet is like "Week, Anna, Ben", with a row for each week's totals."""
    header = sheet.grids[0].header
    return cells.heading(header.first.text) in MATCH_LABELS and not _is_numbered_by_hand(sheet)


def _statement(row: Row) -> str | None:
    first, *rest = filter(None, row.cells)
    label, *inline = phrases.split_label(first)
    parsed = keyword(label)
    has_value = any([*inline, *rest])
    return parsed.word if parsed and parsed.word in RECORD_KEYWORDS and has_value else None


def _is_numbered(row: Row) -> bool:
    return row.first.text.isdigit() and sum(map(bool, row.cells)) > 2


def _looks_like_record_row(row: Row) -> bool:
    return bool(_statement(row)) or cells.is_header(row.cells) or _is_numbered(row)


def _affects_scores(sheet: _Sheet) -> bool:
    """Whether the worksheet has rules or hands that another worksheet's scores may depend on."""
    has_rules = any(_statement(row) in ("options", "start") for row in sheet.in_english)
    return has_rules or _is_numbered(sheet.rows[0])
