"""Routes that write a match one hand at a time, and confirm its totals."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import Any

from flask import Blueprint, Response, request

from competition.directing.applying import CONFIRMED, PLAYING
from referee.record import Record
from referee.slips.budget import Pause
from schemas import league_requests as contract
from schemas import limits, spelling
from schemas.answers import league_responses as answers
from schemas.league_requests import SCORER
from schemas.problems import Refusal, fault
from schemas.record.schema import HandSchema
from schemas.record.shapes import TEXT
from service.api import bodies, locale, operations, queries, scheduling
from service.api.context import context
from service.api.operations import IF_MATCH, parameter
from service.api.routes.league import permissions, responses
from service.api.routes.league.descriptions import IF_NEW, NAME
from service.api.routes.league.match import record_routes, records, saving
from service.api.routes.league.match.record_routes import HAND_PATH, PLACE, describe_for_writers
from service.api.routes.league.match.saving import Edit, Plan, Saved
from service.api.verdict_json import JsonLists
from service.storage import changes, keys, league_settings
from service.storage.leagues import Claim, Grant
from service.storage.read_settings import LeagueFile
from service.storage.whole_matches import WholeMatch
from service.usecases import checking
from service.usecases.league import hand_edits
from service.usecases.league.hand_edits import Data
from service.usecases.league.league_files import JudgedFile

routes = Blueprint("hands", __name__, url_prefix="/v1/leagues/<league_id>/matches/<name>")
_PLAYERS = parameter("players", "Names in order of play, if this hand begins the match.", TEXT)


def _writer(league_id: str, name: str) -> tuple[Claim, str]:
    name = permissions.match_name(name)
    permissions.check(claim := permissions.claim(league_id, SCORER, name))
    return claim, name


def _body() -> tuple[Any, int]:
    content = bodies.read(request, limits.RECORD_BYTES, context().settings.client_timeout)
    return scheduling.work_on_bytes(len(content), lambda: permissions.parse_json(content)), len(
        content
    )


def _keeping_private(claim: Claim, name: str) -> Callable[[Data, Record | None, Data], Data]:
    """Returns a function that adds to the new data whatever this writer can't see of the old."""
    sees_private = record_routes.sees_private(claim, name)

    def keep(new: Data, old: Record | None, data: Data) -> Data:
        if sees_private or old is None:
            return new
        return hand_edits.with_private_parts(new, old, data)

    return keep


def _size(whole: WholeMatch | None, body_size: int) -> int:
    return body_size + (scheduling.work_size(whole.counted.upload) if whole else 0)


def _playing(whole: WholeMatch | None) -> str:
    return CONFIRMED if whole and whole.stored.is_confirmed else PLAYING


def _save(claim: Claim, name: str, plan: Plan, detail: str) -> tuple[Saved, dict[str, Any]]:
    """Returns the verdict too. A table gets only what a member may see of the others' work."""
    language, grant = locale.language(), permissions.check(claim)

    def verdict(file: JudgedFile, pause: Pause) -> dict[str, Any]:
        lists = JsonLists(detail, pause)
        return checking.check_in_league(file, 0, detail, pause, lists, language, grant.sees_private)

    saved = saving.save(claim, name, plan, verdict)
    return saved, saved.answer | {"kept": responses.match(saved.stored)}


@routes.put(HAND_PATH)
@describe_for_writers(
    "put_hand",
    "Add or change one hand, and get the match's verdict. The ETag is the hand's",
    body=HandSchema,
    parameters=[NAME, PLACE, _PLAYERS, operations.DETAIL, IF_MATCH, IF_NEW],
    returns=answers.KeptVerdictSchema,
    statuses=[200, 201],
    errors=[409, 412, 428],
)
def put_hand(league_id: str, name: str, place: int) -> Response:
    claim, name = _writer(league_id, name)
    query, (hand, body_size) = queries.read(request, "players", "detail"), _body()
    expected, index = permissions.expected_etags(), place - 1
    is_new, tag, keep_private = False, "", _keeping_private(claim, name)

    def with_hand(grant: Grant, whole: WholeMatch | None, players: Sequence[str]) -> Any:
        old, data = (
            records.current(grant, whole) if whole else (None, _new_match(grant, players, hand))
        )
        begun = hand_edits.hands_begun(old) if old else 0
        if not 0 <= index <= begun:
            raise Refusal("conflict", fault("hand_not_next", next=begun + 1))
        try:
            file, new = records.as_file(
                grant, whole, keep_private(hand_edits.with_hand(data, index, hand), old, data)
            )
        except Refusal as refusal:
            raise _within_hand(refusal, index) from None
        return file, old and hand_edits.hand_tag(old, index), hand_edits.hand_tag(new, index), begun

    def plan(grant: Grant, whole: WholeMatch | None) -> Edit | None:
        nonlocal is_new, tag
        players = query.get("players") or (() if whole else _named_players(claim, name))
        work = lambda: with_hand(grant, whole, players)  # noqa: E731
        file, old_tag, tag, begun = scheduling.work_on_bytes(_size(whole, body_size), work)
        if tag == old_tag:  # no ETag is needed, so a client that lost the response can retry
            is_new = False
            return None
        is_new = index == begun
        changes.check_may_write(whole and whole.stored, grant)
        if not is_new and request.if_none_match.star_tag:
            raise Refusal("precondition_failed", fault("hand_exists", hand=place))
        if not is_new and expected is None:
            raise Refusal("precondition_required", fault("hand_exists", hand=place))
        if expected is not None and not _was_seen(claim, whole, index, old_tag, expected):
            raise Refusal("precondition_failed", fault("changed_meanwhile"))
        return Edit("replaced" if whole else "added", file, _playing(whole) if is_new else None)

    _, answer = _save(claim, name, plan, query.get("detail", "full"))
    return responses.with_etag(answer, tag, 201 if is_new else 200)


