"""The OpenAPI 3.1 document."""

import inspect
import json
import re
from functools import cache
from http import HTTPStatus
from importlib.metadata import version
from typing import Any

from msgspec.structs import fields

from dicehall.app.features import ROUTERS, operations
from dicehall.core.rooms.view import RoomView
from dicehall.features.webhooks import contract as webhooks
from dicehall.http.call import MAX_KEY_LENGTH
from dicehall.http.guards import require_player_even_if_banned
from dicehall.http.lines_response import JSON_LINES
from dicehall.http.problems import MEANING_OF, MEDIA_TYPE, STATUS_OF, Problem, problem
from dicehall.http.schemas import Schema, Schemas, plain, reference

from .examples import Examples
from .operations import Operation

_INTRODUCTION = (
    "Yatzy, Yahtzee and Poker Dice. The server rolls every die and checks every move. "
    "Make a player, create a room, share its link, and follow the room's events. "
    "Answers may gain fields, streams may gain message types, and errors may gain codes: "
    "ignore what you do not know. A request that is too slow or too large may get 408 "
    "`request_timeout`, 414 `url_too_long` or 431 `headers_too_large` from any route."
)
_TAGS = {
    "Players": "There is no sign-up: a player is a token.",
    "Variants": "The games, described so that a frontend needs no rules of its own.",
    "Rooms": "Making a room, taking and leaving seats, and starting rounds.",
    "Moves": "Each answers with the room, and only once the move is stored.",
    "Events": "Following a room, live or afterwards.",
    "Reactions": "A few fixed words to say at the table.",
    "Rounds": "Finished rounds, and the means to check their dice.",
    "History": "Finished rounds, kept as games beyond their rooms.",
    "Invitations": "A room invites a player by reserving a seat. They accept by joining.",
    "Inbox": "One stream for all of a player's rooms.",
    "Notices": "What has happened to a player, which their rooms do not show.",
    "Seeks": "Finding an opponent among strangers.",
    "Tournaments": "Swiss, round robin, the same dice, and the daily game.",
    "Leaderboards": "The first round of a match between players is rated.",
    "Advice": "Exact odds and best moves, in a room or for a game played anywhere.",
    "Blocks and reports": "What a player can do about another.",
    "Clubs": "An app's own players, among themselves.",
    "Admin": "An app's key governs that app's players, and a moderator's everyone.",
    "Health": "Probes for load balancers and orchestrators.",
}
_HEADERS: dict[str, tuple[str, Schema]] = {
    "Idempotency-Key": (
        "Repeating a key and its request gives the first answer, and nothing happens twice.",
        {"type": "string", "minLength": 1, "maxLength": MAX_KEY_LENGTH},
    ),
    "X-API-Key": (
        "A key from the operator, whose quotas replace the address's.",
        {"type": "string"},
    ),
    "If-Match": ("Refuse unless the room still has this `ETag`.", {"type": "string"}),
    "If-None-Match": ("The `ETag` of the room as the caller has it.", {"type": "string"}),
    "Last-Event-ID": ("The last id received. It wins over `after`.", {"type": "string"}),
}
_ETAG = {"ETag": {"description": "`{version}.{commit}`, quoted.", "schema": {"type": "string"}}}
_RETRY_AFTER = {
    "Retry-After": {
        "description": "Seconds to wait.",
        "required": True,
        "schema": {"type": "integer"},
    }
}


@cache
def document() -> dict[str, Any]:
    schemas = Schemas(
        answers=[Problem, *webhooks.SHAPES, *(each.answer for each in operations() if each.answer)],
        requests=[each.body for each in operations() if each.body],
        named_unions={
            name: union for each in ROUTERS for name, union in each.opt.get("unions", {}).items()
        },
    )
    examples = Examples()
    paths: dict[str, dict[str, Any]] = {}
    for operation in operations():
        described = _describe(operation, schemas, examples)
        paths.setdefault(operation.path, {})[operation.method.lower()] = described
    bearer = {"type": "http", "scheme": "bearer", "description": "A token from POST /v1/players."}
    key = {"type": "apiKey", "in": "header", "name": "X-API-Key"}
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "dicehall",
            "version": version("dicehall"),
            "description": _INTRODUCTION,
            "contact": {"name": "The operator of this service"},
        },
        "servers": [{"url": "/"}],
        "tags": [{"name": tag, "description": text} for tag, text in _TAGS.items()],
        "paths": paths,
        "webhooks": webhooks.webhooks(schemas),
        "components": {
            "schemas": plain(dict(sorted(schemas.components.items()))),
            "securitySchemes": {"bearer": bearer, "apiKey": key},
        },
        "x-error-codes": sorted({code for each in operations() for code in problem_codes(each)}),
    }


def _describe(operation: Operation, schemas: Schemas, examples: Examples) -> dict[str, Any]:
    summary, _, description = (inspect.getdoc(operation.handler.fn) or "").partition("\n\n")
    described: dict[str, Any] = {
        "operationId": operation.name,
        "summary": summary,
        "description": " ".join(description.split()),
        "tags": operation.tags,
        "security": operation.security,
        "parameters": _parameters(operation, schemas),
        "responses": _successes(operation, schemas, examples) | _failures(operation),
    }
    if body := operation.body:
        content = {"schema": schemas.of(body), "example": examples.of(body)}
        described["requestBody"] = {
            "required": bool(schemas.components[_name_in(content)]["required"]),
            "content": {"application/json": content},
        }
    return described


