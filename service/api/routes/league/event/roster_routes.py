"""Routes that list and change a league's roster."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from flask import Blueprint, Response, request
from sqlalchemy import Connection

from competition.events import roster as rosters
from competition.events.roster import Roster
from notation import rosters as roster_files
from notation.rosters import ReadRoster
from notation.uploads import Upload
from schemas import rosters as contract
from schemas.answers import event_responses as answers
from schemas.league_requests import DIRECTOR
from schemas.rosters import NewMember
from service.api import forms, operations, queries, scheduling
from service.api.context import context, json_response
from service.api.operations import FLAG, NUMBER, as_json, parameter
from service.api.routes.league import permissions
from service.api.routes.league.descriptions import describe_keyed, describe_public
from service.storage import league_settings
from service.storage.events import clubs, editing
from service.storage.leagues import Grant

routes = Blueprint("roster", __name__, url_prefix="/v1/leagues/<league_id>/roster")
routes.url_value_preprocessor(permissions.refuse_huge_ids)
_PLAYER_PATH = "/<int:player>"
_PLAYER = parameter("player", "The player's id on the roster.", NUMBER, "path")
NAMESAKES = parameter("namesakes", "true takes a doubtful name to be another person's.", FLAG)


def _as_data(roster: Roster) -> dict[str, Any]:
    return {"players": [*map(roster.as_data, roster)]}


def read_players(given: Sequence[NewMember] | str | None) -> ReadRoster:
    if not isinstance(given, str):
        return ReadRoster(given or (), ())
    upload = Upload(given.encode(), charset="utf-8")
    return scheduling.work_on(upload, partial(roster_files.read, upload))


def _read_upload(upload: Upload) -> ReadRoster:
    if not roster_files.is_json(upload):
        return scheduling.work_on(upload, partial(roster_files.read, upload))
    body = permissions.parse_json(upload.content)
    return read_players(league_settings.load_request(contract.RosterRequestSchema, body)["players"])


@routes.get("")
@describe_public("get_roster", "A league's roster", returns=answers.RosterSchema)
def get_roster(league_id: str) -> Response:
    queries.read(request)
    claim = permissions.claim(league_id)
    return json_response(
        _as_data(permissions.read(claim, lambda db, g: clubs.roster(db, g.league)))
    )


@routes.post("")
@describe_keyed(
    "add_players",
    "Add players from a list, a CSV file or a workbook. Nobody is added twice",
    body=operations.ONE_FILE | as_json(contract.RosterRequestSchema),
    parameters=[NAMESAKES, parameter("preview", "true stores nothing.", FLAG)],
    returns=answers.GrownRosterSchema,
    errors=[409],
)
def post_players(league_id: str) -> Response:
    permissions.check(claim := permissions.claim(league_id, DIRECTOR))
    query, server = queries.read(request, "namesakes", "preview"), context().settings
    listed, ignored = _read_upload(forms.read_upload(request, server.client_timeout, None))

    def add(db: Connection, grant: Grant) -> dict[str, Any]:
        known = clubs.roster(db, grant.league).members
        added = editing.with_players(db, grant.league, listed, query.get("namesakes", False))
        if not query.get("preview") and added.roster.members != known:
            editing.save_players(db, grant.league, added, server)
        new = [player for player in added.ids if player not in known]
        return _as_data(added.roster) | {"listed": added.ids, "added": new, "ignored": ignored}

    return json_response(permissions.write(claim, add))


@routes.patch(_PLAYER_PATH)
@describe_keyed(
    "change_player",
    "Change one player of the roster",
    body=contract.MemberChangeSchema,
    parameters=[_PLAYER],
    returns=answers.RosterSchema,
    errors=[409],
)
def patch_player(league_id: str, player: int) -> Response:
    permissions.check(claim := permissions.claim(league_id, DIRECTOR))
    queries.read(request)
    fields, server = permissions.json_body(contract.MemberChangeSchema), context().settings

    def change(db: Connection, grant: Grant) -> Roster:
        editing.check_partners(grant.league, bool(fields.get("partner")))
        now = clubs.current_moment(db, grant.league)
        roster = rosters.changed(clubs.roster(db, grant.league), player, fields, now)
        editing.save_roster(db, grant.league, roster, server)
        clubs.record(db, grant.league, "player_changed", players=[roster.labels[player]])
        return roster

    return json_response(_as_data(permissions.write(claim, change)))


@routes.delete(_PLAYER_PATH)
@describe_keyed(
    "remove_player",
    "Take a player who has never been seated off the roster",
    parameters=[_PLAYER],
    returns=answers.RosterSchema,
    errors=[409],
)
def delete_player(league_id: str, player: int) -> Response:
    queries.read(request)
    server = context().settings

    def remove(db: Connection, grant: Grant) -> Roster:
        editing.remove_player(db, grant.league, player, server)
        return clubs.roster(db, grant.league)

    return json_response(
        _as_data(permissions.write(permissions.claim(league_id, DIRECTOR), remove))
    )
