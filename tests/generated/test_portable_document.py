from typing import Annotated

import jsonschema
import msgspec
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


class Tree(msgspec.Struct):
    pair: tuple[int, int]
    mixed: tuple[int, str]
    by_seat: dict[Annotated[str, msgspec.Meta(max_length=1)], float]
    above: Annotated[float, msgspec.Meta(gt=0, examples=[1])]
    either: int | str | None
    branches: "list[Tree]"


def test_shapes_that_no_route_has_yet_are_derived_too():
    _, schemas = msgspec.json.schema_components([Tree], ref_template="#/components/schemas/{name}")
    content = {"application/json": {"schema": {"$ref": "#/components/schemas/Tree"}}}
    operation = {"parameters": [], "responses": {"200": {"description": "OK", "content": content}}}
    changes = {"paths": {"/": {"get": operation}}, "components": {"schemas": schemas}}
    derived = derive(SPEC | changes | {"webhooks": {}})
    assert list(OpenAPIV30SpecValidator(derived).iter_errors()) == []
    fields = derived["components"]["schemas"]["Tree"]["properties"]
    assert (fields["pair"]["items"], fields["mixed"]["items"]) == ({"type": "integer"}, {})
    assert (fields["above"]["minimum"], fields["above"]["exclusiveMinimum"]) == (0, True)
