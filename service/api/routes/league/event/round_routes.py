"""Routes that seat an event's rounds and change their seating."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from flask import Blueprint, Response, request
from sqlalchemy import Connection

from competition import event_reports
from competition.events import rounds
from competition.events.club import Club
from competition.events.event import Clock, Event, Round
from competition.events.roster import Roster
from competition.events.rounds import Seating
from competition.season import Season
from referee.facts.warnings import PlayerUnclear, PlayerUnknown
from schemas import events as contract
from schemas import limits, spelling
from schemas.events import FINISHED, PRESENT
from schemas.problems import Refusal, fault
from schemas.seatings import FRESH
from service.api import access, scheduling
from service.api.context import context
from service.api.disconnects import Client
from service.api.operations import NUMBER, parameter
from service.api.routes.league import caching, permissions
from service.api.routes.league.event.event_routes import (
    EVENT,
    EVENT_PATH,
    change_event,
    describe_change,
    director,
)
from service.storage import history
from service.storage.events import clubs
from service.storage.events.tables import RoundTables
from service.storage.leagues import Claim, League

routes = Blueprint("rounds", __name__, url_prefix=f"/v1{EVENT_PATH}/rounds")
routes.url_value_preprocessor(permissions.refuse_huge_ids)
ROUND_PATH = "/<int:number>"
IN_PATH = [EVENT, parameter("round", "The round's number, from 1.", NUMBER, "path")]


def _round_tables() -> Callable[[Connection, League, Club], RoundTables]:
    """Reads the request now, as database work runs in another thread."""
    return partial(RoundTables, directors_key=access.bearer_token(), server=context().settings)


def _leaders(event_id: int, must_be_final: bool, state: caching.LeagueState) -> list[int]:
    if must_be_final:
        _check_final(state.season, state.season.club.event(event_id))
    return [entry.player.member.id for _, entry in state.season.ranked() if entry.player.member]


def _check_final(season: Season, event: Event) -> None:
    results = event_reports.results_of(season)
    tables = (table for seated in event.rounds for table in seated.tables)
    if count := sum(event_reports.status_of(table, results) != FINISHED for table in tables):
        raise Refusal("conflict", fault("standings_not_final", tables=count))
    codes = {warning["code"] for warning in season.attention.warnings}
    if codes & {PlayerUnknown.code, PlayerUnclear.code}:
        raise Refusal("conflict", fault("standings_not_final", tables=0))


@routes.post("")
@describe_change(
    "seat_round",
    "Seat the next round, and make each table's match and key",
    body=contract.NewRoundSchema,
    parameters=[EVENT],
    statuses=[201],
)
def post_round(league_id: str, event_id: int) -> Response:
    (claim, _), round_tables = director(league_id), _round_tables()
    fields = permissions.json_body(contract.NewRoundSchema)
    league, seen = permissions.read(claim, lambda db, g: (g.league, clubs.club(db, g.league)))
    before, method = seen.event(event_id), fields.get("method") or FRESH
    number, rules = len(before.rounds) + 1, spelling.game(league.game)
    if fields.get("number") not in (None, number):
        raise Refusal("conflict", fault("round_not_next", next=number))
    if number > limits.EVENT_ROUNDS:
        raise Refusal("too_large", fault("league_full", of="rounds", most=limits.EVENT_ROUNDS))
    leaders: list[int] = []
    if method != FRESH:
        rank = partial(_leaders, event_id, not fields.get("even_if_unfinished"))
        _, leaders = caching.build(claim, {"event": str(event_id)}, rank)
    stated = rounds.house_rules(rules, league.settings["options"], before)
    choose = partial(rounds.next_round, rules, stated, before, seen.roster, method, leaders)
    seating, plan = scheduling.search(choose, Client(request.environ).check)

    def edit(db: Connection, league: League, club: Club, event: Event) -> Event:
        if event != before or club.roster.members != seen.roster.members:
            raise Refusal("conflict", fault("event_changed_meanwhile"))
        tables = round_tables(db, league, club).seat(event, number, stated, seating.tables)
        clock = Clock(event.minutes * 60) if event.minutes else None
        seated = Round(method, history.now(), stated, tables, seating.byes, clock)
        clubs.record(db, league, "round_seated", event, number)
        planned = max(event.planned_rounds, number)
        return replace(event.with_round(number, seated), plan=plan, planned_rounds=planned)

    response = change_event(claim, event_id, edit)
    response.status_code = 201
    return response


def _reseat(
    claim: Claim, event_id: int, number: int, choose: Callable[[Round, Roster], Seating]
) -> Response:
    round_tables = _round_tables()

    def edit(db: Connection, league: League, club: Club, event: Event) -> Event:
        old = event.round(number)
        rounds.check(seating := choose(old, club.roster), club.roster)
        tables = round_tables(db, league, club).seat(event, number, old.options, seating.tables)
        new = replace(old, tables=tables, byes=seating.byes)
        clubs.record(db, league, "seating_changed", event, number)
        newcomers = sorted(set(new.players) - set(old.players))
        return event.with_round(number, new).with_entries(newcomers, {"status": PRESENT})

    return change_event(claim, event_id, edit)


@routes.put(ROUND_PATH)
@describe_change(
    "change_seating",
    "Give a round another seating. A table that has begun must stay as it is",
    body=contract.RoundSeatingSchema,
    parameters=IN_PATH,
)
def put_round(league_id: str, event_id: int, number: int) -> Response:
    claim, _ = director(league_id)
    fields = permissions.json_body(contract.RoundSeatingSchema)
    seating = Seating(fields["tables"], fields.get("byes") or [])
    return _reseat(claim, event_id, number, lambda *_: seating)


@routes.post(f"{ROUND_PATH}/swaps")
@describe_change(
    "swap_players",
    "Let two players change places. The tables keep their keys",
    body=contract.SwapSchema,
    parameters=IN_PATH,
)
def post_swap(league_id: str, event_id: int, number: int) -> Response:
    claim, _ = director(league_id)
    first, second = permissions.json_body(contract.SwapSchema)["players"]
    return _reseat(
        claim, event_id, number, lambda old, roster: rounds.swapped(old, first, second, roster)
    )


@routes.delete(ROUND_PATH)
@describe_change(
    "delete_round", "Take back the last round, if no table has begun", parameters=IN_PATH
)
def delete_round(league_id: str, event_id: int, number: int) -> Response:
    (claim, _), round_tables = director(league_id), _round_tables()

    def edit(db: Connection, league: League, club: Club, event: Event) -> Event:
        seated = event.round(number)
        if number != len(event.rounds):
            raise Refusal("conflict", fault("round_not_last"))
        round_tables(db, league, club).seat(event, number, seated.options, ())
        clubs.record(db, league, "round_removed", event, number)
        return replace(event, rounds=event.rounds[:-1], plan=None)

    return change_event(claim, event_id, edit)
