from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET

if TYPE_CHECKING:
    from ..models.room import Room
    from ..models.seek import Seek


@attrs.define(repr=False)
class WholeInbox(Model):
    """Everything that needs the player's attention. It replaces all earlier messages.

    Attributes:
        type (Literal['inbox']):
        rooms (list[Room]):
        invitations (list[Room]):
        seek (None | Seek):
        unread_notices (int):
    """

    type: Literal["inbox"]
    rooms: list[Room]
    invitations: list[Room]
    seek: None | Seek
    unread_notices: int

    def to_dict(self) -> dict[str, Any]:
        from ..models.seek import Seek

        fields: dict[str, Any] = {}
        fields["type"] = self.type
        rooms = []
        for rooms_item_data in self.rooms:
            rooms_item = rooms_item_data.to_dict()
            rooms.append(rooms_item)

        fields["rooms"] = rooms
        invitations = []
        for invitations_item_data in self.invitations:
            invitations_item = invitations_item_data.to_dict()
            invitations.append(invitations_item)

        fields["invitations"] = invitations
        seek: dict[str, Any] | None
        if isinstance(self.seek, Seek):
            seek = self.seek.to_dict()
        else:
            seek = self.seek
        fields["seek"] = seek
        fields["unread_notices"] = self.unread_notices
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.room import Room
        from ..models.seek import Seek

        type_ = cast(Literal["inbox"], src_dict["type"])
        if type_ != "inbox":
            raise ValueError(f"type must match const 'inbox', got '{type_}'")
        rooms = []
        _rooms = src_dict["rooms"]
        for rooms_item_data in _rooms:
            rooms_item = Room.from_dict(rooms_item_data)

            rooms.append(rooms_item)

        invitations = []
        _invitations = src_dict["invitations"]
        for invitations_item_data in _invitations:
            invitations_item = Room.from_dict(invitations_item_data)

            invitations.append(invitations_item)

        def _parse_seek(data: object) -> None | Seek:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                seek_type_0 = Seek.from_dict(data)

                return seek_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | Seek, data)

        seek = _parse_seek(src_dict["seek"])

        unread_notices = src_dict["unread_notices"]
        return cls(
            type=type_,
            rooms=rooms,
            invitations=invitations,
            seek=seek,
            unread_notices=unread_notices,
        )
