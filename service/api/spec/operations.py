"""The parts that an operation is described with."""

from typing import Any

from notation.defaults import FIGURES
from schemas.answers.verdict import DETAILS
from schemas.league_requests import RANKINGS
from schemas.record.shapes import TEXT, Shape, named
from service.api.forms import ODS, XLS, XLSX
from service.api.queries import FORMATS

FILE: Shape = {"type": "string", "format": "binary"}
NUMBER: Shape = {"type": "integer"}
FLAG: Shape = {"type": "boolean"}
AS_CSV = "With format=csv or Accept: text/csv, the answer is the table alone, as text/csv."
ERRORS = {
    400: "Broken syntax, or a body that was cut off.",
    401: "It needs an API key or a league's key, and the request has none that is good.",
    403: "The league's key is of a kind that can't do this.",
    404: "Unknown, expired or deleted, or the cache is out of reach.",
    408: "The body stalled.",
    409: "The director has locked or withdrawn the match.",
    412: "It has changed since the ETag in If-Match.",
    413: "Past a limit.",
    415: "Not a format that Cardref reads.",
    422: "Readable, but not a record or a request that Cardref can take.",
    428: "Replacing a match needs If-Match.",
    429: "Past the rate limit. See Retry-After.",
    503: "Leagues are off, their database is out of reach, or the server has no room.",
}
OF_A_BODY = (400, 401, 408, 413, 415, 422, 429, 503)


def parameter(name: str, about: str, shape: Shape, place: str = "query", **more: Any) -> Shape:
    return {"name": name, "in": place, "description": about, "schema": shape, **more}


def choice(choices: tuple[str, ...]) -> Shape:
    return {"type": "string", "enum": list(choices)}


def as_json(component: str, **more: Any) -> Shape:
    return {"application/json": {"schema": named(component), **more}}


def as_form(files: Shape) -> Shape:
    form = {"type": "object", "required": ["file"], "properties": {"file": files}}
    return {"multipart/form-data": {"schema": form}}


def get(name: str, summary: str, content: Shape, *errors: int, **more: Any) -> Shape:
    answer = {"description": summary, "content": content}
    if "headers" in more:
        answer["headers"] = {
            header: {"description": about, "schema": TEXT}
            for header, about in more.pop("headers").items()
        }
    refusals = {str(status): {"$ref": f"#/components/responses/Error{status}"} for status in errors}
    return {
        "operationId": name,
        "summary": summary,
        "responses": {"200": answer} | refusals,
        **more,
    }


def post(name: str, summary: str, body: Shape, content: Shape, *errors: int, **more: Any) -> Shape:
    more |= {"requestBody": {"required": True, "content": body}, "security": [{}, {"apiKey": []}]}
    return get(name, summary, content, *OF_A_BODY, *errors, **more)


ONE_FILE = {
    **as_json("Record"),
    **as_form(FILE),
    "text/plain": {"schema": TEXT},
    "text/csv": {"schema": TEXT},
    **{workbook: {"schema": FILE} for workbook in (XLSX, ODS, XLS)},
}
HOUSE_RULES = parameter(
    "options",
    "House rules as a log has them, for a file that doesn't give them.",
    TEXT,
    example="hands 4",
)
DEFAULTS = [
    parameter("game", "The game, for a file that doesn't name it.", TEXT, example="pik-dame"),
    HOUSE_RULES,
    parameter("players", "Names in order of play, for a file that doesn't list them.", TEXT),
    parameter(
        "figures",
        "What stands under the players, for a score sheet that doesn't say.",
        choice(FIGURES),
    ),
]
LANG = parameter(
    "lang",
    "The language of the sentences: en, de, ja or zh-TW. See Content-Language.",
    {**TEXT, "default": "en"},
)
MATCH = parameter("match", "Which of a file's several matches, from 1.", NUMBER)
DETAIL = parameter(
    "detail",
    "summary leaves out tricks, turns and breakdown. replay adds what a viewer needs.",
    choice(DETAILS),
)
METHOD = [
    parameter(
        "rank_by", f"One of {', '.join(RANKINGS)}. A list breaks ties.", TEXT, example="wins,total"
    ),
    parameter("min_hands", "Fewer leaves a player unranked.", NUMBER),
    parameter("best", "How many of each player's matches count. 0 is all.", NUMBER),
    parameter("provisional", "Whether the complete hands of an incomplete match count.", FLAG),
]
TABLE = [
    *METHOD,
    parameter("evenings", "true adds each player's total on each date.", FLAG),
    parameter("format", "JSON, unless csv.", choice(FORMATS)),
]
