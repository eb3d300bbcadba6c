"""The marshmallow schemas that validate the roster and the events in a league's export."""

from functools import partial

from schemas import decisions, events, exports, league_requests, limits, rosters, seatings, spelling
from schemas.fields import Parsed, Request, between, list_of, load, one_of
from schemas.record import kinds
from schemas.record.shapes import TEXT

_count = between(0, limits.NUMBER)


class Moment(Request):
    last_file = Parsed(_count, TEXT, "", required=True)
    time = Parsed(exports.seconds_since_1970, TEXT, "", required=True)


class FormerName(Request):
    name = Parsed(spelling.name, TEXT, "", required=True)
    label = Parsed(spelling.name, TEXT, "", required=True)
    until = Parsed(partial(load, Moment), TEXT, "", required=True)


class Member(Request):
    id = kinds.Count("", required=True)
    name = Parsed(spelling.name, TEXT, "", required=True)
    number = Parsed(rosters.start_number, TEXT, "", required=True)
    team = Parsed(seatings.optional_name, TEXT, "")
    ranked = kinds.Flag("", required=True)
    partner = kinds.Count("")
    joined = Parsed(partial(load, Moment), TEXT, "", required=True)
    former_names = Parsed(
        list_of(partial(load, FormerName), limits.FORMER_NAMES, "names"), TEXT, "", required=True
    )


class Entry(Request):
    player = kinds.Count("", required=True)
    status = Parsed(one_of("status", events.ATTENDANCE), TEXT, "", required=True)
    ranked = kinds.Flag("", required=True)


class Event(events.EventChangeSchema):
    id = kinds.Count("", required=True)
    name = Parsed(league_requests.title, TEXT, "", required=True)
    date = Parsed(decisions.day, TEXT, "", required=True)
    seed = kinds.Number("", required=True)
    entries = Parsed(
        list_of(partial(load, Entry), limits.ROSTER_PLAYERS, "entries"), TEXT, "", required=True
    )


class Table(Request):
    match = Parsed(league_requests.match_name, TEXT, "", required=True)
    players = Parsed(events.table_players, TEXT, "", required=True)
    names = Parsed(list_of(spelling.name, limits.PEOPLE, "names"), TEXT, "", required=True)


class Clock(Request):
    seconds = Parsed(_count, TEXT, "", required=True)
    started = Parsed(exports.seconds_since_1970, TEXT, "")


class Round(Request):
    event = kinds.Count("", required=True)
    method = Parsed(one_of("method", seatings.METHODS), TEXT, "", required=True)
    seated = Parsed(exports.seconds_since_1970, TEXT, "", required=True)
    options = Parsed(lambda value: value, TEXT, "", required=True)
    tables = Parsed(
        list_of(partial(load, Table), limits.ROSTER_PLAYERS, "entries"), TEXT, "", required=True
    )
    byes = Parsed(events.player_ids, TEXT, "", required=True)
    clock = Parsed(partial(load, Clock), TEXT, "")
