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
    from ..models.result import Result
    from ..models.room import Room


T = TypeVar("T", bound="FinishedEvent")


@_attrs_define(repr=False)
class FinishedEvent(Model):
    """The round ended: its secret is revealed, and the next one committed to. On a tournament's same dice, `secret` is
    empty, since others have still to play.

        Attributes:
            type (Literal['finished']):
            version (int):
            round (int):
            at (datetime.datetime):
            result (Result): How a round ended. `winner` is null in a draw, solo and when abandoned.
            secret (str):
            next_commitment (str):
            room (Room | Unset): A room, as every viewer sees it. `unrated_reason` says why a matched one is not `rated`.
    """

    type: Literal["finished"]
    version: int
    round: int
    at: datetime.datetime
    result: Result
    secret: str
    next_commitment: str
    room: Room | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        type = self.type

        version = self.version

        round = self.round

        at = self.at.isoformat()

        result = self.result.to_dict()

        secret = self.secret

        next_commitment = self.next_commitment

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
                "result": result,
                "secret": secret,
                "next_commitment": next_commitment,
            }
        )
        if room is not UNSET:
            field_dict["room"] = room

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.result import Result  # noqa: PLC0415
        from ..models.room import Room  # noqa: PLC0415

        d = dict(src_dict)
        type = cast(Literal["finished"], d.pop("type"))
        if type != "finished":
            raise ValueError(f"type must match const 'finished', got '{type}'")

        version = d.pop("version")

        round = d.pop("round")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        result = Result.from_dict(d.pop("result"))

        secret = d.pop("secret")

        next_commitment = d.pop("next_commitment")

        _room = d.pop("room", UNSET)
        room: Room | Unset
        if isinstance(_room, Unset):
            room = UNSET
        else:
            room = Room.from_dict(_room)

        finished_event = cls(
            type=type,
            version=version,
            round=round,
            at=at,
            result=result,
            secret=secret,
            next_commitment=next_commitment,
            room=room,
        )

        return finished_event
