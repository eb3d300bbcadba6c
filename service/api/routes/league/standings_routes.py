"""What takes all of a league's matches: its table, a player's record, and a new file's likeness."""

from functools import partial
from hashlib import sha256

import orjson
from flask import Blueprint, Response, request
from sqlalchemy import Connection

from competition import careers, standings
from competition.ranking import Method
from schemas.answers import league_responses as answers
from schemas.league_requests import SCORER
from schemas.record.shapes import TEXT
from service.api import forms, operations, queries, scheduling
from service.api.context import context, json_response
from service.api.operations import as_json, parameter
from service.api.routes.batches import csv_response
from service.api.routes.league import caching, permissions, responses
from service.api.routes.league.caching import Whole
from service.api.routes.league.descriptions import (
    describe_cached,
    describe_keyed,
)
from service.storage import matches
from service.storage.leagues import Entered, League
from service.storage.matches import Kept, Version

routes = Blueprint("seasons", __name__, url_prefix="/v1/leagues/<league_id>")


@routes.get("/standings")
@describe_cached(
    "get_standings",
    "A league's standings. The query overrides the league's ranking settings",
    parameters=operations.STANDINGS,
    returns=answers.LeagueSchema,
    description=operations.ABOUT_CSV,
)
def get_standings(league_id: str) -> Response:
    query = queries.read(request, *queries.TABLE)

    def table(whole: Whole) -> object:
        return standings.table(whole.season, query.get("evenings", False))

    as_csv = _as_csv if queries.wants_csv(request, query) else None
    return caching.answer(permissions.visit(league_id), query, table, as_csv)


def _as_csv(table: bytes) -> Response:
    return csv_response(orjson.loads(table))


@routes.get("/players/<path:name>")
@describe_cached(
    "get_player",
    "A player's record",
    parameters=[parameter("name", "The player's name or id.", TEXT, "path"), *operations.RANKING],
    returns=answers.CareerSchema,
)
def get_player(league_id: str, name: str) -> Response:
    query = queries.read(request, *Method._fields)
    return caching.answer(permissions.visit(league_id), query, partial(_career, name))


def _career(name: str, whole: Whole) -> object:
    return careers.career(whole.season, name)


@routes.post("/comparisons")
@describe_keyed(
    "compare_file",
    "Whether a file may be a correction of one that the league has",
    body=operations.ONE_FILE | as_json({}),
    returns=answers.ComparisonSchema,
    description="It needs the director's key or the scorer's, and stores nothing.",
)
def post_comparison(league_id: str) -> Response:
    queries.read(request)
    permissions.admitted(visitor := permissions.visit(league_id, SCORER))
    upload = forms.single(request, context().settings.client_timeout, None)
    digest = sha256(upload.content).hexdigest()

    def fetch(db: Connection, entered: Entered) -> tuple[League, list[Kept], list[Version]]:
        league = entered.league
        return league, matches.every(db, league), matches.versions(db, league, digest=digest)

    league, kept, the_same = permissions.read(visitor, fetch)
    directions = league.directions._replace(charset=upload.charset, json=upload.json)
    whole, new = caching.with_a_new_file(league, kept, directions, upload.content)
    known_as = the_same[0].name if the_same else None
    return json_response(
        scheduling.if_long(len(whole.sent), partial(responses.comparison, whole, new, known_as))
    )
