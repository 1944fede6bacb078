from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self

import attrs

from dicehall_client._bases import Model

from ..types import UNSET

if TYPE_CHECKING:
    from ..models.access import Access
    from ..models.room import Room


@attrs.define(repr=False)
class Admission(Model):
    """A room and the caller's access to it.

    Attributes:
        room (Room): A room, as every viewer sees it. `unrated_reason` says why a matched one is not `rated`. `join_by`
            is there while a match or a tournament waits for its players. `finished_at` is when the round of `result` ended.
        access (Access): What only a room's members may know: the invite, and their own stream address.
    """

    room: Room
    access: Access

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        room = self.room.to_dict()
        fields["room"] = room
        access = self.access.to_dict()
        fields["access"] = access
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.access import Access
        from ..models.room import Room

        room = Room.from_dict(src_dict["room"])

        access = Access.from_dict(src_dict["access"])

        return cls(
            room=room,
            access=access,
        )
