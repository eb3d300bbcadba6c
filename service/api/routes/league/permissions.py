"""What every route of a league does: read the key and a JSON body, and enter."""

from collections.abc import Callable, Collection
from typing import Any, TypeVar

from flask import request
from sqlalchemy import Connection

from notation.text import encodings, json_text
from schemas import league_requests as contract
from schemas import limits
from schemas.problems import Refusal, Unreadable
from schemas.record.parts import Part
from service.api import access, bodies
from service.api.context import context
from service.storage import keys, league_settings, leagues
from service.storage.leagues import Entered, Visit

T = TypeVar("T")


def visit(league_id: str, needs: str | None = None, name: str | None = None) -> Visit:
    return Visit(league_id, keys.digest_of(access.bearer_token()), needs, name)


def admitted(visitor: Visit) -> Entered:
    """Before a body is read, so that a stranger's isn't."""
    return read(visitor, lambda _, entered: entered)


def read(visitor: Visit, work: Callable[[Connection, Entered], T]) -> T:
    return context().archive.read(lambda db: work(db, leagues.enter(db, visitor)))


def write(visitor: Visit, work: Callable[[Connection, Entered], T], if_deleted: bool = False) -> T:
    """Only someone who may enter waits for the league's lock, or holds it."""
    archive = context().archive
    archive.read(lambda db: leagues.enter(db, visitor, if_deleted=if_deleted))
    return archive.write(lambda db: work(db, leagues.enter(db, visitor, True, if_deleted)))


def match_name(text: str) -> str:
    try:
        return contract.match_name(text)
    except Unreadable as error:
        raise Refusal("invalid_request", *(one.in_query("name") for one in error.faults)) from None


def parsed(content: bytes) -> Any:
    return json_text.parse(encodings.decode(content, None).encode())


def body(part: type[Part]) -> dict[str, Any]:
    content = bodies.read(request, limits.SETTINGS_BYTES, context().settings.client_timeout)
    return league_settings.request(part, parsed(content))


class _Anything(frozenset[str]):
    def __contains__(self, tag: object) -> bool:
        return True


def expected_tags() -> Collection[str] | None:
    """Of If-Match. A proxy that compresses makes them weak, so that is overlooked."""
    if "If-Match" not in request.headers:
        return None
    return _Anything() if request.if_match.star_tag else request.if_match.as_set(include_weak=True)
