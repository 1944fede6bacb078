from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.room import Room


@attrs.define(repr=False)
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
            `join_by` is there while a match or a tournament waits for its players. `finished_at` is when the round of
            `result` ended.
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

        fields: dict[str, Any] = {}
        fields["type"] = self.type
        fields["version"] = self.version
        fields["round"] = self.round
        at = self.at.isoformat()
        fields["at"] = at
        fields["seat"] = self.seat
        fields["turn"] = self.turn
        dice = self.dice

        fields["dice"] = dice
        fields["hand"] = self.hand
        fields["rolls"] = self.rolls
        fields["strength"] = self.strength
        room: dict[str, Any] | Unset = UNSET
        if not isinstance(self.room, Unset):
            room = self.room.to_dict()
        fields["room"] = room
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.room import Room

        type_ = cast(Literal["stood"], src_dict["type"])
        if type_ != "stood":
            raise ValueError(f"type must match const 'stood', got '{type_}'")
        version = src_dict["version"]
        round_ = src_dict["round"]
        at = datetime.datetime.fromisoformat(src_dict["at"])

        seat = src_dict["seat"]
        turn = src_dict["turn"]
        dice = cast(list[int], src_dict["dice"])

        hand = src_dict["hand"]
        rolls = src_dict["rolls"]
        strength = src_dict["strength"]
        _room = src_dict.get("room", UNSET)
        room: Room | Unset
        if isinstance(_room, Unset):
            room = UNSET
        else:
            room = Room.from_dict(_room)

        return cls(
            type=type_,
            version=version,
            round=round_,
            at=at,
            seat=seat,
            turn=turn,
            dice=dice,
            hand=hand,
            rolls=rolls,
            strength=strength,
            room=room,
        )
