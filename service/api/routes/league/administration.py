"""Routes that create, change, export and delete a league."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from datetime import date
from functools import partial
from hashlib import sha256

import orjson
from flask import Blueprint, Response, request
from sqlalchemy import Connection

from schemas import league_requests as contract
from schemas import limits
from schemas.answers import league_responses as answers
from schemas.league_requests import DIRECTOR, SCORER
from schemas.problems import Refusal, fault
from service.api import access, bodies, queries, scheduling
from service.api.context import context, json_response
from service.api.league_database import IMPORT_SECONDS
from service.api.operations import ETAG, FILE, IF_MATCH, as_json, describe
from service.api.routes.league import caching, permissions, responses
from service.api.routes.league.descriptions import describe_keyed, describe_public
from service.storage import changes, history, keys, league_settings, leagues, matches
from service.storage.events import clubs
from service.storage.exports import exporting
from service.storage.exports.export_zip import damaged, max_export_bytes
from service.storage.exports.importing import Export
from service.storage.leagues import Grant, League

routes = Blueprint("leagues", __name__, url_prefix="/v1/leagues")
_AS_ZIP = {"application/zip": {"schema": FILE}}
_ZIP_MAGIC = b"PK"
_EXAMPLE_LEAGUE = {"name": "Winter season", "game": "pik-dame", "options": {"hands": 8}}


def _settings_etag(league: League) -> str:
    return sha256(orjson.dumps(league.settings, option=orjson.OPT_SORT_KEYS)).hexdigest()[:16]


def _respond(league: League, role: str | None, **extra: str | int | None) -> Response:
    response = json_response(responses.league(league, role, context().settings) | extra)
    response.set_etag(_settings_etag(league))
    return response


@routes.post("")
@describe(
    "create_league",
    "Make a league, or import one from its export",
    body=as_json(contract.NewLeagueSchema, example=_EXAMPLE_LEAGUE) | _AS_ZIP,
    returns=answers.MadeLeagueSchema,
    statuses=[201],
    errors=[504],
    description="It needs an API key or the owner's key, except on the server's own machine.",
)
def post_league() -> Response:
    queries.read(request)
    server, database = context().settings, context().database
    database.read(lambda _: None)  # if leagues are off, fail before a large upload is read
    access.check_may_make_league(server)
    limit = limits.SETTINGS_BYTES if request.is_json else max_export_bytes(server)
    with bodies.as_file(request, limit, server.client_timeout) as body:
        start = body.read(limits.SETTINGS_BYTES + 1)
        if start.startswith(_ZIP_MAGIC):
            read_export = partial(Export, body, server)
            export = scheduling.run_in_thread(read_export, is_large=True)
            created = database.write(partial(with_keys, export.store, "imported"), IMPORT_SECONDS)
            context().summaries.catch_up_in_background()
        elif request.mimetype in _AS_ZIP:
            raise damaged("not_a_zip")
        elif len(start) > limits.SETTINGS_BYTES:
            raise Refusal("too_large", fault("body_too_large", most=limits.SETTINGS_BYTES))
        else:
            settings = league_settings.for_new_league(permissions.parse_json(start))
            create = partial(leagues.create, settings=settings, server=server)
            created = database.write(partial(with_keys, create, "created"))
    league, director_key, scorer_key = created
    response = _respond(league, DIRECTOR, director_key=director_key, scorer_key=scorer_key)
    response.status_code, response.location = 201, f"/v1/leagues/{league.id}"
    return response


def with_keys(
    create: Callable[[Connection], League], action: str, db: Connection
) -> tuple[League, str, str]:
    league_id = create(db).id
    history.record(db, league_id, DIRECTOR, action)
    director_key, scorer_key = (keys.issue(db, league_id, kind) for kind in (DIRECTOR, SCORER))
    return leagues.find(db, league_id), director_key, scorer_key


@routes.get("/<league_id>")
@describe_public(
    "get_league", "A league's settings", returns=answers.KeptLeagueSchema, headers=ETAG
)
def get_league(league_id: str) -> Response:
    queries.read(request)
    grant, event = permissions.read(
        permissions.claim(league_id),
        lambda db, grant: (grant, clubs.current_event(db, grant.league)),
    )
    # Any player may have a table's key, so it doesn't reveal the id that replaced the one it has.
    shown_id = grant.league.members_id if grant.sees_private else league_id
    return _respond(grant.league, grant.key and grant.key.kind, id=shown_id, current_event=event)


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
    permissions.check(claim := permissions.claim(league_id, DIRECTOR))
    fields = permissions.json_body(contract.LeagueChangeSchema)
    expected, server = permissions.expected_etags(), context().settings

    subjects = {}
    with suppress(Refusal):  # the settings must stay changeable in a league that has no standings
        subjects = caching.warning_subjects(claim) if fields.get("dismissed") else {}

    def change(db: Connection, grant: Grant) -> League:
        changes.check_unchanged(expected, _settings_etag(grant.league))
        league_settings.change(db, grant.league, fields, server, subjects)
        return leagues.find(db, league_id)

    league = permissions.write(claim, change)
    if fields.get("apply_to_earlier") or fields.get("take_back_rules"):
        context().summaries.catch_up_in_background()
    return _respond(league, DIRECTOR)


def _set_deleted(league_id: str, is_deleted: bool) -> Response:
    def change(db: Connection, grant: Grant) -> League:
        leagues.set_deleted(db, grant.league, is_deleted)
        return leagues.find(db, league_id)

    queries.read(request)
    claim = permissions.claim(league_id, DIRECTOR)
    return _respond(permissions.write(claim, change, allow_deleted=not is_deleted), DIRECTOR)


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


@routes.post("/<league_id>/members-link")
@describe_keyed(
    "replace_members_link",
    "Give the league a new id. The old id then works only together with a key",
    returns=answers.KeptLeagueSchema,
    errors=[413],
)
def post_members_link(league_id: str) -> Response:
    def replace(db: Connection, grant: Grant) -> League:
        leagues.replace_members_id(db, grant.league)
        return leagues.find(db, league_id)

    queries.read(request)
    return _respond(permissions.write(permissions.claim(league_id, DIRECTOR), replace), DIRECTOR)


@routes.get("/<league_id>/export")
@describe_keyed("get_export", "The whole league, as a zip", returns=_AS_ZIP)
def get_export(league_id: str) -> Response:
    queries.read(request)
    database, claim = context().database, permissions.claim(league_id, DIRECTOR)
    snapshot = permissions.read(claim, lambda db, grant: exporting.snapshot(db, grant.league))

    def fetch(digests: Collection[str]) -> dict[str, bytes]:
        return database.read(partial(matches.contents, league=snapshot.league, digests=digests))

    def parts() -> Iterator[bytes]:
        return scheduling.yielding(exporting.as_zip(snapshot, fetch))

    # The zip is made twice, as only its length lets a client see that it was cut off on its way
    # through a proxy. Storing it instead would fail on a full disk.
    headers = {
        "Content-Length": str(sum(map(len, parts()))),
        "Content-Disposition": f'attachment; filename="league-{date.today()}.zip"',
    }
    return Response(bodies.in_chunks(parts()), headers=headers, content_type="application/zip")
