"""How the reader of formats 1 to 3 differed from today's.

Those formats stored no totals, and that reader is gone, so this describes it by the readings of
today's reader. It was checked against the real one, on the sheets in tests/data/leagues/1-sheets.
"""

import re
from collections.abc import Iterator, Mapping

from notation.sheets import cells, roles, tables, worksheets
from notation.sheets.grids import Row
from notation.sheets.reading import TableReading
from notation.sheets.tables import Table
from notation.uploads import ReadFile
from referee.facts.readings import ColumnDoubted, FiguresAssumed, LastRowAddsUp
from schemas.problems import Refusal
from schemas.questions import Choice, Question

_ADJUSTMENTS = (roles.ADJUSTMENT, roles.DEDUCTION)
_NEW_FIGURE = re.compile(r"\(.*\)|.+-|.*,000|[✓✔○◯〇✗✘✕]|[wl]|win|loss", re.IGNORECASE)
_SKIPPED_ROWS = ("rank", "place", "position", "average", "winner", "winners", "difference")
_MAY_BE_NAMES = ("sum", "total", "note", "notes", "comment", "remark", "memo")


def choice(question: Question) -> Choice:
    """The choice that the old reader made without asking."""
    params, by_value = question.fault.params, {choice.value: choice for choice in question.choices}
    wanted = {
        "figures_unclear": ("points", "scores"),
        "sign_unclear": (roles.IGNORED,),
        "column_unclear": (roles.IGNORED,) * (roles.PLAYER not in by_value),
    }.get(question.fault.code, ())
    if question.fault.code == "column_unclear" and (heading := params["heading"]):
        is_a_name = cells.heading(heading) in _MAY_BE_NAMES or cells.is_foreign(heading)
        wanted += (roles.PLAYER,) * is_a_name
    if question.fault.code == "row_unclear":
        label = cells.heading(params["found"])
        is_unlabelled = not any(map(str.isalpha, label))
        wanted = (roles.HAND,) if is_unlabelled else (roles.TOTALS,) * (label == "final")
    return next((by_value[value] for value in wanted if value in by_value), question.choices[0])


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
        values, found = (
            [choice.value for choice in question.choices],
            question.fault.params.get("found", ""),
        )
        has_label = any(map(str.isalpha, found)) and cells.heading(found) != "final"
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
        return roles.HAND not in kinds and roles.TOTALS in kinds
    for number, role in reading.lines.items():
        first, *rest = filter(None, rows[number].cells)
        has_figures = any(map(str.isdigit, "".join(rest))) and not first.startswith("# ")
        is_skipped = (
            role.kind in (roles.STATEMENT, roles.HEADER) or cells.heading(first) in _SKIPPED_ROWS
        )
        is_new = role.kind in _ADJUSTMENTS or (role.kind == roles.NAMES and reading.is_numbered)
        if number > reading.header and (is_new or (has_figures and not is_skipped)):
            return True
    counters = table.with_role(roles.HAND, roles.TRICK)
    numbered = {
        row.number for row in table.body if any(cells.is_row_number(row.cell(i)) for i in counters)
    }
    for row in table.body if reading.layout == "row_per_hand" else ():
        label, kind = tables.without_label(row, table)[0], reading.rows[row.number].kind
        is_numbered = row.number in numbered
        is_known = cells.row_label(label) or cells.heading(label) in (*_SKIPPED_ROWS, "final")
        is_last_sum = (
            kind == roles.TOTALS
            and row.number > max(numbered, default=0)
            and reading.figures != "totals"
        )
        has_figures = any(cells.is_figure(row.cell(column)) for column in table.names())
        needs_label = numbered or (label and kind != roles.HAND)
        follows_misdeal = not label and kind == roles.HAND and reading.is_numbered
        if (
            has_figures
            and needs_label
            and not (is_numbered or is_known or is_last_sum or follows_misdeal)
        ):
            return True
    return False


