"""A league: making it, its settings and keys, its history and export, and deleting it."""

from collections.abc import Callable, Collection
from datetime import date
from functools import partial
from hashlib import sha256

import orjson
import segno
from flask import Blueprint, Response, request
from sqlalchemy import Connection

from schemas import league_requests as contract
from schemas import limits
from schemas.answers import league_responses as answers
from schemas.answers.league_responses import timestamp
from schemas.league_requests import DIRECTOR, SCORER, TABLE
from schemas.problems import Refusal, fault
from service.api import bodies, queries, scheduling
from service.api.context import context, json_response
from service.api.league_database import FOR_A_WHOLE_LEAGUE
from service.api.operations import FILE, as_json, describe
from service.api.routes.league import permissions, responses
from service.api.routes.league.descriptions import (
    ETAG,
    IF_MATCH,
    describe_keyed,
    describe_public,
)
from service.storage import (
    changes,
    exporting,
    history,
    importing,
    keys,
    league_settings,
    leagues,
    matches,
)
from service.storage.leagues import Entered, League

routes = Blueprint("leagues", __name__, url_prefix="/v1/leagues")
_AS_ZIP = {"application/zip": {"schema": FILE}}
_ZIP = b"PK"


def _settings_tag(league: League) -> str:
    return sha256(orjson.dumps(league.settings, option=orjson.OPT_SORT_KEYS)).hexdigest()[:16]


def _answer(league: League, role: str | None, **more: str) -> Response:
    response = json_response(responses.league(league, role, context().settings) | more)
    response.set_etag(_settings_tag(league))
    return response


@routes.post("")
@describe(
    "create_league",
    "Make a league, or import one from its export",
    body=as_json(
        contract.NewLeagueSchema,
        example={"name": "Winter season", "game": "pik-dame", "options": {"hands": 8}},
    )
    | _AS_ZIP,
    returns=answers.MadeLeagueSchema,
    statuses=[201],
)
def post_league() -> Response:
    queries.read(request)
    server, archive = context().settings, context().archive
    archive.read(lambda _: None)  # so that nobody uploads a season to hear that leagues are off
    most = limits.SETTINGS_BYTES if request.is_json else importing.most_bytes(server)
    with bodies.spool(request, most, server.client_timeout) as body:
        start = body.read(limits.SETTINGS_BYTES + 1)
        if start.startswith(_ZIP):
            export = scheduling.run_in_thread(
                partial(importing.Export, body, server), is_large=True
            )
            made = archive.write(partial(_made, export.store, "imported"), FOR_A_WHOLE_LEAGUE)
        elif len(start) > limits.SETTINGS_BYTES:
            raise Refusal("too_large", fault("body_too_large", most=limits.SETTINGS_BYTES))
        else:
            chosen = league_settings.of_a_new_league(permissions.parsed(start))
            create = partial(leagues.create, settings=chosen, server=server)
            made = archive.write(partial(_made, create, "created"))
    league, director_key, scorer_key = made
    response = _answer(league, DIRECTOR, director_key=director_key, scorer_key=scorer_key)
    response.status_code, response.location = 201, f"/v1/leagues/{league.id}"
    return response


def _made(
    make: Callable[[Connection], League], how: str, db: Connection
) -> tuple[League, str, str]:
    league_id = make(db).id
    history.note(db, league_id, DIRECTOR, how)
    director_key, scorer_key = (keys.issue(db, league_id, kind) for kind in (DIRECTOR, SCORER))
    return leagues.find(db, league_id), director_key, scorer_key


@routes.get("/<league_id>")
@describe_public(
    "get_league", "A league's settings", returns=answers.KeptLeagueSchema, headers=ETAG
)
def get_league(league_id: str) -> Response:
    queries.read(request)
    league, key = permissions.admitted(permissions.visit(league_id))
    return _answer(league, key and key.kind)


