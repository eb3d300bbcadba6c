"""The requests that make and run an event."""

from typing import Any

from schemas import decisions, league_requests, limits, rosters, seatings, spelling
from schemas.fields import Parsed, Request, between, list_of, one_of
from schemas.league_requests import title
from schemas.problems import Unreadable, fault
from schemas.record import kinds, shapes

ATTENDANCE = ABSENT, PRESENT, WITHDRAWN = ("absent", "present", "withdrawn")
TABLE_STATUSES = MISSING, PLAYING, UNSETTLED, FINISHED = (
    "missing",
    "playing",
    "unsettled",
    "finished",
)
CLOCK_ACTIONS = START, PAUSE, RESET = ("start", "pause", "reset")

_IDS = shapes.list_of({"type": "integer"})
player_ids = list_of(between(1, limits.NUMBER), limits.ROSTER_PLAYERS, "entries")
_minutes = between(1, 24 * 60)


def table_players(value: Any) -> list[int]:
    return list_of(between(1, limits.NUMBER), limits.PEOPLE, "entries")(value)


class EventChangeSchema(Request):
    """Each setting that is given replaces the old value. null restores the default."""

    name = Parsed(title, shapes.TEXT, "What the event is called.")
    date = Parsed(decisions.day, shapes.TEXT, "Its day, as 2026-11-13. The default is today.")
    planned_rounds = Parsed(
        between(1, limits.EVENT_ROUNDS), shapes.NUMBER, "How many rounds to plan. The default is 3."
    )
    options = league_requests.options_field("House rules on top of the league's, for new rounds.")
    table_size = seatings.table_size_field()
    minutes = Parsed(_minutes, shapes.NUMBER, "The time on each new round's clock, if it has one.")
    rank_by = league_requests.ranking_field("rank_by")
    seed = kinds.Number("Another seed gives other seatings. The default is random.")
    bye_total = kinds.Number("What a bye adds to a player's total. The default is 0.")
    bye_place_points = kinds.Number("A bye's place points. The default is the scale's average.")
    bye_wins = kinds.Flag("Whether a bye counts as a win.")


SETTINGS = tuple(EventChangeSchema().fields)


class NewEventSchema(EventChangeSchema):
    """The settings of a new event."""

    name = Parsed(title, shapes.TEXT, "What the event is called.", required=True)
    players = rosters.players_field(required=False)


class LoneEventSchema(NewEventSchema):
    """An event that gets a league of its own."""

    game = kinds.GameName("The game, such as pik-dame.", required=True)


class EntriesSchema(Request):
    players = Parsed(player_ids, _IDS, "Their ids on the roster.", required=True)
    status = Parsed(one_of("status", ATTENDANCE), shapes.TEXT, "absent, present or withdrawn.")
    ranked = kinds.Flag("False leaves them without a rank in this event alone.")


class NewRoundSchema(Request):
    method = seatings.method_field()
    number = kinds.Count(
        "The new round's number. With it, a repeated request seats no second round."
    )
    even_if_unfinished = kinds.Flag("True seats by the standings although they may still change.")


def _tables(value: Any) -> list[list[int]]:
    if not (tables := list_of(table_players, limits.ROSTER_PLAYERS, "entries")(value)):
        raise Unreadable(fault("required"))
    return tables


class RoundSeatingSchema(Request):
    tables = Parsed(_tables, shapes.list_of(_IDS), "Ids, in order of play.", required=True)
    byes = Parsed(player_ids, _IDS, "The ids of those who have a bye.")


def _two_players(value: Any) -> list[int]:
    if len(players := player_ids(value)) != 2:
        raise Unreadable(fault("nobody_to_swap"))
    return players


class SwapSchema(Request):
    players = Parsed(_two_players, _IDS, "The ids of the two who change places.", required=True)


class ClockRequestSchema(Request):
    action = Parsed(
        one_of("action", CLOCK_ACTIONS), shapes.TEXT, "start, pause or reset.", required=True
    )
    minutes = Parsed(_minutes, shapes.NUMBER, "The time to put on the clock first.")


def _address(value: Any) -> str:
    if not (address := kinds.Text.read(value)).startswith(("http://", "https://")):
        raise Unreadable(fault("not_an_address"))
    return spelling.normalized("NFC", address)[:200].rstrip("/") + "/"


class CodesRequestSchema(Request):
    address = Parsed(_address, shapes.TEXT, "Where phones reach this server, for the links.")
