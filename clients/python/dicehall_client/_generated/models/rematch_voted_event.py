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


T = TypeVar("T", bound="RematchVotedEvent")


@_attrs_define(repr=False)
class RematchVotedEvent(Model):
    """A player agreed to a new round or declined it, for all of their `seats`.

    Attributes:
        type (Literal['rematch_voted']):
        version (int):
        round (int):
        at (datetime.datetime):
        seat (int):
        seats (list[int]):
        agree (bool):
        seed (None | str):
        room (Room | Unset): A room, as every viewer sees it. `unrated_reason` says why a matched one is not `rated`.
    """

    type: Literal["rematch_voted"]
    version: int
    round: int
    at: datetime.datetime
    seat: int
    seats: list[int]
    agree: bool
    seed: None | str
    room: Room | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        type = self.type

        version = self.version

        round = self.round

        at = self.at.isoformat()

        seat = self.seat

        seats = self.seats

        agree = self.agree

        seed: None | str
        seed = self.seed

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
                "seats": seats,
                "agree": agree,
                "seed": seed,
            }
        )
        if room is not UNSET:
            field_dict["room"] = room

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.room import Room  # noqa: PLC0415

        d = dict(src_dict)
        type = cast(Literal["rematch_voted"], d.pop("type"))
        if type != "rematch_voted":
            raise ValueError(f"type must match const 'rematch_voted', got '{type}'")

        version = d.pop("version")

        round = d.pop("round")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        seat = d.pop("seat")

        seats = cast(list[int], d.pop("seats"))

        agree = d.pop("agree")

        def _parse_seed(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        seed = _parse_seed(d.pop("seed"))

        _room = d.pop("room", UNSET)
        room: Room | Unset
        if isinstance(_room, Unset):
            room = UNSET
        else:
            room = Room.from_dict(_room)

        rematch_voted_event = cls(
            type=type,
            version=version,
            round=round,
            at=at,
            seat=seat,
            seats=seats,
            agree=agree,
            seed=seed,
            room=room,
        )

        return rematch_voted_event