def _named_players(claim: Claim, name: str) -> Sequence[str]:
    tables = permissions.read(claim, lambda db, grant: keys.tables(db, grant.league.id, name))
    return tables[0].players if tables else ()


def _new_match(grant: Grant, players: Sequence[str], hand: Any) -> Data:
    listed = players or (hand.get("players") if isinstance(hand, dict) else None)
    if not isinstance(listed, list | tuple) or not all(isinstance(name, str) for name in listed):
        raise Refusal("invalid_request", fault("match_needs_players").in_query("players"))
    return {"game": grant.league.settings["game"], "players": list(listed), "hands": []}


def _within_hand(refusal: Refusal, index: int) -> Refusal:
    """Point each fault at the request's body, which is the hand."""
    faults = (
        replace(item, path=item.path[2:]) if item.path[:2] == ("hands", index) else item
        for item in refusal.faults
    )
    return Refusal(refusal.code, *faults)


def _was_seen(
    claim: Claim, whole: WholeMatch | None, index: int, tag: str | None, expected: Collection[str]
) -> bool:
    """Whether If-Match names the hand as it is, or a version of the record that has it so."""
    if whole is None:
        return False
    if (tag and tag in expected) or whole.stored.latest.tag in expected:
        return True
    earlier = records.seen(claim, whole, expected)
    return earlier is not None and hand_edits.hand_tag(earlier, index) == tag


@routes.put("/hands")
@describe_for_writers(
    "put_hands",
    "Begin a match, or replace its players and all its hands. The rest of its record stays",
    body=contract.HandsRequestSchema,
    parameters=[NAME, operations.DETAIL, IF_MATCH, IF_NEW],
    returns=answers.KeptVerdictSchema,
    statuses=[200, 201],
    errors=[409, 412, 428],
)
def put_hands(league_id: str, name: str) -> Response:
    claim, name = _writer(league_id, name)
    query, (body, body_size) = queries.read(request, "detail"), _body()
    given = league_settings.load_request(contract.HandsRequestSchema, body)
    keep_private = _keeping_private(claim, name)

    def with_hands(grant: Grant, whole: WholeMatch | None) -> LeagueFile | None:
        old, data = (
            records.current(grant, whole)
            if whole
            else (None, {"game": grant.league.settings["game"]})
        )
        file, new = records.as_file(
            grant, whole, keep_private(hand_edits.with_hands(data, given), old, data)
        )
        return None if new == old else file

    def plan(grant: Grant, whole: WholeMatch | None) -> Edit | None:
        stored = whole.stored if whole else None
        file = scheduling.work_on_bytes(_size(whole, body_size), lambda: with_hands(grant, whole))
        if file is None:
            return None
        changes.check_may_write(stored, grant)
        changes.check_may_replace(
            stored, permissions.expected_etags(), request.if_none_match.star_tag
        )
        return Edit("replaced" if whole else "added", file, _playing(whole))

    saved, answer = _save(claim, name, plan, query.get("detail", "full"))
    return responses.with_etag(answer, saved.stored.latest.tag, 200 if saved.before else 201)


@routes.post("/confirmation")
@describe_for_writers(
    "confirm_match",
    "Confirm the final totals, which ends the match and locks it against the table",
    body=contract.ConfirmationSchema,
    parameters=[NAME],
    returns=answers.KeptMatchSchema,
    errors=[409, 412],
)
def post_confirmation(league_id: str, name: str) -> Response:
    claim, name = _writer(league_id, name)
    queries.read(request)
    shown = permissions.json_body(contract.ConfirmationSchema)["totals"]

    def plan(grant: Grant, found: WholeMatch | None) -> Edit | None:
        whole = saving.existing(found, name)

        def totals(pause: Pause) -> dict[str, int]:
            file = whole.open()
            scores = file.decided(record_routes.readable(grant, whole, file, None), pause).scores()
            return {spelling.name_key(person): total for person, total in scores.totals.items()}

        seen = {spelling.name_key(person): total for person, total in shown.items()}
        if seen != scheduling.judge(whole.counted.upload, totals):
            raise Refusal("precondition_failed", fault("totals_differ").under("totals"))
        if whole.stored.is_confirmed:
            return None
        changes.check_may_write(whole.stored, grant)
        return Edit("confirmed", state=CONFIRMED)

    stored = saving.save(claim, name, plan).stored
    return responses.with_etag(responses.match(stored), stored.latest.tag)
