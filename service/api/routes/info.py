"""Routes that describe the service: its games, its health and its metrics."""

from functools import cache
from typing import Any

from flask import Blueprint, Response, request
from prometheus_client import generate_latest

from languages.sentences import Language
from referee.games import GAMES
from schemas import spelling
from schemas.answers import responses as answers
from schemas.problems import Refusal, Unreadable
from schemas.record.shapes import TEXT
from service import health, metrics
from service.api import body_buffers, locale, operations, queries
from service.api.context import context, json_response
from service.api.operations import describe, parameter
from service.usecases import game_descriptions

routes = Blueprint("info", __name__)


@cache
def _description(name: str, language: Language) -> dict[str, Any]:
    return game_descriptions.describe(name, (), language)


@routes.get("/v1/games")
@describe("list_games", "Every game", returns=answers.GamesSchema, errors=[429])
def games() -> Response:
    language = locale.language()
    return json_response({"games": [_description(slug, language) for slug in GAMES]})


@routes.get("/v1/games/<name>")
@describe(
    "get_game",
    "One game's players, options, card values, codes and example",
    returns=answers.GameSchema,
    errors=[404, 422, 429],
    parameters=[
        parameter("game", "The game's name.", TEXT, "path", example="pik-dame"),
        operations.HOUSE_RULES
        | {"description": "House rules to put in `templates`. They may change options' defaults."},
    ],
)
def game(name: str) -> Response:
    try:
        name = spelling.game_name(name)
    except Unreadable as error:
        raise Refusal("not_found", *error.faults) from None
    if "options" not in request.args:
        return json_response(_description(name, locale.language()))
    stated = queries.read(request, "options")["options"]
    return json_response(game_descriptions.describe(name, stated, locale.language()))


@routes.get("/healthz")
@describe("health", "Whether the service is up", returns=answers.HealthSchema)
def get_health() -> Response:
    return json_response({"status": "ok"})


@routes.get("/readyz")
@describe(
    "readiness",
    "Whether the cache, the temporary folder and the leagues' database work",
    returns=answers.HealthSchema,
)
def readiness() -> Response:
    """Always 200, because refereeing still works without the cache or the database."""
    store, (leagues, league_codes) = context().store, context().database.check_health()
    codes = (*store.check_health(), *body_buffers.check_health(), *league_codes)
    advice = {code: health.ADVICE[code] for code in codes}
    status = "degraded" if advice or leagues == "down" else "ok"
    body = {"status": status, "cache": store.name, "leagues": leagues, "troubles": advice}
    return json_response(body)


@routes.get("/metrics")
@describe("metrics", "Prometheus metrics", returns={"text/plain": {"schema": TEXT}})
def scrape() -> Response:
    return Response(generate_latest(context().metrics), content_type=metrics.CONTENT_TYPE)
