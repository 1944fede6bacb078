"""The OpenAPI 3.0 document: the same API, in the part of OpenAPI that code generators get right.

It is derived from the 3.1 document, whose unions are TypeScript's and Python's types. Generators
for other languages turn a union into code that does not compile, or that throws on a new kind.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any

from dicehall.http.problems import MEDIA_TYPE
from dicehall.http.schemas import Schema, reference

from .document import document

_NULL = {"type": "null"}
# These would hide types of C#'s and Swift's own, which generated code uses.
RENAMED = {"Action": "AdminAction", "Result": "RoundResult"}
_ITEMS = "items", "additionalProperties"
# With `uniqueItems`, a list would become a set. OpenAPI 3.0 does not have the last three.
_DROPPED = "title", "uniqueItems", "contentEncoding", "examples", "propertyNames"


@cache
def portable_document() -> dict[str, Any]:
    return derive(document())


def derive(source: dict[str, Any]) -> dict[str, Any]:
    converter = _Converter(source["components"]["schemas"])
    paths, webhooks = converter.paths(source["paths"]), converter.paths(source["webhooks"])
    return {key: value for key, value in source.items() if key != "webhooks"} | {
        "openapi": "3.0.3",
        "paths": paths,
        "x-webhooks": webhooks,
        "components": source["components"] | {"schemas": dict(sorted(converter.used.items()))},
    }


class _Converter:
    def __init__(self, components: dict[str, Schema]) -> None:
        self._components = components
        self.used: dict[str, Schema] = {}

    def paths(self, paths: dict[str, Any]) -> dict[str, Any]:
        return {
            path: {method: self._operation(each) for method, each in methods.items()}
            for path, methods in paths.items()
        }

    def _operation(self, operation: dict[str, Any]) -> dict[str, Any]:
        answers = _with_problems_as_default(operation["responses"])
        converted = operation | {
            "parameters": [
                each | {"schema": self._schema(each["schema"])} for each in operation["parameters"]
            ],
            "responses": {status: self._body(each) for status, each in answers.items()},
        }
        if "requestBody" in operation:
            converted["requestBody"] = self._body(operation["requestBody"])
        return converted

    def _body(self, body: dict[str, Any]) -> dict[str, Any]:
        if "content" not in body:
            return body
        ((media_type, content),) = body["content"].items()
        schema = content["schema"]
        if media_type.endswith(("/json", "+json")):
            return body | {"content": {media_type: {"schema": self._schema(schema)}}}
        # A stream is text to a generated client, which still gets a class for its messages.
        message = self._schema(schema.get("anyOf", [schema])[0])
        text = {"type": "string", "x-message": message}
        return body | {"content": {media_type: {"schema": text}}}

    def _schema(self, schema: Schema) -> Schema:
        rest = {key: value for key, value in schema.items() if key not in _DROPPED}
        if "$ref" in rest:
            return self._reference(rest)
        if "discriminator" in rest:
            return self._tagged_union(rest)
        if choices := rest.pop("anyOf", None):
            kinds = [each for each in choices if each != _NULL]
            if len(kinds) > 1:
                return rest
            return self._schema(kinds[0] | rest | ({"nullable": True} if _NULL in choices else {}))
        if "const" in rest:
            rest["description"] = _noted(rest, f"Always `{rest.pop('const')}`.")
        for limit, flag in ("minimum", "exclusiveMinimum"), ("maximum", "exclusiveMaximum"):
            if flag in rest:
                rest |= {limit: rest[flag], flag: True}
        if rest.get("type") == "number":
            rest["format"] = "double"
        if rest.get("required") == []:
            del rest["required"]
        if places := rest.pop("prefixItems", None):
            rest["items"] = _common(places)
        for key in _ITEMS:
            if isinstance(rest.get(key), dict):
                rest[key] = self._item(rest[key])
                if rest[key].get("nullable"):
                    return _untyped(rest, rest[key])
        if "properties" in rest:
            rest["properties"] = {
                name: self._schema(field) for name, field in rest["properties"].items()
            }
        return rest

    def _item(self, schema: Schema) -> Schema:
        """In a collection, C# misspells an enum's values, and Dart refuses 2 for a double."""
        target = self._components[_name_in(schema)] if "$ref" in schema else schema
        if "enum" in target:
            return {"type": target["type"], "description": f"One of {_listed(target['enum'])}."}
        item = self._schema(schema)
        return {key: value for key, value in item.items() if (key, value) != ("format", "double")}

    def _reference(self, schema: Schema) -> Schema:
        original = _name_in(schema)
        name, target = RENAMED.get(original, original), self._components[original]
        if name not in self.used:
            self.used[name] = {}  # It may refer to itself.
            self.used[name] = component = self._schema(target)
            for field, each in component.get("properties", {}).items():
                is_optional = field not in component.get("required", ())
                component["properties"][field] = self._field(f"{name}_{field}", each, is_optional)
        return _or_null(reference(name), target) if schema.get("nullable") else reference(name)

    def _field(self, name: str, field: Schema, is_optional: bool) -> Schema:
        """Two kinds of field work only if their type is a component."""
        is_nullable = field.get("nullable")
        if "enum" in field and (is_optional or is_nullable):
            # Otherwise C# cannot leave it out.
            named = self._named(name, {"type": field["type"], "enum": field["enum"]})
            if not is_nullable:
                return named
            return _or_null(named, field) | {"description": _noted(field, "It may be null.")}
        key = next((each for each in _ITEMS if isinstance(field.get(each), dict)), None)
        # Generators lose the inner type of a named list of lists, and warn of unnamed items.
        if key and is_nullable and "items" not in field[key]:
            # Otherwise Dart reads null as `[]`, and sends `[]` for what its caller left out.
            named = self._named(name, field | {key: self._named(f"{name}_item", field[key])})
            return {"allOf": [named], "description": _noted(field, "It may be null.")}
        return field

    def _named(self, name: str, schema: Schema) -> Schema:
        if "$ref" in schema:
            return schema
        self.used[name] = schema
        return reference(name)

    def _tagged_union(self, union: Schema) -> Schema:
        """One object, with the fields of every kind. Only the tag is required, and it is open."""
        discriminator, _ = union.pop("discriminator"), union.pop("oneOf")
        tag, kinds = discriminator["propertyName"], discriminator["mapping"]
        uses: dict[str, dict[str, Schema]] = {}
        for kind, target in kinds.items():
            for name, field in self._components[_name_in({"$ref": target})]["properties"].items():
                uses.setdefault(name, {})[kind] = self._schema(field)
        fields = {tag: {"type": "string", "description": f"Such as {_listed(kinds)}."}}
        for name, by_kind in uses.items():
            field = _common(list(by_kind.values()))
            if "$ref" not in field and len(by_kind) < len(kinds):
                field["description"] = _noted(field, f"Only in {_listed(by_kind)}.")
            fields.setdefault(name, field)
        return union | {"type": "object", "properties": fields, "required": [tag]}


