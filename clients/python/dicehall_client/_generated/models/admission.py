from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define

from dicehall_client._bases import Model

if TYPE_CHECKING:
    from ..models.access import Access
    from ..models.room import Room


T = TypeVar("T", bound="Admission")


@_attrs_define(repr=False)
class Admission(Model):
    """A room and the caller's access to it.

    Attributes:
        room (Room): A room, as every viewer sees it. `unrated_reason` says why a matched one is not `rated`.
        access (Access): What only a room's members may know: the invite, and their own stream address.
    """

    room: Room
    access: Access

    def to_dict(self) -> dict[str, Any]:
        room = self.room.to_dict()

        access = self.access.to_dict()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "room": room,
                "access": access,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.access import Access  # noqa: PLC0415
        from ..models.room import Room  # noqa: PLC0415

        d = dict(src_dict)
        room = Room.from_dict(d.pop("room"))

        access = Access.from_dict(d.pop("access"))

        admission = cls(
            room=room,
            access=access,
        )

        return admission
