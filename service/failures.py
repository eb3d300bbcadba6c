"""Every failure as a problem document."""

import logging

import orjson
from flask import Response
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from schemas.problems import Refusal

log = logging.getLogger("cardref")


def as_refusal(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, NotFound):
        return Refusal("not_found", "There is nothing at this address. /docs lists the routes.")
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        return Refusal("method_not_allowed", f"This route takes {allowed}.", {"Allow": allowed})
    if isinstance(error, HTTPException) and (error.code or 500) < 500:
        return Refusal("bad_syntax", f"The request can't be answered: {error.name}.")
    log.error("A request failed.", exc_info=error)
    return Refusal("internal_error", "Cardref failed, through no fault of the request.")


def respond(error: Exception) -> Response:
    refusal = as_refusal(error)
    body = orjson.dumps(refusal.document())
    return Response(body, refusal.status, refusal.headers, content_type="application/problem+json")
