"""Routes that make, list and take back a director's decisions about a match."""

import secrets
from typing import Any

from flask import Blueprint, Response, request

from competition.directing.decisions import Decision, anchor_of, made
from referee.slips.budget import Pause
from schemas import decisions, limits
from schemas.answers import match_responses
from schemas.league_requests import DIRECTOR, SCORER
from schemas.problems import Refusal, Unreadable, fault
from schemas.record.shapes import TEXT
from service.api import bodies, locale, queries, scheduling
from service.api.context import context, json_response
from service.api.operations import parameter
from service.api.routes.league import permissions
from service.api.routes.league.descriptions import FOR_WRITERS, NAME, describe_keyed
from service.api.routes.league.match import match_routes, record_routes, saving
from service.api.routes.league.match.saving import Edit
from service.storage import history
from service.storage.leagues import Claim, Grant
from service.storage.whole_matches import WholeMatch
from service.usecases.league import deciding

routes = Blueprint(
    "decisions", __name__, url_prefix="/v1/leagues/<league_id>/matches/<name>/decisions"
)
_DECISION = parameter("decision", "The decision's id.", TEXT, "path")


def _requested() -> dict[str, Any]:
    content = bodies.read(request, limits.SETTINGS_BYTES, context().settings.client_timeout)
    try:
        return decisions.load(permissions.parse_json(content))
    except Unreadable as error:
        raise Refusal("invalid_request", *error.faults) from None


def _save(claim: Claim, name: str, plan: saving.Plan) -> list[dict[str, Any]]:
    """Make the change, and describe the decisions that the match then has."""
    language = locale.language()
    saved = saving.save(
        claim, name, plan, lambda file, pause: deciding.describe_all(file, language, pause)
    )
    return list(saved.answer)


@routes.post("")
@describe_keyed(
    "create_decision",
    "Give a penalty, award a hand's scores, withdraw a finding, or make another decision",
    body=decisions.DecisionRequestSchema,
    parameters=[NAME],
    returns=match_responses.DecisionSchema,
    statuses=[201],
)
def post_decision(league_id: str, name: str) -> Response:
    name = permissions.match_name(name)
    permissions.check(claim := permissions.claim(league_id, DIRECTOR))
    queries.read(request)
    given, new_id = _requested(), secrets.token_hex(8)

    def plan(grant: Grant, found: WholeMatch | None) -> Edit:
        whole = saving.existing(found, name)
        if len(whole.decisions) >= limits.MATCH_DECISIONS:
            raise Refusal(
                "too_large", fault("league_full", of="decisions", most=limits.MATCH_DECISIONS)
            )

        def decide() -> Decision:
            file = whole.open()
            index = record_routes.readable(grant, whole, file, given.get("match"))
            record, _ = file.load(index)
            fields = deciding.checked(given, record)
            return made(new_id, history.now(), fields, anchor_of(record, index + 1))

        return Edit("decided", added=scheduling.work_on(whole.counted.upload, decide))

    response = json_response(
        next(item for item in _save(claim, name, plan) if item["id"] == new_id)
    )
    response.status_code = 201
    return response


@routes.get("")
@describe_keyed(
    "list_decisions",
    "A match's decisions",
    parameters=[NAME],
    returns=match_responses.DecisionListSchema,
    description=FOR_WRITERS,
)
def get_decisions(league_id: str, name: str) -> Response:
    name, language = permissions.match_name(name), locale.language()
    grant, whole = match_routes.fetch_match(permissions.claim(league_id, SCORER, name), name)
    queries.read(request)

    def describe(pause: Pause) -> list[dict[str, Any]]:
        file = whole.open().for_reader(grant.sees_private)
        return deciding.describe_all(file, language, pause)

    return json_response({"decisions": scheduling.judge(whole.counted.upload, describe)})


@routes.delete("/<decision_id>")
@describe_keyed(
    "take_back_decision",
    "Take back one decision, and list the others",
    parameters=[NAME, _DECISION],
    returns=match_responses.DecisionListSchema,
)
def delete_decision(league_id: str, name: str, decision_id: str) -> Response:
    name = permissions.match_name(name)
    permissions.check(claim := permissions.claim(league_id, DIRECTOR))
    queries.read(request)
    return json_response({"decisions": take_back(claim, name, decision_id)})


def take_back(claim: Claim, name: str, decision_id: str) -> list[dict[str, Any]]:
    """Returns the decisions that are left. Raises `Refusal`."""

    def plan(_: Grant, whole: WholeMatch | None) -> Edit:
        for decision in saving.existing(whole, name).decisions:
            if decision.id == decision_id:
                return Edit("taken_back", removed=decision)
        raise Refusal("not_found", fault("no_such_decision"))

    return _save(claim, name, plan)
