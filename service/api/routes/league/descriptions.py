"""What the OpenAPI descriptions of a league's routes have in common."""

from collections.abc import Callable, Iterable
from typing import Any

from schemas.record.shapes import TEXT, Shape
from service.api.operations import View, describe, parameter

_LEAGUE_ID = parameter("id", "The league's id.", TEXT, "path")
NAME = parameter("name", "The match's name, which the client chooses.", TEXT, "path")
IF_NEW = parameter("If-None-Match", "* adds it only if it is new.", TEXT, "header")
FOR_WRITERS = "It needs the director's key, the scorer's or this table's."
_IF_NONE_MATCH = parameter("If-None-Match", "The ETag of an earlier response.", TEXT, "header")


def describe_public(
    *names: str, parameters: Iterable[Shape] = (), errors: Iterable[int] = (), **fields: Any
) -> Callable[[View], View]:
    """`describe` for a route that needs only the league's id."""
    fields.setdefault("security", [{}, {"leagueKey": []}])
    errors = (404, 422, 429, 503, *errors)
    return describe(*names, parameters=[_LEAGUE_ID, *parameters], errors=errors, **fields)


def describe_cached(
    *names: str, parameters: Iterable[Shape] = (), errors: Iterable[int] = (), **fields: Any
) -> Callable[[View], View]:
    """`describe` for a public route that answers 304 until the league changes."""
    return describe_public(
        *names,
        parameters=[*parameters, _IF_NONE_MATCH],
        headers={"ETag": "Send this as If-None-Match to get a 304 if nothing has changed."},
        other_responses={304: {"description": "The league hasn't changed."}},
        errors=(413, *errors),
        **fields,
    )


def describe_keyed(
    *names: str, errors: Iterable[int] = (), **fields: Any
) -> Callable[[View], View]:
    """`describe` for a route that needs a key: by default, the director's."""
    fields.setdefault("description", "It needs the director's key.")
    security: list[Shape] = [{"leagueKey": []}]
    return describe_public(*names, security=security, errors=(401, 403, 504, *errors), **fields)
