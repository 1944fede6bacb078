from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.result import Result
    from ..models.room import Room


@attrs.define(repr=False)
class FinishedEvent(Model):
    """The round ended: its secret is revealed, and the next one committed to. On a tournament's same dice, `secret` is
    empty, since others have still to play. `abandoned_by` is there if a seat ended the round because the person on turn
    had gone.

    Attributes:
        type (Literal['finished']):
        version (int):
        round (int):
        at (datetime.datetime):
        result (Result): How a round ended. `winner` is null in a draw, solo and when abandoned.
        secret (str):
        next_commitment (str):
        abandoned_by (int | Unset):
        room (Room | Unset): A room, as every viewer sees it. `unrated_reason` says why a matched one is not `rated`.
            `join_by` is there while a match or a tournament waits for its players. `finished_at` is when the round of
            `result` ended.
    """

    type: Literal["finished"]
    version: int
    round: int
    at: datetime.datetime
    result: Result
    secret: str
    next_commitment: str
    abandoned_by: int | Unset = UNSET
    room: Room | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["type"] = self.type
        fields["version"] = self.version
        fields["round"] = self.round
        at = self.at.isoformat()
        fields["at"] = at
        result = self.result.to_dict()
        fields["result"] = result
        fields["secret"] = self.secret
        fields["next_commitment"] = self.next_commitment
        fields["abandoned_by"] = self.abandoned_by
        room: dict[str, Any] | Unset = UNSET
        if not isinstance(self.room, Unset):
            room = self.room.to_dict()
        fields["room"] = room
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.result import Result
        from ..models.room import Room

        type_ = cast(Literal["finished"], src_dict["type"])
        if type_ != "finished":
            raise ValueError(f"type must match const 'finished', got '{type_}'")
        version = src_dict["version"]
        round_ = src_dict["round"]
        at = datetime.datetime.fromisoformat(src_dict["at"])

        result = Result.from_dict(src_dict["result"])

        secret = src_dict["secret"]
        next_commitment = src_dict["next_commitment"]
        abandoned_by = src_dict.get("abandoned_by", UNSET)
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
            result=result,
            secret=secret,
            next_commitment=next_commitment,
            abandoned_by=abandoned_by,
            room=room,
        )