def _or_null(named: Schema, target: Schema) -> Schema:
    """OpenAPI 3.0 ignores whatever stands beside `$ref`."""
    return {"type": target.get("type", "object"), "nullable": True, "allOf": [named]}


def _untyped(collection: Schema, item: Schema) -> Schema:
    """Dart drops the nulls from a typed collection, which moves what follows to another seat."""
    kind = _name_in(item["allOf"][0]) if "allOf" in item else item["type"]
    note = f"An {collection['type']}, in which each value is `{kind}` or null."
    return {"description": _noted(collection, note), "x-item": item}


def _noted(schema: Schema, note: str) -> str:
    return f"{schema.get('description', '')} {note}".strip()


def _common(schemas: list[Schema]) -> Schema:
    """What all the schemas say alike, which fits a value of any of them."""
    common = {
        key: value
        for key, value in schemas[0].items()
        if all(each.get(key) == value for each in schemas)
    }
    if common.get("type") == "array":
        common["items"] = _common([each["items"] for each in schemas])
    if "type" in common and any(each.get("nullable") for each in schemas):
        common["nullable"] = True
    return common


def _with_problems_as_default(answers: dict[str, Any]) -> dict[str, Any]:
    """Generators repeat their code for each status, and C#'s test for `4XX` is never true.

    429 stays apart, because a caller treats it apart: it waits, and asks again.
    """
    problems = {
        status: answer
        for status, answer in answers.items()
        if MEDIA_TYPE in answer.get("content", ()) and status != "429"
    }
    if not problems:
        return answers
    default = {
        "description": "\n\n".join(
            f"{key}:\n{each['description']}" for key, each in problems.items()
        ),
        "content": {MEDIA_TYPE: {"schema": reference("Problem")}},
    }
    return {key: each for key, each in answers.items() if key not in problems} | {
        "default": default
    }


def _name_in(schema: Schema) -> str:
    return str(schema["$ref"].rpartition("/")[2])


def _listed(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)
