"""A league's matches: a file in, its verdict out, and its versions."""

from collections.abc import Sequence
from functools import partial
from typing import Any
from urllib.parse import quote

from flask import Blueprint, Response, request
from sqlalchemy import Connection

from languages.sentences import Language
from notation.uploads import Match, Upload, chosen
from referee.games import GAMES
from referee.slips.budget import Pause
from schemas import league_requests as contract
from schemas import limits, spelling
from schemas.answers import league_responses as answers
from schemas.league_requests import DIRECTOR, SCORER
from schemas.problems import Refusal, fault
from schemas.record.shapes import TEXT
from service.api import forms, locale, operations, queries, scheduling
from service.api.context import context
from service.api.operations import FILE, FLAG, NUMBER, as_json, parameter
from service.api.routes.league import caching, permissions, responses
from service.api.routes.league.descriptions import (
    ETAG,
    IF_MATCH,
    describe_cached,
    describe_keyed,
    describe_public,
)
from service.api.verdict_json import Answer, Lists
from service.storage import changes, matches
from service.storage.changes import Sending
from service.storage.leagues import Entered, League
from service.storage.matches import Kept
from service.storage.read_settings import ReadSettings, in_words
from service.usecases import checking, reading

routes = Blueprint("matches", __name__, url_prefix="/v1/leagues/<league_id>/matches")
_NAME = parameter("name", "The match's name, which the client chooses.", TEXT, "path")


def _answer(data: dict[str, Any], kept: Kept, status: int = 200) -> Response:
    response = Answer(data).response()
    response.status_code = status
    response.set_etag(kept.latest.tag)
    return response


@routes.get("")
@describe_cached(
    "list_matches",
    "A league's matches",
    parameters=[
        parameter("withdrawn", "true lists withdrawn matches too, for the director.", FLAG)
    ],
    returns=answers.MatchListSchema,
    errors=[401, 403],
)
def get_matches(league_id: str) -> Response:
    query = queries.read(request, "withdrawn")
    with_withdrawn = query.get("withdrawn", False)
    visitor = permissions.visit(league_id, DIRECTOR if with_withdrawn else None)
    return caching.answer(visitor, query, partial(responses.matches, with_withdrawn=with_withdrawn))


@routes.put("/<name>")
@describe_keyed(
    "put_match",
    "Add or replace a match's file, and get its verdict",
    body=operations.ONE_FILE,
    parameters=[
        _NAME,
        *operations.DEFAULTS,
        operations.MATCH,
        operations.DETAIL,
        IF_MATCH,
        parameter("keep", "true keeps a file that can't be counted, to be fixed later.", FLAG),
        parameter("If-None-Match", "* adds the file only if the name is new.", TEXT, "header"),
    ],
    returns=answers.KeptVerdictSchema,
    statuses=[200, 201],
    headers=ETAG,
    other_responses={
        202: {
            "description": "Kept, though it can't be counted.",
            "content": as_json(answers.KeptUnreadSchema),
        }
    },
    errors=[409, 412, 428],
    description="It needs the director's key, the scorer's or this table's.",
)
def put_match(league_id: str, name: str) -> Response:
    query = queries.read(request, *queries.DEFAULTS, "match", "detail", "keep")
    name, server = permissions.match_name(name), context().settings
    visitor = permissions.visit(league_id, SCORER, name)
    league, before = permissions.read(
        visitor, lambda db, now: (now.league, matches.look_for(db, now.league, name))
    )
    upload = forms.single(request, server.client_timeout, None)
    directions = _directions(league, before, query, upload)
    found = scheduling.work_on(upload, partial(directions.matches, upload.content))
    try:
        judged = partial(_verdict, league, found, query.get("detail", "full"), locale.language())
        answer = scheduling.judge(upload, judged) | {"withheld": False}
    except Refusal as refusal:
        # What is too large, or no record at all, couldn't be mended either.
        if not query.get("keep") or refusal.code in ("too_large", "unsupported_format"):
            raise
        answer = {"error": refusal.document(locale.language())}
    only_if_new = request.if_none_match.star_tag
    sending = Sending(
        name, upload.content, directions, len(found), permissions.expected_tags(), only_if_new
    )

    def put(db: Connection, entered: Entered) -> tuple[bool, Kept]:
        return changes.put(db, entered, sending, server), matches.find(db, league, name)

    is_new, kept = permissions.write(visitor, put)
    status = 202 if "error" in answer else 201 if is_new else 200
    return _answer(answer | {"kept": responses.match(kept)}, kept, status)


def _directions(
    league: League, before: Kept | None, query: dict[str, Any], upload: Upload
) -> ReadSettings:
    """A correction is read as the version before it was, unless the request says otherwise."""
    given = {name: query[name] for name in (*queries.DEFAULTS, "match") if name in query}
    if "options" in given:
        given["options"] = in_words(given["options"])
    if "match" in given:
        given["match"] = given["match"] or None
    earlier = ReadSettings.load(before.latest.directions) if before else league.directions
    is_the_same_file = before is not None and before.latest.is_of(upload.content)
    # One client declares a charset where another doesn't, and that alone is no new version.
    says_nothing_new = upload.charset is None or (
        upload.charset == "utf-8" and not earlier.charset and _is_utf8(upload.content)
    )
    charset = earlier.charset if is_the_same_file and says_nothing_new else upload.charset
    return earlier._replace(
        charset=charset, json=earlier.json if is_the_same_file else upload.json, **given
    )


