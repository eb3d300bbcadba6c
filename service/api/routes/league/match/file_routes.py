"""Routes that store a match's whole file, and give its versions."""

from collections.abc import Collection
from functools import partial
from hashlib import sha256
from typing import Any
from urllib.parse import quote

from flask import Blueprint, Response, request
from sqlalchemy import Connection

from competition.directing import differences
from competition.directing.applying import CONFIRMED, PLAYING
from notation.uploads import Upload
from referee.slips.budget import Pause
from schemas import limits
from schemas.answers import league_responses as answers
from schemas.answers import match_responses
from schemas.league_requests import DIRECTOR, SCORER
from schemas.problems import Refusal
from service.api import forms, locale, operations, queries, scheduling
from service.api.context import context, json_response
from service.api.operations import ETAG, FILE, FLAG, IF_MATCH, NUMBER, as_json, parameter
from service.api.routes.league import permissions, responses
from service.api.routes.league.descriptions import FOR_WRITERS, IF_NEW, NAME, describe_keyed
from service.api.routes.league.match import answering, records, saving
from service.api.routes.league.match.saving import Edit
from service.api.verdict_json import JsonLists
from service.storage import changes, matches, whole_matches
from service.storage.leagues import Claim, Grant, League
from service.storage.matches import PackedFile, StoredMatch, Version
from service.storage.read_settings import LeagueFile, ReadSettings, options_text, read_file
from service.storage.whole_matches import WholeMatch
from service.usecases import allowance, checking
from service.usecases.league import league_files
from service.usecases.league.league_files import JudgedFile, Overlay

routes = Blueprint("files", __name__, url_prefix="/v1/leagues/<league_id>/matches/<name>")
_VERSION = parameter("version", "The version's number, from 1.", NUMBER, "path")
_VERSION_PATH = f"/versions/<int(max={limits.NUMBER}):number>"
_KEPT_UNCOUNTED = {
    "description": "The file was stored, but it can't be counted in the standings.",
    "content": as_json(answers.KeptUnreadSchema),
}
_FLAGS = ("in_play", "keep_new_hands")
# `keep` stores a file to be corrected later, which can't help with these refusals.
_NEVER_KEPT = ("too_large", "unsupported_format", "unavailable")


@routes.put("")
@describe_keyed(
    "put_match",
    "Add or replace a match's file, and get its verdict",
    body=operations.ONE_FILE,
    parameters=[
        NAME,
        *operations.DEFAULTS,
        operations.MATCH,
        operations.DETAIL,
        IF_MATCH,
        parameter("keep", "true keeps a file that can't be counted, to be fixed later.", FLAG),
        parameter("in_play", "true says that more hands are to come.", FLAG),
        parameter("keep_new_hands", "true keeps any hands that were added since If-Match.", FLAG),
        IF_NEW,
    ],
    returns=answers.KeptVerdictSchema,
    statuses=[200, 201],
    headers=ETAG,
    other_responses={202: _KEPT_UNCOUNTED},
    errors=[409, 412, 428],
    description=FOR_WRITERS,
)
def put_match(league_id: str, name: str) -> Response:
    name = permissions.match_name(name)
    permissions.check(claim := permissions.claim(league_id, SCORER, name))
    query = queries.read(request, *queries.DEFAULTS, "match", "detail", "keep", *_FLAGS)
    upload = forms.read_upload(request, context().settings.client_timeout, None)
    detail, language = query.get("detail", "full"), locale.language()
    kept_despite: Refusal | None = None
    with_private = True

    def plan(grant: Grant, whole: WholeMatch | None) -> Edit | None:
        nonlocal kept_despite, with_private
        previous = whole.stored if whole else None
        file = read_upload(
            claim, whole, settings_for(grant.league, previous, query, upload), upload
        )
        kept_despite = scheduling.judge(upload, partial(_why_uncounted, grant.league, file))
        if kept_despite and not _may_keep(kept_despite, previous, query):
            raise kept_despite
        expected, in_play = permissions.expected_etags(), query.get("in_play", False)
        is_behind = previous and expected and previous.latest.tag not in expected
        if whole and expected and is_behind and query.get("keep_new_hands"):
            file = records.with_new_hands(claim, grant, whole, file, expected)
            expected, with_private = [whole.stored.latest.tag], grant.sees_private
            in_play = in_play or whole.stored.state == PLAYING
        return _edit(grant, previous, file, expected, in_play)

    def first_verdict(file: JudgedFile, pause: Pause) -> dict[str, Any]:
        if kept_despite:
            return {"error": kept_despite.document(language)}
        lists = JsonLists(detail, pause)
        return checking.check_in_league(file, 0, detail, pause, lists, language, with_private)

    saved = saving.save(claim, name, plan, first_verdict, with_text=detail == "replay")
    if "answers" in query:
        used = ReadSettings.load(saved.stored.latest.directions).answers
        answering.pass_on(permissions.claim(league_id, SCORER), used)
    is_new = saved.before is None or (saved.before.withdrawn and not saved.stored.withdrawn)
    status = 202 if kept_despite else 201 if is_new else 200
    answer = saved.answer | {"kept": responses.match(saved.stored)}
    return responses.with_etag(answer, saved.stored.latest.tag, status)


