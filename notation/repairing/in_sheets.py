"""Write a repair into a sheet's CSV."""

import re
from collections.abc import Iterator, Sequence

from languages.sentences import Language
from notation.places import Place, Source
from notation.repairing import splices
from notation.repairing.changes import Changes, RowChange, by_place, first_play
from notation.repairing.entries import Entry, Row, cards_of, player_of
from notation.repairing.splices import NotFound, Span, Splice
from notation.sheets import cells, grids, separators
from notation.statements import phrases, translations
from notation.statements.keywords import Keyword
from referee.record import Path
from schemas import spelling

_ROWS_FOR_LANGUAGE = 10


def splices_for(source: Source, changes: Changes) -> Iterator[Splice]:
    sheet = SheetEditor(source, changes.hand)
    for role, name in changes.named.items():
        line = first_play(source, changes.hand).line
        yield from sheet.set_field(role, phrases.quoted_name(name), line)
    for row in changes.rows:
        yield from sheet.edit_moves(row) if row.path == ("moves",) else sheet.edit_trick(row)


def _by_player(row: Row) -> dict[str, Entry]:
    if isinstance(row, dict):
        return {spelling.name_key(name): entry for name, entry in row.items()}
    return {spelling.name_key(player_of(entry) or ""): cards_of(entry) for entry in row}


class SheetEditor:
    def __init__(self, source: Source, hand: Path) -> None:
        self.source, self.text, self.hand = source, source.text, hand
        self.separator = (separators.find(self.text) if source.format == "csv" else None) or ","
        # In a sheet with full-width commas, a plain comma separates cells too.
        self._all_separators = self.separator + ("," if self.separator in "，、" else "")
        self.lines = splices.line_spans(self.text)

    def edit_moves(self, row: RowChange) -> Iterator[Splice]:
        for place, old, new in by_place(self.source, self.hand, row):
            span, _ = self.cell(place.line, column_of(place))
            yield from splices.for_entries(self.text, span, old, new)

    def edit_trick(self, row: RowChange) -> Iterator[Splice]:
        line, columns = self.source.place((*self.hand, *row.path)).line, self._players_columns()
        old = _by_player(row.old)
        for player, entry in _by_player(row.new).items():
            if player not in columns:
                raise NotFound
            if entry != old.get(player):
                yield self.fill_cell(line, columns[player], cards_of(entry))

    def set_field(self, field: str, text: str, line: int, heading: str = "") -> Iterator[Splice]:
        """Fill in one of the hand's cells, adding a column for it if the sheet has none."""
        rows = self._written_rows()
        headers = [row for row in rows if row.line < line and cells.is_header(row.cells)]
        if not headers:
            raise NotFound
        headings = [cells.keyword(heading) for heading in headers[-1].cells]
        if Keyword(field) in headings:
            column = headings.index(Keyword(field))
        else:
            column = max(len(row.cells) for row in rows if row.line >= headers[-1].line)
            language = translations.language_of(headers[-1].cells)
            yield self.fill_cell(headers[-1].line, column, heading or language.keyword_for(field))
        yield self.fill_cell(line, column, text)

    def language(self) -> Language:
        """The language of the sheet's first few rows."""
        rows = self._written_rows()[:_ROWS_FOR_LANGUAGE]
        return translations.language_of(text for row in rows for text in row.cells)

    def as_row(self, texts: Sequence[str]) -> str:
        return self.separator.join(map(self._as_cell, texts))

    def _written_rows(self) -> list[grids.Row]:
        return grids.from_csv(self.text, self.separator)

    def _players_columns(self) -> dict[str, int]:
        columns = {}
        for index, trick in enumerate(self.source.data["hands"][self.hand[1]]["tricks"]):
            steps = trick if isinstance(trick, dict) else range(len(trick))
            for player, step in zip(_by_player(trick), steps, strict=True):
                columns[player] = column_of(self.source.place((*self.hand, "tricks", index, step)))
        return columns

    def cell(self, line: int, column: int) -> tuple[Span, int]:
        """The cell's span inside any quotes, and how many cells the row lacks to reach it."""
        sep = re.escape(self._all_separators)
        cell = re.compile(rf' *(?:"((?:[^"]|"")*)"|([^{sep}\r\n]*?) *(?=[{sep}\r\n]|$))')
        position = self.lines[line - 1].start
        for missing in range(column, -1, -1):
            if not (match := cell.match(self.text, position)):
                break
            if not missing:
                return Span(*match.span(match.lastindex or 0)), 0
            if not self.text.startswith(tuple(self._all_separators), match.end()):
                return Span(match.end(), match.end()), missing
            position = match.end() + 1
        raise NotFound

    def fill_cell(self, line: int, column: int, text: str) -> Splice:
        span, missing = self.cell(line, column)
        is_quoted = not missing and self.text[span.start - 1] == '"'
        cell = text.replace('"', '""') if is_quoted else self._as_cell(text)
        return Splice(*span, self.separator * missing + cell)

    def _as_cell(self, text: str) -> str:
        needs_quotes = any(mark in text for mark in self._all_separators + '"')
        return '"{}"'.format(text.replace('"', '""')) if needs_quotes else text


def column_of(place: Place) -> int:
    number = 0
    for letter in filter(str.isalpha, place.cell or "A"):
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1
