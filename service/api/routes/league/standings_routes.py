"""Routes that use all of a league's matches: standings, a player's record, and comparisons."""

from functools import partial
from hashlib import sha256
from typing import Any

import orjson
from flask import Blueprint, Response, request

from competition import careers
from competition.standings import as_data
from schemas.answers import league_responses as answers
from schemas.answers.standings_responses import CareerSchema, LeagueSchema
from schemas.league_requests import SCORER
from schemas.ranking import Method
from schemas.record.shapes import TEXT
from service.api import forms, operations, queries, scheduling
from service.api.context import context, json_response
from service.api.disconnects import Client
from service.api.operations import as_json, parameter
from service.api.routes.batches import csv_response
from service.api.routes.league import caching, permissions, responses
from service.api.routes.league.descriptions import describe_cached, describe_keyed
from service.api.routes.league.match import file_routes, match_routes
from service.storage import matches

routes = Blueprint("seasons", __name__, url_prefix="/v1/leagues/<league_id>")


@routes.get("/standings")
@describe_cached(
    "get_standings",
    "A league's standings. The query overrides the league's ranking settings",
    parameters=operations.STANDINGS,
    returns=LeagueSchema,
    description=operations.ABOUT_CSV,
)
def get_standings(league_id: str) -> Response:
    query = queries.read(request, *queries.STANDINGS)
    claim, layout = permissions.claim(league_id), queries.layout(query)
    as_csv = partial(_as_csv, query) if queries.wants_csv(request, query) else None
    return caching.respond(claim, query, lambda state: as_data(state.season, **layout), as_csv)


def _as_csv(query: dict[str, Any], body: bytes) -> Response:
    return csv_response(orjson.loads(body), query)


@routes.get("/players/<path:name>")
@describe_cached(
    "get_player",
    "A player's record",
    parameters=[parameter("name", "The player's name or id.", TEXT, "path"), *operations.RANKING],
    returns=CareerSchema,
)
def get_player(league_id: str, name: str) -> Response:
    query, claim = queries.read(request, *Method._fields), permissions.claim(league_id)
    return caching.respond(claim, query, lambda state: careers.career(state.season, name))


@routes.post("/comparisons")
@describe_keyed(
    "compare_file",
    "Whether a file may be a correction of one that the league has",
    body=operations.ONE_FILE | as_json({}),
    parameters=[operations.ANSWER, parameter("replaces", "A match to list the changes to.", TEXT)],
    returns=answers.ComparisonSchema,
    description="It needs the director's key or the scorer's, and stores nothing.",
)
def post_comparison(league_id: str) -> Response:
    permissions.check(claim := permissions.claim(league_id, SCORER))
    query = queries.read(request, "answer", "replaces")
    upload = forms.read_upload(request, context().settings.client_timeout, None)
    digest, client = sha256(upload.content).hexdigest(), Client(request.environ)
    league, identical = permissions.read(
        claim, lambda db, grant: (grant.league, matches.versions(db, grant.league, digest=digest))
    )
    whole = match_routes.fetch_match(claim, query["replaces"])[1] if "replaces" in query else None
    settings = file_routes.settings_for(league, whole and whole.stored, query, upload)
    # A file with questions is compared by its likeliest reading.
    file = file_routes.read_upload(claim, whole, settings, upload).without_questions()
    state, new = caching.with_new_file(claim, file, client)
    compare = partial(responses.comparison, state, new, identical[0].name if identical else None)
    comparison = scheduling.for_season(len(state.packed), compare)
    changes = {"changes": file_routes.changes_from(whole, file)} if whole else {}
    return json_response(comparison | changes)
