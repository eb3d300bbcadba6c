"""Routes that serve the pages, in the reader's language."""

from importlib.util import find_spec
from pathlib import Path

from flask import Blueprint, Response, request, send_from_directory

from languages import choosing
from service.api.rendering import render_page

routes = Blueprint("pages", __name__)
PAGE_FOLDER = Path(__file__).parents[2] / "page"
_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'{styles}; img-src 'self'{images}; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_COOKIE = "cardref-language"  # set by the page's language menu


@routes.get("/")
def club_page() -> Response:
    return _page("index.html")


@routes.get("/score")
def scorer() -> Response:
    return _page("score.html")


@routes.get("/league")
def league_page() -> Response:
    return _page("league.html")


@routes.get("/score.js")
def scorer_service_worker() -> Response:
    """Served from the root, because a service worker controls only pages under its own path."""
    return send_from_directory(PAGE_FOLDER, "scorer/worker.js")


@routes.get("/docs")
def spec_viewer() -> Response:
    response = send_from_directory(PAGE_FOLDER, "docs.html")
    # Swagger UI sets styles inline, and draws its icons from data: addresses.
    policy = _SECURITY_POLICY.format(styles=" 'unsafe-inline'", images=" data:")
    response.headers["Content-Security-Policy"] = policy
    return response


@routes.get("/docs/<any('swagger-ui-bundle.js', 'swagger-ui.css'):name>")
def spec_viewer_asset(name: str) -> Response:
    package = find_spec("flask_swagger_ui")
    assert package is not None and package.origin is not None
    return send_from_directory(Path(package.origin).parent / "dist", name)


def _page(name: str) -> Response:
    accepted = [tag for tag, quality in request.accept_languages if quality]
    wanted = [request.args.get("lang", ""), request.cookies.get(_COOKIE, ""), *accepted]
    tag = (choosing.best_match(wanted) or choosing.ENGLISH).tag
    headers = {
        "Content-Security-Policy": _SECURITY_POLICY.format(styles="", images=""),
        "Content-Language": tag,
        "Cache-Control": "no-cache",
        "Vary": "Accept-Language, Cookie",
    }
    response = Response(render_page(name, tag), headers=headers, mimetype="text/html")
    response.add_etag()
    response.make_conditional(request)
    return response
