"""Query parameters. An unknown one is refused, as ignoring it could give the wrong table."""

from collections.abc import Callable, Mapping
from typing import Any

from flask import Request

from schemas import spelling
from schemas.problems import Fault, Refusal, brief, unknown
from schemas.standings import RANKINGS
from schemas.verdict import DETAILS

FORMATS = ("json", "csv")


def _one_of(choices: tuple[str, ...]) -> Callable[[str], str]:
    def read(text: str) -> str:
        if text not in choices:
            raise spelling.Misspelt(unknown(text, "one of the choices", choices))
        return text

    return read


_READERS: Mapping[str, Callable[[str], Any]] = {
    "game": spelling.game,
    "detail": _one_of(DETAILS),
    "rank_by": _one_of(RANKINGS),
    "format": _one_of(FORMATS),
    "hand": spelling.number,
    "move": spelling.number,
    "replace": spelling.card,
    "with": spelling.card,
}


def read(request: Request, *optional: str, required: tuple[str, ...] = ()) -> dict[str, Any]:
    if not request.query_string and not required:
        return {}
    known, found = (*optional, *required), {}
    faults = [(name, f"{name} is required.") for name in required if name not in request.args]
    for name, texts in request.args.lists():
        try:
            if name not in known:
                raise spelling.Misspelt(unknown(name, "a parameter of this route", known))
            if len(texts) > 1:
                raise spelling.Misspelt(f"{name} is given more than once.")
            found[name] = _READERS[name](texts[0])
        except spelling.Misspelt as error:
            faults.append((name, str(error)))
    if faults:
        listed: list[Fault] = [{"parameter": brief(name), "message": text} for name, text in faults]
        raise Refusal("invalid_request", listed)
    return found
