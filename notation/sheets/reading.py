"""A `Reading` is plain data that says what each part of a sheet is."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from notation.places import Assumption
from schemas.questions import Choice

Layout = Literal["row_per_hand", "row_per_player", "row_per_hand_and_player"]


class Role(NamedTuple):
    """What one row, column or cell is."""

    kind: str  # see roles.py
    name: str | None = None  # the player or the pair whose figures it holds
    key: str = ""  # an answer with this key gives it another role


class TableReading(NamedTuple):
    """How to read one match. Rows have their numbers, from 1, and columns their indexes, from 0."""

    worksheet: int  # an index into the file's worksheets
    span: tuple[int, int]  # its first column, and the first column of any table to its right
    layout: Layout
    header: int  # the row of headings, or 0 if there is none
    columns: Mapping[int, Role] = {}
    rows: Mapping[int, Role] = {}
    lines: Mapping[int, Role] = {}  # rows that are read as one text, such as titles and remarks
    notes: Mapping[str, Role] = {}  # single cells of remarks, by their reference, such as F3
    inherited: Sequence[int] = ()  # statements above an earlier match, which apply here too
    labels: Mapping[str, str] = {}  # such as the date, if the worksheet has several matches
    players: Sequence[str] = ()  # in order of play
    spellings: Mapping[str, str] = {}  # the player whom a misspelt name stands for, by name key
    has_pairs: bool = False  # whether a listing's names are pairs, such as "Anna & Cleo"
    is_numbered: bool = True  # whether the hands' numbers are read
    is_newest_first: bool = False
    figures: str = "points"  # one of defaults.FIGURES
    totals_of: str = "scores"  # what running totals add up: "scores" or "points"
    # The adjustments that the figures already include, by the hand's index and the player's name.
    included: Mapping[int, Mapping[str, int]] = {}
    out: Mapping[int, Sequence[str]] = {}  # who missed a hand, by the hand's index
    key: str = ""  # the start of the key of every answer about this table
    # The totals so far, if the table is the next page of the last counted table's match.
    brought_forward: Mapping[str, int] | None = None
    is_counted: bool = True  # False for a summary or a copy of another table
    # Other choices that were made for the table: each one's name, its value and its alternatives.
    decisions: Sequence[tuple[str, str, Sequence[Choice]]] = ()
    notices: Sequence[Assumption] = ()

    @property
    def starts_a_match(self) -> bool:
        return self.is_counted and self.brought_forward is None

    @property
    def hand_figures(self) -> str:
        """Whether the figures give each hand's "points" or its "scores"."""
        return self.totals_of if self.figures == "totals" else self.figures


class Reading(NamedTuple):
    tables: Sequence[TableReading]
    game: str | None = None  # the first game that the file names, for tables that name none

    def matches(self) -> list[list[TableReading]]:
        """The tables of each match that counts. A match has one table for each of its pages."""
        return grouped_by_match(table for table in self.tables if table.is_counted)


def grouped_by_match(tables: Iterable[TableReading]) -> list[list[TableReading]]:
    """Start a new group at each table that starts a match."""
    groups: list[list[TableReading]] = []
    for table in tables:
        if table.starts_a_match:
            groups.append([])
        groups[-1].append(table)
    return groups
