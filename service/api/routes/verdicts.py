"""Routes that take one record, and return its verdict, its text or its repaired text."""

import re
from functools import lru_cache, partial

from flask import Blueprint, Response
from werkzeug.http import http_date

from referee.slips.budget import Pause
from schemas.answers import reading_responses
from schemas.answers import responses as answers
from schemas.answers.league_responses import timestamp
from schemas.problems import Refusal, fault
from schemas.record.schema import RecordSchema
from schemas.record.shapes import TEXT
from service.api import access, forms, locale, openapi_examples, operations, queries, scheduling
from service.api.access import CALLER
from service.api.context import context, current_request, json_response
from service.api.operations import FLAG, NUMBER, as_json, describe, parameter
from service.api.verdict_json import JsonBody, JsonLists
from service.cache.verdicts import MAX_VERDICT_BYTES, Cached
from service.usecases import checking, questions, reading, showing
from service.usecases.repairing import Repairer

routes = Blueprint("verdicts", __name__)
_RECORD_FILE = operations.ONE_FILE | {
    **as_json(RecordSchema, examples=openapi_examples.records),
    "text/plain": {"schema": TEXT, "example": openapi_examples.log},
}
_ID_PARAMETER = parameter("id", "The verdict's id, which is a secret.", TEXT, "path")
_CACHE_HEADERS = {
    "X-Cache": "hit or miss.",
    "Content-Location": "Where to get the verdict again, if it was stored.",
    "Expires": "When the verdict expires, if it was stored.",
}
_ID = re.compile(r"[0-9a-f]{32}")
_http_date = lru_cache(maxsize=8)(http_date)


@routes.post("/v1/verdicts")
@describe(
    "create_verdict",
    "Referee and score one record",
    body=_RECORD_FILE,
    parameters=[
        *operations.DEFAULTS,
        operations.OPTIONS_FOR,
        operations.MATCH,
        operations.DETAIL,
        parameter("store", "false neither reads nor writes the cache.", FLAG),
        parameter("remarks", "true shows the file's own text in a replay's link.", FLAG),
    ],
    returns=as_json(answers.VerdictSchema, example=openapi_examples.verdict),
    headers=_CACHE_HEADERS,
)
def post_verdict() -> Response:
    settings, _, cache, _, _, metrics, *_ = context()
    request = current_request()
    query = queries.read(
        request, *queries.DEFAULTS, "options_for", "match", "detail", "store", "remarks"
    )
    defaults, detail = queries.defaults(query), query.get("detail", "full")
    upload = forms.read_upload(request, settings.client_timeout, query.get("match"))
    language = locale.language_of(request.environ)

    def check(head: dict[str, str], pause: Pause) -> tuple[JsonBody, JsonBody | None]:
        """The verdict, and the version for its link if that is different."""

        def write(result: checking.Judged, match: int | None) -> JsonBody:
            data = checking.write(result, detail, JsonLists(detail, pause), language, match)
            if detail == "replay" and not hides_remarks:
                data["source"]["remarks"] = True
            return JsonBody(head | data)

        with questions.adding_totals(upload, defaults, pause):
            record, source = reading.read(upload, defaults)
        judged = checking.judge_for(detail, record, source, pause)
        answer = write(judged, upload.match)
        is_shared = head and hides_remarks and answer.size <= MAX_VERDICT_BYTES
        shared = checking.for_link(judged, pause, language) if is_shared else None
        return answer, shared and write(shared, None)

    hides_remarks = detail == "replay" and not query.get("remarks")
    if not query.get("store", True):
        return scheduling.judge(upload, partial(check, {}))[0].response()
    # A file gets the same id under any charset and type that don't change how it is read.
    is_plain = upload.content.isascii() and b"\0" not in upload.content
    charset = None if is_plain and upload.charset == "utf-8" else upload.charset
    is_json = upload.json or (is_plain and not charset and upload.content.lstrip()[:1] == b"{")
    read_as = is_json, charset, *defaults, upload.match
    # With the caller in the id, nobody can find out that someone else has posted a file.
    caller = access.client_id(settings, request.environ.get(CALLER))
    verdict_id = cache.id_of(upload.content, caller, *read_as, detail, hides_remarks, language.tag)
    if cached := cache.get(verdict_id):
        metrics.verdict_posted("hit")
        return _respond(verdict_id, cached.body, cached.expires, cached.language, "hit")
    answer, for_link = scheduling.judge(upload, partial(check, {"id": verdict_id}))
    if answer.size > MAX_VERDICT_BYTES:
        metrics.verdict_posted("not_stored")
        response = answer.response()
        response.headers["X-Cache"] = "miss"
        return response
    body, link_body = answer.as_bytes(), for_link.as_bytes() if for_link else b""
    expires = cache.put(verdict_id, body, language.tag, link_body)
    metrics.verdict_posted("miss" if expires else "not_stored")
    return _respond(verdict_id, body, expires, language.tag, "miss")


