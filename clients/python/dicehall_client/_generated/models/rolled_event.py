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


T = TypeVar("T", bound="RolledEvent")


@_attrs_define(repr=False)
class RolledEvent(Model):
    """The dice that were not held were thrown.

    Attributes:
        type (Literal['rolled']):
        version (int):
        round (int):
        at (datetime.datetime):
        seat (int):
        turn (int):
        roll (int):
        held (list[int]):
        dice (list[int]):
        room (Room | Unset): A room, as every viewer sees it. `unrated_reason` says why a matched one is not `rated`.
    """

    type: Literal["rolled"]
    version: int
    round: int
    at: datetime.datetime
    seat: int
    turn: int
    roll: int
    held: list[int]
    dice: list[int]
    room: Room | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        type = self.type

        version = self.version

        round = self.round

        at = self.at.isoformat()

        seat = self.seat

        turn = self.turn

        roll = self.roll

        held = self.held

        dice = self.dice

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
                "roll": roll,
                "held": held,
                "dice": dice,
            }
        )
        if room is not UNSET:
            field_dict["room"] = room

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.room import Room  # noqa: PLC0415

        d = dict(src_dict)
        type = cast(Literal["rolled"], d.pop("type"))
        if type != "rolled":
            raise ValueError(f"type must match const 'rolled', got '{type}'")

        version = d.pop("version")

        round = d.pop("round")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        seat = d.pop("seat")

        turn = d.pop("turn")

        roll = d.pop("roll")

        held = cast(list[int], d.pop("held"))

        dice = cast(list[int], d.pop("dice"))

        _room = d.pop("room", UNSET)
        room: Room | Unset
        if isinstance(_room, Unset):
            room = UNSET
        else:
            room = Room.from_dict(_room)

        rolled_event = cls(
            type=type,
            version=version,
            round=round,
            at=at,
            seat=seat,
            turn=turn,
            roll=roll,
            held=held,
            dice=dice,
            room=room,
        )

        return rolled_event
