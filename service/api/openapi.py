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

from referee.games import GAMES
from schemas import limits
from schemas.answers import league_responses as league_answers
from schemas.answers import responses
from schemas.record import kinds, options, schema, shapes
from schemas.record.shapes import Shape, named
from service.api.spec import leagues, refereeing
from service.api.spec.operations import ERRORS, LANG
from service.usecases import game_descriptions

_ABOUT = (
    "A referee and scorer for recorded card games. Post a record, and get back every illegal "
    "play, explained, and the scores. Only a record that can't be read is an error."
)


def _value_shape(_converter: Any, field: Any, **_: Any) -> Shape:
    if isinstance(field, responses.Shaped):
        return dict(field.shape)
    if not isinstance(field, kinds.Value):
        return {}
    may_be_a_default = field.name == "game" and isinstance(field.parent, schema.RecordSchema)
    if field.required and not may_be_a_default:
        return dict(field.shape)
    return shapes.either(*field.shape.get("anyOf", [field.shape]), shapes.NULL)


def _spec() -> APISpec:
    plugin = MarshmallowPlugin()
    spec = APISpec("Cardref", version("cardref"), "3.1.0", [plugin], info={"description": _ABOUT})
    assert plugin.converter is not None
    plugin.converter.add_attribute_function(_value_shape)  # type: ignore[no-untyped-call]
    spec.components.security_scheme("apiKey", {"type": "http", "scheme": "bearer"})
    spec.components.security_scheme("leagueKey", {"type": "http", "scheme": "bearer"})
    for name, shape in shapes.COMPONENTS.items():
        spec.components.schema(name, shape)
    by_name = {"type": "object", "properties": options.shapes_by_name()}
    spec.components.schema("Options", by_name | {"additionalProperties": False})
    spec.components.schema("OptionsInForce", by_name)  # which a later release may add to
    described: list[type[Schema]] = [
        *(schema.AdjustmentSchema, schema.WaiverSchema, schema.HandSchema),
        *(schema.StartSchema, schema.RecordSchema),
        *(responses.ProblemSchema, responses.VerdictSchema, responses.BatchResultsSchema),
        *(league_answers.LeagueSchema, responses.MendedSchema, responses.GamesSchema),
        *(responses.FileTextSchema, responses.PinSchema, responses.HealthSchema),
        *leagues.SCHEMAS,
    ]
    for one in described:
        about = {"description": one.__doc__} if one.__doc__ else {}
        spec.components.schema(one.__name__.removesuffix("Schema"), about, schema=one)
    spec.components.schemas["Record"]["required"].remove("game")
    records = shapes.list_of("Record") | {"maxItems": limits.BATCH_RECORDS}
    batch = {"type": "object", "required": ["records"], "additionalProperties": False}
    spec.components.schema("Batch", batch | {"properties": {"records": records}})
    return spec


@cache
def as_yaml() -> str:
    spec = _spec()
    misspelt = game_descriptions.example(GAMES["pik-dame"]) | {"options": {"queen_return": False}}
    for status, about in ERRORS.items():
        example = {"example": refereeing.problem(misspelt)} if status == 422 else {}
        content = {"application/problem+json": {"schema": named("Problem"), **example}}
        spec.components.response(f"Error{status}", {"description": about, "content": content})
    # Through JSON, so that tuples become lists and nothing is shared as a YAML anchor.
    for path, operations in orjson.loads(
        orjson.dumps(refereeing.paths() | leagues.paths())
    ).items():
        for operation in operations.values() if path.startswith("/v1/") else ():
            if isinstance(operation, dict):
                operation["parameters"] = [*operation.get("parameters", ()), dict(LANG)]
        spec.path(path, operations=operations)
    document = orjson.loads(orjson.dumps(spec.to_dict()))
    ordered = {key: document[key] for key in ("openapi", "info", "paths", "components")}
    return dict_to_yaml(ordered, {"allow_unicode": True, "width": 100})


if __name__ == "__main__":
    sys.stdout.buffer.write(as_yaml().encode())
