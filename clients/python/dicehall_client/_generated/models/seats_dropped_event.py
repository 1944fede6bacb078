from __future__ import annotations

import datetime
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


T = TypeVar("T", bound="SeatsDroppedEvent")


@_attrs_define(repr=False)
class SeatsDroppedEvent(Model):
    """These open seats were taken away, just before a start. Later seats get lower numbers.

    Attributes:
        type (Literal['seats_dropped']):
        version (int):
        round (int):
        at (datetime.datetime):
        seats (list[int]):
        room (Room | Unset): A room, as every viewer sees it. `unrated_reason` says why a matched one is not `rated`.
    """

    type: Literal["seats_dropped"]
    version: int
    round: int
    at: datetime.datetime
    seats: list[int]
    room: Room | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        type = self.type

        version = self.version

        round = self.round

        at = self.at.isoformat()

        seats = self.seats

        room: dict[str, Any] | Unset = UNSET
        if not isinstance(self.room, Unset):
            room = self.room.to_dict()

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type,
                "version": version,
                "round": round,
                "at": at,
                "seats": seats,
            }
        )
        if room is not UNSET:
            field_dict["room"] = room

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.room import Room  # noqa: PLC0415

        d = dict(src_dict)
        type = cast(Literal["seats_dropped"], d.pop("type"))
        if type != "seats_dropped":
            raise ValueError(f"type must match const 'seats_dropped', got '{type}'")

        version = d.pop("version")

        round = d.pop("round")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        seats = cast(list[int], d.pop("seats"))

        _room = d.pop("room", UNSET)
        room: Room | Unset
        if isinstance(_room, Unset):
            room = UNSET
        else:
            room = Room.from_dict(_room)

        seats_dropped_event = cls(
            type=type,
            version=version,
            round=round,
            at=at,
            seats=seats,
            room=room,
        )

        return seats_dropped_event
