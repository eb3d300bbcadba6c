"""One record in, its verdict out."""

import re
from functools import lru_cache, partial

import orjson
from flask import Blueprint, Response
from werkzeug.http import http_date

from notation import uploads
from referee.slips.budget import Pause
from schemas.problems import Refusal, fault
from service import metrics
from service.api import forms, queries, sharing
from service.api.access import CALLER
from service.api.context import context, current_request, json_response
from service.desk import checking
from service.desk.mending import Mender

routes = Blueprint("verdicts", __name__)
_ID = re.compile(r"[0-9a-f]{32}")
_date = lru_cache(maxsize=8)(http_date)


@routes.post("/v1/verdicts")
def post_verdict() -> Response:
    settings, _, cache, *_ = context()
    request = current_request()
    query = queries.read(request, *queries.DEFAULTS, "match", "detail", "store")
    defaults, detail = queries.defaults(query), query.get("detail", "full")
    upload = forms.single(request, settings.client_timeout, query.get("match"))
    if not query.get("store", True):
        unstored = sharing.judge(upload, partial(checking.check, upload, defaults, detail))
        return json_response(unstored)
    is_json = upload.json or upload.content.lstrip().startswith(b"{")
    charset = None if upload.charset == "utf-8" and upload.content.isascii() else upload.charset
    verdict_id = cache.id_of(
        upload.content,
        request.environ.get(CALLER),
        is_json,
        charset,
        *defaults,
        upload.match,
        detail,
    )
    if cached := cache.get(verdict_id):
        metrics.HIT.inc()
        return _answer(verdict_id, cached.body, cached.expires, "hit")

    def check(pause: Pause) -> bytes:
        return orjson.dumps({"id": verdict_id, **checking.check(upload, defaults, detail, pause)})

    body = sharing.judge(upload, check)
    expires = cache.put(verdict_id, body)
    (metrics.MISS if expires else metrics.NOT_STORED).inc()
    return _answer(verdict_id, body, expires, "miss")


@routes.get("/v1/verdicts/<verdict_id>")
def get_verdict(verdict_id: str) -> Response:
    _, store, cache, *_ = context()
    is_an_id = _ID.fullmatch(verdict_id) is not None
    if is_an_id and (cached := cache.get(verdict_id)):
        return _answer(verdict_id, cached.body, cached.expires, "hit")
    cache_down = is_an_id and not store.healthy()
    raise Refusal("not_found", fault("no_such_verdict", cache_down=cache_down))


@routes.post("/v1/texts")
def post_text() -> Response:
    request = current_request()
    queries.read(request)
    upload = forms.single(request, context().settings.client_timeout, None)
    format_name, text = sharing.work_on(upload, partial(uploads.as_text, upload))
    return json_response({"format": format_name, "text": text})


@routes.post("/v1/repairs")
def post_repair() -> Response:
    request = current_request()
    by_id = "repair" in request.args
    which = ("hand", "repair") if by_id else ("hand", "move", "replace", "with")
    query = queries.read(request, *queries.DEFAULTS, "match", required=which)
    upload = forms.single(request, context().settings.client_timeout, query.get("match"))

    def mend(pause: Pause) -> str:
        mender = Mender(upload, queries.defaults(query), pause)
        repair = [query[name] for name in which]
        return mender.by_repair(*repair) if by_id else mender.by_suggestion(*repair)

    text = sharing.judge(upload, mend)
    return json_response({"text": text})


def _answer(verdict_id: str, body: bytes, expires: int | None, found: str) -> Response:
    headers = [("X-Cache", found)]
    if expires:
        headers += [("Content-Location", f"/v1/verdicts/{verdict_id}"), ("Expires", _date(expires))]
    return Response(body, headers=headers, content_type="application/json")
