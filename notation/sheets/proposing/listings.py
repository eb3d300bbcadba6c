"""Give roles to the columns of a listing, which has a row for each hand and player."""

from collections.abc import Sequence
from itertools import combinations, groupby

from languages.vocabulary import FIGURE_LABELS, PLAYER_LABELS, TEAM_LABELS
from notation.asking import fingerprint, simple_choices
from notation.sheets import cells, remarks, roles, tables
from notation.sheets.grids import Row
from notation.sheets.proposing import fields, players
from notation.sheets.proposing.context import Context
from notation.sheets.reading import Role, TableReading
from notation.sheets.tables import Table
from schemas import spelling
from schemas.problems import fault, nearest, shorten
from schemas.questions import Choice


def name_column(header: Row, body: Sequence[Row]) -> int | None:
    """The column of players' names, if the table has one with a heading."""
    if fields.trick_column(header, body) is not None:
        return None
    headings = cells.headings(header)
    headed = [i for i, word in enumerate(headings) if word in PLAYER_LABELS]
    # Some languages have one word for Player and Players.
    headed += [
        i for i, w in enumerate(headings) if w == "players" and cells.is_foreign(header.cells[i])
    ]
    # In a table with a column for each player, Player after Penalty names who is penalised.
    if sum(map(players.is_a_name, header.cells)) > 1:
        headed = [i for i in headed if not remarks.is_adjustment_word(header.cells[i - 1]) or not i]
    # A Team column may be beside the names, or in a table that has a column for each player.
    for column in sorted(headed, key=lambda index: headings[index] == "team"):
        names = [row.cell(column) for row in body]
        is_named = cells.mostly(_may_be_a_name, names)
        is_a_number = cells.mostly(str.isdigit, names)
        has_figures = any(word in FIGURE_LABELS for word in headings) or column == 0
        if is_named and not is_a_number and (has_figures or headings[column] != "team"):
            return column
    return None


def _may_be_a_name(text: str) -> bool:
    is_a_label = cells.heading(text) == "total" or remarks.is_adjustment_word(text)
    return cells.is_word(text) and "," not in text and not is_a_label


def column_roles(header: Row, body: Sequence[Row], names: int, context: Context) -> dict[int, Role]:
    game = context.game
    headings, counter = cells.headings(header), fields.hand_column(header, body, repeats=True)
    texts = [
        [row.cell(i) for row in body] for i in range(max(len(r.cells) for r in (header, *body)))
    ]
    known = [headings.index(label) for label in FIGURE_LABELS if label in headings]
    numeric = [
        column
        for column, found in enumerate(texts)
        if column not in (counter, names) and cells.mostly(cells.is_figure, found)
        if players.is_a_name(header.cell(column)) or not header.cell(column)
    ]
    result: dict[int, Role] = {}
    for column, found in enumerate(texts):
        key, word = context.column_key(header, column), cells.heading(header.cell(column))
        role = fields.role_of(header.cell(column), found, game) or Role(roles.IGNORED)
        kinds = {counter: roles.HAND, names: roles.NAMES} | dict.fromkeys(known[:1], roles.FIGURES)
        if answer := context.asker.answer(key, roles.OF_LISTINGS.__contains__):
            kind = answer
        elif column in kinds or column in known:  # any further totals derive from the figures
            kind = kinds.get(column, roles.IGNORED)
        elif word in TEAM_LABELS and (context.is_paired or role.kind != "partners"):
            kind = roles.TEAM
        elif column in numeric and not known and len(numeric) == 1:
            kind = roles.FIGURES
        elif column in numeric and _may_differ_by_player(body, column, counter):
            has_figures = known or any(old.kind == roles.FIGURES for old in result.values())
            choices = [
                *([] if has_figures else [roles.FIGURES]),
                roles.IGNORED,
                roles.ADJUSTMENT,
                roles.DEDUCTION,
            ]
            heading = shorten(header.cell(column)) or None
            problem = fault("column_unclear", heading=heading, is_row=False)
            kind = context.asker.ask(key, problem, [header.place(column)], simple_choices(choices))
        else:
            kind = role.kind
        result[column] = Role(kind, role.name if kind == role.kind else None, key)
    return result


def _may_differ_by_player(body: Sequence[Row], column: int, counter: int | None) -> bool:
    """If each hand has only one row, nothing shows that the column is about the whole hand."""
    hands = [[*rows] for _, rows in groupby(body, lambda row: row.cell(counter))]
    differs = any(len({row.cell(column) for row in rows}) > 1 for rows in hands)
    return counter is None or differs or len(hands) == len(body)


def with_names(reading: TableReading, table: Table, context: Context) -> TableReading:
    """Say what the names of a listing are. `table` is the listing with a column for each name."""
    are_pairs = all(len(tables.pair_names(name)) == 2 for name in table.names().values())
    has_pairs = context.is_paired and are_pairs
    return reading._replace(spellings=_spellings(table, context), has_pairs=has_pairs)


def _spellings(table: Table, context: Context) -> dict[str, str]:
    """Ask about similar names that never share a hand, as one may be a misspelling of the other."""
    same = {}
    for (left, name), (right, later) in combinations(table.names().items(), 2):
        share_a_hand = any(row.cell(left) and row.cell(right) for row in table.body)
        if not share_a_hand and nearest(later, [name], cutoff=0.75):
            key = f"{context.key}.names-{fingerprint([name, later])}"
            problem = fault("names_unclear", names=(shorten(name), shorten(later)))
            choices = [Choice("two_players", "two_players"), Choice("one_player", "one_player")]
            places = [table.header.place(right), table.header.place(left)]
            if context.asker.ask(key, problem, places, choices) == "one_player":
                same[spelling.name_key(later)] = name
    return same


def is_text(row: Row, table: Table) -> bool:
    """Whether a row under a listing's header is a line of text, and not a player's figure."""
    if cells.is_remark(row) or cells.headings(row) == cells.headings(table.header):
        return True
    has_name = cells.is_word(row.cell(table.column(roles.NAMES)))
    is_numbered = cells.is_row_number(row.cell(table.column(roles.HAND)))
    has_figure = bool(row.cell(table.column(roles.FIGURES)))
    return not (is_numbered or (has_name and has_figure) or any(map(cells.is_misdeal, row.cells)))
