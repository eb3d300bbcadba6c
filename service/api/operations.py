"""The `describe` decorator, which gives a route its OpenAPI description, and the shared parts."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias, TypeVar

from marshmallow import Schema

from notation.defaults import FIGURES
from schemas import ranking
from schemas.answers.paper_responses import SheetLayoutSchema
from schemas.answers.verdict import DETAILS
from schemas.paper import PAPERS
from schemas.record.schema import RecordSchema
from schemas.record.shapes import TEXT, Shape
from service.api.forms import ODS, XLS, XLSX
from service.api.queries import FORMATS

View = TypeVar("View", bound=Callable[..., Any])
Content: TypeAlias = type[Schema] | Shape
"""A schema for a JSON body, or OpenAPI's map of media types."""

OPERATIONS: dict[Callable[..., Any], Shape] = {}  # by view function
FILE: Shape = {"type": "string", "format": "binary"}
NUMBER: Shape = {"type": "integer"}
FLAG: Shape = {"type": "boolean"}
ERRORS = {
    400: "Broken syntax, or a body that was cut off.",
    401: "The request needs a valid API key or league key.",
    403: "The league's key is of a kind that can't do this.",
    404: "The resource is unknown, has expired or was deleted.",
    408: "The body stalled.",
    409: "The match is locked, confirmed or withdrawn, or the change doesn't fit it.",
    412: "The resource has changed, so the ETag in If-Match is out of date.",
    413: "The request or its result is over a size limit.",
    415: "Not a format that Cardref reads.",
    422: "The syntax is correct, but the record or the request is invalid or ambiguous.",
    428: "Replacing a match or a hand needs If-Match.",
    429: "The client is over the rate limit. See Retry-After.",
    503: "Leagues are off, the server has no room, or part of it is unavailable just now.",
    504: "The database didn't confirm the change, so it may or may not have been made.",
}
_BODY_ERRORS = (400, 401, 408, 413, 415, 422, 429, 503)


def describe(
    operation_id: str,
    summary: str,
    *,
    returns: Content,
    statuses: Iterable[int] = (200,),
    headers: Mapping[str, str] | None = None,
    other_responses: Mapping[int, Shape] | None = None,
    errors: Iterable[int] = (),
    parameters: Iterable[Shape] = (),
    body: Content | None = None,
    **fields: Any,
) -> Callable[[View], View]:
    """Describe a route for OpenAPI. Any extra `fields` are copied into the operation."""
    success: Shape = {"description": summary, "content": _content(returns)}
    if headers:
        success["headers"] = {
            name: {"description": about, "schema": TEXT} for name, about in headers.items()
        }
    if body:
        errors = (*errors, *_BODY_ERRORS)
        fields.setdefault("security", [{}, {"apiKey": []}])
        fields["requestBody"] = {"required": True, "content": _content(body)}
    responses = {**dict.fromkeys(statuses, success), **(other_responses or {})}
    responses |= {status: {"$ref": f"#/components/responses/Error{status}"} for status in errors}

    def register(view: View) -> View:
        OPERATIONS[view] = {
            "operationId": operation_id,
            "summary": summary,
            "responses": {str(status): responses[status] for status in sorted(responses)},
            "parameters": list(parameters),
            **fields,
        }
        return view

    return register


def _content(content: Content) -> Shape:
    return as_json(content) if isinstance(content, type) else content


def as_json(schema: type[Schema] | Shape, **examples: Any) -> Shape:
    """An example may be a function, which is called only when the document is written."""
    return {"application/json": {"schema": schema, **examples}}


def as_form(files: Shape) -> Shape:
    form = {"type": "object", "required": ["file"], "properties": {"file": files}}
    return {"multipart/form-data": {"schema": form}}


def parameter(name: str, about: str, shape: Shape, where: str = "query", **fields: Any) -> Shape:
    return {"name": name, "in": where, "description": about, "schema": shape, **fields}


def _choice(choices: tuple[str, ...]) -> Shape:
    return {"type": "string", "enum": list(choices)}


ONE_FILE = {
    **as_json(RecordSchema),
    **as_form(FILE),
    "text/plain": {"schema": TEXT},
    "text/csv": {"schema": TEXT},
    **{workbook: {"schema": FILE} for workbook in (XLSX, ODS, XLS)},
}
HOUSE_RULES = parameter(
    "options",
    "House rules, written as in a log, for a file that doesn't give them.",
    TEXT,
    example="hands 4",
)
ANSWER = parameter(
    "answer",
    "The `answer` of one choice of a question about the file. Repeat it for each question.",
    {"type": "array", "items": TEXT},
)
DEFAULTS = [
    parameter("game", "The game, for a file that doesn't name it.", TEXT, example="pik-dame"),
    HOUSE_RULES,
    parameter("players", "Names in order of play, for a file that doesn't list them.", TEXT),
    parameter(
        "figures",
        "What the numbers in the players' columns are, for a score sheet that doesn't say.",
        _choice(FIGURES),
    ),
    ANSWER,
]
OPTIONS_FOR = parameter(
    "options_for",
    "The game that the options are for. A record of another game is read without them.",
    TEXT,
    example="pik-dame",
)
MATCH = parameter("match", "The match to read, if the file has several, counted from 1.", NUMBER)
DETAIL = parameter(
    "detail",
    "summary leaves out tricks, turns, breakdown and repairs. replay adds what a viewer needs.",
    _choice(DETAILS),
)
RANKING = [parameter(name, about, shape) for name, (about, _, shape) in ranking.SETTINGS.items()]
LAYOUT = [
    parameter("event", "Rank only one event: its id in a league, or else its Event label.", TEXT),
    parameter("round", "Rank only the matches of this round.", TEXT),
    parameter("rounds", "true adds each player's total in each round.", FLAG),
    parameter("teams", "true adds the teams of a league's roster. CSV then has only those.", FLAG),
    parameter("evenings", "true adds each player's total on each date.", FLAG),
    parameter("format", "The response's format. The default is json.", _choice(FORMATS)),
    parameter("labels", "true heads the CSV's columns in words, in the language of lang.", FLAG),
]
STANDINGS = [*RANKING, *LAYOUT]
IF_MATCH = parameter("If-Match", "The ETag of what is being replaced.", TEXT, "header")
ETAG = {"ETag": "Send this as If-Match with a change."}
ABOUT_CSV = "With format=csv or Accept: text/csv, the answer is only the standings, as text/csv."
PDF = "application/pdf"
AS_PDF = {PDF: {"schema": FILE}, **as_json(SheetLayoutSchema)}
AS_PICTURE = {"image/jpeg": {"schema": FILE}, "image/png": {"schema": FILE}}
PRINTING = [
    parameter("paper", "The default is A4.", TEXT | {"enum": list(PAPERS)}),
    parameter("rows", "How many hands it has room for.", NUMBER),
]
