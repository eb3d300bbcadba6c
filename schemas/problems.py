"""Why an input was refused, and where."""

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
    "invalid_record": 422,
    "invalid_request": 422,
    "precondition_required": 428,
    "rate_limited": 429,
    "internal_error": 500,
    "unavailable": 503,
}
# RFC 9110 renamed these, and Python follows it only from 3.13.
_TITLES = {413: "Content Too Large", 422: "Unprocessable Content"}


@dataclass(frozen=True)
class Fault:
    """One thing that is wrong. It stands at a line, at a query parameter, or else at its path."""

    code: str
    params: Mapping[str, Any]
    path: Path = ()
    line: int | None = None
    cell: str | None = None
    parameter: str | None = None

    def message(self, language: Language) -> str:
        text = language.error(self.code, self._params_in(language))
        # A parameter may hold several things, and has no pointer to say which.
        about = str(self.path[0]) if self.parameter and self.path else ""
        return language.refusal(text, about, None, more=0) if about else text

    def _params_in(self, language: Language) -> dict[str, Any]:
        """One may be the refusal that caused this fault."""
        return {
            name: value.detail(language) if isinstance(value, Refusal) else value
            for name, value in self.params.items()
        }

    def under(self, *steps: str | int) -> Self:
        """The same fault, seen from further out."""
        return replace(self, path=(*steps, *self.path))

    def on(self, line: int, cell: str | None = None) -> Self:
        return replace(self, line=line, cell=cell)

    def in_query(self, parameter: str) -> Self:
        return replace(self, parameter=brief(parameter))

    def entry(self, language: Language) -> dict[str, Any]:
        """As `errors` lists it."""
        place: dict[str, Any] = {"pointer": pointer(self.path)}
        if self.parameter is not None:
            place = {"parameter": self.parameter}
        elif self.line is not None:
            place = {"line": self.line} | ({"cell": self.cell} if self.cell else {})
        return place | {
            "code": self.code,
            "message": self.message(language),
            "params": params.write(self._params_in(ENGLISH)),
        }


def fault(code: str, /, **params: Any) -> Fault:
    return Fault(code, params)


def unknown(code: str, word: str, known: Iterable[str], /, **more: Any) -> Fault:
    """Of a word that isn't one of the `known`, with the near miss if there is one."""
    known = tuple(known)
    return Fault(
        code, {"found": brief(word), "nearest": nearest(word, known), "known": known} | more
    )


class Unreadable(ValueError):
    """A value can't be taken. Whoever knows where it came from says so, and reads on."""

    def __init__(self, *faults: Fault, rest: Any = None) -> None:
        self.faults = faults
        self.rest = rest  # of a list or a map: what could be read, with None for what couldn't

    def __str__(self) -> str:
        return self.faults[0].message(ENGLISH)


class Refusal(Exception):
    """An input that can't be judged. It becomes an RFC 9457 problem document."""

    def __init__(self, code: str, *faults: Fault, headers: dict[str, str] | None = None) -> None:
        super().__init__(code)
        self.code, self.headers = code, headers
        self.status = STATUSES[code]
        self.faults = faults[: limits.FAULTS_REPORTED]
        self.meta: Any = None  # the record's own, if it was read that far

    def errors(self, language: Language = ENGLISH) -> list[dict[str, Any]]:
        return [one.entry(language) for one in self.faults]

    def detail(self, language: Language = ENGLISH) -> str:
        first = self.faults[0]
        place = first.cell or pointer(() if first.line or first.parameter else first.path)
        return language.refusal(
            first.message(language), place, first.line, more=len(self.faults) - 1
        )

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
    """The RFC 6901 form of a path."""
    return "".join("/" + str(step).replace("~", "~0").replace("/", "~1") for step in path)


def brief(text: str, most: int = 40) -> str:
    return text if len(text) <= most else text[:most] + "…"


def sample(value: object) -> object:
    """A user's value, small enough to send back: text is cut short, and a list or map emptied."""
    if isinstance(value, list | dict):
        return [] if isinstance(value, list) else {}
    return brief(value) if isinstance(value, str) else value


def wrong_type(expected: str, value: object) -> Unreadable:
    return Unreadable(fault("wrong_type", expected=expected, found=sample(value)))


def nearest(word: str, known: Iterable[str], cutoff: float = 0.7) -> str | None:
    by_fold = {name.casefold(): name for name in known}
    close = get_close_matches(word[:100].casefold(), by_fold, n=1, cutoff=cutoff)
    return by_fold[close[0]] if close else None