def _name_in(content: dict[str, Any]) -> str:
    return str(content["schema"]["$ref"].rpartition("/")[2])


def _parameters(operation: Operation, schemas: Schemas) -> list[dict[str, Any]]:
    found = [_path_parameter(operation, name) for name in re.findall(r"{(\w+)}", operation.path)]
    required = (
        [each.name for each in fields(operation.query) if each.required] if operation.query else []
    )
    for name, field in schemas.fields_of(operation.query).items() if operation.query else ():
        schema = dict(field.get("anyOf", [field])[0])
        if "const" in schema:
            schema["enum"] = [schema.pop("const")]
        if set(schema.get("enum", ())) == {"true", "false"}:
            schema = {"type": "boolean", "description": schema["description"]}
        description = schema.pop("description", f"Only this {name}.")
        need = {"required": True} if name in required else {"allowEmptyValue": True}
        found.append(_parameter(name, "query", description, schema) | need)
    is_secured_by_key = {"apiKey": []} in operation.security
    headers = (
        name
        for name in operation.handler.opt.get("headers", ())
        if name != "X-API-Key" or not is_secured_by_key
    )
    return found + [_parameter(name, "header", *_HEADERS[name]) for name in headers]


def _path_parameter(operation: Operation, name: str) -> dict[str, Any]:
    declared: Any = operation.handler.parsed_fn_signature.parameters[name].kwarg_definition
    bounds = dict(declared.schema_extra)
    example = bounds.pop("example")
    schema = {"type": "string" if isinstance(example, str) else "integer", **bounds}
    facts = {"description": declared.description, "schema": schema, "example": example}
    return {"name": name, "in": "path", "required": True, **facts}


def _parameter(name: str, place: str, description: str, schema: Schema) -> dict[str, Any]:
    return {"name": name, "in": place, "description": description, "schema": schema}


def _successes(operation: Operation, schemas: Schemas, examples: Examples) -> dict[str, Any]:
    success: dict[str, Any] = {"description": HTTPStatus(operation.handler.status_code).phrase}
    if operation.answer:
        content = {"schema": schemas.of(operation.answer), "example": examples.of(operation.answer)}
        if operation.is_stream:
            success["description"] = (
                f"A stream of events. Each one's `data` is one `{_name_in(content)}`, as JSON."
            )
            content = _as_server_sent(content)
        elif operation.media_type == JSON_LINES:
            success["description"] = f"Lines, each of which is one `{_name_in(content)}`, as JSON."
        success["content"] = {operation.media_type: content}
    if operation.answer is RoomView:
        success["headers"] = _ETAG
    answers = {str(operation.handler.status_code): success}
    if repeat := operation.handler.opt.get("repeat_status_code"):
        answers[str(repeat)] = success | {"description": "It existed already."}
    if "If-None-Match" in operation.handler.opt.get("headers", ()):
        answers["304"] = {"description": "The room has not changed.", "headers": _ETAG}
    return answers


def _as_server_sent(content: dict[str, Any]) -> dict[str, Any]:
    """Some tools take this schema for the event's data, and others for the event around it."""
    data = {
        "type": "string",
        "contentMediaType": "application/json",
        "contentSchema": content["schema"],
    }
    # Saying that the event has no `type` lets TypeScript narrow the union on that field.
    fields = {"id": {"type": "string"}, "data": data, "type": {"type": "null"}}
    around = {"type": "object", "properties": fields, "required": ["data"]}
    example = content["example"]
    cursor = {"id": f"{example['version']}.5f0c9a1e"} if "version" in example else {}
    return {
        "schema": {"anyOf": [content["schema"], around]},
        "example": cursor | {"data": json.dumps(example)},
    }


def _failures(operation: Operation) -> dict[str, Any]:
    failures = {}
    codes = problem_codes(operation)
    for status in sorted({STATUS_OF[code] for code in codes}):
        meanings = {code: MEANING_OF[code] for code in sorted(codes) if STATUS_OF[code] == status}
        example = plain(problem(*next(iter(meanings.items()))))
        failures[str(status)] = {
            "description": "\n".join(f"- `{code}`: {text}" for code, text in meanings.items()),
            "content": {MEDIA_TYPE: {"schema": reference("Problem"), "example": example}},
        } | ({"headers": _RETRY_AFTER} if status in (429, 503) else {})
    return failures


def problem_codes(operation: Operation) -> set[str]:
    """The route's own error codes, and those that follow from what it reads."""
    in_room = "{room_id}" in operation.path
    takes_token = any("bearer" in each for each in operation.security)
    is_for_the_banned = (
        operation.method == "GET" or require_player_even_if_banned in operation.guards
    )
    takes_key = "X-API-Key" in operation.handler.opt.get("headers", ())
    implied = {
        "invalid_request": operation.body or operation.query,
        "invalid_json": operation.body,
        "unknown_field": operation.body,
        "body_too_large": operation.body,
        "missing_token": takes_token,
        "invalid_token": takes_token,
        "banned": takes_token and not is_for_the_banned,
        "invalid_api_key": takes_key,
        "room_not_found": in_room,
        "not_found": "{" in operation.path,
        "store_unavailable": in_room or takes_key or takes_token,
        "shutting_down": in_room or takes_key or takes_token,
        "node_outdated": in_room or takes_token,
    }
    general = (code for code, applies in implied.items() if applies)
    return {*operation.handler.opt.get("problems", ()), *general, "too_many_requests", "overloaded"}
