"""Turn what is written in a sheet's boxes into the plain data of a JSON record."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from paper.sheets.form import NEGATED, PENALTY, TOTAL, TWICE, Column, Form, Key, Row
from paper.sheets.layout import Layout
from referee.record import People
from referee.rules.asks import Ask
from schemas.problems import Fault, Unreadable, fault

Value: TypeAlias = int | None
"""A figure, whether a box is ticked, or None for a box with no figure."""
Values: TypeAlias = Mapping[Key, Value]


def is_written(value: Value) -> bool:
    return value is not None and value is not False


def hand_in(form: Form, row: Row, values: Values) -> dict[str, Any] | None:
    """None for an empty row. Raises `Unreadable` if the row doesn't make a whole result."""
    written: dict[str, list[tuple[Column, Value]]] = {}
    for column in form.columns:
        if is_written(value := values.get(column.key(row.number))):
            written.setdefault(column.ask.field, []).append((column, value))
    if not written:
        return None
    asks = form.asks
    figures = {
        column.player: value
        for entries in written.values()
        for column, value in entries
        if column.ask.kind == "figures"
    }
    hand: dict[str, Any] = {"out": list(out)} if (out := sitting_out(form, row, figures)) else {}
    if instead := [asks[field] for field in written if asks[field].kind == "instead"]:
        if len(written) > 1:
            raise _unclear(row, instead[0], "instead")
        return hand | {instead[0].field: instead[0].choices[0]}
    for field, ask in asks.items():
        if field in written:
            entries = [entry for entry in written[field] if entry[1] or entry[0].player not in out]
            hand[field] = _answer(row, ask, entries)
        elif ask.kind == "players":
            hand[field] = []
        elif not ask.optional and (not ask.only_at or {*ask.only_at} & {*figures.values()}):
            raise _unclear(row, ask, "missing")
    return hand


def _unclear(row: Row, ask: Ask, cause: str) -> Unreadable:
    return Unreadable(fault("sheet_row_unclear", hand=row.number, cause=cause, field=ask.field))


def _answer(row: Row, ask: Ask, entries: Sequence[tuple[Column, Value]]) -> Any:
    if ask.kind == "figures":
        return {column.player: value for column, value in entries}
    if ask.kind == "players":
        twice = [column.player for column, _ in entries if column.choice == TWICE]
        names = dict.fromkeys(column.player for column, _ in entries)
        return [name for name in names for _ in range(1 + (name in twice))]
    if ask.kind == "piles":
        piles: dict[str | None, list[str | None]] = {}
        for column, _ in entries:
            piles.setdefault(column.player, []).append(column.choice)
        return piles
    if len(entries) > 1:
        raise _unclear(row, ask, "several")
    column, value = entries[0]
    if ask.kind == "flag":
        return column.field != NEGATED + ask.field
    return value if ask.kind == "number" else column.choice or column.player


def sitting_out(form: Form, row: Row, figures: Mapping[str | None, Value]) -> People:
    """Who sat out: those who were due to, unless the figures show that others did."""
    if form.game.fixed_seats:
        return ()
    blank = tuple([name for name in form.at_table if name not in figures])
    no_points = tuple([name for name in form.at_table if not figures.get(name)])
    return next((found for found in (blank, no_points) if len(found) == len(row.out)), row.out)


def record_in(layout: Layout, values: Values) -> tuple[dict[str, Any], list[Fault]]:
    """Return the record, and a fault for each row that isn't a whole result. Its hand is empty."""
    form, hands, faults = layout.form, [], list[Fault]()
    for row in form.rows:
        try:
            hand = hand_in(form, row, values)
        except Unreadable as error:
            hand = {"out": list(out)} if (out := sitting_out(form, row, {})) else {}
            faults += error.faults
        if hand is not None:
            hands.append(hand)
    totals, penalties = dict[str, int](), dict[str, int]()
    for side in form.sides:
        if (total := values.get(Key(None, side[0], TOTAL))) is not None:
            totals |= dict.fromkeys(side, total)
        if penalty := values.get(Key(None, side[0], PENALTY)):
            penalties[side[0]] = -abs(penalty)  # some write a penalty with a minus, and some don't
    record = {**layout.sheet.record, "hands": hands}
    if not hands:
        if (totals or penalties) and len(totals) < len(form.at_table):
            return record | _unless_empty(claimed=totals), [fault("sheet_totals_missing")]
        return record | _unless_empty(totals=totals, adjusted=penalties), faults
    if len(form.at_table) < len(form.record.people):
        hands[0]["players"] = list(form.at_table)
    adjustments = [{"player": name, "points": points} for name, points in penalties.items()]
    hands[-1] |= _unless_empty(adjustments=adjustments)
    return record | _unless_empty(claimed=totals), faults


def _unless_empty(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}
