"""A league's table, and each player's record."""

from functools import partial

import orjson
from flask import Blueprint, Response, request

from referee.season.league import Method
from service.api import queries
from service.api.leagues import seasons, visits
from service.api.leagues.seasons import Whole
from service.api.routes.batches import csv_response
from service.desk.season import careers, standings

routes = Blueprint("seasons", __name__, url_prefix="/v1/leagues/<league_id>")


@routes.get("/standings")
def get_standings(league_id: str) -> Response:
    query = queries.read(request, *queries.TABLE)

    def table(whole: Whole) -> object:
        return standings.table(whole.season, query.get("evenings", False))

    as_csv = _as_csv if queries.wants_csv(request, query) else None
    return seasons.answer(visits.visit(league_id), query, table, as_csv)


def _as_csv(table: bytes) -> Response:
    return csv_response(orjson.loads(table))


@routes.get("/players/<path:name>")
def get_player(league_id: str, name: str) -> Response:
    query = queries.read(request, *Method._fields)
    return seasons.answer(visits.visit(league_id), query, partial(_career, name))


def _career(name: str, whole: Whole) -> object:
    return careers.career(whole.season, name)
