"""JSON Schemas from msgspec, adjusted to say what is really sent."""

import inspect
import json
import re
from collections.abc import Iterable
from typing import Any, get_args

import msgspec

from dicehall_engine.events import Event
from dicehall_engine.room import Difficulty, Mode, Pace, SeatKind, Status, UnratedReason
from dicehall_engine.rules.creation import SeatPlan

from .shapes import Name

Schema = dict[str, Any]

_PREFIX = "#/components/schemas/"
_NULL = {"type": "null"}
_PUBLIC_NAMES = {
    "RoomView": "Room",
    "SeatView": "Seat",
    "TurnView": "Turn",
    "Body": "EmptyRequest",
    "Page_ClubStanding_": "ClubStandings",
    "Page_Standing_": "Leaderboard",
    "Page_PublicPlayer_": "PlayerList",
    "Page_ReactionInfo_": "ReactionList",
    "Page_RoomView_": "RoomList",
    "Page_RoundSummary_": "RoundList",
    "Page_TokenInfo_": "TokenList",
    "Page_TournamentStanding_": "TournamentStandings",
    "Page_VariantInfo_": "VariantList",
} | {event.__name__: f"{event.__name__}Event" for event in get_args(Event)}
_NAMED_UNIONS = {
    "Difficulty": Difficulty,
    "Mode": Mode,
    "Pace": Pace,
    "SeatKind": SeatKind,
    "Status": Status,
    "UnratedReason": UnratedReason,
    "Event": Event,
    "SeatPlan": SeatPlan,
}


class Schemas:
    def __init__(
        self, answers: Iterable[Any], requests: Iterable[Any], named_unions: dict[str, Any]
    ) -> None:
        self.components: dict[str, Schema] = {}
        self._unions: dict[str, Schema] = {}
        for name, union in (_NAMED_UNIONS | named_unions).items():
            self._unions[name] = self.of(union)
        for name, schema in self._components_of(answers).items():
            self.components[name] = _as_answer(schema)
        for name, schema in self._components_of(requests).items():
            self.components[name] = _as_request(schema)
        self.components |= self._unions
        self._add_what_types_cannot_say()

    def of(self, shape: Any) -> Schema:
        (schema,), _ = msgspec.json.schema_components([shape], ref_template=_PREFIX + "{name}")
        tidied: Schema = self._tidy(schema)
        return tidied

    def fields_of(self, shape: type[Any]) -> dict[str, Schema]:
        fields: dict[str, Schema] = self._components_of([shape])[shape.__name__]["properties"]
        return fields

    def _components_of(self, shapes: Iterable[Any]) -> dict[str, Schema]:
        _, found = msgspec.json.schema_components(list(shapes), ref_template=_PREFIX + "{name}")
        return {
            _public_name(name): self._tidy(schema) | {"title": _public_name(name)}
            for name, schema in found.items()
        }

    def _tidy(self, node: Any) -> Any:
        if isinstance(node, str) and node.startswith(_PREFIX):
            return _PREFIX + _public_name(node.removeprefix(_PREFIX))
        if isinstance(node, list | tuple):
            return [self._tidy(item) for item in node]
        if not isinstance(node, dict):
            return node
        node = {key: self._tidy(value) for key, value in node.items()}
        if isinstance(node.get("description"), str):
            node["description"] = " ".join(inspect.cleandoc(node["description"]).split())
        if isinstance(node.get("enum"), list):
            node = {"type": "string"} | node
            if len(node["enum"]) == 1:
                node["const"] = node.pop("enum")[0]
        if "discriminator" in node:
            node["oneOf"] = node.pop("anyOf")
        return next(
            (reference(name) for name, union in self._unions.items() if union == node), node
        )

    def _add_what_types_cannot_say(self) -> None:
        room = reference("Room") | {"description": "On the last event of each live change."}
        for event in get_args(Event):
            self.components[_PUBLIC_NAMES[event.__name__]]["properties"]["room"] = room
        for seat in ("PlayerSeat", "ComputerSeat"):
            self.components[seat]["properties"]["name"]["anyOf"][0] |= self.of(Name)
        for schema in self.components.values():
            for name, field in schema.get("properties", {}).items():
                if name in ("at", "deadline", "join_by") or name.endswith("_at"):
                    field.get("anyOf", [field])[0]["format"] = "date-time"


def reference(name: str) -> Schema:
    return {"$ref": _PREFIX + name}


def plain(value: object) -> Any:
    return json.loads(msgspec.json.encode(value))


def _public_name(name: str) -> str:
    """Unless it has a name of its own, `Page[Game]` is `GameList`."""
    return _PUBLIC_NAMES.get(name) or re.sub(r"^Page_(\w+)_$", r"\1List", name)


def _as_answer(schema: Schema) -> Schema:
    """In an answer, a field that has a default is sent all the same."""
    properties = schema["properties"]
    required = [
        name
        for name, field in properties.items()
        if name in schema["required"] or "default" in field
    ]
    for field in properties.values():
        field.pop("default", None)
    return schema | {"required": required}


def _as_request(schema: Schema) -> Schema:
    """Defaults go into words, because openapi-typescript makes a field that has one required."""
    for name, field in schema["properties"].items():
        default = field.pop("default", None)
        if isinstance(default, str | int):
            note = f"Default: {json.dumps(default)}."
            field["description"] = f"{field.get('description', '')} {note}".strip()
        if name not in schema["required"] and _NULL not in field.get("anyOf", ()):
            schema["properties"][name] = {"anyOf": [field, _NULL]}
    return schema
