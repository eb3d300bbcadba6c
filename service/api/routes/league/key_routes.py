"""Routes that make a league's keys, show the tables' keys again, and draw QR codes."""

from functools import partial
from typing import Any

import segno
from flask import Blueprint, Response, request
from sqlalchemy import Connection

from schemas import league_requests as contract
from schemas.answers import league_responses as answers
from schemas.league_requests import DIRECTOR, TABLE
from schemas.problems import Refusal, fault
from service.api import access, queries, scheduling
from service.api.context import json_response
from service.api.routes.league import permissions
from service.api.routes.league.descriptions import NAME, describe_keyed
from service.storage import history, keys
from service.storage.keys import TableKey
from service.storage.leagues import Grant

routes = Blueprint("keys", __name__, url_prefix="/v1/leagues/<league_id>")


@routes.post("/keys")
@describe_keyed(
    "create_key",
    "Create or replace one of the league's keys",
    body=contract.KeyRequestSchema,
    returns=answers.NewKeySchema,
    statuses=[201],
)
def post_key(league_id: str) -> Response:
    queries.read(request)
    permissions.check(claim := permissions.claim(league_id, DIRECTOR))
    fields, directors_key = permissions.json_body(contract.KeyRequestSchema), access.bearer_token()
    kind, name, players = fields["kind"], fields.get("match"), fields.get("players") or ()
    if (kind == TABLE) != bool(name) or (players and not name):
        raise Refusal("invalid_request", fault("match_for_a_table").under("match"))

    def issue(db: Connection, grant: Grant) -> str:
        history.record(db, grant.league.id, DIRECTOR, f"{kind}_key_made", name)
        if name:
            return keys.issue_for_table(db, grant.league.id, name, players, directors_key)
        return keys.issue(db, grant.league.id, kind)

    key = permissions.write(claim, issue)
    response = json_response({"kind": kind, "match": name, "key": key})
    response.status_code = 201
    return response


def _table(table: TableKey) -> dict[str, Any]:
    return {
        "match": table.name,
        "players": table.players,
        "key": table.token(access.bearer_token()),
    }


@routes.get("/keys")
@describe_keyed("list_table_keys", "The tables' keys", returns=answers.TableKeyListSchema)
def get_keys(league_id: str) -> Response:
    claim = permissions.claim(league_id, DIRECTOR)
    tables = permissions.read(claim, lambda db, grant: keys.tables(db, grant.league.id))
    queries.read(request)
    return json_response({"tables": [_table(table) for table in scheduling.yielding(tables)]})


@routes.patch("/keys/<name>")
@describe_keyed(
    "change_table_key",
    "Name a table's players again, as when a substitute comes. Its key stays the same",
    body=contract.TableKeyChangeSchema,
    parameters=[NAME],
    returns=answers.TableKeySchema,
)
def patch_key(league_id: str, name: str) -> Response:
    permissions.check(claim := permissions.claim(league_id, DIRECTOR))
    queries.read(request)
    name = permissions.match_name(name)
    players = permissions.json_body(contract.TableKeyChangeSchema)["players"]

    def change(db: Connection, grant: Grant) -> TableKey:
        table = keys.set_players(db, grant.league.id, name, players)
        history.record(db, grant.league.id, DIRECTOR, "table_players_changed", name)
        return table

    return json_response(_table(permissions.write(claim, change)))


@routes.post("/qr-codes")
@describe_keyed(
    "create_qr_code",
    "Encode a text as a QR code",
    body=contract.QrRequestSchema,
    returns=answers.QrCodeSchema,
    description="It needs any of the league's keys.",
)
def post_qr_code(league_id: str) -> Response:
    queries.read(request)
    permissions.check(permissions.claim(league_id, TABLE))
    text = permissions.json_body(contract.QrRequestSchema)["text"]
    return json_response({"rows": scheduling.run_in_thread(partial(qr_rows, text))})


def qr_rows(text: str) -> list[str]:
    return ["".join(map(str, row)) for row in segno.make_qr(text.encode()).matrix]
