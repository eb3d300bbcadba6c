"""Routes that add, read, change and withdraw a league's matches, and list their versions."""

from functools import partial
from typing import Any
from urllib.parse import quote

from flask import Blueprint, Response, request
from sqlalchemy import Connection

from languages.sentences import Language
from notation.uploads import Upload, choose_match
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
from service.api.operations import ETAG, FILE, FLAG, IF_MATCH, NUMBER, as_json, parameter
from service.api.routes.league import answering, caching, permissions, responses
from service.api.routes.league.descriptions import describe_cached, describe_keyed, describe_public
from service.api.verdict_json import JsonBody, JsonLists
from service.storage import changes, matches
from service.storage.changes import NewFile
from service.storage.leagues import Claim, Grant, League
from service.storage.matches import PackedFile, StoredMatch
from service.storage.read_settings import LeagueFile, ReadSettings, options_text, read_file
from service.usecases import allowance, checking, reading

routes = Blueprint("matches", __name__, url_prefix="/v1/leagues/<league_id>/matches")
_NAME = parameter("name", "The match's name, which the client chooses.", TEXT, "path")
_WITHDRAWN = parameter("withdrawn", "true lists withdrawn matches too, for the director.", FLAG)
_KEPT_UNCOUNTED = {
    "description": "The file was stored, but it can't be counted in the standings.",
    "content": as_json(answers.KeptUnreadSchema),
}


def _match_response(data: dict[str, Any], stored: StoredMatch, status: int = 200) -> Response:
    response = JsonBody(data).response()
    response.status_code = status
    response.set_etag(stored.latest.tag)
    return response


@routes.get("")
@describe_cached(
    "list_matches",
    "A league's matches",
    parameters=[_WITHDRAWN],
    returns=answers.MatchListSchema,
    errors=[401, 403],
)
def get_matches(league_id: str) -> Response:
    query = queries.read(request, "withdrawn")
    with_withdrawn = query.get("withdrawn", False)
    claim = permissions.claim(league_id, DIRECTOR if with_withdrawn else None)
    return caching.respond(claim, query, partial(responses.matches, with_withdrawn=with_withdrawn))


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
    other_responses={202: _KEPT_UNCOUNTED},
    errors=[409, 412, 428],
    description="It needs the director's key, the scorer's or this table's.",
)
def put_match(league_id: str, name: str) -> Response:
    name, server = permissions.match_name(name), context().settings
    claim = permissions.claim(league_id, SCORER, name)
    league, previous = permissions.read(
        claim, lambda db, grant: (grant.league, matches.find_or_none(db, grant.league, name))
    )
    query = queries.read(request, *queries.DEFAULTS, "match", "detail", "keep")
    upload = forms.read_upload(request, server.client_timeout, None)
    file = _read_upload(claim, previous, _read_settings(league, previous, query, upload), upload)
    new_file = scheduling.work_on(upload, partial(NewFile.of, name, file))
    detail, language = query.get("detail", "full"), locale.language()
    try:
        check = partial(_first_verdict, league, file, detail, language)
        answer = scheduling.judge(upload, check) | {"withheld": False}
    except Refusal as refusal:
        # A file with a question needs no `keep`, unless it would replace one that counts.
        is_waiting = refusal.code == "ambiguous" and (not previous or previous.latest.questions)
        # `keep` stores a file to be corrected later, which can't help with these refusals.
        never_kept = ("too_large", "unsupported_format", "unavailable")
        if not (query.get("keep") or is_waiting) or refusal.code in never_kept:
            raise
        answer = {"error": refusal.document(language)}
    etags, only_if_new = permissions.expected_etags(), request.if_none_match.star_tag
    new_file = new_file._replace(replaces=etags, only_if_new=only_if_new)

    def put(db: Connection, grant: Grant) -> tuple[bool, StoredMatch]:
        return changes.put(db, grant, new_file, server), matches.find(db, league, name)

    is_new, stored = permissions.write(claim, put)
    if "answers" in query:
        answering.pass_on(permissions.claim(league_id, SCORER), file.settings.answers)
    status = 202 if "error" in answer else 201 if is_new else 200
    return _match_response(answer | {"kept": responses.match(stored)}, stored, status)


def _read_upload(
    claim: Claim, previous: StoredMatch | None, settings: ReadSettings, upload: Upload
) -> LeagueFile:
    """A file that is sent again unchanged keeps its stored reading."""

    def fetch(db: Connection, grant: Grant) -> tuple[list[PackedFile], list[str]]:
        is_same = previous is not None and previous.latest.has_content(upload.content)
        same = [previous.latest] if previous and is_same else []
        return matches.files(db, grant.league, same), matches.remembered(db, grant.league)

    def read(pause: Pause) -> LeagueFile:
        earlier = stored[0].unpack() if stored else None
        if earlier and earlier.settings == settings:
            return earlier
        return read_file(upload.content, settings, pause, remembered, earlier and earlier.reading)

    stored, remembered = ([], []) if upload.json else permissions.read(claim, fetch)
    return scheduling.judge(upload, read)


