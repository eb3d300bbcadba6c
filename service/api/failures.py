"""Turn any exception into a problem document."""

import logging

import orjson
from flask import Response
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from schemas.problems import Refusal, fault
from service.api import locale
from service.api.disconnects import ClientGone

log = logging.getLogger("cardref")


def as_refusal(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, NotFound):
        return Refusal("not_found", fault("no_such_route"))
    if isinstance(error, MethodNotAllowed):
        allowed = tuple(sorted(error.valid_methods or ()))
        wrong = fault("wrong_method", allowed=allowed)
        return Refusal("method_not_allowed", wrong, headers={"Allow": ", ".join(allowed)})
    if isinstance(error, HTTPException) and (error.code or 500) < 500:
        return Refusal("bad_syntax", fault("bad_request", reason=error.name))
    log.error("A request failed.", exc_info=error)
    return Refusal("internal_error", fault("our_fault"))


def respond(error: Exception) -> Response:
    if isinstance(error, ClientGone):
        return Response(status="499 Client Closed Request")  # nginx's status, only for the log
    refusal = as_refusal(error)
    body = orjson.dumps(refusal.document(locale.language()))
    return Response(body, refusal.status, refusal.headers, content_type="application/problem+json")
