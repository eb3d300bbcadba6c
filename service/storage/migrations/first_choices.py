"""The choices that the reader of formats 1 to 3 made without asking."""

from collections.abc import Sequence

from notation.defaults import Defaults
from notation.sheets import cells, roles, worksheets
from notation.sheets.applying.hands import lines, start_totals
from notation.sheets.applying.matches import Sheet, read_rows
from notation.sheets.proposing import pages, players
from notation.sheets.reading import TableReading
from notation.uploads import ReadFile
from schemas.questions import Choice, Question

_MAY_BE_NAMES = ("sum", "total", "note", "notes", "comment", "remark", "memo")
_FIXED = {"sign_unclear": (roles.IGNORED,), "page_unclear": (pages.NEW_MATCH,)}
_TOTALS_WIN_BY = 2  # how many more rows had to fit as running totals than in any other way


def separate_pages(file: ReadFile) -> dict[str, str]:
    """The answers, by key, that keep each table below another as a match of its own."""
    tables = file.reading.tables if file.reading else ()
    joined = (table for table in tables if table.brought_forward is not None and not table.span[0])
    keys = {f"{table.key}.page" for table in joined} - {asked.key for asked in file.questions}
    return {key: f"{key}:{pages.NEW_MATCH}" for key in sorted(keys)}


class OldChoices:
    def __init__(self, file: ReadFile, defaults: Defaults) -> None:
        self.tables = file.reading.tables if file.reading else ()
        defaults = defaults._replace(game=defaults.game or (file.reading and file.reading.game))
        self.sheets = [Sheet(sheet, defaults) for sheet in worksheets.split(file.opened.rows)]

    def choice(self, question: Question) -> Choice:
        by_value = {choice.value: choice for choice in question.choices}
        taken = (by_value[value] for value in self._values(question) if value in by_value)
        return next(taken, question.choices[0])

    def _values(self, question: Question) -> Sequence[str]:
        code, params = question.fault.code, question.fault.params
        if code == "column_unclear":
            heading = params["heading"] or ""
            if (
                cells.heading(heading) in _MAY_BE_NAMES
                or cells.is_foreign(heading)
                or self._has_losses(question)
            ):
                return roles.PLAYER, roles.IGNORED
            may_be_a_player = any(choice.value == roles.PLAYER for choice in question.choices)
            return () if may_be_a_player else (roles.IGNORED,)
        if code == "row_unclear" and not any(map(str.isalpha, params["found"])):
            return (roles.TOTALS,) if self._is_a_last_sum(question) else (roles.HAND,)
        if code == "row_unclear" and cells.heading(params["found"]) == "final":
            return (roles.TOTALS,)
        if code == "row_unclear" and cells.row_label(params["found"]) == roles.START:
            return (roles.START,)
        if code == "figures_unclear":
            return ("totals",) if self._are_clearly_totals(question) else ("points", "scores")
        return _FIXED.get(code, ())

    def _table_of(self, question: Question) -> tuple[Sheet, TableReading] | None:
        for table in self.tables:
            sheet = self.sheets[table.worksheet]
            if any(sheet.rows[number].line == question.fault.line for number in table.rows):
                return sheet, table
        return None

    def _has_losses(self, question: Question) -> bool:
        """A column with a negative figure was kept as a player's."""
        wanted = set(question.cells)
        rows = (row for sheet in self.sheets for row in sheet.rows.values())
        texts = (t for row in rows for i, t in enumerate(row.cells) if row.place(i).cell in wanted)
        is_a_name = players.is_a_name(question.fault.params["heading"] or "")
        return is_a_name and any((cells.figure(text) or 0) < 0 for text in texts)

    def _is_a_last_sum(self, question: Question) -> bool:
        """A last row that was the sum of at least three hands was taken for the totals."""
        is_a_sum = [choice.value for choice in question.choices] == [roles.TOTALS, roles.HAND]
        if not is_a_sum or (found := self._table_of(question)) is None:
            return False
        sheet, table = found
        is_paired = (rules := sheet.defaults.rules) is not None and rules.paired
        is_last = sheet.rows[max(table.rows)].line == question.fault.line
        return is_last and len(table.rows) > 3 and not is_paired

    def _are_clearly_totals(self, question: Question) -> bool:
        if (found := self._table_of(question)) is None:
            return False
        draft, hands, _ = read_rows(*found)
        if (arithmetic := found[0].arithmetic(draft)) is None:
            return False
        fitting = arithmetic.fitting(lines(hands), start_totals(draft))
        return fitting["totals"] >= max(fitting["points"], fitting["scores"]) + _TOTALS_WIN_BY
