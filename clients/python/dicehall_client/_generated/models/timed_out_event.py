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


T = TypeVar("T", bound="TimedOutEvent")


@_attrs_define(repr=False)
class TimedOutEvent(Model):
    """The turn clock ran out. The events of the move made for the seat follow.

    Attributes:
        type (Literal['timed_out']):
        version (int):
        round (int):
        at (datetime.datetime):
        seat (int):
        turn (int):
        room (Room | Unset): A room, as every viewer sees it. `unrated_reason` says why a matched one is not `rated`.
    """

    type: Literal["timed_out"]
    version: int
    round: int
    at: datetime.datetime
    seat: int
    turn: int
    room: Room | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        type = self.type

        version = self.version

        round = self.round

        at = self.at.isoformat()

        seat = self.seat

        turn = self.turn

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
                "seat": seat,
                "turn": turn,
            }
        )
        if room is not UNSET:
            field_dict["room"] = room

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.room import Room  # noqa: PLC0415

        d = dict(src_dict)
        type = cast(Literal["timed_out"], d.pop("type"))
        if type != "timed_out":
            raise ValueError(f"type must match const 'timed_out', got '{type}'")

        version = d.pop("version")

        round = d.pop("round")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        seat = d.pop("seat")

        turn = d.pop("turn")

        _room = d.pop("room", UNSET)
        room: Room | Unset
        if isinstance(_room, Unset):
            room = UNSET
        else:
            room = Room.from_dict(_room)

        timed_out_event = cls(
            type=type,
            version=version,
            round=round,
            at=at,
            seat=seat,
            turn=turn,
            room=room,
        )

        return timed_out_event
