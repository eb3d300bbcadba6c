"""Routes that use all of a league's matches: standings, a player's record, and comparisons."""

from functools import partial
from hashlib import sha256
from typing import Any

import orjson
from flask import Blueprint, Response, request
from sqlalchemy import Connection

from competition import careers
from competition.ranking import Method
from competition.standings import as_data
from schemas.answers import league_responses as answers
from schemas.league_requests import SCORER
from schemas.record.shapes import TEXT
from service.api import forms, operations, queries, scheduling
from service.api.context import context, json_response
from service.api.disconnects import Client
from service.api.operations import as_json, parameter
from service.api.routes.batches import csv_response
from service.api.routes.league import caching, permissions, responses
from service.api.routes.league.descriptions import describe_cached, describe_keyed
from service.storage import matches
from service.storage.leagues import Grant, League
from service.storage.matches import StoredMatch, Version
from service.storage.read_settings import read_file
from service.storage.stored_readings import StoredReading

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
    query = queries.read(request, *queries.STANDINGS)
    claim, evenings = permissions.claim(league_id), query.get("evenings", False)
    as_csv = partial(_as_csv, query) if queries.wants_csv(request, query) else None
    return caching.respond(claim, query, lambda state: as_data(state.season, evenings), as_csv)


def _as_csv(query: dict[str, Any], body: bytes) -> Response:
    return csv_response(orjson.loads(body), query)


@routes.get("/players/<path:name>")
@describe_cached(
    "get_player",
    "A player's record",
    parameters=[parameter("name", "The player's name or id.", TEXT, "path"), *operations.RANKING],
    returns=answers.CareerSchema,
)
def get_player(league_id: str, name: str) -> Response:
    query, claim = queries.read(request, *Method._fields), permissions.claim(league_id)
    return caching.respond(claim, query, lambda state: careers.career(state.season, name))


@routes.post("/comparisons")
@describe_keyed(
    "compare_file",
    "Whether a file may be a correction of one that the league has",
    body=operations.ONE_FILE | as_json({}),
    parameters=[operations.ANSWER],
    returns=answers.ComparisonSchema,
    description="It needs the director's key or the scorer's, and stores nothing.",
)
def post_comparison(league_id: str) -> Response:
    permissions.check(claim := permissions.claim(league_id, SCORER))
    given = queries.read(request, "answer").get("answers", ())
    upload = forms.read_upload(request, context().settings.client_timeout, None)
    digest, client = sha256(upload.content).hexdigest(), Client(request.environ)

    def fetch(db: Connection, grant: Grant) -> tuple[League, list[StoredMatch], list[Version]]:
        league = grant.league
        return league, matches.list_all(db, league), matches.versions(db, league, digest=digest)

    league, stored, identical = permissions.read(claim, fetch)
    remembered = permissions.read(claim, lambda db, grant: matches.remembered(db, grant.league))
    settings = league.read_settings._replace(
        charset=upload.charset, json=upload.json, answers=given
    )
    file = scheduling.judge(
        upload, partial(read_file, upload.content, settings, remembered=remembered)
    )
    # A file with questions is compared by its likeliest reading.
    reading = file.reading and StoredReading({**file.reading.data, "questions": []})
    state, new = caching.with_new_file(league, stored, file._replace(reading=reading), client)
    known_as = identical[0].name if identical else None
    compare = partial(responses.comparison, state, new, known_as)
    return json_response(scheduling.for_season(len(state.packed), compare))
