"""The exported OpenAPI document."""

import json

import jsonschema

from tests.support.processes import ROOT

TEXT = (ROOT / "openapi/openapi.json").read_text()
SPEC = json.loads(TEXT)


def validate(value, schema):
    """More strictly than a client should: a field that the schema does not name is a fault."""
    schemas = {
        name: each | {"additionalProperties": False} if "properties" in each else each
        for name, each in SPEC["components"]["schemas"].items()
    }
    jsonschema.Draft202012Validator(schema | {"components": {"schemas": schemas}}).validate(value)
