"""Translate the cells of a worksheet that are keywords, judging each cell by its position."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from languages.keywords import GAME
from languages.vocabulary import TRICK_LABELS
from notation.places import Place
from notation.sheets import cells, grids
from notation.sheets.grids import Grid, Row, Translated, as_written
from notation.sheets.layouts import headers, listings, numbering, sideways
from notation.sheets.translating import namesakes, words
from notation.statements import phrases
from notation.statements.keywords import FIGURES, META, Keyword, keyword
from schemas import limits


class InEnglish(NamedTuple):
    rows: Sequence[Row]
    is_foreign: bool = False  # whether the sheet is certainly in another language


def in_english(written: Sequence[Row], players: Sequence[str] = ()) -> InEnglish:
    """`players` are the names given outside the file. Raises `Refusal`."""
    written = words.in_digits(_with_wide_commas_split(written))
    if (all_english := words.translated(written)) is written:
        return InEnglish(written)
    top = _english_header(written)
    parts = [*headers.split_at_headers(all_english[top:])]
    statements = [row for grid in parts for row in grid.preamble] if parts else all_english
    finder = _KeywordFinder([*players, *_listed_players([*all_english[:top], *statements])])
    for row in all_english[:top]:
        finder.check_statements(row, match_level_only=True)
    for row in statements:
        finder.check_statements(row)
    # If no header has Hand in English, a foreign word for Game may alone show the language.
    has_english_header = any(cells.is_header(row.cells) for row in written)
    translated_cells = (str(text) for row in statements for _, text in _translated(row))
    has_foreign_game_row = not has_english_header and GAME.english in translated_cells
    for grid in parts:
        for upright in sideways.transposed(grid._replace(preamble=())):
            has_foreign_header = upright.header is not grid.header and any(_translated(grid.header))
            finder.check_grid(upright, has_foreign_game_row or has_foreign_header)
    return InEnglish([*map(finder.restore_names, all_english)], finder.is_foreign)


def _with_wide_commas_split(rows: Sequence[Row]) -> Sequence[Row]:
    """Split rows at full-width commas, which Chinese or Japanese input may mix with plain ones."""

    def split(row: Row) -> Row:
        first, comma, _ = row.cells[0].partition("，")
        label = words.in_english(first) if comma and len(phrases.split_label(first)) == 1 else ""
        if not (cells.is_row_number(label) or cells.row_label(label) or keyword(label[:100])):
            return row
        texts = [part.strip() for text in row.cells for part in text.split("，")]
        return grids.row_of(row.line, row.number, texts) or row

    if not any("，" in row.cells[0] for row in rows):
        return rows
    return [split(row) if "，" in row.cells[0] else row for row in rows]


def _english_header(rows: Sequence[Row]) -> int:
    """The index of the first grid's English header, or 0. Titles above it can't be headers."""
    above = takewhile(lambda row: sum(map(cells.is_figure, row.cells)) < 3, rows)
    return next((index for index, row in enumerate(above) if cells.is_header(row.cells)), 0)


def _translated(row: Row) -> Iterator[tuple[int, Translated]]:
    return ((column, text) for column, text in enumerate(row.cells) if isinstance(text, Translated))


def _listed_players(rows: Iterable[Row]) -> Iterator[str]:
    for row in (row for row in rows if headers.statement_of(row) == "players"):
        texts = [*map(as_written, row.cells[row.first.column :])]
        for text in (*phrases.split_label(texts[0])[1:], *texts[1:]):
            yield from phrases.players(text[: limits.STATEMENT_LENGTH])


class _KeywordFinder:
    def __init__(self, players: Sequence[str]) -> None:
        self.players = phrases.PlayerNames(players)
        self.not_keywords: set[Place] = set()  # the cells to leave as written
        self.is_foreign = False

    def restore_names(self, row: Row) -> Row:
        if not (columns := {i for i, _ in _translated(row) if row.place(i) in self.not_keywords}):
            return row
        texts = [as_written(text) if i in columns else text for i, text in enumerate(row.cells)]
        return row._replace(cells=texts)

    def check_statements(self, row: Row, match_level_only: bool = False) -> None:
        """In a row of statements, only the labels and the value of Figures are keywords."""
        if not any(_translated(row)):
            return
        last = ""  # the label that is waiting for its value
        rest = [text for text in row.cells[row.first.column + 1 :] if text]
        is_a_players_row = len(rest) > 1 and all(map(cells.is_entry, rest))
        for column, text in enumerate(row.cells):
            label, *inline = phrases.split_label(text)
            is_match_level = headers.statement_of(row._replace(cells=[text])) or label == "Start"
            is_label = not last and bool(is_match_level or keyword(label[:100]))
            is_read = is_label and bool(is_match_level or not match_level_only)
            is_read |= last == "figures" or (not last and text.startswith("Options "))
            if isinstance(text, Translated) and (not is_read or is_a_players_row):
                self.not_keywords.add(row.place(column))
            if is_label and not any(inline):
                last = cells.heading(label)
            elif not text or last not in ("players", "start", "total"):
                last = ""

    def check_grid(self, grid: Grid, is_foreign: bool) -> None:
        for row in grid.preamble:
            self.check_statements(row)
        columns, is_foreign = namesakes.find(grid, self.players, is_foreign)
        self.is_foreign |= is_foreign
        self.not_keywords.update(map(grid.header.place, columns))
        grid = grid._replace(header=self.restore_names(grid.header))
        body = _Body(grid, phrases.PlayerNames([grid.header.cells[i] for i in columns]), is_foreign)
        for row in (row for row in grid.body if any(_translated(row))):
            if body.is_a_statement(row):
                self.check_statements(row)
                continue
            for column, text in _translated(row):
                is_a_name = self.players.has(text.written) or body.names.has(text.written)
                if not body.is_a_keyword(text, column, is_a_name):
                    self.not_keywords.add(row.place(column))


class _Body:
    """Finds the keywords below a header, where they label rows or take the place of figures."""

    def __init__(self, grid: Grid, names: phrases.PlayerNames, is_foreign: bool) -> None:
        self.header, self.names, self.is_foreign = grid.header, names, is_foreign
        self.counter, self.name_column = numbering.hand_column(grid), listings.player_column(grid)
        self.counters = (self.counter, cells.column_headed(grid.header, TRICK_LABELS))

    def is_a_statement(self, row: Row) -> bool:
        is_numbered = any(cells.is_row_number(row.cell(i)) for i in self.counters if i is not None)
        is_a_name = self.names.has(as_written(row.first.text))
        is_in_place = row.first.column in (0, self.counter) or not is_numbered
        return bool(headers.statement_of(row)) and not is_a_name and is_in_place

    def is_a_keyword(self, text: str, column: int, is_a_name: bool) -> bool:
        if column in self.counters:
            return True
        if is_a_name or (column == self.name_column and not self.is_foreign):
            return False
        above = keyword(self.header.cell(column)[:100].rstrip(":：")) or Keyword("points")
        if cells.is_misdeal(text):
            return above.word not in META
        if cells.is_entry(text):
            return above.word in FIGURES and column != self.name_column
        if self.counter is None or column in (0, self.name_column):
            return bool(cells.row_label(text)) or above.word in FIGURES
        return False