def _read_settings(
    league: League, previous: StoredMatch | None, query: dict[str, Any], upload: Upload
) -> ReadSettings:
    """A correction is read with the previous version's settings, unless the query gives others."""
    fields = {name: query[name] for name in (*queries.DEFAULTS, "match") if name in query}
    if "options" in fields:
        fields["options"] = options_text(fields["options"])
    if "match" in fields:
        fields["match"] = fields["match"] or None  # match=0 means all of the file's matches
    base = ReadSettings.load(previous.latest.directions) if previous else league.read_settings
    is_same_file = previous is not None and previous.latest.has_content(upload.content)
    # Sending the same file with a redundant charset must not create a new version.
    same_charset = upload.charset is None or (
        upload.charset == "utf-8" and not base.charset and _is_utf8(upload.content)
    )
    charset = base.charset if is_same_file and same_charset else upload.charset
    base = base.with_answers(query.get("answers", ()))
    return base._replace(charset=charset, json=base.json if is_same_file else upload.json, **fields)


def _is_utf8(content: bytes) -> bool:
    return content.decode(errors="ignore").encode() == content


def _first_verdict(
    league: League, file: LeagueFile, detail: str, language: Language, pause: Pause
) -> dict[str, Any]:
    """The first match's verdict. Refuses the file if any match is unreadable or of another game."""
    parsed = file.matches(with_text=detail == "replay")
    allowance.check_file(parsed, pause)
    game = spelling.game(league.settings["game"])
    for match in parsed:
        if (record := reading.load(match.read())[0]).game != game.slug:
            wrong_game = fault("wrong_game", game=GAMES[record.game].name, league=game.name)
            raise Refusal("invalid_record", wrong_game.on(1))
        pause()
    return checking.check_match(parsed[0], detail, pause, JsonLists(detail, pause), language)


@routes.get("/<name>")
@describe_public(
    "get_match",
    "A match's verdict",
    parameters=[_NAME, operations.MATCH, operations.DETAIL],
    returns=answers.KeptVerdictSchema,
    headers=ETAG,
    errors=[400, 413],
    description="Only the director sees a hand in progress, or the file's text. Private labels "
    "need the director's key or the scorer's.",
)
def get_match(league_id: str, name: str) -> Response:
    query, name = queries.read(request, "match", "detail"), permissions.match_name(name)

    def fetch(db: Connection, grant: Grant) -> tuple[Grant, StoredMatch, PackedFile]:
        stored = matches.find(db, grant.league, name)
        if stored.withdrawn and not grant.is_director:
            raise Refusal("not_found", fault("match_withdrawn", name=name))
        return grant, stored, matches.files(db, grant.league, [stored.latest])[0]

    grant, stored, file = permissions.read(permissions.claim(league_id), fetch)
    detail, language = query.get("detail", "full"), locale.language()

    def check(pause: Pause) -> dict[str, Any]:
        with_text = grant.is_director and detail == "replay"
        match = choose_match(file.unpack().matches(with_text), query.get("match"))
        lists = JsonLists(detail, pause)
        try:
            if grant.is_director:
                verdict = checking.check_match(match, detail, pause, lists, language)
                return verdict | {"withheld": False}
            return checking.check_for_members(
                match, detail, pause, lists, language, grant.sees_private
            )
        except Refusal as refusal:
            is_public = refusal.faults[0].code in ("verdict_too_large", "workbook_interrupted")
            for_members = caching.refusal_for_members(is_waiting=refusal.code == "ambiguous")
            shown = refusal if grant.is_director or is_public else for_members
            shown.headers = {"ETag": f'"{stored.latest.tag}"'}  # needed to replace the file
            raise shown from None

    verdict = scheduling.judge(file.upload, check)
    return _match_response(verdict | {"kept": responses.match(stored)}, stored)


def _change(league_id: str, name: str, fields: dict[str, Any]) -> Response:
    name, expected = permissions.match_name(name), permissions.expected_etags()
    server, claim = context().settings, permissions.claim(league_id, DIRECTOR)
    if fields.get("answers"):
        answering.answer(claim, name, fields["answers"], expected)
        answering.pass_on(claim, fields["answers"])
        expected = None  # it was checked just now

    def change(db: Connection, grant: Grant) -> StoredMatch:
        changes.check_unchanged(expected, matches.find(db, grant.league, name).latest.tag)
        if fields.get("version"):
            changes.revert(db, grant.league, name, fields["version"], server)
        changes.set_flags(db, grant.league, name, fields)
        return matches.find(db, grant.league, name)

    stored = permissions.write(claim, change)
    return _match_response(responses.match(stored), stored)


@routes.patch("/<name>")
@describe_keyed(
    "change_match",
    "Withdraw, restore or lock a match, answer its questions, or revert it to an earlier version",
    body=contract.MatchChangeSchema,
    parameters=[_NAME, IF_MATCH],
    returns=answers.KeptMatchSchema,
    errors=[412],
)
def patch_match(league_id: str, name: str) -> Response:
    queries.read(request)
    permissions.check(permissions.claim(league_id, DIRECTOR))
    return _change(league_id, name, permissions.json_body(contract.MatchChangeSchema))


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

    def fetch(db: Connection, grant: Grant) -> tuple[StoredMatch, list[dict[str, Any]]]:
        versions = matches.versions(db, grant.league, name=name)
        return matches.find(db, grant.league, name), list(map(responses.version, versions))

    stored, versions = permissions.read(permissions.claim(league_id, DIRECTOR), fetch)
    return _match_response({"versions": versions}, stored)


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

    def fetch(db: Connection, grant: Grant) -> bytes:
        version = matches.version(db, grant.league, name, number)
        return matches.content(db, grant.league, version)

    content = permissions.read(permissions.claim(league_id, DIRECTOR), fetch)
    # Anyone with a key can upload any file, so never use a type that a browser would display.
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"}
    return Response(content, headers=headers, content_type="application/octet-stream")
