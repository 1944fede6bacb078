"""The document as a page to read. It has no script, and loads nothing."""

import json
import re
import shlex
import tomllib
from collections.abc import Iterable, Iterator
from functools import cache
from html import escape
from itertools import chain
from pathlib import Path
from typing import Any

from dicehall.app.features import operations
from dicehall.http.schemas import Schema

from .commands import command_for
from .document import document
from .operations import Operation

_URL_GOES_HERE = "{service}"
# Each part of the list of contents, with the tags in it. Any other tag is in the last.
_PARTS = {
    "Playing": ("Players", "Variants", "Rooms", "Moves", "Events", "Reactions", "Advice"),
    "Meeting": ("Invitations", "Inbox", "Seeks", "Tournaments"),
    "Looking back": ("Rounds", "History", "Leaderboards"),
    "Running a hall": (),
}


def docs_page(url: str, web: Path) -> bytes:
    return _template(web).replace(_URL_GOES_HERE, escape(shlex.quote(url))).encode()


@cache
def _template(web: Path) -> str:
    names = "play/look.css", "docs.css", "play/icon.svg", "docs.toml"
    look, layout, icon, shell = ((web / name).read_text("utf-8") for name in names)
    return "\n".join(_page(document(), look + layout, icon, tomllib.loads(shell)))


def _page(spec: dict[str, Any], style: str, icon: str, shell: dict[str, Any]) -> Iterator[str]:
    tags = {tag["name"]: tag["description"] for tag in spec["tags"]}
    placed = set(chain(*_PARTS.values()))
    parts = {
        part: names or [name for name in tags if name not in placed]
        for part, names in _PARTS.items()
    }
    yield '<!doctype html><html lang="en"><meta charset="utf-8"><title>dicehall API</title>'
    yield '<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">'
    yield f"<style>{style}</style><header>{icon}<h1>dicehall API</h1></header><nav>"
    for part, names in {
        "Start": ["First steps"],
        **parts,
        "Shapes": ["Webhooks", "Schemas"],
    }.items():
        yield f"<h2>{part}</h2>"
        yield from (f'<a href="#{_anchor(name)}">{name}</a>' for name in names)
    yield "</nav><main>"
    yield from _section("First steps", spec["info"]["description"], _first_steps(shell))
    for name in chain(*parts.values()):
        routes = (
            _operation(each, spec["paths"][each.path][each.method.lower()], shell)
            for each in operations()
            if name in each.tags
        )
        yield from _section(name, tags[name], chain(*routes))
    webhooks = (_details(name, each["post"], "") for name, each in spec["webhooks"].items())
    about = "What the service posts to an app's own server, about its players."
    yield from _section("Webhooks", about, chain(*webhooks))
    schemas = (_schema(*each) for each in spec["components"]["schemas"].items())
    yield from _section("Schemas", "A field with `?` may be left out.", chain(*schemas))
    yield "</main>"


def _anchor(title: str) -> str:
    return "about-" + title.lower().replace(" ", "-")


def _section(title: str, about: str, content: Iterable[str]) -> Iterator[str]:
    yield f'<section class="card" id="{_anchor(title)}"><h2>{title}</h2><p>{_prose(about)}</p>'
    yield from content
    yield "</section>"


def _first_steps(shell: dict[str, Any]) -> Iterator[str]:
    yield '<p>For tools, the same is in <a href="openapi.json">openapi.json</a>.'
    yield "<p>Paste this into a shell, to make a player and a room, and roll."
    yield _shell(f"API={_URL_GOES_HERE}\n{shell['first_steps']}")
    yield "<p>Paste this too, and every command below will work, in any order. Some begin by"
    yield "setting up a room that suits them. Those for apps need its key in <code>$KEY</code>."
    yield _shell(shell["scenes"])


def _schema(name: str, schema: Schema) -> Iterator[str]:
    yield f'<h3 id="{name}">{name}</h3><p>{_prose(schema.get("description", ""))}'
    if "properties" in schema:
        fields = schema["properties"].items()
        yield _table([(key, field, key in schema["required"]) for key, field in fields])
    else:
        yield _type(schema)


def _operation(route: Operation, operation: dict[str, Any], shell: dict[str, Any]) -> Iterator[str]:
    usage = f"<p>{_prose(operation['description'])}{_shell(command_for(route, operation, shell))}"
    if security := operation["security"]:
        credential = "An API key" if "apiKey" in security[0] else "Authorization"
        usage += f"<p>{credential} is {'optional' if {} in security else 'required'}."
    method = f'<b class="{route.method}">{route.method}</b>'
    return _details(f"{method} {route.path}", operation, usage)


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
        yield f"<h3>Body{'' if body['required'] else ' (optional)'}</h3>{_content(body)}"
    for status, answer in operation["responses"].items():
        yield f"<h3>{status}</h3>{_prose(answer['description'])}"
        if status.startswith("2"):
            yield _content(answer)
    yield "</details>"


def _shell(commands: str) -> str:
    return f'<pre class="shell" tabindex="0">{escape(commands)}</pre>'


def _content(holder: dict[str, Any]) -> str:
    return "".join(
        f'<p>{_type(each["schema"])}<pre tabindex="0">'
        f"{escape(json.dumps(each['example'], indent=2))}</pre>"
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
