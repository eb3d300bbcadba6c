"""What the service says of itself: its games, health, metrics and spec."""

from functools import cache
from typing import Any

from flask import Blueprint, Response, request

from languages.sentences import Language
from referee.games import GAMES
from schemas import spelling
from schemas.problems import Refusal, Unreadable
from service import health, metrics
from service.api import body_buffers, locale, openapi, queries, scheduling
from service.api.context import context, json_response
from service.usecases import game_descriptions

routes = Blueprint("info", __name__)


@cache
def _described(slug: str, language: Language) -> dict[str, Any]:
    return game_descriptions.describe(GAMES[slug], (), language)


@routes.get("/v1/games")
def games() -> Response:
    language = locale.language()
    return json_response({"games": [_described(slug, language) for slug in GAMES]})


@routes.get("/v1/games/<name>")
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
def get_health() -> Response:
    return json_response({"status": "ok"})


@routes.get("/readyz")
def readiness() -> Response:
    """200 even without the cache or the database, or an outage would stop all refereeing."""
    store, leagues = context().store, context().archive.state()
    found = {code: health.ADVICE[code] for code in (*store.troubles(), *body_buffers.troubles())}
    status = "degraded" if found or leagues == "down" else "ok"
    return json_response(
        {"status": status, "cache": store.name, "leagues": leagues, "troubles": found}
    )


@routes.get("/metrics")
def scrape() -> Response:
    return Response(context().metrics.scrape(), content_type=metrics.CONTENT_TYPE)


@routes.get("/openapi.yaml")
def spec() -> Response:
    return Response(scheduling.run_in_thread(openapi.as_yaml), content_type="application/yaml")
