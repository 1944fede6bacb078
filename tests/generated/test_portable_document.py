import jsonschema
from openapi_spec_validator import OpenAPIV30SpecValidator

from dicehall.app.contract.portable import derive
from tests.generated.samples import PORTABLE, SCHEMAS, samples
from tests.support.api import ok
from tests.support.openapi import SPEC


def as_generators_read(node):
    """As JSON Schema. A field that a class lacks would be lost, so here it is a fault."""
    if not isinstance(node, dict):
        return node
    schema = {key: as_generators_read(value) for key, value in node.items()}
    if "properties" in schema:
        schema["additionalProperties"] = False
    return {"anyOf": [{"type": "null"}, schema]} if schema.get("nullable") is True else schema


def test_the_portable_document_is_current_and_valid_and_real_answers_fit_it(node):
    assert ok(node.http.get("/openapi-3.0.json")) == PORTABLE == derive(SPEC), "Run `make openapi`."
    assert list(OpenAPIV30SpecValidator(PORTABLE).iter_errors()) == []
    components = {"schemas": as_generators_read(SCHEMAS)}
    for name, value in samples(node):
        schema = {"$ref": f"#/components/schemas/{name}", "components": components}
        jsonschema.Draft4Validator(schema).validate(value)