@routes.get("/v1/verdicts/<verdict_id>")
@describe(
    "get_verdict",
    "A verdict, while it is cached",
    parameters=[_ID_PARAMETER],
    returns=answers.VerdictSchema,
    headers=_CACHE_HEADERS,
    errors=[404, 429, 503],
)
def get_verdict(verdict_id: str) -> Response:
    body, expires, language, _ = _cached_verdict(verdict_id)
    return _respond(verdict_id, body, expires, language, "hit")


@routes.put("/v1/verdicts/<verdict_id>/pin")
@describe(
    "pin_verdict",
    "Keep a verdict until it expires, however full the cache gets",
    parameters=[_ID_PARAMETER],
    returns=answers.PinSchema,
    errors=[404, 422, 429, 503],
)
def put_pin(verdict_id: str) -> Response:
    queries.read(current_request())
    cached = _cached_verdict(verdict_id)
    client = access.client_id(context().settings, current_request().environ.get(CALLER))
    if (outcome := context().cache.pin(verdict_id, cached, client)) != "pinned":
        raise Refusal("unavailable", fault("not_pinned", cause=outcome))
    response = json_response({"id": verdict_id, "expires": timestamp(cached.expires)})
    response.headers["Expires"] = _http_date(cached.expires)
    return response


def _cached_verdict(verdict_id: str) -> Cached:
    _, store, cache, *_ = context()
    is_an_id = _ID.fullmatch(verdict_id) is not None
    if is_an_id and (cached := cache.linked(verdict_id)):
        return cached
    if is_an_id and not store.can_be_read():
        raise Refusal("unavailable", fault("cache_unavailable"))
    raise Refusal("not_found", fault("no_such_verdict"))


@routes.post("/v1/texts")
@describe(
    "create_text",
    "A file's text, for someone to edit",
    body=_RECORD_FILE | as_json({}),
    parameters=[operations.ANSWER],
    returns=answers.FileTextSchema,
)
def post_text() -> Response:
    request = current_request()
    queries.read(request, "answer")
    upload = forms.read_upload(request, context().settings.client_timeout, None)
    return json_response(scheduling.work_on(upload, partial(showing.text, upload)))


@routes.post("/v1/readings")
@describe(
    "create_reading",
    "What each row and column of a sheet is taken for, and the questions about it",
    body=_RECORD_FILE | as_json({}),
    parameters=[*operations.DEFAULTS, operations.OPTIONS_FOR],
    returns=reading_responses.ReadingSchema,
)
def post_reading() -> Response:
    request = current_request()
    defaults = queries.defaults(queries.read(request, *queries.DEFAULTS, "options_for"))
    upload = forms.read_upload(request, context().settings.client_timeout, None)
    show = partial(showing.reading, upload, defaults, language=locale.language())
    return json_response(scheduling.judge(upload, show))


@routes.post("/v1/repairs")
@describe(
    "apply_repair",
    "A file's text with one repair applied",
    body=_RECORD_FILE,
    parameters=[
        parameter("hand", "The hand's number.", NUMBER, required=True),
        parameter("repair", "The id of one of the hand's repairs.", TEXT, required=True),
        *operations.DEFAULTS,
        operations.OPTIONS_FOR,
        operations.MATCH,
    ],
    returns=answers.MendedSchema,
)
def post_repair() -> Response:
    request = current_request()
    query = queries.read(
        request, *queries.DEFAULTS, "options_for", "match", required=("hand", "repair")
    )
    upload = forms.read_upload(request, context().settings.client_timeout, query.get("match"))

    def repair(pause: Pause) -> str:
        repairer = Repairer(upload, queries.defaults(query), pause)
        return repairer.apply(query["hand"], query["repair"])

    return json_response({"text": scheduling.judge(upload, repair)})


def _respond(verdict_id: str, body: bytes, expires: int | None, lang: str, cache: str) -> Response:
    headers = [("X-Cache", cache), ("Content-Language", lang)]
    if expires:
        headers.append(("Content-Location", f"/v1/verdicts/{verdict_id}"))
        headers.append(("Expires", _http_date(expires)))
    return Response(body, headers=headers, content_type="application/json")
