from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.room import Room


@attrs.define(repr=False)
class SnapshotMessage(Model):
    """The room as it is. `gap` is there when events since the cursor could not be given.

    Attributes:
        type (Literal['snapshot']):
        version (int):
        room (Room): A room, as every viewer sees it. `unrated_reason` says why a matched one is not `rated`. `join_by`
            is there while a match or a tournament waits for its players. `finished_at` is when the round of `result` ended.
        gap (bool | Unset):
    """

    type: Literal["snapshot"]
    version: int
    room: Room
    gap: bool | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["type"] = self.type
        fields["version"] = self.version
        room = self.room.to_dict()
        fields["room"] = room
        fields["gap"] = self.gap
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.room import Room

        type_ = cast(Literal["snapshot"], src_dict["type"])
        if type_ != "snapshot":
            raise ValueError(f"type must match const 'snapshot', got '{type_}'")
        version = src_dict["version"]
        room = Room.from_dict(src_dict["room"])

        gap = src_dict.get("gap", UNSET)
        return cls(
            type=type_,
            version=version,
            room=room,
            gap=gap,
        )