def gave_other_totals(file: ReadFile) -> bool:
    """Whether the file has something that the old reader dropped, misread or refused."""
    return any(_was_misread(*found) for found in _tables(file)) or was_refused(file)


def _was_misread(reading: TableReading, table: Table, rows: Mapping[int, Row]) -> bool:
    facts = [notice.fact for notice in reading.notices]
    by_hand = reading.columns if reading.layout == "row_per_player" else reading.rows
    hands = [row for row in table.body if by_hand[row.number].kind == roles.HAND]
    # Only the keyword Adjustment made a penalty count.
    labels = [table.header.cell(column) for column in table.with_role(*_ADJUSTMENTS)]
    labels += [row.first.text for row in table.body if by_hand[row.number].kind in _ADJUSTMENTS]
    has_penalties = any(cells.keyword(label) is None for label in labels if label) or bool(
        reading.notes
    )
    has_penalties |= any(role.kind in _ADJUSTMENTS for role in reading.lines.values())
    # Partners sat opposite each other in the order of the columns.
    has_other_pairs = any(name == "pairs" and value != "1" for name, value, _ in reading.decisions)
    # Running totals had to fit two more rows than card points, and came oldest first.
    is_short = any(
        isinstance(fact, FiguresAssumed) and fact.figures == "totals" and fact.hands < 3
        for fact in facts
    )
    is_short &= not any(role.kind in (roles.TOTALS, roles.START) for role in by_hand.values())
    sums = [
        row
        for row in table.body
        if by_hand[row.number].kind == roles.TOTALS and cells.is_figure(row.first.text)
    ]
    has_bare_sums = (
        len(sums) > any(isinstance(fact, LastRowAddsUp) for fact in facts)
        and not reading.is_numbered
    )
    has_bare_sums &= reading.figures != "points"  # as card points, they were left unscored
    has_seats = any(
        number == reading.header + 1 and role.kind == roles.IGNORED and len(rows[number].cells) > 2
        for number, role in reading.lines.items()
    )
    partners = (cells.heading(table.header.cell(column)) for column in table.with_role("partners"))
    has_more_partners = any(not heading.startswith("partner") for heading in partners)
    has_new_player = any(
        isinstance(f, ColumnDoubted) and cells.keyword(f.heading) == ("bid", None) for f in facts
    )
    return any(
        (
            has_penalties,
            has_other_pairs,
            is_short,
            reading.is_newest_first,
            has_bare_sums,
            has_seats,
            has_more_partners,
            has_new_player,
            _has_unmarked_absences(reading, table, hands),
            _has_zero_sum_scores(table, hands, reading),
        )
    )


def _has_unmarked_absences(reading: TableReading, table: Table, hands: list[Row]) -> bool:
    """A blank meant sitting out only if that left as many players as the game can take."""
    columns = {name: column for column, name in table.names().items()}
    seats = {len(columns) - len(names) for names in reading.out.values()}
    for index, names in reading.out.items():
        texts = (
            {name: hands[index].cell(i) for name, i in columns.items()}
            if index < len(hands)
            else {}
        )
        has_zero = any(cells.figure(texts.get(name, "")) == 0 for name in names)
        blanks = {name for name, text in texts.items() if not text}
        if has_zero or (
            blanks & {*names} and blanks - {*names} and any(map(cells.figure, texts.values()))
        ):
            return not table.with_role("out", "substitute", "players")
    return len(seats) > 1 and not any(cells.is_out(text) for row in hands for text in row.cells)


def _has_zero_sum_scores(table: Table, hands: list[Row], reading: TableReading) -> bool:
    """In Kaali Teeri, a player whose scores fitted no known house rule was dropped."""
    figures = [[cells.figure(row.cell(column)) or 0 for column in table.names()] for row in hands]
    is_unequal = any(max(row) > 400 and min(row) < 0 for row in figures if row)
    return reading.figures == "scores" and is_unequal and not any(map(sum, figures))
