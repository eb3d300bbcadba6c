"""Give roles to the rows and columns of each match in one block of rows."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, filterfalse, groupby

from languages.vocabulary import FIGURE_KINDS, MATCH_LABELS
from notation.asking import Asker, fingerprint
from notation.places import Assumption
from notation.sheets import cells, roles, tables
from notation.sheets.applying import preamble
from notation.sheets.applying.matches import Sheet
from notation.sheets.grids import Row
from notation.sheets.proposing import (
    lines,
    listings,
    matches,
    players,
    rows,
    scoring,
    sideways,
    sums,
)
from notation.sheets.proposing.columns import Columns
from notation.sheets.proposing.context import Context, Outline
from notation.sheets.proposing.headers import Block
from notation.sheets.reading import Layout, Role, TableReading
from notation.sheets.tables import Table
from notation.statements.draft import Draft
from notation.statements.phrases import PlayerNames
from referee.facts.readings import OneMatchAssumed
from schemas.problems import Refusal, fault


def statements_of(block: Block) -> list[Row]:
    """The rows that state something about the block's first match, as far as can be told yet."""
    below = (row for row in block.body if cells.statement_of(row) in ("game", "options"))
    above = (
        row
        for row in block.above
        if not cells.is_foreign(row.first.text) or cells.statement_of(row)
    )
    return [row for row in chain(above, below) if preamble.has_statement(row)]


class BlockReader:
    def __init__(self, sheet: Sheet, index: int, block: Block, first: Block, asker: Asker) -> None:
        """`first` is the worksheet's first block, whose statements apply to all its matches."""
        self.sheet, self.index, self.block = sheet, index, block
        self.is_first = block is first
        self.shared = [row for row in first.above if preamble.has_statement(row)]
        draft = sheet.statements(statements_of(block), self._inherited(block.above, self.is_first))
        listed = draft.data.get("players") or sheet.defaults.players
        if not listed and not any(map(players.is_a_name, block.header.cells)):
            listed = sheet.statements(self.shared, ()).data.get("players", ())
        names, end = PlayerNames(listed), block.span[0] + 3
        texts = chain(block.header.cells, *(row.cells[:end] for row in block.body[:20]))
        if not self.is_first and "players" not in draft.data and not any(map(names.has, texts)):
            listed = ()  # they are the players of another table
        key = fingerprint(filter(None, cells.headings(block.header)))
        if not block.header.cells:
            key = fingerprint(cells.heading(row.first.text) for row in block.body)
        self.context = Context(key, asker, sheet.arithmetic(draft), listed, {})

    def _inherited(self, above: Sequence[Row], is_first: bool) -> list[int]:
        if is_first:
            return []
        # A title may give another date, so no labels are inherited past it.
        has_title = any(
            not preamble.has_statement(row) and not cells.is_header(row.cells) for row in above
        )
        has_title &= not any(map(preamble.has_statement, above))
        is_a_label = (cells.statement_of(row) in MATCH_LABELS - {"game"} for row in self.shared)
        return [
            row.number
            for row, is_label in zip(self.shared, is_a_label, strict=True)
            if not (has_title and is_label)
        ]

    def outlines(self) -> Iterator[Outline]:
        """Raises `Refusal`."""
        block = self.block
        if (side := sideways.side_column(block)) is not None:
            yield from self._sideways(side)
            return
        if not block.header.cells:  # only a sideways table can have no header
            raise Refusal("bad_syntax", fault("no_header").on(block.header.line))
        notices: Sequence[Assumption] = ()
        if (names := listings.name_column(block.header, block.body)) is None:
            columns = Columns(block.header, block.body, self.context)
            by_column, notices = dict(sorted(columns.roles.items())), columns.notices
        else:
            by_column = listings.column_roles(block.header, block.body, names, self.context)
        table = Table(block.header, block.body, by_column)
        found = matches.split(table, block.above)
        matches.check_limit(len(found), table, self.shared)
        if found[1:]:
            grand_totals = sums.column_sums(table)
            self.context = self.context._replace(has_several=True, grand_totals=grand_totals)
        for number, match in enumerate(found):
            layout: Layout = "row_per_hand" if names is None else "row_per_hand_and_player"
            reading = self._start(layout, match.above, is_first=not number)
            labels = match.labels if found[1:] else {}
            reading = reading._replace(
                labels=labels, notices=notices, is_newest_first=match.is_newest_first
            )
            yield self._upright(reading, table._replace(body=match.body), match.above)

    def _start(self, layout: Layout, above: Sequence[Row], is_first: bool) -> TableReading:
        block, inherited = self.block, self._inherited(above, is_first and self.is_first)
        where = self.index, block.span, layout, block.header.number
        return TableReading(*where, inherited=inherited, key=self.context.key)

    def _context_for(self, reading: TableReading, above: Sequence[Row]) -> Context:
        """A later match may state its own house rules and players."""
        if above is self.block.above or not (stated := [*filter(preamble.has_statement, above)]):
            return self.context
        draft: Draft = self.sheet.statements(stated, reading.inherited)
        listed = draft.data.get("players") or self.context.listed
        return self.context._replace(arithmetic=self.sheet.arithmetic(draft), listed=listed)

    def _upright(self, reading: TableReading, table: Table, above: Sequence[Row]) -> Outline:
        context, file_rows = self._context_for(reading, above), table.body
        given = None
        if reading.layout == "row_per_hand":
            names = PlayerNames([*context.listed, *table.names().values()])
            text = [row for row in file_rows if lines.is_text(row, table, names)]
        else:
            text = [row for row in file_rows if listings.is_text(row, table)]
            heading = cells.heading(table.header.cell(table.column(roles.FIGURES)))
            given = FIGURE_KINDS.get(heading) if "total" in heading or "score" in heading else None
        is_text = {row.number for row in text}
        table = table._replace(body=[row for row in file_rows if row.number not in is_text])
        in_file = table
        if reading.layout == "row_per_hand_and_player":
            reading = listings.with_names(reading, tables.pivoted(table, {}), context)
            table = tables.pivoted(table, reading.spellings, reading.has_pairs)
        table, reading = scoring.with_players(table, reading, context)
        by_hand, reading = self._with_rows(reading, table, above, text, context)
        if reading.layout == "row_per_hand":
            reading = reading._replace(columns=table.columns, rows=by_hand)
        else:
            reading = reading._replace(columns=in_file.columns, rows=_spread(by_hand, in_file.body))
        if not reading.is_numbered:
            reading = reading._replace(notices=[*reading.notices, *_change_of_label(table)][:99])
        return Outline(self.sheet, reading, in_file, context, given)

    def _sideways(self, side: int) -> Iterator[Outline]:
        block, header = self.block, self.block.header
        runs = list(sideways.runs(block, side))
        if not header.cells and not runs[0].rows:
            raise Refusal("bad_syntax", fault("no_header").on(header.line))
        labelled = sideways.label_columns(block, side)
        for number, run in enumerate(runs):
            above = () if number else block.above
            context = self.context._replace(is_sideways=True, has_several=len(runs) > 1)
            width = max(len(row.cells) for row in (header, *run.rows))
            filled = (i for i in range(width) if any(row.cell(i) for row in (header, *run.rows)))
            indexes = [index for index in filled if index != side and index not in labelled]
            names, *hands = tables.transposed(header, run.rows, [side, *indexes])
            columns = Columns(names, hands, context)
            reading = self._start("row_per_player", above, is_first=not number)
            numbers = [n for row in hands if (n := cells.row_number(row.cell(0))) is not None]
            reading = reading._replace(
                labels=run.labels,
                notices=columns.notices,
                is_newest_first=len(numbers) > 1 and numbers == sorted(set(numbers), reverse=True),
            )
            table = Table(names, hands, dict(sorted(columns.roles.items())))
            table, reading = scoring.with_players(table, reading, context)
            by_hand, reading = self._with_rows(reading, table, above, run.text, context)
            by_row = {row.number: table.columns[index] for index, row in enumerate(run.rows, 1)}
            reading = reading._replace(columns={side: Role(roles.NAMES), **by_hand}, rows=by_row)
            yield Outline(self.sheet, reading, table, context)

    def _with_rows(
        self,
        reading: TableReading,
        table: Table,
        above: Sequence[Row],
        text: Sequence[Row],
        context: Context,
    ) -> tuple[dict[int, Role], TableReading]:
        """The roles of the table's rows, and the reading with those of the text around them."""
        order = context.asker.answer(f"{context.key}.order", roles.ORDERS.__contains__)
        is_newest_first = reading.is_newest_first if order is None else order == "newest_first"
        found = rows.Rows(table._replace(body=_oldest_first(table, is_newest_first)), text, context)
        hands = [
            row for row in table.body if found.roles[row.number].kind in (roles.HAND, roles.MISDEAL)
        ]
        numbers = [] if context.is_sideways else [row.number for row in hands]
        texts = lines.Lines(table, reading.players, context, found)
        by_line = {row.number: texts.role(row, "above") for row in above}
        for row in text:
            place = "below" if row.number > max(numbers[-1:], default=0) else "among"
            is_before = numbers and row.number < numbers[0]
            by_line[row.number] = texts.role(row, "before" if is_before else place)
        has_numbers = all(
            cells.is_row_number(row.cell(table.column(roles.HAND))) for row in hands[:-1]
        )
        is_numbered = found.is_numbered and (has_numbers or not found.has_extra_hands)
        is_numbered &= not _skips_a_number(table, found.roles)
        return found.roles, reading._replace(
            lines=by_line,
            notes=texts.notes(table.body),
            is_numbered=is_numbered,
            is_newest_first=is_newest_first,
            notices=[*reading.notices, *found.notices],
        )


