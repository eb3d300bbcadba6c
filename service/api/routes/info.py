"""What the service says of itself: its games, its health and its metrics."""

from functools import cache
from typing import Any

from flask import Blueprint, Response, request

from languages.sentences import Language
from referee.games import GAMES
from schemas import spelling
from schemas.answers import responses as answers
from schemas.problems import Refusal, Unreadable
from schemas.record.shapes import TEXT
from service import health, metrics
from service.api import (
    body_buffers,
    locale,
    operations,
    queries,
)
from service.api.context import context, json_response
from service.api.operations import describe, parameter
from service.usecases import game_descriptions

routes = Blueprint("info", __name__)


@cache
def _described(slug: str, language: Language) -> dict[str, Any]:
    return game_descriptions.describe(GAMES[slug], (), language)


@routes.get("/v1/games")
@describe("list_games", "Every game", returns=answers.GamesSchema, errors=[429])
def games() -> Response:
    language = locale.language()
    return json_response({"games": [_described(slug, language) for slug in GAMES]})


@routes.get("/v1/games/<name>")
@describe(
    "get_game",
    "One game's players, options, card values, codes and example",
    returns=answers.GameSchema,
    errors=[404, 422, 429],
    parameters=[
        parameter("game", "The game's name.", TEXT, "path", example="pik-dame"),
        operations.HOUSE_RULES
        | {"description": "House rules for the blanks. Other defaults follow them."},
    ],
)
def game(name: str) -> Response:
    try:
        slug = spelling.game(name).slug
    except Unreadable as error:
        raise Refusal("not_found", *error.faults) from None
    if "options" not in request.args:
        return json_response(_described(slug, locale.language()))
    stated = queries.read(request, "options")["options"]
    return json_response(game_descriptions.describe(GAMES[slug], stated, locale.language()))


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
    """200 even without the cache or the database, or an outage would stop all refereeing."""
    store, leagues = context().store, context().archive.state()
    found = {code: health.ADVICE[code] for code in (*store.troubles(), *body_buffers.troubles())}
    status = "degraded" if found or leagues == "down" else "ok"
    return json_response(
        {"status": status, "cache": store.name, "leagues": leagues, "troubles": found}
    )


@routes.get("/metrics")
@describe("metrics", "Prometheus metrics", returns={"text/plain": {"schema": TEXT}})
def scrape() -> Response:
    return Response(context().metrics.scrape(), content_type=metrics.CONTENT_TYPE)
