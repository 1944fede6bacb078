from __future__ import annotations

from collections.abc import Mapping
from typing import (
    TYPE_CHECKING,
    Any,
    Literal,
    TypeVar,
    cast,
)

from attrs import define as _attrs_define

from dicehall_client._bases import Model

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.room import Room


T = TypeVar("T", bound="SnapshotMessage")


@_attrs_define(repr=False)
class SnapshotMessage(Model):
    """The room as it is. `gap` is there when events since the cursor could not be given.

    Attributes:
        type (Literal['snapshot']):
        version (int):
        room (Room): A room, as every viewer sees it. `unrated_reason` says why a matched one is not `rated`.
        gap (bool | Unset):
    """

    type: Literal["snapshot"]
    version: int
    room: Room
    gap: bool | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        type = self.type

        version = self.version

        room = self.room.to_dict()

        gap = self.gap

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type,
                "version": version,
                "room": room,
            }
        )
        if gap is not UNSET:
            field_dict["gap"] = gap

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.room import Room  # noqa: PLC0415

        d = dict(src_dict)
        type = cast(Literal["snapshot"], d.pop("type"))
        if type != "snapshot":
            raise ValueError(f"type must match const 'snapshot', got '{type}'")

        version = d.pop("version")

        room = Room.from_dict(d.pop("room"))

        gap = d.pop("gap", UNSET)

        snapshot_message = cls(
            type=type,
            version=version,
            room=room,
            gap=gap,
        )

        return snapshot_message