@routes.patch("/<league_id>")
@describe_keyed(
    "change_league",
    "Change settings",
    body=contract.LeagueChangeSchema,
    parameters=[IF_MATCH],
    returns=answers.KeptLeagueSchema,
    headers=ETAG,
    errors=[412],
)
def patch_league(league_id: str) -> Response:
    queries.read(request)
    permissions.admitted(visitor := permissions.visit(league_id, DIRECTOR))
    given, expected = permissions.body(contract.LeagueChangeSchema), permissions.expected_tags()
    server = context().settings

    def change(db: Connection, entered: Entered) -> League:
        changes.check_unchanged(expected, _settings_tag(entered.league))
        league_settings.change(db, entered.league, given, server)
        return leagues.find(db, league_id)

    return _answer(permissions.write(visitor, change), DIRECTOR)


def _set_deleted(league_id: str, is_deleted: bool) -> Response:
    def change(db: Connection, entered: Entered) -> League:
        leagues.set_deleted(db, entered.league, is_deleted)
        return leagues.find(db, league_id)

    queries.read(request)
    visitor = permissions.visit(league_id, DIRECTOR)
    return _answer(permissions.write(visitor, change, if_deleted=not is_deleted), DIRECTOR)


@routes.delete("/<league_id>")
@describe_keyed(
    "delete_league",
    "Delete a league. It can be restored for 30 days",
    returns=answers.KeptLeagueSchema,
)
def delete_league(league_id: str) -> Response:
    return _set_deleted(league_id, True)


@routes.post("/<league_id>/restore")
@describe_keyed("restore_league", "Restore a deleted league", returns=answers.KeptLeagueSchema)
def restore_league(league_id: str) -> Response:
    return _set_deleted(league_id, False)


@routes.post("/<league_id>/keys")
@describe_keyed(
    "create_key",
    "Make or replace a key",
    body=contract.KeyRequestSchema,
    returns=answers.NewKeySchema,
    statuses=[201],
)
def post_key(league_id: str) -> Response:
    queries.read(request)
    permissions.admitted(visitor := permissions.visit(league_id, DIRECTOR))
    given = permissions.body(contract.KeyRequestSchema)
    kind, name = given["kind"], given.get("match")
    if (kind == TABLE) != bool(name):
        raise Refusal("invalid_request", fault("match_for_a_table").under("match"))

    def issue(db: Connection, _: Entered) -> str:
        history.note(db, league_id, DIRECTOR, f"{kind}_key_made", name)
        return keys.issue(db, league_id, kind, name or "")

    response = json_response(
        {"kind": kind, "match": name, "key": permissions.write(visitor, issue)}
    )
    response.status_code = 201
    return response


@routes.post("/<league_id>/qr-codes")
@describe_keyed(
    "create_qr_code",
    "A text as a QR code",
    body=contract.QrRequestSchema,
    returns=answers.QrCodeSchema,
    description="It needs any of the league's keys.",
)
def post_qr_code(league_id: str) -> Response:
    queries.read(request)
    permissions.admitted(permissions.visit(league_id, TABLE))
    text = permissions.body(contract.QrRequestSchema)["text"].encode()
    code = scheduling.run_in_thread(partial(segno.make_qr, text))
    return json_response({"rows": ["".join(map(str, row)) for row in code.matrix]})


@routes.get("/<league_id>/history")
@describe_keyed("get_history", "Who changed what", returns=answers.HistorySchema)
def get_history(league_id: str) -> Response:
    queries.read(request)
    entries = permissions.read(
        permissions.visit(league_id, DIRECTOR), lambda db, _: history.entries(db, league_id)
    )
    return json_response(
        {"history": [one | {"time": timestamp(one["time"])} for one in entries[::-1]]}
    )


@routes.get("/<league_id>/export")
@describe_keyed("get_export", "The whole league, as a zip", returns=_AS_ZIP)
def get_export(league_id: str) -> Response:
    queries.read(request)
    archive, visitor = context().archive, permissions.visit(league_id, DIRECTOR)
    whole = permissions.read(visitor, lambda db, entered: exporting.snapshot(db, entered.league))

    def fetch(digests: Collection[str]) -> dict[str, bytes]:
        return archive.read(partial(matches.contents, league=whole.league, digests=digests))

    parts = bodies.in_chunks(scheduling.yielding(exporting.as_zip(whole, fetch)))
    headers = {"Content-Disposition": f'attachment; filename="league-{date.today()}.zip"'}
    return Response(parts, headers=headers, content_type="application/zip")
