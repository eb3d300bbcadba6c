"""Many records in: a result for each, or one league table."""

from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from typing import Any

from flask import Blueprint, Response, request

from notation.defaults import Defaults
from notation.uploads import Match
from referee.season.league import USUAL_METHOD
from referee.slips.budget import Pause
from service.api import bodies, failures, forms, queries, sharing
from service.api.answers import Answer, Lists
from service.api.clients import Client
from service.api.context import context, json_response
from service.desk import checking, reading
from service.desk.season.standings import Standings, as_csv

routes = Blueprint("batches", __name__)


@routes.post("/v1/batches")
def post_batch() -> Response:
    query = queries.read(request, *queries.DEFAULTS, "detail")
    files = ExitStack()  # open until the last result has been sent
    entries = files.enter_context(forms.batch(request, context().settings.client_timeout))
    results = _results(entries, queries.defaults(query), query.get("detail", "full"))
    if request.mimetype in forms.NDJSON:
        parts, content_type = _as_lines(results), forms.NDJSON[0]
    else:
        parts, content_type = _as_list(results), "application/json"
    response = Response(bodies.in_chunks(sharing.politely(parts)), content_type=content_type)
    response.call_on_close(files.close)
    return response


def _results(entries: Iterator[forms.Entry], defaults: Defaults, detail: str) -> Iterator[Answer]:
    """One for each match. Not even a bug of ours may sink the others."""
    for index, (upload, file) in enumerate(entries):
        where = {"index": index} | ({} if file is None else {"file": file})
        try:
            matches = sharing.work_on(upload, partial(reading.matches, upload, defaults))
        except Exception as error:  # noqa: BLE001
            matches = reading.matches(failures.as_refusal(error), defaults)
        for match in matches:
            yield sharing.judge(upload, partial(_result, where, match, detail))


def _result(where: dict[str, Any], match: Match, detail: str, pause: Pause) -> Answer:
    result = where | reading.which(match)
    try:
        verdict = checking.check_match(match, detail, pause, Lists(detail, pause))
        return Answer(result | {"meta": verdict["meta"], "verdict": verdict})
    except Exception as error:  # noqa: BLE001
        refusal = failures.as_refusal(error)
        return Answer(result | {"meta": refusal.meta, "error": refusal.document()})


def _as_lines(results: Iterator[Answer]) -> Iterator[bytes]:
    for result in results:
        yield from result
        yield b"\n"


def _as_list(results: Iterator[Answer]) -> Iterator[bytes]:
    yield b'{"results":['
    for index, result in enumerate(results):
        if index:
            yield b","
        yield from result
    yield b"]}"


@routes.post("/v1/standings")
def post_standings() -> Response:
    query = queries.read(request, *queries.DEFAULTS, *queries.TABLE)
    standings = Standings(queries.defaults(query))
    with forms.batch(request, context().settings.client_timeout) as entries:
        client = Client(request.environ)
        for entry in sharing.politely(entries):
            steps = sharing.work_on(entry.upload, partial(standings.steps, *entry))
            for step in sharing.politely(steps):
                sharing.judge(entry.upload, step)
                client.check()
    method, evenings = queries.method(query, USUAL_METHOD), query.get("evenings", False)
    table = sharing.if_long(len(standings), partial(standings.table, method, evenings))
    return csv_response(table) if queries.wants_csv(request, query) else json_response(table)


def csv_response(table: dict[str, Any]) -> Response:
    headers = {
        "Content-Disposition": 'attachment; filename="standings.csv"',
        "X-Excluded-Records": str(len(table["excluded"])),
    }
    text = sharing.if_long(len(table["standings"]), partial(as_csv, table))
    return Response(text, headers=headers, mimetype="text/csv")
