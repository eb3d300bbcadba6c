"""Read one match's tidy table."""

from notation.defaults import Defaults
from notation.sheets import doubts, preamble, rows
from notation.sheets.arithmetic import Arithmetic
from notation.sheets.columns import headings
from notation.sheets.grids import Table
from notation.sheets.results import absences, contracts, figures
from notation.statements import player_statements
from notation.statements.draft import Draft


def read(table: Table, defaults: Defaults, tops: preamble.Tops, as_headed: bool = False) -> Draft:
    """`as_headed` infers nothing of the columns or the figures, and only says what it doubts.

    It is for a sheet that inference would turn from a record into an error.
    """
    draft = preamble.read(table, tops)
    draft.notices += table.notices
    if defaults.players and "players" not in draft.data:
        player_statements.seat(draft, list(defaults.players))
    game = draft.game_or(defaults.rules)
    options = dict(defaults.options) | draft.data.get("options", {})
    arithmetic = Arithmetic(game, options) if game else None
    counted = table if as_headed else doubts.as_shown(table)
    columns = headings.sort(draft, counted, arithmetic, as_headed)
    doubts.note(draft, table, columns, covered_count=as_headed)
    reader = rows.Reader(draft, columns)
    for row in counted.body:
        reader.read(row)
    draft.finish(game)
    draft.drop_unplayed()
    if arithmetic:
        sheet = absences.settle(draft, reader.hands, columns, arithmetic.rules)
        given, has_partners = draft.figures or defaults.figures, bool(columns.saying("partners"))
        setting = figures.Setting(given, table.has_numbers, has_partners, as_headed)
        figures.settle(draft, sheet, arithmetic, setting)
        contracts.settle(draft, sheet, columns, table.header, arithmetic)
    doubts.blame_formulas(draft, table)
    return draft
