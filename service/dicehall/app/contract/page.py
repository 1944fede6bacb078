"""The document as a page to read. It has no script, and loads nothing."""

import json
import re
import shlex
from collections.abc import Iterator
from functools import cache
from html import escape
from typing import Any

from dicehall.app.features import operations
from dicehall.http.routes import Operation
from dicehall.http.schemas import Schema

from .commands import FIRST_STEPS, SCENES, command_for
from .document import document

_STYLE = """
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
body { max-width: 56rem; margin: auto; padding: 1rem; overflow-wrap: anywhere }
details { border: 1px solid #8885; border-radius: 6px; margin: .4rem 0; padding: .4rem .8rem }
summary { cursor: pointer }
pre { overflow: auto; max-height: 24rem; background: #8882; padding: .6rem; font-size: .85rem }
td, th { text-align: left; vertical-align: top; padding: .15rem .8rem .15rem 0 }
@media (max-width: 40rem) { tr, td, th { display: block } tr { margin: .5rem 0 } }
"""


_URL_GOES_HERE = "{service}"


def docs_page(url: str) -> bytes:
    return _template().replace(_URL_GOES_HERE, escape(shlex.quote(url))).encode()


@cache
def _template() -> str:
    return "\n".join(_page(document()))


def _page(spec: dict[str, Any]) -> Iterator[str]:
    yield '<!doctype html><html lang="en"><meta charset="utf-8"><title>dicehall API</title>'
    yield '<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">'
    yield f"<style>{_STYLE}</style><h1>dicehall API</h1><p>{_prose(spec['info']['description'])}"
    yield '<p>For tools, the same is in <a href="openapi.json">openapi.json</a>.'
    yield "<h2>First steps</h2><p>Paste this into a shell, to make a player and a room, and roll."
    yield _shell(f"API={_URL_GOES_HERE}\n{FIRST_STEPS}")
    yield "<p>Paste this too, and every command below will work, in any order. Some begin by"
    yield "setting up a room that suits them. Those for apps need its key in <code>$KEY</code>."
    yield _shell(SCENES)
    for tag in spec["tags"]:
        yield f"<h2>{tag['name']}</h2><p>{_prose(tag['description'])}"
        for each in operations():
            if each.tag == tag["name"]:
                yield from _operation(each, spec["paths"][each.path][each.method.lower()])
    yield "<h2>Webhooks</h2><p>What the service posts to an app's own server, about its players."
    for name, methods in spec["webhooks"].items():
        yield from _details(name, methods["post"], "")
    yield "<h2>Schemas</h2>"
    for name, schema in spec["components"]["schemas"].items():
        yield f'<h3 id="{name}">{name}</h3><p>{_prose(schema.get("description", ""))}'
        if "properties" in schema:
            fields = schema["properties"].items()
            yield _table([(key, field, key in schema["required"]) for key, field in fields])
        else:
            yield _type(schema)


def _operation(route: Operation, operation: dict[str, Any]) -> Iterator[str]:
    usage = f"<p>{_prose(operation['description'])}{_shell(command_for(route, operation))}"
    if security := operation["security"]:
        credential = "An API key" if "apiKey" in security[0] else "Authorization"
        usage += f"<p>{credential} is {'optional' if {} in security else 'required'}."
    return _details(f"{route.method} {route.path}", operation, usage)


def _details(title: str, operation: dict[str, Any], usage: str) -> Iterator[str]:
    yield f'<details id="{operation["operationId"]}"><summary><code>{title}</code>'
    yield f"— {_prose(operation['summary'])}</summary>{usage}"
    yield _table(
        [
            (
                each["name"],
                each["schema"] | {"description": each["description"]},
                "required" in each,
            )
            for each in operation["parameters"]
        ]
    )
    if body := operation.get("requestBody"):
        yield f"<h4>Body{'' if body['required'] else ' (optional)'}</h4>{_content(body)}"
    for status, answer in operation["responses"].items():
        yield f"<h4>{status}</h4>{_prose(answer['description'])}"
        if status.startswith("2"):
            yield _content(answer)
    yield "</details>"


def _shell(commands: str) -> str:
    return f'<pre class="shell">{escape(commands)}</pre>'


def _content(holder: dict[str, Any]) -> str:
    return "".join(
        f"<p>{_type(each['schema'])}<pre>{escape(json.dumps(each['example'], indent=2))}</pre>"
        for each in holder.get("content", {}).values()
    )


def _table(fields: list[tuple[str, Schema, bool]]) -> str:
    rows = (
        f"<tr><th><code>{name}{'' if required else '?'}</code><td>{_type(schema)}"
        f"<td>{_prose(schema.get('anyOf', [schema])[0].get('description', ''))}"
        for name, schema, required in fields
    )
    return f"<table>{''.join(rows)}</table>"


def _type(schema: Schema) -> str:
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        return f'<a href="#{name}">{name}</a>'
    if "data" in schema.get("properties", {}):
        return "the event around it"
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return " | ".join(map(_type, choices))
    if "enum" in schema or "const" in schema:
        return " | ".join(
            f"<code>{each}</code>" for each in schema.get("enum") or [schema["const"]]
        )
    return f"list of {_type(schema['items'])}" if "items" in schema else str(schema["type"])


def _prose(text: str) -> str:
    return re.sub("`(.+?)`", r"<code>\1</code>", escape(text)).replace("\n", "<br>")
