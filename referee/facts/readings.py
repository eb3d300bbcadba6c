"""Notices of what was assumed or ignored while reading a score sheet."""

from typing import Literal

from referee.facts import Notice
from referee.record import People, Person


class FiguresAssumed(Notice):
    code = "figures_assumed"

    figures: Literal["scores", "totals"]
    possible: int  # how many of the hands are possible when the figures are read this way
    hands: int
    or_totals: bool = False  # always False, as Cardref asks if running totals fit too


class FiguresDoubted(Notice):
    code = "figures_doubted"


class LastRowAddsUp(Notice):
    code = "last_row_adds_up"

    as_totals: bool


class TotalOfColumn(Notice):
    code = "total_of_column"


class OneMatchAssumed(Notice):
    code = "one_match_assumed"

    heading: str


class ColumnIgnored(Notice):
    code = "column_ignored"

    heading: str
    cause: Literal["heading", "words", "empty", "absent", "figures", "not_listed", "not_a_hand"]


class ColumnDoubted(Notice):
    code = "column_doubted"

    heading: str
    cause: Literal["heading"]


class EncodingGuessed(Notice):
    code = "encoding_guessed"

    encoding: str
    names: People


class BlankIsZero(Notice):
    code = "blank_is_zero"

    owner: Person
    more: int  # how many more hands have a blank


class AbsenceAssumed(Notice):
    code = "absence_assumed"

    absent: People


class SubstituteAssumed(Notice):
    code = "substitute_assumed"

    substitute: Person
    replaced: Person


class ResultMissing(Notice):
    code = "result_missing"

    heading: str


class CellsDoubted(Notice):
    code = "cells_doubted"

    cause: Literal["hidden", "merged", "formula", "error"]
    first: str  # the first such cell, such as C4
    found: str  # the contents of that cell
    more: int  # how many more cells have the same cause


class WorksheetIgnored(Notice):
    code = "worksheet_ignored"

    title: str
    hidden: bool


NOTICES = (
    *(FiguresAssumed, FiguresDoubted, LastRowAddsUp, ColumnIgnored, ColumnDoubted, BlankIsZero),
    *(AbsenceAssumed, SubstituteAssumed, ResultMissing, CellsDoubted, WorksheetIgnored),
    *(TotalOfColumn, OneMatchAssumed, EncodingGuessed),
)
