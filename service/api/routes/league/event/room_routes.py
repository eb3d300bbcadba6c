"""Routes for what a round needs in the room: its clock, and its tables' QR codes and sheets."""

from dataclasses import replace
from functools import partial
from typing import Any
from urllib.parse import urlencode

from flask import Blueprint, Response, request
from sqlalchemy import Connection

from competition.events.club import Club
from competition.events.event import Clock, Event
from schemas import events as contract
from schemas.answers import event_responses as answers
from schemas.paper import DEFAULT_PAPER
from schemas.problems import Refusal, fault
from service.api import access, paper_work, scheduling
from service.api.context import context, json_response
from service.api.operations import AS_PDF, PRINTING
from service.api.routes.league import key_routes, permissions
from service.api.routes.league.descriptions import describe_keyed
from service.api.routes.league.event import round_routes
from service.api.routes.league.event.event_routes import change_event, describe_change, director
from service.api.routes.league.event.round_routes import IN_PATH, ROUND_PATH
from service.storage import history, keys
from service.storage.events import clubs
from service.storage.leagues import Grant, League
from service.usecases import printed_sheets

routes = Blueprint("room", __name__, url_prefix=f"{round_routes.routes.url_prefix}{ROUND_PATH}")
routes.url_value_preprocessor(permissions.refuse_huge_ids)


@routes.post("/clock")
@describe_change(
    "set_clock",
    "Start, pause or reset a round's clock",
    body=contract.ClockRequestSchema,
    parameters=IN_PATH,
)
def post_clock(league_id: str, event_id: int, number: int) -> Response:
    claim, _ = director(league_id)
    fields = permissions.json_body(contract.ClockRequestSchema)
    action, minutes = fields["action"], fields.get("minutes")

    def edit(db: Connection, league: League, _: Club, event: Event) -> Event:
        seated = event.round(number)
        clock = None if minutes or action == contract.RESET else seated.clock
        if clock is None and (length := minutes or event.minutes):
            clock = Clock(length * 60)
        if clock is None and action != contract.RESET:
            raise Refusal("invalid_request", fault("required").under("minutes"))
        clubs.record(db, league, "clock_set", event, number)
        clock = clock and clock.after(action, history.now())
        return event.with_round(number, replace(seated, clock=clock))

    return change_event(claim, event_id, edit)


@routes.post("/codes")
@describe_change(
    "list_codes",
    "Each table's key, link and QR code. A table with no key, as after an import, gets one",
    body=contract.CodesRequestSchema,
    parameters=IN_PATH,
    returns=answers.RoundCodesSchema,
)
def post_codes(league_id: str, event_id: int, number: int) -> Response:
    (claim, _), directors_key = director(league_id), access.bearer_token()
    given = permissions.json_body(contract.CodesRequestSchema).get("address")
    address = given or context().settings.address or request.host_url

    def fetch(db: Connection, grant: Grant) -> list[dict[str, Any]]:
        league = grant.league
        known, codes = {key.name: key for key in keys.tables(db, league.id)}, []
        for index, table in enumerate(clubs.event(db, league, event_id).round(number).tables, 1):
            players = table.names
            if table.match in known:
                key = known[table.match].token(directors_key)
            else:
                key = keys.issue_for_table(db, league.id, table.match, players, directors_key)
                history.record(db, league.id, grant.sender, "table_key_made", table.match)
            parts = {"league": league.members_id, "key": key, "match": table.match}
            link = key and f"{address}score#{urlencode(parts)}"
            codes.append({"number": index, "match": table.match, "players": players})
            codes[-1] |= {"key": key, "link": link}
        return codes

    codes = permissions.write(claim, fetch)
    for code in codes:
        draw = partial(key_routes.qr_rows, code["link"])
        code["rows"] = code["link"] and scheduling.run_in_thread(draw)
    return json_response({"tables": codes})


@routes.get("/sheets")
@describe_keyed(
    "print_round",
    "Every table's score sheet, as one PDF",
    parameters=[*IN_PATH, *PRINTING],
    returns=AS_PDF,
    errors=[413],
)
def get_sheets(league_id: str, event_id: int, number: int) -> Response:
    claim, query = director(league_id, "paper", "rows")
    game, event = permissions.read(
        claim, lambda db, grant: (grant.league.game, clubs.event(db, grant.league, event_id))
    )
    paper, rows = query.get("paper", DEFAULT_PAPER), query.get("rows")
    choose = partial(printed_sheets.for_round, game, event, number, paper, rows)
    return paper_work.respond_with(scheduling.run_in_thread(choose))
