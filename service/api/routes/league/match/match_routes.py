"""Routes that list a league's matches, give a match's verdict, and withdraw, lock or revert it."""

from collections.abc import Collection
from functools import partial
from typing import Any

from flask import Blueprint, Response, request
from sqlalchemy import Connection

from competition.directing.applying import CONFIRMED, PLAYING, SEATED
from notation.uploads import choose_match
from referee.slips.budget import Pause
from schemas import league_requests as contract
from schemas.answers import league_responses as answers
from schemas.league_requests import DIRECTOR
from schemas.problems import Refusal, fault
from service.api import locale, operations, queries, scheduling
from service.api.operations import ETAG, FLAG, IF_MATCH, parameter
from service.api.routes.league import caching, permissions, responses
from service.api.routes.league.descriptions import (
    NAME,
    describe_cached,
    describe_keyed,
    describe_public,
)
from service.api.routes.league.match import answering, saving
from service.api.routes.league.match.saving import Edit
from service.api.verdict_json import JsonLists
from service.storage import changes, matches, whole_matches
from service.storage.events import clubs
from service.storage.leagues import Claim, Grant
from service.storage.matches import PackedFile, StoredMatch, Version
from service.storage.read_settings import LeagueFile, ReadSettings
from service.storage.whole_matches import WholeMatch
from service.usecases import checking
from service.usecases.league.league_files import JudgedFile, Overlay

routes = Blueprint("matches", __name__, url_prefix="/v1/leagues/<league_id>/matches")
_WITHDRAWN = parameter("withdrawn", "true lists withdrawn matches too, for the director.", FLAG)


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


@routes.get("/<name>")
@describe_public(
    "get_match",
    "A match's verdict",
    parameters=[NAME, operations.MATCH, operations.DETAIL],
    returns=answers.KeptVerdictSchema,
    headers=ETAG,
    errors=[400, 413],
    description="Only the director sees a hand in progress, or the file's text. Private labels "
    "need the director's key or the scorer's.",
)
def get_match(league_id: str, name: str) -> Response:
    query, name = queries.read(request, "match", "detail"), permissions.match_name(name)
    grant, whole = fetch_match(permissions.claim(league_id), name)
    detail, language = query.get("detail", "full"), locale.language()

    def check(pause: Pause) -> dict[str, Any]:
        file = whole.open(with_text=grant.is_director and detail == "replay")
        index = file.matches.index(choose_match(file.matches, query.get("match")))
        lists = JsonLists(detail, pause)
        try:
            if grant.is_director:
                return checking.check_in_league(file, index, detail, pause, lists, language)
            return checking.check_for_members(
                file, index, detail, pause, lists, language, grant.sees_private
            )
        except Refusal as refusal:
            raise shown_to(grant, refusal, whole.stored) from None

    verdict = scheduling.judge(whole.counted.upload, check)
    return responses.with_etag(
        verdict | {"kept": responses.match(whole.stored)}, whole.stored.latest.tag
    )


def fetch_match(claim: Claim, name: str) -> tuple[Grant, WholeMatch]:
    """Raises `Refusal` if there is no such match. Only the director gets a withdrawn one."""

    def fetch(db: Connection, grant: Grant) -> tuple[Grant, WholeMatch]:
        whole = whole_matches.find(db, grant.league, name)
        if whole.stored.withdrawn and not grant.is_director:
            raise Refusal("not_found", fault("match_withdrawn", name=name))
        return grant, whole

    return permissions.read(claim, fetch)


def shown_to(grant: Grant, refusal: Refusal, stored: StoredMatch) -> Refusal:
    """What this reader may see of why a stored file can't be read."""
    is_public = refusal.faults[0].code in ("verdict_too_large", "workbook_interrupted")
    for_members = caching.refusal_for_members(is_waiting=refusal.code == "ambiguous")
    shown = refusal if grant.is_director or is_public else for_members
    shown.headers = {"ETag": f'"{stored.latest.tag}"'}  # needed to replace the file
    return shown


def revert(claim: Claim, name: str, number: int, expected: Collection[str] | None) -> None:
    """Add a copy of an earlier version as the latest version, so that no version is lost."""

    def fetch(db: Connection, grant: Grant) -> tuple[Version, PackedFile]:
        version = matches.version(db, grant.league, name, number)
        return version, matches.files(db, grant.league, [version])[0]

    def plan(_: Grant, whole: WholeMatch | None) -> Edit | None:
        latest = saving.existing(whole, name).stored.latest
        changes.check_unchanged(expected, latest.tag)
        old, packed = permissions.read(claim, fetch)
        file, current = (
            scheduling.work_on(packed.upload, packed.unpack),
            ReadSettings.load(latest.directions),
        )
        # Keep the current house rules, unless the two versions differ only in their house rules.
        if not latest.is_repeated_by(old.digest, file.settings):
            file = file._replace(settings=file.settings._replace(house_rules=current.house_rules))
        is_same = (old.digest, file.settings) == (latest.digest, current)
        state = SEATED if is_events_table and _has_no_result(file) else None
        return None if is_same else Edit("reverted", file, state)

    def is_in_an_event(db: Connection, grant: Grant) -> bool:
        return name in clubs.club(db, grant.league).placements

    is_events_table = permissions.read(claim, is_in_an_event)
    saving.save(claim, name, plan)


def _has_no_result(file: LeagueFile) -> bool:
    record = scheduling.work_on(
        file.upload, lambda: JudgedFile(file.matches(), Overlay()).record(0)
    )
    return record is not None and not record.hands and record.totals is None


def _set_confirmed(claim: Claim, name: str, wanted: bool, expected: Collection[str] | None) -> None:
    def plan(_: Grant, whole: WholeMatch | None) -> Edit | None:
        stored = saving.existing(whole, name).stored
        changes.check_unchanged(expected, stored.latest.tag)
        edit = Edit("confirmed", state=CONFIRMED) if wanted else Edit("reopened", state=PLAYING)
        return None if wanted == stored.is_confirmed else edit

    saving.save(claim, name, plan)


def _change(league_id: str, name: str, fields: dict[str, Any]) -> Response:
    name, expected = permissions.match_name(name), permissions.expected_etags()
    claim = permissions.claim(league_id, DIRECTOR)
    if fields.get("answers"):
        answering.answer(claim, name, fields["answers"], expected)
        answering.pass_on(claim, fields["answers"])
        expected = None  # it was checked just now
    if fields.get("version"):
        revert(claim, name, fields["version"], expected)
        expected = None
    if fields.get("confirmed") is not None:
        _set_confirmed(claim, name, fields["confirmed"], expected)

    def change(db: Connection, grant: Grant) -> StoredMatch:
        changes.check_unchanged(expected, matches.find(db, grant.league, name).latest.tag)
        changes.set_flags(db, grant.league, name, fields)
        return matches.find(db, grant.league, name)

    stored = permissions.write(claim, change)
    return responses.with_etag(responses.match(stored), stored.latest.tag)


@routes.patch("/<name>")
@describe_keyed(
    "change_match",
    "Withdraw, restore, lock or reopen a match, answer its questions, or revert it",
    body=contract.MatchChangeSchema,
    parameters=[NAME, IF_MATCH],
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
    parameters=[NAME, IF_MATCH],
    returns=answers.KeptMatchSchema,
    errors=[412],
)
def delete_match(league_id: str, name: str) -> Response:
    queries.read(request)
    return _change(league_id, name, {"withdrawn": True})
