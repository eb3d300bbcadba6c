"""Routes that list a league's changes, stream them as they happen, and undo one."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from flask import Blueprint, Response, request
from sqlalchemy import Connection

from competition.directing import differences
from schemas import league_requests as contract
from schemas import limits
from schemas.answers import league_responses as answers
from schemas.answers.league_responses import timestamp
from schemas.league_requests import DIRECTOR
from schemas.problems import Refusal, fault
from schemas.record.shapes import TEXT
from service.api import locale, queries, scheduling
from service.api.change_streams import Watcher
from service.api.context import context, json_response
from service.api.operations import NUMBER, parameter
from service.api.routes.league import permissions
from service.api.routes.league.descriptions import describe_keyed, describe_public
from service.api.routes.league.match import decision_routes, match_routes, records, saving
from service.api.routes.league.match.saving import Edit
from service.settings import Settings
from service.storage import history, league_settings, setting_changes, whole_matches
from service.storage.leagues import Claim, Grant
from service.storage.matches import PackedFile
from service.storage.read_settings import LeagueFile
from service.storage.whole_matches import WholeMatch
from service.usecases.league import hand_edits

routes = Blueprint("history", __name__, url_prefix="/v1/leagues/<league_id>")
_NUMBER = parameter("number", "The entry's number in the history.", NUMBER, "path")
_LAST_EVENT = parameter(
    "Last-Event-ID", "The id of the last event that was received.", TEXT, "header"
)
_NEW_VERSIONS = ("replaced", "reverted", "answered", "undone")


def _history(claim: Claim) -> Response:
    entries = permissions.read(claim, lambda db, grant: history.entries(db, grant.league.id))
    language = locale.language()
    newest_first = [
        entry
        | {"time": timestamp(entry["time"])}
        | {"changes": [differences.describe(change, language) for change in entry["changes"]]}
        for entry in scheduling.yielding(entries[::-1])
    ]
    return json_response({"history": newest_first})


@routes.get("/history")
@describe_keyed("get_history", "Who changed what", returns=answers.HistorySchema)
def get_history(league_id: str) -> Response:
    queries.read(request)
    return _history(permissions.claim(league_id, DIRECTOR))


@routes.post(f"/history/<int(max={limits.NUMBER}):number>/undo")
@describe_keyed(
    "undo_change",
    "Undo one change of settings, one decision or one correction, and nothing that came later",
    parameters=[_NUMBER],
    returns=answers.HistorySchema,
    errors=[409, 413],
)
def post_undo(league_id: str, number: int) -> Response:
    claim = permissions.claim(league_id, DIRECTOR)
    found = permissions.read(claim, lambda db, grant: history.entries(db, grant.league.id, number))
    queries.read(request)
    if not found:
        raise Refusal("not_found", fault("no_such_change"))
    (entry,) = found
    action, name, version = entry["action"], entry["name"], entry["version"]
    if action == "settings_changed":
        permissions.write(claim, partial(_undo_settings, entry, context().settings))
    elif action == "decided" and name and entry["changes"]:
        decision_routes.take_back(claim, name, entry["changes"][0].get("decision"))
    elif action in _NEW_VERSIONS and name and (version or 0) > 1:
        _undo_version(claim, name, version)
    else:
        raise Refusal("conflict", fault("cannot_undo"))
    return _history(claim)


def _undo_settings(
    entry: Mapping[str, Any], server: Settings, db: Connection, grant: Grant
) -> None:
    changes = [change for change in entry["changes"] if change["code"] in setting_changes.CODES]
    if not (restored := setting_changes.undone(grant.league.settings, changes)):
        raise Refusal("conflict", fault("cannot_undo"))
    fields = league_settings.load_request(contract.LeagueChangeSchema, restored)
    league_settings.change(db, grant.league, fields, server)


def _undo_version(claim: Claim, name: str, version: int) -> None:
    def fetch(db: Connection, grant: Grant) -> tuple[WholeMatch, list[PackedFile]]:
        whole = whole_matches.find(db, grant.league, name)
        numbers = version - 1, version
        return whole, [whole_matches.file_of(db, grant.league, whole.stored, n) for n in numbers]

    def plan(grant: Grant, found: WholeMatch | None) -> Edit:
        whole = saving.existing(found, name)

        def undone() -> LeagueFile:
            try:
                states = [whole._replace(counted=file) for file in files]
                before, after, now = (records.current(grant, s)[1] for s in (*states, whole))
                return records.as_file(grant, whole, hand_edits.undone(before, after, now))[0]
            except Refusal:
                raise Refusal("conflict", fault("cannot_undo")) from None

        size = sum(scheduling.work_size(file.upload) for file in (*files, whole.counted))
        return Edit("undone", scheduling.work_on_bytes(size, undone))

    seen, files = permissions.read(claim, fetch)
    if seen.stored.latest.version == version:
        match_routes.revert(claim, name, version - 1, [seen.stored.latest.tag])
    else:
        saving.save(claim, name, plan)


@routes.get("/events")
@describe_public(
    "get_events",
    "Server-sent events, one for each change to the league",
    parameters=[_LAST_EVENT],
    returns={"text/event-stream": {"schema": TEXT}},
    description='An event\'s data is {"changed": "match" or "league", "match": its name or null}.',
)
def get_events(league_id: str) -> Response:
    queries.read(request)
    league, streams = permissions.check(permissions.claim(league_id)).league, context().streams
    streams.check_room()
    given = request.headers.get("Last-Event-ID", "").strip()
    # A client whose id isn't one of ours is told at once that the league has changed.
    is_number = given.isascii() and given.isdigit() and len(given) <= 10
    last = int(given) if is_number else league.changes + bool(given)
    watcher = Watcher(league.id, last, league.changes, needs_key=league_id != league.members_id)
    headers = {"X-Accel-Buffering": "no"}  # or nginx would hold the events back
    return Response(streams.stream(watcher), headers=headers, content_type="text/event-stream")
