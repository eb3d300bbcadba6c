"""The route that seats some rounds, and stores nothing."""

from functools import partial

from flask import Blueprint, Response, request

from competition.seating import planning
from schemas import limits, seatings
from schemas.answers.event_responses import SeatingSchema
from schemas.problems import Refusal, Unreadable
from service.api import bodies, queries, scheduling
from service.api.context import context, json_response
from service.api.disconnects import Client
from service.api.operations import as_json, describe
from service.api.routes.league import permissions

routes = Blueprint("seatings", __name__)
_NAMES = ("Anna", "Ben", "Cleo", "Dev", "Emi", "Farid", "Greta", "Hiro", "Ines")
_EXAMPLE = {"game": "pik-dame", "players": [{"name": name} for name in _NAMES], "rounds": 2}


@routes.post("/v1/seatings")
@describe(
    "create_seating",
    "Seat the remaining rounds of an event",
    body=as_json(seatings.SeatingRequestSchema, example=_EXAMPLE),
    returns=SeatingSchema,
)
def post_seating() -> Response:
    queries.read(request)
    content = bodies.read(request, limits.RECORD_BYTES, context().settings.client_timeout)
    wanted = scheduling.work_on_bytes(len(content), partial(_load, content))
    rounds = scheduling.search(partial(planning.plan, wanted), Client(request.environ).check)
    return json_response({"rounds": [seated._asdict() for seated in rounds]})


def _load(content: bytes) -> seatings.SeatingRequest:
    try:
        return seatings.load_request(permissions.parse_json(content))
    except Unreadable as error:
        raise Refusal("invalid_request", *error.faults) from None
