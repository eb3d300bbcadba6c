"""The OpenAPI document, from the marshmallow schemas, with examples from real verdicts.

`python -m service.api.openapi` prints it.
"""

import sys
from functools import cache
from importlib.metadata import version
from typing import Any

import orjson
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.yaml_utils import dict_to_yaml
from marshmallow import Schema

from notation.defaults import FIGURES
from notation.uploads import Upload
from referee.games import GAMES
from schemas import limits
from schemas.answers import responses
from schemas.answers.verdict import DETAILS
from schemas.problems import Refusal
from schemas.record import kinds, options, schema, shapes
from schemas.record.shapes import TEXT, Shape, named
from service.api.forms import NDJSON, ODS, XLS, XLSX
from service.api.queries import FORMATS
from service.desk import catalogue, checking
from service.desk.standings import RANKINGS, Standings

_ABOUT = (
    "A referee and scorer for recorded card games. Post a record, and get back every illegal "
    "play, explained, and the scores. Only a record that can't be read is an error."
)
_EXAMPLE_ID = "0123456789abcdef" * 2  # a real one changes with every release
_FILE: Shape = {"type": "string", "format": "binary"}
# Only said in words: client generators merge an answer's formats, and its JSON would need a cast.
_AS_NDJSON = f"To a body of {NDJSON[0]}, the answer is of that type too, with a BatchResult a line."
_AS_CSV = "With format=csv or Accept: text/csv, the answer is the table alone, as text/csv."
_ERRORS = {
    400: "Broken syntax, or a body that was cut off.",
    401: "The service has API keys, and the request has none of them.",
    404: "Unknown or expired, or the cache is out of reach.",
    408: "The body stalled.",
    413: "Past a limit.",
    415: "Not a format that Cardref reads.",
    422: "Readable, but not a record or a request that Cardref can take.",
    429: "Past the rate limit. See Retry-After.",
}


def _value_shape(_converter: Any, field: Any, **_: Any) -> Shape:
    if isinstance(field, responses.Shaped):
        return dict(field.shape)
    if not isinstance(field, kinds.Value):
        return {}
    if field.required and field.name != "game":
        return dict(field.shape)
    return shapes.either(*field.shape.get("anyOf", [field.shape]), shapes.NULL)


def _spec() -> APISpec:
    plugin = MarshmallowPlugin()
    spec = APISpec("Cardref", version("cardref"), "3.1.0", [plugin], info={"description": _ABOUT})
    assert plugin.converter is not None
    plugin.converter.add_attribute_function(_value_shape)  # type: ignore[no-untyped-call]
    spec.components.security_scheme("apiKey", {"type": "http", "scheme": "bearer"})
    for name, shape in shapes.COMPONENTS.items():
        spec.components.schema(name, shape)
    by_name = {"type": "object", "properties": options.shapes_by_name()}
    spec.components.schema("Options", by_name | {"additionalProperties": False})
    spec.components.schema("OptionsInForce", by_name)  # which a later release may add to
    described: list[type[Schema]] = [
        *(schema.AdjustmentSchema, schema.WaiverSchema, schema.HandSchema),
        *(schema.StartSchema, schema.RecordSchema),
        *(responses.ProblemSchema, responses.VerdictSchema, responses.BatchResultsSchema),
        *(responses.LeagueSchema, responses.MendedSchema, responses.GamesSchema),
        *(responses.FileTextSchema, responses.HealthSchema),
    ]
    for one in described:
        about = {"description": one.__doc__} if one.__doc__ else {}
        spec.components.schema(one.__name__.removesuffix("Schema"), about, schema=one)
    spec.components.schemas["Record"]["required"].remove("game")
    records = shapes.list_of("Record") | {"maxItems": limits.BATCH_RECORDS}
    batch = {"type": "object", "required": ["records"], "additionalProperties": False}
    spec.components.schema("Batch", batch | {"properties": {"records": records}})
    return spec


def _parameter(name: str, about: str, shape: Shape, place: str = "query", **more: Any) -> Shape:
    return {"name": name, "in": place, "description": about, "schema": shape, **more}


def _choice(choices: tuple[str, ...]) -> Shape:
    return {"type": "string", "enum": list(choices)}


def _json(component: str, **more: Any) -> Shape:
    return {"application/json": {"schema": named(component), **more}}


def _form(files: Shape) -> Shape:
    form = {"type": "object", "required": ["file"], "properties": {"file": files}}
    return {"multipart/form-data": {"schema": form}}


def _get(name: str, summary: str, content: Shape, *errors: int, **more: Any) -> Shape:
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


def _post(name: str, summary: str, body: Shape, content: Shape, **more: Any) -> Shape:
    more |= {"requestBody": {"required": True, "content": body}, "security": [{}, {"apiKey": []}]}
    return _get(name, summary, content, *(status for status in _ERRORS if status != 404), **more)


def _upload(data: Any) -> Upload:
    return Upload(orjson.dumps(data))


def _problem(data: Any) -> Any:
    try:
        return checking.check(_upload(data))
    except Refusal as refusal:
        return refusal.document()


