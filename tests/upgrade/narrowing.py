"""Finds what a program written against an older OpenAPI document could no longer rely on."""

_LOWER_BOUNDS = ("minimum", "exclusiveMinimum", "minLength", "minItems")
_UPPER_BOUNDS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")
_RESTRICTIONS = ("pattern", "uniqueItems", "format")


def breaks(old, new):
    return sorted(set(_Comparison(old, new).of_documents()))


class _Comparison:
    def __init__(self, old, new):
        self._old, self._new = old, new

    def of_documents(self):
        for name in (
            self._old["components"]["schemas"].keys() - self._new["components"]["schemas"].keys()
        ):
            yield f"schema {name} is gone"
        for path, methods in self._old["paths"].items():
            for method, before in methods.items():
                after = self._new["paths"].get(path, {}).get(method)
                found = self._of_operations(before, after) if after else ["is gone"]
                yield from (f"{method.upper()} {path} {fault}" for fault in found)

    def _of_operations(self, before, after):
        if before["operationId"] != after["operationId"]:
            yield "has another id"
        if _needs_token(after) and not _needs_token(before):
            yield "now needs a token"
        yield from self._of_schemas(_parameters(before), _parameters(after), "parameter", sent=True)
        old_body, new_body = before.get("requestBody", {}), after.get("requestBody", {})
        if new_body.get("required") and not old_body.get("required"):
            yield "now needs a body"
        yield from self._of_contents(old_body, new_body, "body", sent=True)
        for status, answer in before["responses"].items():
            if status in after["responses"]:
                yield from self._of_contents(answer, after["responses"][status], status, sent=False)
            elif int(status) < 400:
                yield f"no longer answers {status}"

    def _of_contents(self, before, after, where, sent):
        for header in before.get("headers", {}).keys() - after.get("headers", {}).keys():
            yield f"{where} has lost {header}"
        for media_type, content in before.get("content", {}).items():
            now = after.get("content", {}).get(media_type, {"schema": {}})
            yield from self._of_schemas(content["schema"], now["schema"], where, sent)

    def _of_schemas(self, before, after, where, sent):
        """What is sent must still be accepted, and what was answered must still be answered."""
        olds, news = _alternatives(before, self._old), _alternatives(after, self._new)
        for kind in olds.keys() - news.keys():
            yield f"{where} can no longer be {kind}"
        # Clients are told to expect new kinds of event, but not new types.
        for kind in () if sent else news.keys() - olds.keys():
            if "=" not in kind:
                yield f"{where} may now be {kind}"
        for kind in olds.keys() & news.keys():
            yield from self._of_plain_schemas(olds[kind], news[kind], where, sent)

    def _of_plain_schemas(self, before, after, where, sent):
        for word in set(before.get("enum", ())) - set(after.get("enum", before.get("enum", ()))):
            yield f"{where} can no longer be {word}"
        if sent and _is_stricter(before, after):
            yield f"{where} is more restricted, or has another default"
        was, now = set(before.get("required", ())), set(after.get("required", ()))
        for name in now - was if sent else was - now:
            yield f"{where}.{name} is {'now required' if sent else 'no longer always there'}"
        for name, field in before.get("properties", {}).items():
            if name in after.get("properties", {}):
                yield from self._of_schemas(
                    field, after["properties"][name], f"{where}.{name}", sent
                )
            else:
                yield f"{where}.{name} is gone"
        for part in ("items", "additionalProperties", "contentSchema"):
            if isinstance(before.get(part), dict):
                yield from self._of_schemas(before[part], after.get(part) or {}, f"{where}[]", sent)


def _alternatives(schema, document):
    """The plain schemas that a value may fit, by their type or by the tag that tells them apart."""
    if "$ref" in schema:
        return _alternatives(
            document["components"]["schemas"].get(schema["$ref"].split("/")[-1], {}), document
        )
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return {
            kind: plain for each in choices for kind, plain in _alternatives(each, document).items()
        }
    tags = [
        f"{name}={field['const']}"
        for name, field in schema.get("properties", {}).items()
        if "const" in field
    ]
    return {tags[0] if tags else schema.get("type", "anything"): schema}


def _is_stricter(before, after):
    return (
        any(after[key] > before.get(key, float("-inf")) for key in _LOWER_BOUNDS if key in after)
        or any(after[key] < before.get(key, float("inf")) for key in _UPPER_BOUNDS if key in after)
        or any(after[key] != before.get(key) for key in _RESTRICTIONS if key in after)
        or ("enum" in after and "enum" not in before)
        or ("default" in before and after.get("default") != before["default"])
    )


def _needs_token(operation):
    return bool(operation["security"]) and {} not in operation["security"]


def _parameters(operation):
    named = {f"{each['in']}:{each['name']}": each for each in operation["parameters"]}
    return {
        "type": "object",
        "properties": {name: each["schema"] for name, each in named.items()},
        "required": [name for name, each in named.items() if each.get("required")],
    }
