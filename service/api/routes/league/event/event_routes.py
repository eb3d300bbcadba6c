"""Routes that make, show, change and delete events, and check players in."""

from collections.abc import Callable
from functools import partial
from typing import Any

from flask import Blueprint, Response, request
from sqlalchemy import Connection

from competition import event_reports
from competition.events.club import Club
from competition.events.event import Event
from schemas import events as contract
from schemas.answers import event_responses as answers
from schemas.league_requests import DIRECTOR
from service.api import access, queries
from service.api.context import context, json_response
from service.api.operations import NUMBER, as_json, describe, parameter
from service.api.routes.league import administration, caching, permissions, responses
from service.api.routes.league.descriptions import describe_cached, describe_keyed, describe_public
from service.api.routes.league.event.roster_routes import NAMESAKES, read_players
from service.storage import league_settings, leagues
from service.storage.events import clubs, editing
from service.storage.events.tables import RoundTables
from service.storage.leagues import Claim, Grant, League

routes = Blueprint("events", __name__, url_prefix="/v1")
routes.url_value_preprocessor(permissions.refuse_huge_ids)
_LEAGUE = "/leagues/<league_id>"
EVENT_PATH = f"{_LEAGUE}/events/<int:event_id>"
EVENT = parameter("event", "The event's id.", NUMBER, "path")
describe_change = partial(describe_keyed, returns=answers.LeagueEventSchema, errors=[409, 413])
_EXAMPLE = {"name": "Spring cup", "game": "pik-dame", "players": ["Anna", "Ben", "Cleo", "Dev"]}


def event_data(claim: Claim, event_id: int) -> dict[str, Any]:
    return caching.build(claim, {"event": str(event_id)}, partial(_report, event_id))[1]


def _report(event_id: int, state: caching.LeagueState) -> dict[str, Any]:
    return event_reports.as_data(state.season, state.season.club.event(event_id))


def director(league_id: str, *parameters: str) -> tuple[Claim, dict[str, Any]]:
    permissions.check(claim := permissions.claim(league_id, DIRECTOR))
    return claim, queries.read(request, *parameters)


def change_event(
    claim: Claim, event_id: int, edit: Callable[[Connection, League, Club, Event], Event]
) -> Response:
    """Store what `edit` returns, and answer with the event. `edit` adds to the history."""
    server = context().settings

    def change(db: Connection, grant: Grant) -> None:
        club = clubs.club(db, grant.league)
        clubs.put_event(
            db, grant.league, edit(db, grant.league, club, club.event(event_id)), server
        )

    permissions.write(claim, change)
    return json_response(event_data(claim, event_id))


def _created(data: dict[str, Any], location: str) -> Response:
    response = json_response(data)
    response.status_code, response.location = 201, location
    return response


@routes.post("/events")
@describe(
    "create_lone_event",
    "Make an event together with a league to hold it",
    body=as_json(contract.LoneEventSchema, example=_EXAMPLE),
    parameters=[NAMESAKES],
    returns=answers.MadeEventSchema,
    statuses=[201],
    errors=[409, 504],
    description="It needs an API key or the owner's key, except on the server's own machine.",
)
def post_lone_event() -> Response:
    as_namesakes, server = queries.read(request, "namesakes").get("namesakes"), context().settings
    context().database.read(lambda _: None)  # fails if leagues are off
    access.check_may_make_league(server)
    fields = permissions.json_body(contract.LoneEventSchema)
    shared = {name: fields[name] for name in ("name", "game", "rank_by") if fields.get(name)}
    settings, listed = league_settings.for_new_league(shared), read_players(fields.get("players"))

    def create(db: Connection) -> League:
        league = leagues.create(db, settings, server)
        editing.make_event(db, league, fields, listed.players, bool(as_namesakes), server)
        return league

    made = context().database.write(partial(administration.with_keys, create, "created"))
    league, director_key, scorer_key = made
    data = responses.league(league, DIRECTOR, server)
    data |= {"director_key": director_key, "scorer_key": scorer_key}
    data["event"] = event_data(Claim(league.id, None), 1)
    return _created(data, f"/v1/leagues/{league.id}/events/1")


