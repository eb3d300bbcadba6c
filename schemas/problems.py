"""Why an input was refused, and where."""

from collections.abc import Iterable
from difflib import get_close_matches
from http import HTTPStatus
from typing import Any, NotRequired, TypedDict

from referee.record import Path
from referee.words import listed
from schemas import limits

STATUSES = {
    "bad_syntax": 400,
    "incomplete_body": 400,
    "unauthorized": 401,
    "not_found": 404,
    "method_not_allowed": 405,
    "timeout": 408,
    "too_large": 413,
    "unsupported_format": 415,
    "invalid_record": 422,
    "invalid_request": 422,
    "rate_limited": 429,
    "internal_error": 500,
}
TOO_DEEP = f"Nesting may be at most {limits.NESTING} levels deep."
# RFC 9110 renamed these, and Python follows it only from 3.13.
_TITLES = {413: "Content Too Large", 422: "Unprocessable Content"}


class Fault(TypedDict):
    message: str
    pointer: NotRequired[str]
    line: NotRequired[int]
    cell: NotRequired[str]
    parameter: NotRequired[str]


class Refusal(Exception):
    """An input that can't be judged. It becomes an RFC 9457 problem document."""

    def __init__(
        self, code: str, faults: str | list[Fault], headers: dict[str, str] | None = None
    ) -> None:
        super().__init__(code)
        self.code, self.headers = code, headers
        self.status = STATUSES[code]
        if isinstance(faults, str):
            faults = [{"pointer": "", "message": faults}]
        self.faults = faults[: limits.FAULTS_REPORTED]
        self.meta: Any = None  # the record's own, if it was read that far

    @property
    def detail(self) -> str:
        first, more = self.faults[0], len(self.faults) - 1
        place = first.get("cell") or (f"Line {first['line']}" if "line" in first else None)
        place = place or first.get("pointer")
        return (
            (f"{place}: " if place else "") + first["message"] + (f" (+{more} more)" * (more > 0))
        )

    def document(self) -> dict[str, Any]:
        return {
            "type": "about:blank",
            "title": _TITLES.get(self.status) or HTTPStatus(self.status).phrase,
            "status": self.status,
            "code": self.code,
            "detail": self.detail,
            "errors": self.faults,
        }


def pointer(path: Path) -> str:
    """The RFC 6901 form of a path."""
    return "".join("/" + str(step).replace("~", "~0").replace("/", "~1") for step in path)


def brief(text: str, most: int = 40) -> str:
    return text if len(text) <= most else text[:most] + "…"


def shown(value: object) -> str:
    """A user's value, short enough to quote in a message."""
    if isinstance(value, str):
        return f'"{brief(value)}"'
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    return "null" if value is None else str(value).lower()


def nearest(word: str, known: Iterable[str], cutoff: float = 0.7) -> str | None:
    by_fold = {name.casefold(): name for name in known}
    close = get_close_matches(word[:100].casefold(), by_fold, n=1, cutoff=cutoff)
    return by_fold[close[0]] if close else None


def unknown(word: str, what: str, known: Iterable[str]) -> str:
    """Refuse a word that isn't one of the `known`, and offer the near miss."""
    known = list(known)
    if near := nearest(word, known):
        return f"{brief(word)}: did you mean {near}?"
    expected = f" Expected {listed(known, 'or')}." if known else ""
    return f"{shown(word)} isn't {what}.{expected}"
