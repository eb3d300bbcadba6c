"""Schemas that describe the responses about seatings, rosters and events, for OpenAPI."""

from typing import Any

from marshmallow import fields

from schemas.answers import responses
from schemas.answers.league_responses import MadeLeagueSchema
from schemas.answers.responses import flag, many, nested, number, shaped, text, texts
from schemas.answers.standings_responses import LeagueSchema


def _numbers(about: str) -> fields.List[int]:
    return fields.List(fields.Integer(), required=True, metadata={"description": about})


def _groups(item: fields.Field[Any], about: str) -> fields.List[Any]:
    return fields.List(fields.List(item), required=True, metadata={"description": about})


class SeatedRoundSchema(responses.Open):
    tables = _groups(fields.String(), "Each table in order of play. The last player deals first.")
    byes = texts()


class SeatingSchema(responses.Open):
    rounds = many(SeatedRoundSchema)


class MemberSchema(responses.Open):
    id = number("It never changes, and events know the player by it.")
    name = text()
    label = text("Their name in matches and standings. A shared name has the start number too.")
    number = responses.number("The start number.")
    team = text(null=True)
    ranked = flag()
    partner = responses.number("The id of their fixed partner.", null=True)


class RosterSchema(responses.Open):
    players = many(MemberSchema, "Everyone on the roster, in the order added.")


class GrownRosterSchema(RosterSchema):
    listed = _numbers("The id of each player in the request, whether new or not.")
    added = _numbers("The ids of those who are new.")
    ignored = texts("The headings of the columns that weren't read, and any title above them.")


class ListedEventSchema(responses.Open):
    id = number()
    name = text()
    date = text()
    planned_rounds = number()
    options = shaped("OptionsInForce", "House rules on top of the league's.")
    table_size = number(null=True)
    minutes = number(null=True)
    rank_by = text("Null means the league's.", null=True)
    seed = number()
    bye_total = number()
    bye_place_points = number("Null means the average of the scale.", null=True)
    bye_wins = flag()
    seated_rounds = number()
    present = number("How many players are checked in.")


class CalendarSchema(responses.Open):
    events = many(ListedEventSchema, "The latest first.")


class EventPlayerSchema(MemberSchema):
    status = text("absent, present or withdrawn.")
    ranked_here = flag("False if they have no rank in this event alone.")


class EventTableSchema(responses.Open):
    number = responses.number()
    match = text("The name of its match in the league.")
    players = _numbers("Their ids, in order of play. The last deals first.")
    names = texts("What its match calls them: their labels when it began.")
    status = text("missing, playing, unsettled (it needs the director) or finished.")
    totals = responses.figures("Each player's total so far, by their name in the match.")


class ClockSchema(responses.Open):
    ends = text("When the time is up, if the clock is running.", null=True)
    seconds_left = number("If it isn't running.", null=True)


class BlankSheetSchema(responses.Open):
    players = number("The size of the tables that this is for.")
    hands = number("The length of their matches, if it is fixed.", null=True)
    out = _groups(fields.Integer(), "For each hand until it repeats, the seats that sit out.")
    pairs = _groups(fields.Integer(), "The seats of the fixed pairs. Seats count from 0.")
    sum = number("What each hand's scores add up to, if that is fixed.", null=True)


class EventRoundSchema(responses.Open):
    number = responses.number()
    method = text()
    tables = many(EventTableSchema)
    byes = _numbers("The ids of those who have a bye.")
    clock = nested(ClockSchema, "Null if the round has none.", null=True)
    sheets = many(BlankSheetSchema, "One for each size of table.")


class LeagueEventSchema(ListedEventSchema):
    players = many(EventPlayerSchema, "The whole roster.")
    rounds = many(EventRoundSchema)
    standings = nested(LeagueSchema, "The event's own, with rounds and teams.")


class MadeEventSchema(MadeLeagueSchema):
    event = nested(LeagueEventSchema, "The new league's only event.")


class TableCodeSchema(responses.Open):
    number = responses.number()
    match = text()
    players = texts()
    key = text("Null if it was made with another director's key. It still works.", null=True)
    link = text("It opens the scorer for this table.", null=True)
    rows = texts("The link's QR code: 1 is a dark square, 0 a light one.", null=True)


class RoundCodesSchema(responses.Open):
    tables = many(TableCodeSchema)
