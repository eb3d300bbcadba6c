"""Propose the reading of a whole file, and leave out the tables that only repeat others."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from languages import keywords
from languages.vocabulary import MATCH_LABELS, SUMMARY_TITLES
from notation.asking import Asker, fingerprint, simple_choices
from notation.defaults import Defaults
from notation.places import Assumption, Place
from notation.sheets import cells, remarks, roles
from notation.sheets.applying import preamble
from notation.sheets.applying.hands import numbers
from notation.sheets.applying.matches import Sheet, apply
from notation.sheets.grids import Row, Worksheet
from notation.sheets.proposing import blocks, headers, neighbours, pages, scoring, sideways, trials
from notation.sheets.proposing.context import Outline
from notation.sheets.proposing.headers import Block
from notation.sheets.reading import Reading, TableReading, grouped_by_match
from notation.statements import translations
from notation.statements.phrases import PlayerNames
from referee.facts.readings import WorksheetIgnored
from schemas import limits, spelling
from schemas.problems import Refusal, fault

_MOST_NAMED = 5  # how many worksheets the notices or a fault may name
_COUNTED = "counted"


class _Found(NamedTuple):
    sheet: int  # an index into the file's worksheets
    block: Block
    first: Block  # the worksheet's first block


def propose(worksheets: Sequence[Worksheet], defaults: Defaults, asker: Asker) -> Reading:
    """The open questions are left in `asker`. Raises `Refusal`."""
    return _File(worksheets, defaults, asker).reading()


class _File:
    def __init__(self, worksheets: Sequence[Worksheet], defaults: Defaults, asker: Asker) -> None:
        self.asker, self.game = asker, _first_game(worksheets[1:] and worksheets)
        defaults = defaults._replace(game=defaults.game or self.game)
        self.sheets = [Sheet(worksheet, defaults) for worksheet in worksheets]
        self.tables: list[TableReading] = []
        self._originals: dict[object, TableReading] = {}

    def reading(self) -> Reading:
        found = [entry for index in range(len(self.sheets)) for entry in self._blocks(index)]
        if not found:
            line = min((row.line for row in self.sheets[0].rows.values()), default=1)
            raise Refusal("bad_syntax", fault("no_header").on(line))
        with_hands = {entry.sheet for entry in found if _has_figures(entry.block)}
        played = [entry for entry in found if entry.sheet in (with_hands or {found[0].sheet})]
        played = [entry for entry in played if not self._is_called_a_summary(entry)] or played
        summaries = [entry for entry in played if self._may_be_a_summary(entry)]
        summaries = summaries if len(summaries) < len(played) else []
        for entry in (entry for entry in played if entry not in summaries):
            self._read(entry)
        for entry in [entry for entry in summaries if self._is_another_match(entry)]:
            self._read(entry)
        self._check_other_worksheets({entry.sheet for entry in found})
        self._sort_by_worksheet()
        unread = sorted(with_hands - {table.worksheet for table in self.tables})[:_MOST_NAMED]
        facts = (WorksheetIgnored(self.sheets[index].title, False) for index in unread)
        notices = [*(Assumption(fact, Place(1)) for fact in facts), *self.tables[0].notices]
        return Reading([self.tables[0]._replace(notices=notices), *self.tables[1:]], self.game)

    def _sort_by_worksheet(self) -> None:
        """Sort whole matches, so that the pages of each match stay together."""
        groups = sorted(grouped_by_match(self.tables), key=lambda group: group[0].worksheet)
        self.tables = [table for group in groups for table in group]

    def _blocks(self, index: int) -> Iterator[_Found]:
        sheet, first = self.sheets[index], None
        self.asker.worksheet = sheet.title or None
        stacked = list(headers.split([*sheet.rows.values()], self.asker))
        if len(stacked) > limits.MATCHES:
            raise Refusal("too_large", fault("too_many_matches", most=limits.MATCHES))
        stated = blocks.statements_of(stacked[0]) if stacked else []
        arithmetic = sheet.arithmetic(sheet.statements(stated, ()))
        for whole in stacked:
            for block in neighbours.separate(whole, arithmetic, self.asker):
                first = first or block
                if block is first or not block.span[0] or _has_figures(block):
                    yield _Found(index, block, first)

    def _read(self, found: _Found) -> None:
        sheet = self.sheets[found.sheet]
        self.asker.worksheet = sheet.title or None
        for outline in blocks.BlockReader(sheet, *found, self.asker).outlines():
            table = scoring.completed(self._as_next_page(outline))
            self.tables.append(table)
            if len(self.tables) > limits.MATCHES:
                raise Refusal("too_large", fault("too_many_matches", most=limits.MATCHES))
            if len(self.tables) == 2:
                self._is_a_copy(self.tables[0])
            if self.tables[1:] and self._is_a_copy(table):
                self.tables[-1] = table._replace(is_counted=False)

    def _as_next_page(self, outline: Outline) -> Outline:
        earlier = next((table for table in reversed(self.tables) if table.is_counted), None)
        if earlier is None:
            return outline
        return pages.decide(outline, self.sheets[earlier.worksheet], earlier)

    def _is_a_copy(self, table: TableReading) -> bool:
        """Ask about a match that has the same players and figures as an earlier one."""
        sheet = self.sheets[table.worksheet]
        try:
            data = apply(sheet, table).data
        except Refusal:
            return False
        # The first hands are enough, as a backup may lack the last ones.
        hands = [hand.get("points") or hand.get("scores") for hand in data["hands"]]
        figures = [
            sorted((name, cells.figure(text)) for name, text in hand.items() if cells.figure(text))
            for hand in hands
            if hand
        ]
        is_paired = (rules := sheet.defaults.rules) is not None and rules.paired
        labels = data.get("meta", {}).items()
        identity = repr(
            (sorted(table.players), figures if is_paired else figures[:3], sorted(labels))
        )
        is_new = not figures or self._originals.setdefault(identity, table) is table
        if is_new and not self._has_totals_of_previous_table(table):
            return False
        first = sheet.rows[min(table.rows)]
        key = f"{fingerprint([identity, table.worksheet, first.number, table.span])}.table"
        choices, places = simple_choices([_COUNTED, roles.IGNORED]), [first.place(table.span[0])]
        return self.asker.ask(key, fault("table_repeated"), places, choices) == roles.IGNORED

    def _has_totals_of_previous_table(self, table: TableReading) -> bool:
        """Whether one of the last two tables has card points, and the other has their scores."""
        last = self.tables[-2]
        if table is last or table.hand_figures == last.hand_figures:
            return False
        old, new = (trials.outcome(self.sheets[each.worksheet], each) for each in (last, table))
        if old is None or new is None or old.totals.keys() != new.totals.keys():
            return False
        return len(old.totals.items() - new.totals.items()) <= 1  # one figure may be miscopied

    def _is_called_a_summary(self, found: _Found) -> bool:
        title = self.sheets[found.sheet].title
        is_foreign = spelling.plain(title) in translations.spellings(keywords.SUMMARY)
        return is_foreign or cells.heading(title) in SUMMARY_TITLES

    def _may_be_a_summary(self, found: _Found) -> bool:
        """Whether a table has one total for each player, or a row for each week."""
        headings = cells.headings(found.block.header)
        is_by_week = bool(headings) and headings[0] in MATCH_LABELS - {"round", "game", "table"}
        is_by_week &= len(self.sheets) > 1 and {"hand", "round", "game", "#"}.isdisjoint(headings)
        has_summary_heading = bool(headings) and headings[0] in SUMMARY_TITLES
        return is_by_week or has_summary_heading or sideways.is_standings(found.block)

    @cached_property
    def _totals(self) -> Sequence[Mapping[str, int]]:
        """Each match's totals, and then their sums, by name key."""
        totals, sums = [], Counter[str]()
        for table in (table for table in self.tables if table.is_counted):
            if outcome := trials.outcome(self.sheets[table.worksheet], table):
                totals.append({spelling.name_key(name): n for name, n in outcome.totals.items()})
                sums.update(totals[-1])
                sums.subtract(numbers(table.brought_forward or {}))
        return [*totals, sums]

    def _is_another_match(self, found: _Found) -> bool:
        """A table about the same people is left out if it has their totals, or else asked about."""
        header, body = found.block.header, found.block.body
        written: dict[str, set[int | None]] = {}  # the figures beside or under each name
        for row in body:
            for text in filter(headers.is_name, row.cells[: 3 + found.block.span[0]]):
                written.setdefault(spelling.name_key(text), set()).update(
                    map(cells.figure, row.cells)
                )
        for column, text in enumerate(header.cells):
            figures = [cells.figure(row.cell(column)) for row in body]
            written.setdefault(spelling.name_key(text), set()).update(
                figures, [sum(filter(None, figures))]
            )
        shared = written.keys() & self._totals[-1].keys()
        if not shared:
            return True
        if any(
            all(totals.get(key) in written[key] for key in shared) for totals in self._totals[-50:]
        ):
            return False
        self.asker.worksheet = self.sheets[found.sheet].title or None
        key = fingerprint(filter(None, cells.headings(header if header.cells else body[0])))
        places = [row.place(row.first.column) for row in (header, *body) if row.cells]
        choices = simple_choices([roles.IGNORED, _COUNTED])
        return self.asker.ask(f"{key}.table", fault("table_unclear"), places, choices) == _COUNTED

    def _check_other_worksheets(self, with_tables: set[int]) -> None:
        """A worksheet with no table may still hold house rules, hands or penalties."""
        others = [sheet for index, sheet in enumerate(self.sheets) if index not in with_tables]
        if strays := [
            sheet.title for sheet in others if _is_part_of_a_match([*sheet.rows.values()])
        ]:
            titles = (self.sheets[self.tables[0].worksheet].title, *strays)[:_MOST_NAMED]
            raise Refusal("invalid_record", fault("several_worksheets", titles=titles))
        names = PlayerNames([name for table in self.tables for name in table.players])
        for sheet in others:
            self.asker.worksheet = sheet.title
            rows = [
                row
                for row in sheet.rows.values()
                if all(remarks.mentioned(remarks.text_of(row), names))
            ]
            neighbours.ask_about_strays(rows, self.asker)


def _first_game(worksheets: Sequence[Worksheet]) -> str | None:
    for row in (row for worksheet in worksheets for row in worksheet.rows[:10]):
        if cells.statement_of(row) == "game":
            draft = preamble.read([row])
            if rules := draft.game_or_default(None):
                return spelling.game_name(draft.data["game"]) if rules else None
    return None


def _has_figures(block: Block) -> bool:
    """Whether any hand is filled in. An unused blank has only its rows' numbers and labels."""
    return any(
        sum(map(bool, row.cells)) > 1 for row in block.body if not cells.row_label(row.first.text)
    )


def _is_part_of_a_match(rows: Sequence[Row]) -> bool:
    has_rules = any(
        cells.keyword(row.first.text) in (("options", None), ("start", None)) and row.cells[1:]
        for row in rows
    )
    has_rules |= any(cells.statement_of(row) == "options" and ":" in row.first.text for row in rows)
    is_numbered = any(
        row.first.text.isdigit() and sum(map(bool, row.cells)) > 2 for row in rows[:1]
    )
    return has_rules or is_numbered
