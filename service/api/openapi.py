"""Build the OpenAPI document from the routes' descriptions and the marshmallow schemas.

`python -m service.api.openapi` prints it.
"""

import re
import sys
from functools import cache, partial
from importlib.metadata import version
from typing import Any

import orjson
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.yaml_utils import dict_to_yaml
from flask import Blueprint, Flask, Response
from marshmallow import Schema

from schemas import limits
from schemas.answers import responses
from schemas.paper import CheckedCellSchema
from schemas.record import kinds, options, schema, shapes
from schemas.record.shapes import TEXT, Shape, named
from schemas.rosters import NewMemberSchema
from schemas.seatings import EntrantSchema, PlayedRoundSchema
from service.api import openapi_examples, scheduling
from service.api.operations import ERRORS, OPERATIONS, parameter
from service.api.routes import batches, info, paper, seatings, verdicts
from service.api.routes.league import (
    administration,
    history_routes,
    key_routes,
    previews,
    standings_routes,
)
from service.api.routes.league.event import event_routes, room_routes, roster_routes, round_routes
from service.api.routes.league.match import (
    decision_routes,
    file_routes,
    hand_routes,
    match_routes,
    photo_routes,
    record_routes,
)

_MATCH_MODULES = (match_routes, file_routes, record_routes, hand_routes, decision_routes)
_LEAGUE_MODULES = (administration, key_routes, *_MATCH_MODULES, history_routes, standings_routes)
_EVENT_MODULES = (seatings, roster_routes, event_routes, round_routes, room_routes)
_MODULES = (
    verdicts,
    batches,
    info,
    *_LEAGUE_MODULES,
    previews,
    *_EVENT_MODULES,
    paper,
    photo_routes,
)
DESCRIBED_ROUTES = [module.routes for module in _MODULES]
routes = Blueprint("openapi", __name__)
_LANG = parameter(
    "lang",
    "The language of the sentences: en, de, ja or zh-TW. See Content-Language.",
    {**TEXT, "default": "en"},
)
_ABOUT = (
    "A referee and scorer for recorded card games. Post a record, and get back every illegal "
    "play, explained, and the scores. Only a record that can't be read is an error."
)


def _value_shape(_converter: Any, field: Any, **_: Any) -> Shape:
    """The JSON Schema of one of Cardref's own fields. An optional field may also be null."""
    if isinstance(field, responses.Shaped):
        return dict(field.shape)
    if not isinstance(field, kinds.Value):
        return {}
    may_be_in_query = field.name == "game" and isinstance(field.parent, schema.RecordSchema)
    if field.required and not may_be_in_query:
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
    spec.components.schema("OptionsInForce", by_name)  # open, as a later release may add options
    parts = (schema.AdjustmentSchema, schema.WaiverSchema, schema.HandSchema, schema.StartSchema)
    for_events = EntrantSchema, PlayedRoundSchema, NewMemberSchema
    for part in (
        *parts,
        *for_events,
        CheckedCellSchema,
        schema.RecordSchema,
        responses.ProblemSchema,
    ):
        _reference(spec, part)
    spec.components.schemas["Record"]["required"].remove("game")
    records = shapes.list_of("Record") | {"maxItems": limits.BATCH_RECORDS}
    batch = {"type": "object", "required": ["records"], "additionalProperties": False}
    spec.components.schema("Batch", batch | {"properties": {"records": records}})
    return spec


def _reference(spec: APISpec, schema_class: type[Schema]) -> Shape:
    name = schema_class.__name__.removesuffix("Schema")
    if name not in spec.components.schemas:
        about = {"description": schema_class.__doc__} if schema_class.__doc__ else {}
        spec.components.schema(name, about, schema=schema_class)
    return named(name)


def _resolved(spec: APISpec, value: Any) -> Any:
    """Resolve a schema class to a reference, or an example function to the example."""
    return _reference(spec, value) if isinstance(value, type) else value()


def _add_paths(spec: APISpec) -> None:
    app = Flask(__name__, static_folder=None)
    for blueprint in DESCRIBED_ROUTES:
        app.register_blueprint(blueprint)
    for rule in app.url_map.iter_rules():
        operation = OPERATIONS[app.view_functions[rule.endpoint]]
        parameters = [*operation["parameters"], *([_LANG] if rule.rule.startswith("/v1/") else ())]
        # Flask's placeholders are replaced, in order, by the described path parameters' names.
        names = [f"{{{entry['name']}}}" for entry in parameters if entry["in"] == "path"]
        path = re.sub(r"<[^>]+>", "{}", rule.rule).format(*names)
        (method,) = (rule.methods or set()) - {"HEAD", "OPTIONS"}
        fields = operation | {"parameters": parameters}
        operation = {key: value for key, value in fields.items() if value}
        as_json = orjson.dumps(operation, default=partial(_resolved, spec))
        spec.path(path, operations={method.lower(): orjson.loads(as_json)})


@cache
def as_yaml() -> str:
    spec = _spec()
    for status, about in ERRORS.items():
        example = {"example": openapi_examples.problem()} if status == 422 else {}
        content = {"application/problem+json": {"schema": named("Problem"), **example}}
        spec.components.response(f"Error{status}", {"description": about, "content": content})
    _add_paths(spec)
    # The round trip through JSON turns tuples into lists, and avoids YAML anchors.
    document = orjson.loads(orjson.dumps(spec.to_dict()))
    ordered = {key: document[key] for key in ("openapi", "info", "paths", "components")}
    return dict_to_yaml(ordered, {"allow_unicode": True, "width": 100})


@routes.get("/openapi.yaml")
def get_document() -> Response:
    return Response(scheduling.run_in_thread(as_yaml), content_type="application/yaml")


if __name__ == "__main__":
    sys.stdout.buffer.write(as_yaml().encode())
