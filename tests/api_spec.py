"""openapi.yaml, and a check that data fits one of its schemas."""

import jsonschema
import yaml

from tests.servers import ROOT

SPEC_TEXT = (ROOT / "openapi.yaml").read_text(encoding="utf-8")
SPEC = yaml.safe_load(SPEC_TEXT)


def forbidding_extra_fields(node):
    """The spec allows fields that it does not describe. In tests, such a field is a fault."""
    if isinstance(node, list):
        return [forbidding_extra_fields(inner) for inner in node]
    if not isinstance(node, dict):
        return node
    described = {"additionalProperties": False} if "properties" in node else {}
    return {key: forbidding_extra_fields(inner) for key, inner in node.items()} | described


COMPONENTS = forbidding_extra_fields(SPEC["components"])


def assert_fits(data, component):
    schema = {"$ref": f"#/components/schemas/{component}", "components": COMPONENTS}
    jsonschema.Draft202012Validator(schema).validate(data)
