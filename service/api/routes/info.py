"""What the service says of itself: its games, health, metrics and spec."""

from functools import cache
from typing import Any

from flask import Blueprint, Response, request

from languages.sentences import Language
from referee.games import GAMES
from schemas import spelling
from schemas.problems import Refusal, Unreadable
from service import metrics, troubles
from service.api import openapi, queries, sharing, speaking, spools
from service.api.context import context, json_response
from service.desk import catalogue

routes = Blueprint("info", __name__)


@cache
def _described(slug: str, language: Language) -> dict[str, Any]:
    return catalogue.describe(GAMES[slug], (), language)


@routes.get("/v1/games")
def games() -> Response:
    language = speaking.language()
    return json_response({"games": [_described(slug, language) for slug in GAMES]})


@routes.get("/v1/games/<name>")
def game(name: str) -> Response:
    try:
        slug = spelling.game(name).slug
    except Unreadable as error:
        raise Refusal("not_found", *error.faults) from None
    if "options" not in request.args:
        return json_response(_described(slug, speaking.language()))
    stated = queries.read(request, "options")["options"]
    return json_response(catalogue.describe(GAMES[slug], stated, speaking.language()))


@routes.get("/healthz")
def health() -> Response:
    return json_response({"status": "ok"})


@routes.get("/readyz")
def readiness() -> Response:
    """200 even without the cache or the database, or an outage would stop all refereeing."""
    store, leagues = context().store, context().archive.state()
    found = {code: troubles.ADVICE[code] for code in (*store.troubles(), *spools.troubles())}
    status = "degraded" if found or leagues == "down" else "ok"
    return json_response(
        {"status": status, "cache": store.name, "leagues": leagues, "troubles": found}
    )


@routes.get("/metrics")
def scrape() -> Response:
    return Response(context().metrics.scrape(), content_type=metrics.CONTENT_TYPE)


@routes.get("/openapi.yaml")
def spec() -> Response:
    return Response(sharing.aside(openapi.as_yaml), content_type="application/yaml")
