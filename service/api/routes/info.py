"""What the service says of itself: its games, health, metrics, spec and pages."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, request, send_from_directory

from referee.games import GAMES
from schemas import spelling
from schemas.problems import Refusal, Unreadable
from service import metrics, troubles
from service.api import openapi, queries, sharing, spools
from service.api.context import context, json_response
from service.desk import catalogue

routes = Blueprint("info", __name__)
PAGE = Path(__file__).parents[2] / "page"
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'{styles}; img-src 'self'{images}; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


@cache
def _described(slug: str) -> dict[str, Any]:
    return catalogue.describe(GAMES[slug])


@routes.get("/v1/games")
def games() -> Response:
    return json_response({"games": [_described(slug) for slug in GAMES]})


@routes.get("/v1/games/<name>")
def game(name: str) -> Response:
    try:
        slug = spelling.game(name).slug
    except Unreadable as error:
        raise Refusal("not_found", *error.faults) from None
    if "options" not in request.args:
        return json_response(_described(slug))
    stated = queries.read(request, "options")["options"]
    return json_response(catalogue.describe(GAMES[slug], stated))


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


@routes.get("/")
def club_page() -> Response:
    return _page("index.html", _POLICY.format(styles="", images=""))


@routes.get("/score")
def scorer() -> Response:
    return _page("score.html", _POLICY.format(styles="", images=""))


@routes.get("/league")
def league_page() -> Response:
    return _page("league.html", _POLICY.format(styles="", images=""))


@routes.get("/score.js")
def scorer_without_a_connection() -> Response:
    """A service worker looks after only the pages at or below its own address."""
    return send_from_directory(PAGE, "scorer/worker.js")


@routes.get("/docs")
def spec_viewer() -> Response:
    # Swagger UI sets styles inline, and draws its icons from data: addresses.
    return _page("docs.html", _POLICY.format(styles=" 'unsafe-inline'", images=" data:"))


@routes.get("/docs/<any('swagger-ui-bundle.js', 'swagger-ui.css'):name>")
def spec_viewer_asset(name: str) -> Response:
    package = find_spec("flask_swagger_ui")
    assert package is not None and package.origin is not None
    return send_from_directory(Path(package.origin).parent / "dist", name)


def _page(name: str, policy: str) -> Response:
    response = send_from_directory(PAGE, name)
    response.headers["Content-Security-Policy"] = policy
    return response
