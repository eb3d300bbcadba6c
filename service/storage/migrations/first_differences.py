"""Which sheets the reader of formats 1 to 3 refused, or gave other totals than today's does.

Those formats stored no totals, and that reader is gone, so this describes it by the readings of
today's reader. tests/data/leagues/1-sheets has sheets with the totals that the real one gave.
"""

import re
from collections.abc import Iterator, Mapping, Sequence

from notation.sheets import cells, roles, tables, worksheets
from notation.sheets.grids import Row
from notation.sheets.reading import TableReading
from notation.sheets.tables import Table
from notation.uploads import ReadFile
from referee.facts.readings import ColumnDoubted, FiguresAssumed
from schemas import limits
from schemas.problems import Refusal

_ADJUSTMENTS = (roles.ADJUSTMENT, roles.DEDUCTION)
_NEW_FIGURE = re.compile(
    r"\(.*\)|.+-|.*,000|[✓✔○◯〇✗✘✕●勝負wl]|win|loss|down|sat out|away|absent|休|成功", re.IGNORECASE
)
_NEW_LABELS = ("承", "上次", "前回")  # for totals that are brought forward
_SKIPPED_ROWS = ("rank", "place", "position", "average", "winner", "winners", "difference")


def _tables(file: ReadFile) -> Iterator[tuple[TableReading, Table, Mapping[int, Row]]]:
    sheets = [{row.number: row for row in s.rows} for s in worksheets.split(file.opened.rows)]
    for reading in file.reading.tables if file.reading else ():
        try:
            table, _ = tables.upright(reading, sheets[reading.worksheet])
        except Refusal:
            continue  # the old reader refused it too
        yield reading, table, sheets[reading.worksheet]


def was_refused(file: ReadFile) -> bool:
    """Whether the file has something that the old reader refused."""
    for question in file.questions:
        values = [choice.value for choice in question.choices]
        found = question.fault.params.get("found", "")
        has_label = any(map(str.isalpha, found)) and cells.heading(found) != "final"
        has_label &= cells.row_label(found) != roles.START
        if question.fault.code == "row_unclear" and has_label and values[0] != roles.IGNORED:
            return True
        if roles.NAMES in values and " " not in found:  # a name alone, in a player's column
            return True
    return any(_has_new_form(*found) or _has_strange_row(*found) for found in _tables(file))


def _has_new_form(reading: TableReading, table: Table, _rows: Mapping[int, Row]) -> bool:
    read = [*table.names(), *table.with_role("made")]
    if any(_NEW_FIGURE.fullmatch(row.cell(column)) for row in table.body for column in read):
        return True
    unheaded = [i for i in table.with_role(roles.IGNORED) if not table.header.cell(i)]
    if reading.layout == "row_per_hand" and any(
        text and not cells.is_row_number(text) if column < table.header.first.column else text
        for column in unheaded
        for text in (row.cell(column) for row in table.body)
    ):
        return True
    is_backwards = reading.is_newest_first and reading.is_numbered
    return is_backwards or any(name.isdigit() for name in reading.players)


def _has_strange_row(reading: TableReading, table: Table, rows: Mapping[int, Row]) -> bool:
    """Below the header, a row with a figure needed a number or a label that the reader knew."""
    if reading.layout == "row_per_player":
        kinds = [role.kind for role in reading.columns.values()]
        headings = (cells.heading(row.cell(0)) for row in table.body)
        has_member_numbers = any(word.endswith((" no", " no.", " number")) for word in headings)
        return has_member_numbers or (roles.HAND not in kinds and roles.TOTALS in kinds)
    for number, role in reading.lines.items():
        first, *rest = filter(None, rows[number].cells)
        has_figures = any(map(str.isdigit, "".join(rest))) and not first.startswith("# ")
        is_skipped = (
            role.kind in (roles.STATEMENT, roles.HEADER) or cells.heading(first) in _SKIPPED_ROWS
        )
        is_new = role.kind in _ADJUSTMENTS or (role.kind == roles.NAMES and reading.is_numbered)
        is_signed = any(word[0] in "+-−" and cells.is_figure(word) for word in first.split())
        is_new |= is_signed and not is_skipped and not first.startswith("#")
        is_new |= cells.heading(first) == "substitute" and reading.is_numbered
        if number > reading.header and (is_new or (has_figures and not is_skipped)):
            return True
    return reading.layout == "row_per_hand" and _has_unknown_label(reading, table)


def _has_unknown_label(reading: TableReading, table: Table) -> bool:
    numbered = {row.number for row in table.body if table.has_number(row)}
    last_hand = max(numbered, default=0)
    for position, row in enumerate(table.body):
        if row.number in numbered:
            continue
        label, kind = tables.without_label(row, table)[0], reading.rows[row.number].kind
        has_figures = any(cells.opens_as_figure(row.cell(column)) for column in table.names())
        needs_label = numbered or (label and kind != roles.HAND)
        is_known = cells.row_label(label) or cells.heading(label) in (*_SKIPPED_ROWS, "final")
        is_sum = kind == roles.TOTALS and row.number > last_hand and reading.figures != "totals"
        is_known = is_known and not label.startswith(_NEW_LABELS)
        above = table.body[position - 1].cells if position else ()
        follows_misdeal = not label and any(map(cells.mentions_misdeal, above))
        if has_figures and needs_label and not (is_known or is_sum or follows_misdeal):
            return True
    return False


