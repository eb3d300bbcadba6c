"""Apply the readings of a match's tables, to make its draft record."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from languages.keywords import label_of
from notation.defaults import Defaults
from notation.sheets import roles, tables
from notation.sheets.applying import contracts, doubts, figures, joining, preamble, seats
from notation.sheets.applying.hands import Hands, played_hands
from notation.sheets.applying.rows import Reader
from notation.sheets.arithmetic import Arithmetic
from notation.sheets.grids import Covered, Row, Worksheet
from notation.sheets.reading import TableReading
from notation.sheets.tables import Table
from notation.statements import only_totals, partners, player_statements
from notation.statements.draft import Draft
from notation.statements.keywords import HAND_KEYWORDS
from referee.rules.game import Game
from schemas import spelling
from schemas.problems import Unreadable, fault, shorten, unknown


class Sheet:
    """A worksheet's rows, with the settings that came with the file."""

    def __init__(self, worksheet: Worksheet, defaults: Defaults) -> None:
        self.title, self.defaults = worksheet.title, defaults
        self.written = {row.number: row for row in worksheet.rows}
        self._inherited: dict[object, Draft] = {}
        self._arithmetic: dict[object, Arithmetic] = {}

    @cached_property
    def rows(self) -> Mapping[int, Row]:
        """The rows as they are shown, without the values that merged cells cover."""
        shown = dict(self.written)
        for number, row in self.written.items():
            if Covered in map(type, row.cells):
                texts = ["" if type(text) is Covered else text for text in row.cells]
                shown[number] = row._replace(cells=texts)
        return {number: row for number, row in shown.items() if any(row.cells)}

    def statements(self, own: Sequence[Row], inherited: Sequence[int]) -> Draft:
        """A draft with the statements of one match. Raises `Refusal`."""
        draft = preamble.read(own)
        if inherited:
            if (key := tuple(inherited)) not in self._inherited:
                self._inherited[key] = preamble.read([self.rows[number] for number in key])
            preamble.inherit(draft, self._inherited[key])
        return draft

    def arithmetic(self, draft: Draft) -> Arithmetic | None:
        if (rules := draft.game_or_default(self.defaults.rules)) is None:
            return None
        options = self.defaults.options_in(draft.data)
        if (key := (rules, *options.items())) not in self._arithmetic:
            self._arithmetic[key] = Arithmetic(rules, options)
        return self._arithmetic[key]


def apply_pages(sheets: Sequence[Sheet], pages: Sequence[TableReading]) -> Draft:
    """Raises `Refusal`."""
    draft = apply(sheets[pages[0].worksheet], pages[0])
    for page in pages[1:]:
        joining.append(draft, apply(sheets[page.worksheet], page), page.brought_forward or {})
    return draft


def apply(sheet: Sheet, reading: TableReading) -> Draft:
    """Raises `Refusal`."""
    draft, hands, table = read_rows(sheet, reading)
    draft.notices[:0] = reading.notices
    if arithmetic := sheet.arithmetic(draft):
        hands = seats.record(draft, hands, reading.out, arithmetic.rules)
        hands = figures.record(draft, hands, reading, arithmetic)
        contracts.record(draft, hands, table, arithmetic)
    only_totals.settle(draft, *_game_and_options(arithmetic))
    doubts.report(draft, reading, sheet.written)
    return draft


def read_rows(sheet: Sheet, reading: TableReading) -> tuple[Draft, Hands, Table]:
    """Read all the rows, with the players' figures as card points. Raises `Refusal`."""
    lines = {n: _line(sheet.rows[n], reading.span) for n in sorted(reading.lines)}
    stated = [row for number, row in lines.items() if reading.lines[number].kind == roles.STATEMENT]
    draft = sheet.statements(stated, reading.inherited)
    for label, text in reading.labels.items():
        draft.data.setdefault("meta", {}).setdefault(label, text)
    table, by_number = tables.upright(reading, sheet.rows)
    arithmetic = sheet.arithmetic(draft)
    _seat_players(draft, table, reading.players)
    reader = Reader(draft, table, reading, arithmetic)
    steps = [(row, by_number[row.number].kind, False) for row in table.body]
    steps += [(row, reading.lines[n].kind, True) for n, row in lines.items() if row not in stated]
    for row, kind, is_line in _in_reading_order(steps, reading):
        (reader.read_line if is_line else reader.read)(row, kind)
    draft.finish(*_game_and_options(arithmetic))
    draft.drop_unplayed()
    joining.bring_forward(draft, reading.brought_forward or {})
    return draft, played_hands(draft, reader.hands), table


def _game_and_options(arithmetic: Arithmetic | None) -> tuple[type[Game] | None, Mapping[str, Any]]:
    return (arithmetic.rules, arithmetic.options) if arithmetic else (None, {})


def _line(row: Row, span: tuple[int, int]) -> Row:
    """A remark about a table may stand under the table to its left."""
    part = tables.clipped(row, span)
    return part if part.cells else row


def _in_reading_order(
    steps: list[tuple[Row, str, bool]], reading: TableReading
) -> list[tuple[Row, str, bool]]:
    """Oldest hand first. A penalty or a total above all the hands is read after them."""
    if reading.layout != "row_per_player":
        steps = sorted(steps, key=lambda step: step[0].number)
    hands = [
        index for index, (_, kind, _) in enumerate(steps) if kind in (roles.HAND, roles.MISDEAL)
    ]
    if not hands:
        return steps
    above, among, below = steps[: hands[0]], steps[hands[0] : hands[-1] + 1], steps[hands[-1] + 1 :]
    late = [step for step in above if step[1] not in ("start", roles.NAMES)]
    early = [step for step in above if step[1] in ("start", roles.NAMES)]
    early += [step for step in below if step[1] == "start"]
    late += [step for step in below if step[1] != "start"]
    late.sort(key=lambda step: step[1] == "totals" and step[0].number < among[0][0].number)
    return [*early, *(among[::-1] if reading.is_newest_first else among), *late]


def _seat_players(draft: Draft, table: Table, players: Sequence[str]) -> None:
    """Seat the reading's players, and check that the columns agree with them."""
    names, header = table.names(), table.header
    if players:
        draft.place = draft.places.get(("players",)) or header.place(min(names, default=0))
        draft.data.pop("players", None)
        player_statements.seat(draft, list(players))
    seen = set()
    for column, name in names.items():
        with draft.at(header.place(column)):
            if spelling.name_key(name) in seen:
                raise Unreadable(fault("column_repeated", name=shorten(name)))
            seen.add(spelling.name_key(name))
            pair = tables.pair_names(table.columns[column].name or "")
            if table.columns[column].kind == roles.PAIR and not _sit_opposite(pair, players):
                raise Unreadable(fault("not_partners", pair=tuple(map(shorten, pair))))
    for column in table.with_role(roles.MISSPELT):
        with draft.at(header.place(column)):
            known = [*players, *map(label_of, HAND_KEYWORDS), "Notes"]
            raise Unreadable(unknown("unknown_column", header.cell(column), known))


def _sit_opposite(pair: Sequence[str], players: Sequence[str]) -> bool:
    pairs = partners.pairs([*map(spelling.name_key, players)])
    return sorted(map(spelling.name_key, pair)) in map(sorted, pairs)
