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
from attrs import field as _attrs_field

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
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type = self.type

        version = self.version

        room = self.room.to_dict()

        gap = self.gap

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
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

        snapshot_message.additional_properties = d
        return snapshot_message

    @property
    def additional_keys(self) -> list[str]:
        return list(self.additional_properties.keys())

    def __getitem__(self, key: str) -> Any:
        return self.additional_properties[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self.additional_properties[key] = value

    def __delitem__(self, key: str) -> None:
        del self.additional_properties[key]

    def __contains__(self, key: str) -> bool:
        return key in self.additional_properties
