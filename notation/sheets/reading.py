"""A `Reading` is plain data that says what each part of a sheet is."""

from collections.abc import Mapping, Sequence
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
    is_numbered: bool = True  # whether the hands' numbers are read
    is_newest_first: bool = False
    figures: str = "points"  # one of defaults.FIGURES
    out: Mapping[int, Sequence[str]] = {}  # who missed a hand, by the hand's index
    key: str = ""  # the start of the key of every answer about this table
    is_counted: bool = True  # False for a summary or a copy of another table
    # Other choices that were made for the table: each one's name, its value and its alternatives.
    decisions: Sequence[tuple[str, str, Sequence[Choice]]] = ()
    notices: Sequence[Assumption] = ()


class Reading(NamedTuple):
    tables: Sequence[TableReading]
    game: str | None = None  # the first game that the file names, for tables that name none
