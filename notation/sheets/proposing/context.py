"""What every part of a table's proposal needs to know."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from notation.asking import Asker, fingerprint
from notation.sheets import cells
from notation.sheets.applying.matches import Sheet
from notation.sheets.arithmetic import NOTHING, Arithmetic, ByPlayer
from notation.sheets.grids import Row
from notation.sheets.reading import TableReading
from notation.sheets.tables import Table
from referee.rules.game import Game


class Context(NamedTuple):
    key: str  # the fingerprint of the table's header
    asker: Asker
    arithmetic: Arithmetic | None  # None if the game isn't known
    listed: Sequence[str]  # the players, if the sheet or the request lists them
    # By a question's key, the figures for each name. If they are the totals, it needn't be asked.
    tallies: dict[str, Mapping[str, Sequence[int]]]
    is_sideways: bool = False
    has_several: bool = False  # whether the header is above several matches
    grand_totals: ByPlayer = NOTHING  # each column's sum over those matches, by its index
    are_never_totals: bool = False  # whether a heading such as Score rules out running totals

    @property
    def game(self) -> type[Game] | None:
        return self.arithmetic.rules if self.arithmetic else None

    @property
    def is_paired(self) -> bool:
        return self.game is not None and self.game.paired

    def column_key(self, header: Row, column: int) -> str:
        if self.is_sideways:  # a player's row may be anywhere
            return f"{self.key}.name-{fingerprint([cells.heading(header.cell(column))])}"
        return f"{self.key}.column-{column + 1}"


class Outline(NamedTuple):
    """A table whose rows and columns have their roles, but whose figures aren't yet understood."""

    sheet: Sheet
    reading: TableReading
    table: Table
    context: Context
    figures: str | None = None  # what a heading says that the figures are
