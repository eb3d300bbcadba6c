"""Read one match's tidy grid into a draft record."""

from notation.defaults import Defaults
from notation.sheets import doubts, preamble, rows
from notation.sheets.arithmetic import Arithmetic
from notation.sheets.columns import headings
from notation.sheets.grids import Grid
from notation.sheets.results import absences, contracts, figures
from notation.statements import player_statements
from notation.statements.draft import Draft


def read(
    grid: Grid, defaults: Defaults, preambles: preamble.SharedPreambles, as_headed: bool = False
) -> Draft:
    """With `as_headed`, headings are taken at face value: the fallback for a refused reading."""
    draft = preamble.read(grid, preambles)
    draft.notices += grid.notices
    if defaults.players and "players" not in draft.data:
        player_statements.seat(draft, list(defaults.players))
    game = draft.game_or_default(defaults.rules)
    options = dict(defaults.options_to_apply(draft.data.get("game"))) | draft.data.get(
        "options", {}
    )
    arithmetic = Arithmetic(game, options) if game else None
    readable = grid if as_headed else doubts.as_shown(grid)
    columns = headings.classify(draft, readable, arithmetic, as_headed)
    doubts.add_notices(draft, grid, columns, reads_covered=as_headed)
    reader = rows.Reader(draft, columns)
    for row in readable.body:
        reader.read(row)
    draft.finish(game)
    draft.drop_unplayed()
    if arithmetic:
        hands = absences.resolve(draft, reader.hands, columns, arithmetic.rules)
        given = draft.figures or defaults.figures
        has_partners = bool(columns.with_keyword("partners"))
        context = figures.Context(given, grid.has_numbers, has_partners, as_headed)
        figures.resolve(draft, hands, arithmetic, context)
        contracts.resolve(draft, hands, columns, grid.header, arithmetic)
    doubts.blame_formulas(draft, grid)
    return draft