@routes.post(f"{_LEAGUE}/events")
@describe_change(
    "create_event",
    "Make an event in a league",
    body=contract.NewEventSchema,
    parameters=[NAMESAKES],
    statuses=[201],
)
def post_event(league_id: str) -> Response:
    (claim, query), server = director(league_id, "namesakes"), context().settings
    fields = permissions.json_body(contract.NewEventSchema)
    listed, as_namesakes = (
        read_players(fields.get("players")).players,
        query.get("namesakes", False),
    )

    def make(db: Connection, grant: Grant) -> Event:
        return editing.make_event(db, grant.league, fields, listed, as_namesakes, server)

    event = permissions.write(claim, make)
    return _created(event_data(claim, event.id), f"/v1/leagues/{league_id}/events/{event.id}")


def _calendar(db: Connection, grant: Grant) -> dict[str, Any]:
    events = sorted(clubs.events(db, grant.league), key=lambda event: event.date)
    return {"events": [*map(event_reports.in_brief, reversed(events))]}


@routes.get(f"{_LEAGUE}/calendar")
@describe_public("list_events", "A league's events", returns=answers.CalendarSchema)
def get_calendar(league_id: str) -> Response:
    queries.read(request)
    return json_response(permissions.read(permissions.claim(league_id), _calendar))


@routes.get(EVENT_PATH)
@describe_cached(
    "get_event",
    "An event, with its players, its rounds and its standings",
    parameters=[EVENT],
    returns=answers.LeagueEventSchema,
)
def get_event(league_id: str, event_id: int) -> Response:
    queries.read(request)
    claim = permissions.claim(league_id)
    return caching.respond(claim, {"event": str(event_id)}, partial(_report, event_id))


@routes.patch(EVENT_PATH)
@describe_change(
    "change_event",
    "Change an event's settings",
    body=contract.EventChangeSchema,
    parameters=[EVENT],
)
def patch_event(league_id: str, event_id: int) -> Response:
    claim, _ = director(league_id)
    fields = permissions.json_body(contract.EventChangeSchema)

    def edit(db: Connection, league: League, _: Club, event: Event) -> Event:
        clubs.record(
            db, league, "event_changed", new := editing.with_settings(league, event, fields)
        )
        return new

    return change_event(claim, event_id, edit)


@routes.delete(EVENT_PATH)
@describe_change(
    "delete_event",
    "Delete an event in which no table has begun",
    parameters=[EVENT],
    returns=answers.CalendarSchema,
)
def delete_event(league_id: str, event_id: int) -> Response:
    (claim, _), server = director(league_id), context().settings

    def delete(db: Connection, grant: Grant) -> dict[str, Any]:
        club = clubs.club(db, grant.league)
        event, tables = club.event(event_id), RoundTables(db, grant.league, club, "", server)
        for number, seated in enumerate(event.rounds, 1):
            tables.seat(event, number, seated.options, ())
        clubs.remove_event(db, grant.league, event_id, server)
        clubs.record(db, grant.league, "event_deleted", event)
        return _calendar(db, grant)

    return json_response(permissions.write(claim, delete))


@routes.patch(f"{EVENT_PATH}/players")
@describe_change(
    "check_in",
    "Check players in, withdraw them, or leave them unranked. Rounds already seated don't change",
    body=contract.EntriesSchema,
    parameters=[EVENT],
)
def patch_players(league_id: str, event_id: int) -> Response:
    claim, _ = director(league_id)
    given = permissions.json_body(contract.EntriesSchema)
    fields = {name: given[name] for name in ("status", "ranked") if given.get(name) is not None}

    def edit(db: Connection, league: League, club: Club, event: Event) -> Event:
        labels = [club.roster.labels[club.roster.find(player).id] for player in given["players"]]
        action = f"marked_{fields['status']}" if "status" in fields else "player_changed"
        clubs.record(db, league, action, event, players=labels)
        return event.with_entries(given["players"], fields)

    return change_event(claim, event_id, edit)
