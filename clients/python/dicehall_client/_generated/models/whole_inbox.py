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

if TYPE_CHECKING:
    from ..models.room import Room
    from ..models.seek import Seek


T = TypeVar("T", bound="WholeInbox")


@_attrs_define(repr=False)
class WholeInbox(Model):
    """Everything that needs the player's attention. It replaces all earlier messages.

    Attributes:
        type (Literal['inbox']):
        rooms (list[Room]):
        invitations (list[Room]):
        seek (None | Seek):
    """

    type: Literal["inbox"]
    rooms: list[Room]
    invitations: list[Room]
    seek: None | Seek

    def to_dict(self) -> dict[str, Any]:
        from ..models.seek import Seek  # noqa: PLC0415

        type = self.type

        rooms = []
        for rooms_item_data in self.rooms:
            rooms_item = rooms_item_data.to_dict()
            rooms.append(rooms_item)

        invitations = []
        for invitations_item_data in self.invitations:
            invitations_item = invitations_item_data.to_dict()
            invitations.append(invitations_item)

        seek: dict[str, Any] | None
        if isinstance(self.seek, Seek):
            seek = self.seek.to_dict()
        else:
            seek = self.seek

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type,
                "rooms": rooms,
                "invitations": invitations,
                "seek": seek,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.room import Room  # noqa: PLC0415
        from ..models.seek import Seek  # noqa: PLC0415

        d = dict(src_dict)
        type = cast(Literal["inbox"], d.pop("type"))
        if type != "inbox":
            raise ValueError(f"type must match const 'inbox', got '{type}'")

        rooms = []
        _rooms = d.pop("rooms")
        for rooms_item_data in _rooms:
            rooms_item = Room.from_dict(rooms_item_data)

            rooms.append(rooms_item)

        invitations = []
        _invitations = d.pop("invitations")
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

        seek = _parse_seek(d.pop("seek"))

        whole_inbox = cls(
            type=type,
            rooms=rooms,
            invitations=invitations,
            seek=seek,
        )

        return whole_inbox
