"""The route that shows what a league would make of some files, without storing anything."""

from typing import Any

from flask import Blueprint, Response, request

from competition import careers, standings
from competition.attention import Attention
from notation.defaults import NO_DEFAULTS
from notation.logs import writer as log_writer
from schemas import ranking
from schemas.answers import league_responses
from schemas.record.shapes import TEXT
from service.api import locale, operations, queries, scheduling
from service.api.context import json_response
from service.api.operations import as_json, describe, parameter
from service.api.routes import batches
from service.api.routes.league import permissions
from service.storage import league_settings
from service.storage.read_settings import ReadSettings
from service.usecases.standings import StandingsBuilder

routes = Blueprint("previews", __name__)
_ABOUT_SETTINGS = "A league's settings, as a JSON object. The name and the game are optional."


@routes.post("/v1/previews")
@describe(
    "create_preview",
    "What a league would show for these files. It works even where leagues are off",
    body=batches.MANY_RECORDS,
    parameters=[
        parameter("settings", _ABOUT_SETTINGS, TEXT, example='{"game": "pik-dame"}'),
        parameter("player", "The name or id of a player, to add their record.", TEXT),
        operations.ANSWER,
        *operations.STANDINGS,
    ],
    returns=as_json(league_responses.PreviewSchema),
    errors=[404],
    description=operations.ABOUT_CSV,
)
def post_preview() -> Response:
    query = queries.read(request, "settings", "player", "answer", *queries.STANDINGS)
    written = query.get("settings", "{}").encode()
    settings = league_settings.for_preview(permissions.parse_json(written))
    game, house_rules = settings["game"], log_writer.options(settings["options"])
    defaults = ReadSettings(game, house_rules).defaults if game else NO_DEFAULTS
    defaults = defaults._replace(answers=query.get("answers", ()))
    language = locale.language()
    builder = StandingsBuilder(defaults, language, with_rulings=True)
    batches.add_files(builder)
    method = queries.method(query, ranking.method(settings))

    def build() -> dict[str, Any]:
        attention = Attention(language, settings["dismissed"])
        season = builder.season(method, settings["aliases"], attention, queries.scope(query))
        preview: dict[str, Any] = {"results": [*standings.match_results(season).values()]}
        preview["standings"] = standings.as_data(season, **queries.layout(query))
        if "player" in query:
            preview["player"] = careers.career(season, query["player"])
        return preview

    preview = scheduling.for_season(len(builder), build)
    if queries.wants_csv(request, query):
        return batches.csv_response(preview["standings"], query)
    return json_response(preview)