def _paths() -> dict[str, Shape]:
    examples = {slug: catalogue.example(rules) for slug, rules in GAMES.items()}
    usual = examples["pik-dame"]
    verdict = _json("Verdict", example={"id": _EXAMPLE_ID, **checking.check(_upload(usual))})
    summary = checking.check(_upload(usual), detail="summary")
    results = {"results": [{"index": 0, "meta": None, "verdict": summary}]}
    league = Standings()
    league.add(_upload(usual))
    log = catalogue.describe(GAMES["pik-dame"])["example_log"]
    one = {
        **_json("Record", examples={slug: {"value": data} for slug, data in examples.items()}),
        **_form(_FILE),
        "text/plain": {"schema": TEXT, "example": log},
        "text/csv": {"schema": TEXT},
        **{workbook: {"schema": _FILE} for workbook in (XLSX, ODS, XLS)},
    }
    faults_and_all: Shape = one | {"application/json": {"schema": {}}}
    many = {
        **_json("Batch", example={"records": [usual]}),
        **_form(shapes.list_of(_FILE)),
        NDJSON[0]: {"schema": _FILE},
    }
    game = _parameter(
        "game", "The game, for a file that doesn't name it.", TEXT, example="pik-dame"
    )
    house_rules = _parameter(
        "options",
        "House rules as a log has them, for a file that doesn't give them.",
        TEXT,
        example="hands 4",
    )
    defaults = [
        game,
        house_rules,
        _parameter("players", "Names in order of play, for a file that doesn't list them.", TEXT),
        _parameter(
            "figures",
            "What stands under the players, for a score sheet that doesn't say.",
            _choice(FIGURES),
        ),
    ]
    match = _parameter("match", "Which of a file's several matches, from 1.", {"type": "integer"})
    detail = _parameter(
        "detail",
        "summary leaves out tricks, turns and breakdown. replay adds what a viewer needs.",
        _choice(DETAILS),
    )
    store = _parameter("store", "false leaves the cache alone.", {"type": "boolean"})
    stored = {
        "X-Cache": "hit or miss.",
        "Content-Location": "Where to get the verdict again, if it was stored.",
        "Expires": "Until when, if it was stored.",
    }
    repair = [
        _parameter("hand", "The hand's number.", {"type": "integer"}, required=True),
        _parameter("repair", "The id of one of its repairs, or else give the next three.", TEXT),
        _parameter("move", "From a finding's suggestion.", {"type": "integer"}),
        _parameter("replace", "From the suggestion.", TEXT),
        _parameter("with", "From the suggestion.", TEXT),
    ]
    return {
        "/v1/verdicts": {
            "post": _post(
                "create_verdict",
                "Referee and score one record",
                one,
                verdict,
                parameters=[*defaults, match, detail, store],
                headers=stored,
            )
        },
        "/v1/verdicts/{id}": {
            "get": _get(
                "get_verdict",
                "A verdict, while it is cached",
                _json("Verdict"),
                404,
                429,
                parameters=[_parameter("id", "The secret from a verdict.", TEXT, "path")],
                headers=stored,
            )
        },
        "/v1/repairs": {
            "post": _post(
                "apply_repair",
                "A file's text with one repair or suggestion applied",
                one,
                _json("Mended"),
                parameters=[*repair, *defaults, match],
            )
        },
        "/v1/texts": {
            "post": _post(
                "create_text",
                "A file's text, for someone to edit",
                faults_and_all,
                _json("FileText"),
            )
        },
        "/v1/batches": {
            "post": _post(
                "create_batch",
                "A result for each of many records",
                many,
                _json("BatchResults", example=results),
                description=_AS_NDJSON,
                parameters=[*defaults, detail],
            )
        },
        "/v1/standings": {
            "post": _post(
                "create_standings",
                "A league table from many records of one game",
                many,
                _json("League", example=league.table()),
                description=_AS_CSV,
                parameters=[
                    *defaults,
                    _parameter("rank_by", "By total, unless wins.", _choice(RANKINGS)),
                    _parameter("format", "JSON, unless csv.", _choice(FORMATS)),
                ],
                headers={"X-Excluded-Records": "With CSV: how many records were left out."},
            )
        },
        "/v1/games": {"get": _get("list_games", "Every game", _json("Games"), 429)},
        "/v1/games/{game}": {
            "get": _get(
                "get_game",
                "One game's players, options, card values, codes and example",
                _json("Game"),
                404,
                422,
                429,
                parameters=[
                    _parameter("game", "Its name.", TEXT, "path", example="pik-dame"),
                    house_rules
                    | {"description": "House rules for the blanks. Other defaults follow them."},
                ],
            )
        },
        "/healthz": {"get": _get("health", "Whether the service is up", _json("Health"))},
        "/readyz": {"get": _get("readiness", "Whether the cache is in reach", _json("Health"))},
        "/metrics": {
            "get": _get("metrics", "Prometheus metrics", {"text/plain": {"schema": TEXT}})
        },
    }


@cache
def as_yaml() -> str:
    spec = _spec()
    misspelt = catalogue.example(GAMES["pik-dame"]) | {"options": {"queen_return": False}}
    for status, about in _ERRORS.items():
        example = {"example": _problem(misspelt)} if status == 422 else {}
        content = {"application/problem+json": {"schema": named("Problem"), **example}}
        spec.components.response(f"Error{status}", {"description": about, "content": content})
    # Through JSON, so that tuples become lists and nothing is shared as a YAML anchor.
    for path, operations in orjson.loads(orjson.dumps(_paths())).items():
        spec.path(path, operations=operations)
    document = orjson.loads(orjson.dumps(spec.to_dict()))
    ordered = {key: document[key] for key in ("openapi", "info", "paths", "components")}
    return dict_to_yaml(ordered, {"allow_unicode": True, "width": 100})


if __name__ == "__main__":
    sys.stdout.buffer.write(as_yaml().encode())