def _skips_a_number(table: Table, by_number: Mapping[int, Role]) -> bool:
    """Whether a hand between two others isn't counted, so that the numbers don't follow on."""
    kinds = (by_number[row.number].kind for row in table.body if table.has_number(row))
    runs = [is_ignored for is_ignored, _ in groupby(kind == roles.IGNORED for kind in kinds)]
    return any(runs[1:-1]) and not table.with_role(roles.TRICK)


def _oldest_first(table: Table, is_newest_first: bool) -> Sequence[Row]:
    if not is_newest_first:
        return table.body
    counter = table.column(roles.HAND)

    def is_a_hand(row: Row) -> bool:
        return cells.is_row_number(row.cell(counter)) and not cells.row_label(row.first.text)

    return [*filter(is_a_hand, reversed(table.body)), *filterfalse(is_a_hand, table.body)]


def _spread(by_hand: Mapping[int, Role], listed: Sequence[Row]) -> dict[int, Role]:
    """Give each row of a listing the role of its hand, which is under the hand's first row."""
    spread, role = {}, Role(roles.IGNORED)
    for row in listed:
        spread[row.number] = role = by_hand.get(row.number, role)
    return spread


def _change_of_label(table: Table) -> Iterator[Assumption]:
    """Note where the date or table changes, which in unnumbered rows may start a new match."""
    for column, label in matches.label_columns(table).items():
        filled = [row for row in table.body if row.cell(column)]
        values = [cells.heading(row.cell(column)) for row in filled]
        if 1 < len(set(values)) < len(table.body) and label != "round":
            row = next(row for row, value in zip(filled, values, strict=True) if value != values[0])
            yield Assumption(OneMatchAssumed(table.header.cells[column]), row.place(column))
            return
