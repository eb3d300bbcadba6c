"""The objects that all the routes of one app share."""

from typing import Any, NamedTuple

import orjson
from flask import Request, Response, current_app, request

from service.api.change_streams import ChangeStreams
from service.api.league_database import LeagueDatabase
from service.api.league_summaries import LeagueSummaries
from service.cache.verdicts import Store, VerdictCache
from service.metrics import Metrics
from service.settings import Settings


class Context(NamedTuple):
    settings: Settings
    store: Store
    cache: VerdictCache
    league_cache: VerdictCache
    database: LeagueDatabase
    metrics: Metrics
    summaries: LeagueSummaries
    streams: ChangeStreams


def context() -> Context:
    shared: Context = current_app.extensions["cardref"]
    return shared


def current_request() -> Request:
    """The real request object, which is quicker to use than Flask's proxy for it."""
    return request._get_current_object()  # type: ignore[attr-defined,no-any-return]


def json_response(data: Any) -> Response:
    return Response(orjson.dumps(data), content_type="application/json")
