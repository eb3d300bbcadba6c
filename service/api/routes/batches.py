"""Routes that take many records, and return a result for each or the standings."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from functools import partial
from typing import Any

from flask import Blueprint, Response, request

from competition.standings import as_csv
from schemas.answers import responses as answers
from schemas.answers import standings_responses
from schemas.ranking import DEFAULT_METHOD
from schemas.record import shapes
from service.api import batch_results, bodies, forms, locale, operations, queries, scheduling
from service.api import openapi_examples as examples
from service.api.context import context, json_response
from service.api.disconnects import Client
from service.api.operations import FILE, as_form, as_json, describe
from service.api.verdict_json import JsonBody
from service.usecases.standings import StandingsBuilder

routes = Blueprint("batches", __name__)
MANY_RECORDS = {
    **as_json(shapes.named("Batch"), example={"records": [examples.RECORD]}),
    **as_form(shapes.list_of(FILE)),
    forms.NDJSON[0]: {"schema": FILE},
}


@routes.post("/v1/batches")
@describe(
    "create_batch",
    "A result for each of many records",
    body=MANY_RECORDS,
    parameters=[*operations.DEFAULTS, operations.DETAIL],
    returns=as_json(answers.BatchResultsSchema, example=examples.batch_results),
    # NDJSON isn't under `returns`, or a generated client would merge both types and need a cast.
    description=f"If the body is {forms.NDJSON[0]}, so is the response: one BatchResult per line.",
)
def post_batch() -> Response:
    query = queries.read(request, *queries.DEFAULTS, "detail")
    files = ExitStack()  # open until the last result has been sent
    entries = files.enter_context(forms.read_batch(request, context().settings.client_timeout))
    detail = query.get("detail", "full")
    answers = batch_results.generate(entries, queries.defaults(query), detail, locale.language())
    if request.mimetype in forms.NDJSON:
        parts, content_type = _as_lines(answers), forms.NDJSON[0]
    else:
        parts, content_type = _as_list(answers), "application/json"
    response = Response(bodies.in_chunks(scheduling.yielding(parts)), content_type=content_type)
    response.call_on_close(files.close)
    return response


def _as_lines(answers: Iterator[JsonBody]) -> Iterator[bytes]:
    for answer in answers:
        yield from answer.wrapped(b"", b"\n")


def _as_list(answers: Iterator[JsonBody]) -> Iterator[bytes]:
    yield b'{"results":['
    for index, answer in enumerate(answers):
        yield from answer.wrapped(b"," if index else b"", b"")
    yield b"]}"


@routes.post("/v1/standings")
@describe(
    "create_standings",
    "Standings from many records of one game",
    body=MANY_RECORDS,
    parameters=[*operations.DEFAULTS, *operations.STANDINGS],
    returns=as_json(standings_responses.LeagueSchema, example=examples.standings),
    headers={"X-Excluded-Records": "With CSV: how many records were left out."},
    description=operations.ABOUT_CSV,
)
def post_standings() -> Response:
    query = queries.read(request, *queries.DEFAULTS, *queries.STANDINGS)
    builder = StandingsBuilder(queries.defaults(query), locale.language())
    add_files(builder)
    method, scope = queries.method(query, DEFAULT_METHOD), queries.scope(query)
    build = partial(builder.build, method, scope, **queries.layout(query))
    result = scheduling.for_season(len(builder), build)
    is_csv = queries.wants_csv(request, query)
    return csv_response(result, query) if is_csv else json_response(result)


def add_files(builder: StandingsBuilder) -> None:
    """Judge every file of the request, and let other requests run meanwhile."""
    with forms.read_batch(request, context().settings.client_timeout) as entries:
        client = Client(request.environ)
        for entry in scheduling.yielding(entries):
            steps = scheduling.work_on(entry.upload, partial(builder.steps, *entry))
            for step in scheduling.yielding(steps):
                scheduling.judge(entry.upload, step)
                client.check()


def csv_response(standings: dict[str, Any], query: Mapping[str, Any]) -> Response:
    headers = {
        "Content-Disposition": 'attachment; filename="standings.csv"',
        "X-Excluded-Records": str(len(standings["excluded"])),
    }
    write = partial(as_csv, standings, locale.language() if query.get("labels") else None)
    text = scheduling.for_season(len(standings["standings"]), write)
    return Response(text, headers=headers, mimetype="text/csv")
