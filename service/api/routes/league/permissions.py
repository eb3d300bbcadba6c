"""Check a request's league key around database work, and read its JSON body and If-Match."""

from collections.abc import Callable, Collection
from typing import Any, TypeVar

from flask import abort, request
from sqlalchemy import Connection
from werkzeug.datastructures import ETags

from notation.text import encodings, json_text
from schemas import league_requests as contract
from schemas import limits
from schemas.problems import Refusal, Unreadable
from schemas.record.parts import Part
from service.api import access, bodies
from service.api.context import context
from service.storage import keys, league_settings, leagues
from service.storage.leagues import Claim, Grant

T = TypeVar("T")


def claim(league_id: str, needs: str | None = None, name: str | None = None) -> Claim:
    return Claim(league_id, keys.digest_of(access.bearer_token()), needs, name)


def check(claim: Claim) -> Grant:
    """Check the key before the body is read, so that an unauthorised body is never read."""
    return read(claim, lambda _, grant: grant)


def read(claim: Claim, work: Callable[[Connection, Grant], T]) -> T:
    return context().database.read(lambda db: work(db, leagues.authorise(db, claim)))


def write(claim: Claim, work: Callable[[Connection, Grant], T], allow_deleted: bool = False) -> T:
    """Run `work` under the league's lock. A request with a wrong key never takes the lock."""
    database = context().database
    database.read(lambda db: leagues.authorise(db, claim, allow_deleted=allow_deleted))
    return database.write(lambda db: work(db, leagues.authorise(db, claim, True, allow_deleted)))


def match_name(text: str) -> str:
    try:
        return contract.match_name(text)
    except Unreadable as error:
        faults = (fault.in_query("name") for fault in error.faults)
        raise Refusal("invalid_request", *faults) from None


def refuse_huge_ids(_endpoint: str | None, path_values: dict[str, Any] | None) -> None:
    """Werkzeug's own `max` would answer 405 on a path that has several methods."""
    if any(isinstance(n, int) and n > limits.NUMBER for n in (path_values or {}).values()):
        abort(404)


def parse_json(content: bytes) -> Any:
    return json_text.parse(encodings.decode(content, None).text.encode())


def json_body(part: type[Part]) -> dict[str, Any]:
    content = bodies.read(request, limits.SETTINGS_BYTES, context().settings.client_timeout)
    return league_settings.load_request(part, parse_json(content))


class _AnyTag(frozenset[str]):  # stands for `*`
    def __contains__(self, tag: object) -> bool:
        return True


def original_etags(header: ETags) -> Collection[str]:
    """A header's ETags as Cardref sent them, which is never with a hyphen.

    A compressing proxy makes an ETag weak, or adds a suffix such as -gzip.
    """
    if header.star_tag:
        return _AnyTag()
    return {tag.partition("-")[0] for tag in header.as_set(include_weak=True) if tag}


def expected_etags() -> Collection[str] | None:
    return original_etags(request.if_match) if "If-Match" in request.headers else None
