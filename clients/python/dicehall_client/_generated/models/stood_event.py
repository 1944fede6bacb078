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


T = TypeVar("T", bound="StoodEvent")


@_attrs_define(repr=False)
class StoodEvent(Model):
    """A Poker Dice hand was finished.

    Attributes:
        type (Literal['stood']):
        version (int):
        round (int):
        at (datetime.datetime):
        seat (int):
        turn (int):
        dice (list[int]):
        hand (str):
        rolls (int):
        strength (int):
        room (Room | Unset): A room, as every viewer sees it. `unrated_reason` says why a matched one is not `rated`.
    """

    type: Literal["stood"]
    version: int
    round: int
    at: datetime.datetime
    seat: int
    turn: int
    dice: list[int]
    hand: str
    rolls: int
    strength: int
    room: Room | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        type = self.type

        version = self.version

        round = self.round

        at = self.at.isoformat()

        seat = self.seat

        turn = self.turn

        dice = self.dice

        hand = self.hand

        rolls = self.rolls

        strength = self.strength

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
                "dice": dice,
                "hand": hand,
                "rolls": rolls,
                "strength": strength,
            }
        )
        if room is not UNSET:
            field_dict["room"] = room

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.room import Room  # noqa: PLC0415

        d = dict(src_dict)
        type = cast(Literal["stood"], d.pop("type"))
        if type != "stood":
            raise ValueError(f"type must match const 'stood', got '{type}'")

        version = d.pop("version")

        round = d.pop("round")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        seat = d.pop("seat")

        turn = d.pop("turn")

        dice = cast(list[int], d.pop("dice"))

        hand = d.pop("hand")

        rolls = d.pop("rolls")

        strength = d.pop("strength")

        _room = d.pop("room", UNSET)
        room: Room | Unset
        if isinstance(_room, Unset):
            room = UNSET
        else:
            room = Room.from_dict(_room)

        stood_event = cls(
            type=type,
            version=version,
            round=round,
            at=at,
            seat=seat,
            turn=turn,
            dice=dice,
            hand=hand,
            rolls=rolls,
            strength=strength,
            room=room,
        )

        return stood_event
