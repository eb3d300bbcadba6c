"""Read query parameters. An unknown one is refused, as ignoring it could give wrong results."""

from collections.abc import Callable, Mapping
from typing import Any

from flask import Request
from werkzeug.datastructures import MIMEAccept

from competition.events.club import Scope
from notation.defaults import (
    NO_DEFAULTS,
    Defaults,
    parse_figures,
    parse_language,
    parse_players,
)
from notation.statements import phrases
from schemas import league_requests, paper, ranking, spelling
from schemas.answers.verdict import DETAILS
from schemas.fields import one_of
from schemas.problems import Refusal, Unreadable, fault, unknown
from schemas.questions import parse_answers
from schemas.ranking import Method

FORMATS = ("json", "csv")
DEFAULTS = ("game", "options", "players", "figures", "answer")
LAYOUT = ("evenings", "rounds", "teams")
STANDINGS = (*Method._fields, *Scope._fields, *LAYOUT, "format", "labels")


_READERS: Mapping[str, Callable[[str], Any]] = {
    "game": spelling.game_name,
    "options": phrases.standalone_options,
    "options_for": spelling.game_name,
    "players": parse_players,
    "figures": parse_figures,
    "lang": parse_language,
    "match": spelling.number,
    "detail": one_of("detail", DETAILS),
    "store": spelling.flag,
    "keep": spelling.flag,
    "withdrawn": spelling.flag,
    "keep_new_hands": spelling.flag,
    "in_play": spelling.flag,
    **dict.fromkeys(("replaces", "name"), league_requests.match_name),
    **{name: setting.read for name, setting in ranking.SETTINGS.items()},
    **dict.fromkeys(("event", "round"), league_requests.title),
    **dict.fromkeys(("rounds", "teams", "preview", "namesakes"), spelling.flag),
    "remarks": spelling.flag,
    "evenings": spelling.flag,
    "format": one_of("format", FORMATS),
    "labels": spelling.flag,
    "settings": str,
    "player": str,
    "hand": spelling.number,
    "repair": str,
    "paper": paper.paper,
    "rows": paper.rows,
    "pages": paper.pages,
}


def read(request: Request, *optional: str, required: tuple[str, ...] = ()) -> dict[str, Any]:
    if not request.query_string and not required:
        return {}
    known, values = (*optional, *required, "lang"), {}
    missing = [name for name in required if name not in request.args]
    faults = [fault("parameter_missing", name=name).in_query(name) for name in missing]
    for name, texts in request.args.lists():
        try:
            if name not in known:
                raise Unreadable(unknown("unknown_parameter", name, known))
            if name == "answer":  # the only parameter that may be repeated
                values["answers"] = parse_answers(texts)
            elif len(texts) > 1:
                raise Unreadable(fault("parameter_repeated", name=name))
            else:
                values[name] = _READERS[name](texts[0])
        except Unreadable as error:
            faults += [problem.in_query(name) for problem in error.faults]
    if faults:
        raise Refusal("invalid_request", *faults)
    values.pop("lang", None)  # `locale` reads it separately, because refusals need it too
    return values


def defaults(query: Mapping[str, Any]) -> Defaults:
    if not query:
        return NO_DEFAULTS
    return Defaults(**{name: query[name] for name in Defaults._fields if name in query})


def method(query: Mapping[str, Any], base: Method) -> Method:
    return base._replace(**{name: query[name] for name in Method._fields if name in query})


def scope(query: Mapping[str, Any]) -> Scope:
    return Scope(*map(query.get, Scope._fields))


def layout(query: Mapping[str, Any]) -> dict[str, bool]:
    return {name: query.get(name, False) for name in LAYOUT}


def preferred(request: Request, *media_types: str) -> str | None:
    """The one that the Accept header prefers. If it accepts any, that is the first."""
    # Drop the parameters, or Werkzeug wouldn't match "text/csv; charset=utf-8" to text/csv.
    accept = MIMEAccept([(kind.partition(";")[0], q) for kind, q in request.accept_mimetypes])
    return accept.best_match(media_types)


def wants_csv(request: Request, query: Mapping[str, Any]) -> bool:
    accepted = preferred(request, "application/json", "text/csv")
    return bool(query.get("format", "csv" if accepted == "text/csv" else "json") == "csv")
