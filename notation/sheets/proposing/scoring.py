"""Complete a match's reading: its players, what its figures are, its pairs and its penalties."""

from contextlib import suppress
from typing import Literal

from notation.asking import simple_choices
from notation.places import Assumption
from notation.sheets import cells, remarks, roles, tables
from notation.sheets.applying.matches import Sheet, read_rows
from notation.sheets.proposing import absences, figures, pairs, penalties, trials
from notation.sheets.proposing.columns import NAME_PLAYERS
from notation.sheets.proposing.context import Context, Outline
from notation.sheets.reading import TableReading
from notation.sheets.tables import Table
from notation.statements.phrases import PlayerNames
from referee.facts.readings import ColumnIgnored
from schemas import spelling
from schemas.problems import Refusal, fault, shorten
from schemas.questions import Choice


def with_players(
    table: Table, reading: TableReading, context: Context
) -> tuple[Table, TableReading]:
    """Name the match's players, leaving out anyone whose column shows that they weren't there."""
    columns, notices, absent = dict(table.columns), list(reading.notices), []
    for column in _absent_columns(table, context):
        role, place = columns[column], table.header.place(column)
        columns[column] = role._replace(kind=roles.IGNORED)
        cause: Literal["absent", "empty"] = "absent" if context.has_several else "empty"
        notices.append(Assumption(ColumnIgnored(shorten(role.name or ""), cause), place))
        absent.append(role.name or "")
    table = table._replace(columns=columns)
    paired = [
        tables.pair_names(columns[column].name or "") for column in table.with_role(roles.PAIR)
    ]
    found = [name for index in (0, 1) for pair in paired for name in pair[index : index + 1]]
    found += [columns[column].name or "" for column in table.with_role(roles.PLAYER)]
    if context.listed:
        listed, gone = PlayerNames(context.listed), PlayerNames(absent)
        answered = (role for role in columns.values() if role.key in context.asker.used)
        guests = [role.name or "" for role in answered if role.kind == roles.PLAYER]
        found = [name for name in context.listed if not gone.has(name)]
        found += [name for name in guests if not listed.has(name)]
    return table, reading._replace(players=found, notices=notices)


def _absent_columns(table: Table, context: Context) -> list[int]:
    arithmetic, players = context.arithmetic, table.with_role(roles.PLAYER)
    if arithmetic is None or (context.listed and not context.has_several):
        return []
    named = remarks.Mentions(
        [row.cell(i) for i in table.with_role(*NAME_PLAYERS) for row in table.body]
    )

    def is_unfilled(text: str) -> bool:
        return not text or (context.has_several and (cells.is_dash(text) or cells.is_out(text)))

    empty = [
        i
        for i in players
        if all(
            is_unfilled(row.cell(i)) for row in table.body if not cells.row_label(row.first.text)
        )
    ]
    if len(empty) == len(players):
        return []
    empty = [
        i
        for i in empty
        if not named.has(table.columns[i].name or "")
        and table.columns[i].key not in context.asker.used
    ]
    counts = arithmetic.likely_player_counts(len(players)) or [*arithmetic.seat_counts]
    # A pair's figure is often written under only one partner.
    if len(players) - len(empty) < min(counts) or (
        arithmetic.rules.paired and len(players) in counts
    ):
        return []
    if context.has_several or len(players) not in counts or not arithmetic.usual_game.side_scores:
        return empty
    # Where zeros are left blank, an empty column may be a player who never won.
    filled = [i for i in players if i not in empty]
    has_blanks = any(
        not row.cell(i) and any(map(row.cell, filled)) for row in table.body for i in filled
    )
    choices = simple_choices(
        [roles.PLAYER, roles.IGNORED]
        if has_blanks or len(table.body) < 4
        else [roles.IGNORED, roles.PLAYER]
    )
    absent = []
    for column in empty:
        problem = fault("column_empty", heading=shorten(table.header.cell(column)))
        key, places = table.columns[column].key, [table.header.place(column)]
        absent += (
            [column] if context.asker.ask(key, problem, places, choices) == roles.IGNORED else []
        )
    return absent


