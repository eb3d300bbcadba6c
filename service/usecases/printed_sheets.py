"""Choose the sheet to print for a match, and make a record of a sheet that a person has checked."""

from collections.abc import Mapping
from typing import Any

from competition.events.event import Event
from notation import uploads
from notation.defaults import Defaults
from notation.uploads import Upload
from paper.sheets import layout as layouts
from paper.sheets import records
from paper.sheets.form import Key
from paper.sheets.layout import Layout
from paper.sheets.records import Value
from paper.sheets.sheet import Sheet
from referee.record import People, Record
from schemas.problems import Refusal, Unreadable, fault
from schemas.record import loading
from service.usecases import reading


def blank_record(upload: Upload, defaults: Defaults) -> Record:
    """Like `reading.read`, but `hands` may be left out. Raises `Refusal`."""
    source = uploads.parse(upload, defaults)
    if isinstance(source.data, dict) and source.data.get("hands") is None:
        source = source._replace(data=source.data | {"hands": []})
    return reading.load(source)[0]


def for_round(game: str, event: Event, number: int, paper: str, rows: int | None) -> list[Sheet]:
    """A sheet for each table. Raises `Refusal`."""
    seated, sheets = event.round(number), []
    for index, table in enumerate(seated.tables, 1):
        labels = {"event": event.name, "date": event.date, "round": number, "table": index}
        data = {"game": game, "players": list(table.names), "options": dict(seated.options)}
        record = loading.load(data | {"meta": labels, "hands": []})
        sheets.append(layouts.new_sheet(record, paper, rows, table.match))
    return sheets


def checked_record(request: Mapping[str, Any]) -> dict[str, Any]:
    """`request` was loaded by `CheckedSheetSchema`. Raises `Refusal`."""
    try:
        layout, _ = layouts.from_code(request["code"])
    except Refusal:
        raise Refusal("invalid_request", fault("not_a_sheet_code").under("code")) from None
    cells = {cell.key: cell for page in layout.pages for cell in page.cells}
    values: dict[Key, Value] = {}
    for index, given in enumerate(request["cells"]):
        key, value = Key(*map(given.get, Key._fields)), given.get("value")
        if key not in cells or (value is not None and cells[key].is_tick != (type(value) is bool)):
            raise Refusal("invalid_request", fault("not_on_sheet").under("cells", index))
        values[key] = value
    if players := request.get("players"):
        layout, values = _renamed(layout, values, players)
    record, faults = records.record_in(layout, values)
    if faults:
        raise Refusal("invalid_request", *(problem.under("cells") for problem in faults))
    return record


def _renamed(
    layout: Layout, values: Mapping[Key, Value], players: People
) -> tuple[Layout, dict[Key, Value]]:
    printed = layout.form.record.people
    if len(players) != len(printed):
        problem = fault("sheet_players_differ", players=len(printed))
        raise Refusal("invalid_request", problem.under("players"))
    new_name = dict(zip(printed, players, strict=True))
    moved = {key._replace(player=new_name.get(key.player or "")): values[key] for key in values}
    try:
        return layouts.renamed(layout, players), moved
    except Unreadable as error:
        raise Refusal("invalid_request", *error.faults) from None
