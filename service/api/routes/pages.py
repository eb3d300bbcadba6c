"""Routes that serve the web app, in the reader's language, and its scripts and styles."""

from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path, PurePath

from flask import Blueprint, Response, abort, request, send_from_directory

from languages import choosing
from service.api import assets
from service.api.assets import Assets, Content
from service.api.context import context
from service.api.rendering import render_page

routes = Blueprint("pages", __name__)
_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'{styles}; img-src 'self'{images}; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_COOKIE = "cardref-language"  # set by the page's language menu
_CACHE_FOREVER = "public, max-age=31536000, immutable"


@routes.get("/")
@routes.get("/score")
@routes.get("/league")
@routes.get("/paper")
def web_app() -> Response:
    accepted = [tag for tag, quality in request.accept_languages if quality]
    wanted = [request.args.get("lang", ""), request.cookies.get(_COOKIE, ""), *accepted]
    tag = (choosing.best_match(wanted) or choosing.ENGLISH).tag
    # A photo of a sheet is shown from the page's own memory.
    response = _page("app.html", tag, _SECURITY_POLICY.format(styles="", images=" data:"))
    response.vary.update(["Accept-Language", "Cookie"])
    return response


@routes.get("/assets/<version>/<path:name>")
def asset(version: str, name: str) -> Response:
    # A request for another version must fail, or the browser would cache the wrong file forever.
    versioned = assets.of_version(version)
    if versioned is None or name not in versioned.files:
        abort(404)
    return _respond(versioned.files[name], assets.TYPES[PurePath(name).suffix], _CACHE_FOREVER)


@routes.get("/score.js")
def scorer_service_worker() -> Response:
    """Served from the root, because a service worker controls only pages under its own path."""
    return _respond(assets.current().files["worker.js"], assets.TYPES[".js"], "no-cache")


@routes.get("/docs")
def spec_viewer() -> Response:
    # Swagger UI sets styles inline, and draws its icons from data: addresses.
    policy = _SECURITY_POLICY.format(styles=" 'unsafe-inline'", images=" data:")
    return _page("docs.html", choosing.ENGLISH.tag, policy)


@routes.get("/docs/<any('swagger-ui-bundle.js', 'swagger-ui.css'):name>")
def spec_viewer_asset(name: str) -> Response:
    package = find_spec("flask_swagger_ui")
    assert package is not None and package.origin is not None
    return send_from_directory(Path(package.origin).parent / "dist", name)


def _page(name: str, tag: str, policy: str) -> Response:
    settings = context().settings
    content = _rendered(name, tag, assets.current(), settings.has_leagues, settings.address)
    response = _respond(content, "text/html", "no-cache")
    response.headers.update({"Content-Security-Policy": policy, "Content-Language": tag})
    return response


@lru_cache(maxsize=32)
def _rendered(
    name: str, tag: str, files: Assets, has_leagues: bool, address: str | None
) -> Content:
    return Content.of(render_page(name, tag, files, has_leagues, address))


def _respond(content: Content, mimetype: str, caching: str) -> Response:
    response = Response(content.plain, mimetype=mimetype)
    response.headers.update({"Cache-Control": caching, "Vary": "Accept-Encoding"})
    if request.accept_encodings["gzip"]:
        response.data, response.content_encoding = content.compressed, "gzip"
    response.add_etag()
    response.make_conditional(request)
    return response
