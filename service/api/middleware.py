"""Give every request an id, the common response headers, a log line and metrics.

This is plain WSGI, because Flask's hooks and proxies would slow a small request by a tenth.
"""

import random
import re
import time
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.wsgi import ClosingIterator

from service import logs
from service.api import access, bodies, locale, scheduling
from service.metrics import Metrics, method_label
from service.settings import Settings

_REQUEST_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")
_COMMON_HEADERS = [("X-Content-Type-Options", "nosniff"), ("Referrer-Policy", "no-referrer")]
_LANGUAGE = "Content-Language"
_NO_STORE = ("Cache-Control", "no-store")


class Middleware:
    def __init__(self, app: WSGIApplication, settings: Settings, metrics: Metrics) -> None:
        self._app, self._settings, self._metrics = app, settings, metrics
        self._log_requests = settings.log_level == "INFO"
        self._time_slice = scheduling.TimeSlice()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        self._time_slice.yield_if_due()  # or one fast client could starve the others
        started, settings = time.perf_counter(), self._settings
        request_id = environ.get("HTTP_X_REQUEST_ID")
        if request_id is None or not _REQUEST_ID.fullmatch(request_id):
            request_id = f"{random.getrandbits(64):016x}"
        logs.REQUEST_ID.set(request_id)
        socket = environ.get("gunicorn.socket")
        if socket and socket.gettimeout() is None:
            socket.settimeout(settings.client_timeout)  # for a client that stops reading

        def start(status: str, headers: list[tuple[str, str]], error: Any = None) -> Any:
            headers = [*headers, *_COMMON_HEADERS, ("X-Request-Id", request_id)]
            if environ["PATH_INFO"].startswith("/v1/"):
                headers.append(_NO_STORE)
                if _LANGUAGE not in dict(headers):  # a cached verdict sets its own language
                    headers.append((_LANGUAGE, locale.language_of(environ).tag))
            if settings.cors_origins:
                headers += access.cors_headers(environ, settings.cors_origins).items()
            self._record(environ, request_id, int(status[:3]), time.perf_counter() - started)
            return start_response(status, headers, error)

        body = self._app(environ, start)
        drain = bodies.drainer(environ)
        return ClosingIterator(body, drain) if drain else body

    def _record(self, environ: WSGIEnvironment, request_id: str, status: int, secs: float) -> None:
        # Record the route's pattern and never the path, which may contain a verdict's id.
        rule = environ["werkzeug.request"].url_rule
        route = rule.rule if rule else "unknown"
        method = method_label(environ["REQUEST_METHOD"])
        self._metrics.request_done(route, method, status, secs)
        if self._log_requests:
            logs.request_done(request_id, method, route, status, secs)
