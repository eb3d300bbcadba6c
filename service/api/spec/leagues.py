"""The routes of a league that is kept."""

from typing import Any

from marshmallow import Schema

from schemas import league_requests as requests
from schemas.answers import league_responses as answers
from schemas.record.shapes import TEXT, Shape
from service.api.spec import operations
from service.api.spec.operations import FILE, FLAG, NUMBER, as_json, parameter

SCHEMAS: list[type[Schema]] = [
    *(requests.NewLeagueSchema, requests.LeagueChangeSchema, requests.MatchChangeSchema),
    *(requests.KeyRequestSchema, requests.QrRequestSchema),
    *(answers.KeptLeagueSchema, answers.MadeLeagueSchema, answers.NewKeySchema),
    *(answers.QrCodeSchema, answers.KeptVerdictSchema, answers.KeptUnreadSchema),
    *(answers.MatchListSchema, answers.VersionsSchema, answers.HistorySchema, answers.CareerSchema),
    answers.ComparisonSchema,
]
_LEAGUE = parameter("id", "The league's.", TEXT, "path")
_NAME = parameter("name", "The match's, which the client picks.", TEXT, "path")
_IF_MATCH = parameter("If-Match", "The ETag of what is being replaced.", TEXT, "header")
_UNLESS_SAME = parameter("If-None-Match", "An earlier answer's ETag, for a 304.", TEXT, "header")
_TAGGED = {"ETag": "For If-Match."}
_DIRECTOR = "It needs the director's key."


def _open(name: str, summary: str, answer: str | Shape, *parameters: Shape, **more: Any) -> Shape:
    """For anyone who has the id."""
    more = {"security": [{}, {"leagueKey": []}], "parameters": [_LEAGUE, *parameters]} | more
    content = as_json(answer) if isinstance(answer, str) else answer
    return operations.get(name, summary, content, 404, 422, 429, 503, **more)


def _live(name: str, summary: str, answer: str | Shape, *parameters: Shape, **more: Any) -> Shape:
    tagged = {"ETag": "For If-None-Match."}
    described = _open(name, summary, answer, *parameters, _UNLESS_SAME, headers=tagged, **more)
    described["responses"]["304"] = {"description": "The league hasn't changed."}
    return _may_fail(described, 413)


def _keyed(
    name: str,
    summary: str,
    answer: str | Shape,
    *parameters: Shape,
    body: Shape | None = None,
    **more: Any,
) -> Shape:
    more = {"security": [{"leagueKey": []}], "description": _DIRECTOR} | more
    described = _may_fail(_open(name, summary, answer, *parameters, **more), 401, 403)
    if body is None:
        return described
    described["requestBody"] = {"required": True, "content": body}
    return _may_fail(described, *operations.OF_A_BODY)


def _may_fail(described: Shape, *errors: int) -> Shape:
    more = {str(status): {"$ref": f"#/components/responses/Error{status}"} for status in errors}
    return described | {"responses": dict(sorted((described["responses"] | more).items()))}


def _creates(described: Shape, and_replaces: bool = False) -> Shape:
    responses = described["responses"]
    responses["201"] = responses["200"] if and_replaces else responses.pop("200")
    return _may_fail(described)


def _put_match() -> Shape:
    described = _keyed(
        "put_match",
        "Add or replace a match's file, and get its verdict",
        "KeptVerdict",
        *(_NAME, *operations.DEFAULTS, operations.MATCH, operations.DETAIL, _IF_MATCH),
        parameter("keep", "true keeps a file that can't be counted, to be mended.", FLAG),
        parameter("If-None-Match", "* adds the file only if the name is new.", TEXT, "header"),
        body=operations.ONE_FILE,
        headers=_TAGGED,
        description="It needs the director's key, the scorer's or this table's.",
    )
    unread = {"description": "Kept, though it can't be counted.", "content": as_json("KeptUnread")}
    described["responses"]["202"] = unread
    return _may_fail(_creates(described, and_replaces=True), 409, 412, 428)