def _is_utf8(content: bytes) -> bool:
    return content.decode(errors="ignore").encode() == content


def _verdict(
    league: League, found: Sequence[Match], detail: str, language: Language, pause: Pause
) -> dict[str, Any]:
    """Of the file's first match. Raises `Refusal` unless all can be read, and are of the game."""
    game = spelling.game(league.settings["game"])
    for match in found:
        if (record := reading.load(match.read())[0]).game != game.slug:
            other = fault("wrong_game", game=GAMES[record.game].name, league=game.name)
            raise Refusal("invalid_record", other.on(1))
        pause()
    return checking.check_match(found[0], detail, pause, Lists(detail, pause), language)


@routes.get("/<name>")
@describe_public(
    "get_match",
    "A match's verdict",
    parameters=[_NAME, operations.MATCH, operations.DETAIL],
    returns=answers.KeptVerdictSchema,
    headers=ETAG,
    errors=[400, 413],
    description="Only the director sees a hand in progress, or the file's text.",
)
def get_match(league_id: str, name: str) -> Response:
    query, name = queries.read(request, "match", "detail"), permissions.match_name(name)

    def fetch(db: Connection, entered: Entered) -> tuple[bool, Kept, bytes]:
        kept = matches.find(db, entered.league, name)
        if kept.withdrawn and not entered.is_director:
            raise Refusal("not_found", fault("match_withdrawn", name=name))
        return entered.is_director, kept, matches.content(db, entered.league, kept.latest)

    is_director, kept, content = permissions.read(permissions.visit(league_id), fetch)
    directions, detail = ReadSettings.load(kept.latest.directions), query.get("detail", "full")
    language = locale.language()

    def check(pause: Pause) -> dict[str, Any]:
        match = chosen(directions.matches(content), query.get("match"))
        listed = Lists(detail, pause)
        try:
            if is_director:
                return checking.check_match(match, detail, pause, listed, language) | {
                    "withheld": False
                }
            return checking.check_for_members(match, detail, pause, listed, language)
        except Refusal as refusal:
            is_discreet = refusal.faults[0].code == "verdict_too_large"
            shown = refusal if is_director or is_discreet else caching.unread()
            shown.headers = {"ETag": f'"{kept.latest.tag}"'}  # so that it can be replaced
            raise shown from None

    verdict = scheduling.judge(directions.upload(content), check)
    return _answer(verdict | {"kept": responses.match(kept)}, kept)


def _change(league_id: str, name: str, given: dict[str, Any]) -> Response:
    name, server, expected = (
        permissions.match_name(name),
        context().settings,
        permissions.expected_tags(),
    )

    def change(db: Connection, entered: Entered) -> Kept:
        changes.check_unchanged(expected, matches.find(db, entered.league, name).latest.tag)
        if given.get("version"):
            changes.revert(db, entered.league, name, given["version"], server)
        changes.mark(db, entered.league, name, given)
        return matches.find(db, entered.league, name)

    kept = permissions.write(permissions.visit(league_id, DIRECTOR), change)
    return _answer(responses.match(kept), kept)


@routes.patch("/<name>")
@describe_keyed(
    "change_match",
    "Withdraw, restore or lock a match, or go back a version",
    body=contract.MatchChangeSchema,
    parameters=[_NAME, IF_MATCH],
    returns=answers.KeptMatchSchema,
    errors=[412],
)
def patch_match(league_id: str, name: str) -> Response:
    queries.read(request)
    permissions.admitted(permissions.visit(league_id, DIRECTOR))
    return _change(league_id, name, permissions.body(contract.MatchChangeSchema))


@routes.delete("/<name>")
@describe_keyed(
    "withdraw_match",
    "Withdraw a match",
    parameters=[_NAME, IF_MATCH],
    returns=answers.KeptMatchSchema,
    errors=[412],
)
def delete_match(league_id: str, name: str) -> Response:
    queries.read(request)
    return _change(league_id, name, {"withdrawn": True})


@routes.get("/<name>/versions")
@describe_keyed(
    "list_versions",
    "A match's versions",
    parameters=[_NAME],
    returns=answers.VersionsSchema,
    headers=ETAG,
)
def get_versions(league_id: str, name: str) -> Response:
    queries.read(request)
    name = permissions.match_name(name)

    def fetch(db: Connection, entered: Entered) -> tuple[Kept, list[dict[str, Any]]]:
        versions = matches.versions(db, entered.league, name=name)
        return matches.find(db, entered.league, name), list(map(responses.version, versions))

    kept, versions = permissions.read(permissions.visit(league_id, DIRECTOR), fetch)
    return _answer({"versions": versions}, kept)


@routes.get(f"/<name>/versions/<int(max={limits.NUMBER}):number>")
@describe_keyed(
    "get_file",
    "A version's file, as it was sent",
    parameters=[_NAME, parameter("version", "The version's number, from 1.", NUMBER, "path")],
    returns={"application/octet-stream": {"schema": FILE}},
)
def get_file(league_id: str, name: str, number: int) -> Response:
    queries.read(request)
    name = permissions.match_name(name)

    def fetch(db: Connection, entered: Entered) -> bytes:
        return matches.content(
            db, entered.league, matches.version(db, entered.league, name, number)
        )

    content = permissions.read(permissions.visit(league_id, DIRECTOR), fetch)
    # Never a type that a browser would show: the file is whatever somebody sent.
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"}
    return Response(content, headers=headers, content_type="application/octet-stream")
