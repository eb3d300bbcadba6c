"""The errors that say why an input was refused, and where in the input each fault is."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from http import HTTPStatus
from typing import Any, Self

from languages.choosing import ENGLISH
from languages.sentences import Language
from referee.record import Path
from schemas import limits, params

STATUSES = {
    "bad_syntax": 400,
    "incomplete_body": 400,
    "unauthorized": 401,
    "forbidden": 403,
    "not_found": 404,
    "method_not_allowed": 405,
    "timeout": 408,
    "conflict": 409,
    "precondition_failed": 412,
    "too_large": 413,
    "unsupported_format": 415,
    "ambiguous": 422,
    "invalid_record": 422,
    "invalid_request": 422,
    "precondition_required": 428,
    "rate_limited": 429,
    "internal_error": 500,
    "unavailable": 503,
    "unconfirmed": 504,
}
# RFC 9110 renamed these statuses, and Python has the new names only from 3.13.
_TITLES = {413: "Content Too Large", 422: "Unprocessable Content"}


@dataclass(frozen=True)
class Fault:
    """One error in an input, located by a query parameter, a line, or else a path in the JSON."""

    code: str
    params: Mapping[str, Any]
    path: Path = ()
    line: int | None = None
    cell: str | None = None
    parameter: str | None = None

    def message(self, language: Language) -> str:
        text = language.error(self.code, self._params_in(language))
        # A query parameter can hold several values and has no pointer, so the message names one.
        key = str(self.path[0]) if self.parameter and self.path else ""
        return language.refusal(text, language.label_or_name(key), None, more=0) if key else text

    def _params_in(self, language: Language) -> dict[str, Any]:
        """Return the params, with any nested `Refusal` replaced by its message."""
        return {
            name: value.detail(language) if isinstance(value, Refusal) else value
            for name, value in self.params.items()
        }

    def under(self, *steps: str | int) -> Self:
        """Return this fault with `steps` put at the front of its path."""
        return replace(self, path=(*steps, *self.path))

    def on(self, line: int, cell: str | None = None) -> Self:
        return replace(self, line=line, cell=cell)

    def in_query(self, parameter: str) -> Self:
        return replace(self, parameter=shorten(parameter))

    def as_dict(self, language: Language) -> dict[str, Any]:
        """Return this fault as an item of a problem document's `errors`."""
        place: dict[str, Any] = {"pointer": pointer(self.path)}
        if self.parameter is not None:
            place = {"parameter": self.parameter}
        elif self.line is not None:
            place = {"line": self.line} | ({"cell": self.cell} if self.cell else {})
        hint = language.hint(self.code, self.params)
        return place | {
            "code": self.code,
            "message": self.message(language),
            **({"hint": hint} if hint else {}),
            "params": params.write(self._params_in(ENGLISH)),
        }


def fault(code: str, /, **params: Any) -> Fault:
    return Fault(code, params)


def unknown(code: str, word: str, known: Iterable[str], /, **extra: Any) -> Fault:
    """Make a fault for a word that isn't in `known`, with the closest match if there is one."""
    known = tuple(known)
    details = {"found": shorten(word), "nearest": nearest(word, known), "known": known}
    return Fault(code, details | extra)


class Unreadable(ValueError):
    """A value is invalid. The caller adds its position to the faults, and goes on reading."""

    def __init__(self, *faults: Fault, partial: Any = None) -> None:
        self.faults = faults
        self.partial = partial  # the readable items of a list or map, with None for the others

    def __str__(self) -> str:
        return self.faults[0].message(ENGLISH)


class Refusal(Exception):
    """An input that can't be judged. It becomes an RFC 9457 problem document."""

    def __init__(self, code: str, *faults: Fault, headers: dict[str, str] | None = None) -> None:
        super().__init__(code)
        self.code, self.headers = code, headers
        self.status = STATUSES[code]
        self.faults = faults[: limits.FAULTS_REPORTED]
        self.meta: Any = None  # the record's `meta`, if reading got that far

    def errors(self, language: Language = ENGLISH) -> list[dict[str, Any]]:
        return [problem.as_dict(language) for problem in self.faults]

    def detail(self, language: Language = ENGLISH) -> str:
        first = self.faults[0]
        # The other faults of a file that isn't a record would mean nothing to its sender.
        more = 0 if first.code == "not_a_record" else len(self.faults) - 1
        place = first.cell or pointer(() if first.line or first.parameter else first.path)
        return language.refusal(first.message(language), place, first.line, more=more)

    def document(self, language: Language = ENGLISH) -> dict[str, Any]:
        return {
            "type": "about:blank",
            "title": _TITLES.get(self.status) or HTTPStatus(self.status).phrase,
            "status": self.status,
            "code": self.code,
            "detail": self.detail(language),
            "errors": self.errors(language),
        }


def pointer(path: Path) -> str:
    """Return the path as a JSON Pointer (RFC 6901)."""
    return "".join("/" + str(step).replace("~", "~0").replace("/", "~1") for step in path)


def shorten(text: str, most: int = 40) -> str:
    return text if len(text) <= most else text[:most] + "…"


def sample(value: object) -> object:
    """Shrink a user's value for an error's params: shorten a text, and empty a list or map."""
    if isinstance(value, list | dict):
        return [] if isinstance(value, list) else {}
    return shorten(value) if isinstance(value, str) else value


def wrong_type(expected: str, value: object) -> Unreadable:
    return Unreadable(fault("wrong_type", expected=expected, found=sample(value)))


def nearest(word: str, known: Iterable[str], cutoff: float = 0.7) -> str | None:
    by_folded = {name.casefold(): name for name in known}
    matches = get_close_matches(word[:100].casefold(), by_folded, n=1, cutoff=cutoff)
    return by_folded[matches[0]] if matches else None