def paths() -> dict[str, Shape]:
    example = {"name": "Winter season", "game": "pik-dame", "options": {"hands": 8}}
    zipped, as_sent = (
        {f"application/{kind}": {"schema": FILE}} for kind in ("zip", "octet-stream")
    )
    new = as_json("NewLeague", example=example) | zipped
    create = operations.post(
        "create_league",
        "Make a league, or one anew from its export",
        new,
        as_json("MadeLeague"),
        503,
    )
    version = parameter("version", "From 1.", NUMBER, "path")
    player = parameter("name", "The player's, or their id.", TEXT, "path")
    withdrawn = parameter("withdrawn", "true lists those too, for the director.", FLAG)
    league, match = "/v1/leagues/{id}", "/v1/leagues/{id}/matches/{name}"
    change_league = _keyed(
        *("change_league", "Change settings", "KeptLeague"),
        _IF_MATCH,
        body=as_json("LeagueChange"),
        headers=_TAGGED,
    )
    change_match = _keyed(
        *("change_match", "Withdraw, restore or lock a match, or go back a version", "KeptMatch"),
        *(_NAME, _IF_MATCH),
        body=as_json("MatchChange"),
    )
    withdraw = _keyed("withdraw_match", "Withdraw a match", "KeptMatch", _NAME, _IF_MATCH)
    new_key = _keyed("create_key", "Make or replace a key", "NewKey", body=as_json("KeyRequest"))
    return {
        "/v1/leagues": {"post": _creates(create)},
        league: {
            "get": _open("get_league", "A league's settings", "KeptLeague", headers=_TAGGED),
            "patch": _may_fail(change_league, 412),
            "delete": _keyed("delete_league", "Delete it, undoably for 30 days", "KeptLeague"),
        },
        f"{league}/restore": {"post": _keyed("restore_league", "Undo its deletion", "KeptLeague")},
        f"{league}/keys": {"post": _creates(new_key)},
        f"{league}/qr-codes": {
            "post": _keyed(
                *("create_qr_code", "A text as a QR code", "QrCode"),
                body=as_json("QrRequest"),
                description="It needs any of the league's keys.",
            )
        },
        f"{league}/comparisons": {
            "post": _keyed(
                *(
                    "compare_file",
                    "Whether a file may be a correction of one that it has",
                    "Comparison",
                ),
                body=operations.ONE_FILE | {"application/json": {"schema": {}}},
                description="It needs the director's key or the scorer's, and stores nothing.",
            )
        },
        f"{league}/matches": {
            "get": _may_fail(_live("list_matches", "Its matches", "MatchList", withdrawn), 401, 403)
        },
        match: {
            "put": _put_match(),
            "get": _may_fail(
                _open(
                    *("get_match", "A match's verdict", "KeptVerdict"),
                    *(_NAME, operations.MATCH, operations.DETAIL),
                    headers=_TAGGED,
                    description="Only the director sees a hand in progress, or the file's text.",
                ),
                *(400, 413),
            ),
            "patch": _may_fail(change_match, 412),
            "delete": _may_fail(withdraw, 412),
        },
        f"{match}/versions": {
            "get": _keyed("list_versions", "A match's versions", "Versions", _NAME, headers=_TAGGED)
        },
        f"{match}/versions/{{version}}": {
            "get": _keyed("get_file", "A version's file, as it was sent", as_sent, _NAME, version)
        },
        f"{league}/standings": {
            "get": _live(
                *("get_standings", "Its table, by its settings unless the query differs", "League"),
                *operations.TABLE,
                description=operations.AS_CSV,
            )
        },
        f"{league}/players/{{name}}": {
            "get": _live("get_player", "A player's record", "Career", player, *operations.METHOD)
        },
        f"{league}/history": {"get": _keyed("get_history", "Who changed what", "History")},
        f"{league}/export": {"get": _keyed("get_export", "All of it, as a zip", zipped)},
    }