def gave_other_totals(file: ReadFile) -> bool:
    """Whether the file has something that the old reader dropped, misread or refused."""
    return any(_was_misread(*found) for found in _tables(file)) or was_refused(file)


def _was_misread(reading: TableReading, table: Table, rows: Mapping[int, Row]) -> bool:
    by_hand = reading.columns if reading.layout == "row_per_player" else reading.rows
    kinds = [(row, by_hand[row.number].kind) for row in table.body]
    hands = [row for row, kind in kinds if kind == roles.HAND]
    return (
        reading.is_newest_first
        or reading.span != (0, limits.SHEET_COLUMNS)
        or any(kind == roles.SUBTOTAL and _is_brought_forward(row, table) for row, kind in kinds)
        or _has_new_result(reading, table)
        or _has_penalties(reading, table, kinds)
        or _has_unseen_totals(reading, kinds)
        or _has_other_players(reading, table, rows)
        or _has_unmarked_absences(reading, table, hands)
        or _has_zero_sum_scores(table, hands, reading)
    )


def _is_brought_forward(row: Row, table: Table) -> bool:
    """Totals that were brought forward to a new page were added again."""
    return cells.row_label(tables.without_label(row, table)[0]) == roles.START


def _has_new_result(reading: TableReading, table: Table) -> bool:
    has_question_mark = any(
        table.header.cell(column).endswith(("?", "？")) for column in table.with_role("made")
    )
    has_winners = bool(table.with_role(roles.WINNER))
    is_new = reading.has_pairs or bool(reading.included) or reading.totals_of == "points"
    return is_new or has_winners or has_question_mark


def _has_penalties(reading: TableReading, table: Table, kinds: Sequence[tuple[Row, str]]) -> bool:
    """Only the keyword Adjustment made a penalty count."""
    labels = [table.header.cell(column) for column in table.with_role(*_ADJUSTMENTS)]
    labels += [row.first.text for row, kind in kinds if kind in _ADJUSTMENTS]
    in_text = reading.notes or any(role.kind in _ADJUSTMENTS for role in reading.lines.values())
    return bool(in_text) or any(cells.keyword(label) is None for label in labels if label)


def _has_unseen_totals(reading: TableReading, kinds: Sequence[tuple[Row, str]]) -> bool:
    """Running totals had to fit two more rows than card points. Only a last sum needed no label."""
    facts = [notice.fact for notice in reading.notices]
    assumed = [fact for fact in facts if isinstance(fact, FiguresAssumed)]
    if any(fact.figures == "totals" and fact.possible < 3 for fact in assumed):
        return not any(kind in (roles.TOTALS, roles.START) for _, kind in kinds)
    sums = sum(kind == roles.TOTALS and cells.is_figure(row.first.text) for row, kind in kinds[:-1])
    # As card points, such sums were left unscored.
    return sums > 0 and not reading.is_numbered and reading.figures != "points"


def _has_other_players(reading: TableReading, table: Table, rows: Mapping[int, Row]) -> bool:
    """Partners sat in the order of the columns, and a row of seats was taken for the names."""
    has_other_pairs = any(name == "pairs" and value != "1" for name, value, _ in reading.decisions)
    below = reading.lines.get(reading.header + 1)
    has_seats = below and below.kind == roles.IGNORED and rows[reading.header + 1].cells[2:]
    partners = (cells.heading(table.header.cell(column)) for column in table.with_role("partners"))
    has_more_partners = any(not heading.startswith("partner") for heading in partners)
    doubted = (n.fact.heading for n in reading.notices if isinstance(n.fact, ColumnDoubted))
    is_called_bid = any(cells.keyword(heading) == ("bid", None) for heading in doubted)
    return bool(has_other_pairs or has_seats or has_more_partners or is_called_bid)


def _has_unmarked_absences(reading: TableReading, table: Table, hands: list[Row]) -> bool:
    """A blank meant sitting out only if that left as many players as the game can take."""
    columns = {name: column for column, name in table.names().items()}
    seats = {len(columns) - len(names) for names in reading.out.values()}
    for index, names in reading.out.items():
        texts = {
            name: row.cell(i) for row in hands[index : index + 1] for name, i in columns.items()
        }
        has_zero = any(cells.figure(texts.get(name, "")) == 0 for name in names)
        blanks = {name for name, text in texts.items() if not text}
        are_mixed = blanks & {*names} and blanks - {*names}  # some blanks are 0, and some are out
        if has_zero or (are_mixed and any(map(cells.figure, texts.values()))):
            return not table.with_role("out", "substitute", "players")
    return len(seats) > 1 and not any(cells.is_out(text) for row in hands for text in row.cells)


def _has_zero_sum_scores(table: Table, hands: list[Row], reading: TableReading) -> bool:
    """In Kaali Teeri, a player whose scores fitted no known house rule was dropped."""
    figures = [[cells.figure(row.cell(column)) or 0 for column in table.names()] for row in hands]
    is_unequal = any(max(row) > 400 and min(row) < 0 for row in figures if row)
    return reading.figures == "scores" and is_unequal and not any(map(sum, figures))
