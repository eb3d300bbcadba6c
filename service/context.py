"""What the routes of one app share."""

from typing import Any, NamedTuple

import orjson
from flask import Response, current_app

from service.cache import Store, VerdictCache
from service.settings import Settings


class Context(NamedTuple):
    settings: Settings
    store: Store
    cache: VerdictCache


def context() -> Context:
    shared: Context = current_app.extensions["cardref"]
    return shared


def json_response(data: Any) -> Response:
    return Response(orjson.dumps(data), content_type="application/json")