def completed(outline: Outline) -> TableReading:
    sheet, reading, table, context, given = outline
    with suppress(Refusal):  # applying the reading reports it, for this match alone
        provisional = penalties.with_sign(reading, roles.DEDUCTION)
        draft, hands, _ = read_rows(sheet, provisional)
        if given == "scores" and context.arithmetic:  # many people call card points scores
            context = context._replace(are_never_totals=True)
        given = draft.figures or sheet.defaults.figures or (given if given == "totals" else None)
        decided = figures.decide(reading, draft, hands, context, given)
        if decided.is_newest_first != reading.is_newest_first:
            draft, hands, _ = read_rows(sheet, provisional._replace(is_newest_first=True))
        reading = absences.decide(decided, draft, hands, context)
        if context.is_paired and reading.brought_forward is None:
            reading = _with_pairs(sheet, reading, table, context)
        reading = penalties.decide(sheet, reading, context)
        _withdraw_tallies(sheet, reading, context)
        return reading
    return penalties.with_sign(reading, roles.DEDUCTION)


def _withdraw_tallies(sheet: Sheet, reading: TableReading, context: Context) -> None:
    """Figures that are the match's totals are redundant, but only scoring the match shows that."""
    questions = context.asker.questions
    tallies = {key: tally for key, tally in context.tallies.items() if key in questions}
    context.tallies.clear()
    if len(questions) > len(tallies) > 1:
        for key in tallies:  # they are asked later, if they don't match the totals then
            del questions[key]
    elif tallies and (outcome := trials.outcome(sheet, reading)):
        totals = {spelling.name_key(name): total for name, total in outcome.totals.items()}
        for key, tally in tallies.items():
            if all(totals.get(spelling.name_key(name)) in tally[name] for name in tally):
                del questions[key]


def _with_pairs(
    sheet: Sheet, reading: TableReading, table: Table, context: Context
) -> TableReading:
    """Order the players so that partners sit opposite each other."""
    assert context.arithmetic
    starters = [name for name in reading.players if name not in reading.out.get(0, ())]
    are_named = reading.has_pairs or table.with_role(roles.PAIR)
    if are_named or len(starters) not in context.arithmetic.seat_counts:
        return reading
    others = [name for name in reading.players if name not in starters]
    named = [pair for pair in _named_pairs(sheet, reading, table) if {*pair} <= {*starters}]
    orders = {
        Choice(str(number), "pairs", tuple(found)): [*order, *others]
        if number > 1
        else reading.players
        for number, (found, order) in enumerate(pairs.seatings(starters), 1)
    }
    possible = [choice for choice in orders if pairs.agree(choice.names, named)] or [*orders]
    if answer := context.asker.given(f"{context.key}.pairs", [choice.value for choice in orders]):
        possible = [choice for choice in orders if choice.value == answer]
    elif not named and (context.listed or table.with_role(roles.TRICK, "moves")):
        del possible[1:]  # a list of players, like a play sheet's columns, is in order of play
    chosen = possible[0]
    if possible[1:]:
        signed = penalties.with_sign(reading, roles.DEDUCTION)
        variants = {choice: signed._replace(players=orders[choice]) for choice in possible}
        places = [table.header.place(i) for i in table.with_role(roles.NAMES, roles.PLAYER)]
        question = f"{context.key}.which-pairs", fault("pairs_unclear"), places
        clear_choice = trials.shown_by_first_rows(sheet, variants)
        chosen = clear_choice or trials.pick(sheet, variants, question, context)
    decisions = [*reading.decisions, ("pairs", chosen.value, [*orders])]
    return reading._replace(players=orders[chosen], decisions=decisions)


def _named_pairs(sheet: Sheet, reading: TableReading, table: Table) -> pairs.Pairs:
    named, columns = list[tuple[str, str]](), table.names()
    if reading.layout == "row_per_hand_and_player":
        by_key = {spelling.name_key(name): name for name in reading.players}
        for team in table.with_role(roles.TEAM):
            keys = (
                (spelling.name_key(row.cell(table.column(roles.NAMES))), row) for row in table.body
            )
            named += pairs.by_labels(
                {
                    by_key[key]: row.cell(team)
                    for key, row in keys
                    if key in by_key and row.cell(team)
                }
            )
    elif reading.layout == "row_per_player":
        for row in (row for row in table.body if reading.columns[row.number].kind == roles.TEAM):
            named += pairs.in_row(row, columns, reading.players)
        columns = {}
    for number in (number for number, role in reading.lines.items() if role.kind == roles.TEAM):
        named += pairs.in_row(
            tables.clipped(sheet.rows[number], reading.span), columns, reading.players
        )
    return named
