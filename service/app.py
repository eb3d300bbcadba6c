"""The Flask app: its routes, and what happens around every request."""

import os
import re
import time
from pathlib import Path

from flask import Flask, Response, g, request

from schemas.limits import MIB
from service import bodies, failures, logs, metrics
from service.access import Access
from service.cache import Store, VerdictCache
from service.context import Context
from service.redis_store import RedisStore
from service.routes import batches, info, verdicts
from service.settings import Settings
from service.sqlite_store import SqliteStore

_REQUEST_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")
_ALWAYS = {"X-Content-Type-Options": "nosniff", "Referrer-Policy": "no-referrer"}


def open_store(settings: Settings, folder: Path) -> Store:
    if settings.redis_url:
        return RedisStore(settings.redis_url, settings.redis_timeout_ms / 1000)
    return SqliteStore(folder, settings.cache_mb * MIB)


def create_app(settings: Settings, folder: Path) -> Flask:
    """`folder` is private to one server, and shared by its workers."""
    app = Flask(__name__)
    app.url_map.merge_slashes = False
    store = open_store(settings, folder)
    access = Access(settings, store)
    app.extensions["cardref"] = Context(settings, store, VerdictCache(store, settings.cache_ttl))
    for module in (verdicts, batches, info):
        app.register_blueprint(module.routes)
    app.register_error_handler(Exception, failures.respond)
    log_requests = settings.log_level in ("DEBUG", "INFO")

    @app.before_request
    def admit() -> None:
        environ = request.environ
        offered = environ.get("HTTP_X_REQUEST_ID", "")
        g.request_id = offered if _REQUEST_ID.fullmatch(offered) else os.urandom(8).hex()
        g.started = time.perf_counter()
        if socket := environ.get("gunicorn.socket"):
            socket.settimeout(settings.client_timeout)  # for a client that stops reading
        if request.path.startswith("/v1/") and request.method != "OPTIONS":
            g.caller = access.admit(request)

    @app.after_request
    def finish(response: Response) -> Response:
        headers = _ALWAYS | access.cors_headers(request) | {"X-Request-Id": g.request_id}
        if "Cache-Control" not in response.headers:
            headers["Cache-Control"] = "no-store"
        response.headers.extend(headers)
        if drain := bodies.drainer(request):
            response.call_on_close(drain)
        # The route's pattern and never the path, which may hold a verdict's id.
        route = request.url_rule.rule if request.url_rule else "unknown"
        method, status = metrics.method_label(request.method), response.status_code
        seconds = time.perf_counter() - g.started
        metrics.request_done(route, method, status, seconds)
        if log_requests:
            logs.request_done(
                {
                    "request_id": g.request_id,
                    "method": method,
                    "route": route,
                    "status": status,
                    "ms": round(seconds * 1000, 1),
                }
            )
        return response

    return app
