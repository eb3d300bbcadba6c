"""Settle which of a worksheet's cells are keywords, by where each stands."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from languages.keywords import GAME
from languages.vocabulary import TRICK_LABELS
from notation.places import Place
from notation.sheets import cells, grids
from notation.sheets.grids import Row, Table, Translated, as_written
from notation.sheets.layouts import headers, listings, numbering, sideways
from notation.sheets.translating import namesakes, numerals, words
from notation.statements import phrases
from notation.statements.keywords import FIGURES, META, Keyword, keyword
from schemas import limits


class InEnglish(NamedTuple):
    rows: Sequence[Row]
    is_foreign: bool = False  # beyond doubt. Otherwise its words may all be names and titles.


def in_english(written: Sequence[Row], players: Sequence[str] = ()) -> InEnglish:
    """`players` are those who are named outside the file. Raises `Refusal`."""
    written = numerals.in_digits(_with_wide_commas_split(written))
    if (trial := words.translated(written)) is written:
        return InEnglish(written)
    top = _english_header(written)
    tables = [*headers.tables(trial[top:])]
    statements = [row for table in tables for row in table.preamble] if tables else trial
    sorter = _Sorter([*players, *_listed([*trial[:top], *statements])])
    for row in trial[:top]:
        sorter.sort_statements(row, only_of_the_match=True)
    for row in statements:
        sorter.sort_statements(row)
    # Without Hand in English, nothing else may show what language the sheet is in.
    says_so = not any(cells.is_header(row.cells) for row in written) and any(
        text == GAME.english for row in statements for _, text in _translated(row)
    )
    for table in tables:
        for one in sideways.turned(table._replace(preamble=())):
            is_turned = one.header is not table.header
            sorter.sort_table(one, says_so or (is_turned and any(_translated(table.header))))
    return InEnglish([*map(sorter.settled, trial)], sorter.is_foreign)


def _with_wide_commas_split(rows: Sequence[Row]) -> Sequence[Row]:
    """Typed with Chinese or Japanese input, some rows may have one comma and some the other."""

    def split(row: Row) -> Row:
        first, comma, _ = row.cells[0].partition("，")
        label = words.in_english(first) if comma and len(phrases.at_colon(first)) == 1 else ""
        if not (cells.is_count(label) or cells.row_label(label) or keyword(label[:100])):
            return row
        texts = [part.strip() for text in row.cells for part in text.split("，")]
        return grids.row_of(row.line, row.number, texts) or row

    if not any("，" in row.cells[0] for row in rows):
        return rows
    return [split(row) if "，" in row.cells[0] else row for row in rows]


def _english_header(rows: Sequence[Row]) -> int:
    """Its place, if the first table has one. No word in a title above it can then make another."""
    above = takewhile(lambda row: sum(map(cells.is_figure, row.cells)) < 3, rows)
    return next((at for at, row in enumerate(above) if cells.is_header(row.cells)), 0)


def _translated(row: Row) -> Iterator[tuple[int, Translated]]:
    return ((at, text) for at, text in enumerate(row.cells) if isinstance(text, Translated))


def _listed(rows: Iterable[Row]) -> Iterator[str]:
    for row in (row for row in rows if headers.statement(row) == "players"):
        texts = [*map(as_written, row.cells[row.first.column :])]
        for text in (*phrases.at_colon(texts[0])[1:], *texts[1:]):
            yield from phrases.players(text[: limits.STATEMENT_LENGTH])


class _Sorter:
    def __init__(self, players: Sequence[str]) -> None:
        self.players = phrases.Cast(players)
        self.kept: set[Place] = set()  # as they were written
        self.is_foreign = False

    def settled(self, row: Row) -> Row:
        if not (kept := {at for at, _ in _translated(row) if row.place(at) in self.kept}):
            return row
        texts = [as_written(text) if at in kept else text for at, text in enumerate(row.cells)]
        return row._replace(cells=texts)

    def sort_statements(self, row: Row, only_of_the_match: bool = False) -> None:
        """Only the labels are translated, and what follows Figures."""
        if not any(_translated(row)):
            return
        last = ""  # the label that is waiting for its value
        rest = [text for text in row.cells[row.first.column + 1 :] if text]
        is_a_players_row = len(rest) > 1 and all(map(cells.is_entry, rest))
        for at, text in enumerate(row.cells):
            label, *inline = phrases.at_colon(text)
            is_of_the_match = headers.statement(row._replace(cells=[text])) or label == "Start"
            is_label = not last and bool(is_of_the_match or keyword(label[:100]))
            is_read = is_label and bool(is_of_the_match or not only_of_the_match)
            is_read |= last == "figures" or (not last and text.startswith("Options "))
            if isinstance(text, Translated) and (not is_read or is_a_players_row):
                self.kept.add(row.place(at))
            if is_label and not any(inline):
                last = cells.heading(label)
            elif not text or last not in ("players", "start", "total"):
                last = ""

    def sort_table(self, table: Table, is_foreign: bool) -> None:
        for row in table.preamble:
            self.sort_statements(row)
        columns, is_foreign = namesakes.among(table, self.players, is_foreign)
        self.is_foreign |= is_foreign
        self.kept.update(map(table.header.place, columns))
        table = table._replace(header=self.settled(table.header))
        body = _Body(table, phrases.Cast([table.header.cells[at] for at in columns]), is_foreign)
        for row in (row for row in table.body if any(_translated(row))):
            if body.is_a_statement(row):
                self.sort_statements(row)
                continue
            for at, text in _translated(row):
                is_a_name = self.players.has(text.written) or body.names.has(text.written)
                if not body.is_a_keyword(text, at, is_a_name):
                    self.kept.add(row.place(at))


class _Body:
    """Below the header, a keyword labels a row, or stands in place of a figure."""

    def __init__(self, table: Table, names: phrases.Cast, is_foreign: bool) -> None:
        self.header, self.names, self.is_foreign = table.header, names, is_foreign
        self.counter, self.of_names = numbering.counter(table), listings.player_column(table)
        self.counters = (self.counter, cells.column_headed(table.header, TRICK_LABELS))

    def is_a_statement(self, row: Row) -> bool:
        is_numbered = any(cells.is_count(row.cell(at)) for at in self.counters if at is not None)
        is_a_name = self.names.has(as_written(row.first.text))
        is_in_place = row.first.column in (0, self.counter)
        return bool(headers.statement(row)) and not is_a_name and (is_in_place or not is_numbered)

    def is_a_keyword(self, text: str, column: int, is_a_name: bool) -> bool:
        if column in self.counters:
            return True
        if is_a_name or (column == self.of_names and not self.is_foreign):
            return False
        above = keyword(self.header.cell(column)[:100].rstrip(":：")) or Keyword("points")
        if cells.is_misdeal(text):
            return above.word not in META
        if cells.is_entry(text):
            return above.word in FIGURES and column != self.of_names
        if self.counter is None or column in (0, self.of_names):
            return bool(cells.row_label(text)) or above.word in FIGURES
        return False