def _may_keep(refusal: Refusal, previous: StoredMatch | None, query: dict[str, Any]) -> bool:
    # A file with a question needs no `keep`, unless it would replace one that counts.
    is_waiting = refusal.code == "ambiguous" and (not previous or previous.latest.questions)
    return bool(query.get("keep") or is_waiting) and refusal.code not in _NEVER_KEPT


def _edit(
    grant: Grant,
    stored: StoredMatch | None,
    file: LeagueFile,
    expected: Collection[str] | None,
    in_play: bool,
) -> Edit | None:
    only_if_new = request.if_none_match.star_tag
    state = CONFIRMED if stored and stored.is_confirmed else PLAYING if in_play else ""
    if stored is None:
        changes.check_may_replace(None, expected, only_if_new)
        return Edit("added", file, state)
    latest, digest = stored.latest, sha256(file.content).hexdigest()
    # A repeat skips the ETag check, so that a client that lost the response can safely retry.
    is_repeated = latest.is_repeated_by(digest, file.settings)
    if stored.withdrawn or not is_repeated:
        changes.check_may_write(stored, grant)
    if is_repeated:
        return Edit("restored", restores=True) if stored.withdrawn and not only_if_new else None
    is_answered = latest.digest == digest and latest.questions
    if is_answered and expected is None:
        expected = [latest.tag]  # an answer overwrites nobody's work
    changes.check_may_replace(stored, expected, only_if_new)
    return Edit("answered" if is_answered else "replaced", file, state, restores=stored.withdrawn)


def read_upload(
    claim: Claim, whole: WholeMatch | None, settings: ReadSettings, upload: Upload
) -> LeagueFile:
    """A file that is sent again unchanged keeps its stored reading."""

    def read(pause: Pause) -> LeagueFile:
        is_same = whole is not None and whole.latest.content == upload.content
        earlier = whole.latest.unpack() if whole and is_same else None
        if earlier and earlier.settings == settings:
            return earlier
        return read_file(upload.content, settings, pause, remembered, earlier and earlier.reading)

    remembered = [] if upload.json else answering.remembered(claim)
    return scheduling.judge(upload, read)


def settings_for(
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


def _why_uncounted(league: League, file: LeagueFile, pause: Pause) -> Refusal | None:
    try:
        allowance.check_file(file_matches := file.matches(), pause)
        league_files.check_matches(JudgedFile(file_matches, Overlay()), league.game, pause)
    except Refusal as refusal:
        return refusal
    return None


@routes.get("/versions")
@describe_keyed(
    "list_versions",
    "A match's versions",
    parameters=[NAME],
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
    return responses.with_etag({"versions": versions}, stored.latest.tag)


@routes.get(_VERSION_PATH)
@describe_keyed(
    "get_file",
    "A version's file, as it was sent",
    parameters=[NAME, _VERSION],
    returns={"application/octet-stream": {"schema": FILE}},
)
def get_file(league_id: str, name: str, number: int) -> Response:
    queries.read(request)
    name = permissions.match_name(name)

    def fetch(db: Connection, grant: Grant) -> tuple[Version, bytes]:
        version = matches.version(db, grant.league, name, number)
        return version, matches.content(db, grant.league, version)

    version, content = permissions.read(permissions.claim(league_id, DIRECTOR), fetch)
    # Anyone with a key can upload any file, so never use a type that a browser would display.
    file_name = quote(version.file_name, safe="")
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{file_name}"}
    return Response(content, headers=headers, content_type="application/octet-stream")


@routes.get(f"{_VERSION_PATH}/changes")
@describe_keyed(
    "compare_version",
    "What would change if this version were restored",
    parameters=[NAME, _VERSION],
    returns=match_responses.DifferencesSchema,
)
def get_version_changes(league_id: str, name: str, number: int) -> Response:
    queries.read(request)
    name = permissions.match_name(name)

    def fetch(db: Connection, grant: Grant) -> tuple[WholeMatch, PackedFile]:
        whole = whole_matches.find(db, grant.league, name)
        return whole, whole_matches.file_of(db, grant.league, whole.stored, number)

    whole, file = permissions.read(permissions.claim(league_id, DIRECTOR), fetch)
    unpacked = scheduling.work_on(file.upload, file.unpack)
    return json_response({"changes": changes_from(whole, unpacked)})


def changes_from(whole: WholeMatch, file: LeagueFile) -> list[dict[str, Any]]:
    """What would change if the file replaced the match's."""
    old = scheduling.judge(whole.counted.upload, lambda pause: whole.open().as_written(pause))
    new = scheduling.judge(
        file.upload, lambda pause: JudgedFile(file.matches(), Overlay()).as_written(pause)
    )
    found = scheduling.work_on(file.upload, partial(differences.between, old, new))
    return [differences.describe(change, locale.language()) for change in found]
