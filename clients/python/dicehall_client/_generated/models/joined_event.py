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


T = TypeVar("T", bound="JoinedEvent")


@_attrs_define(repr=False)
class JoinedEvent(Model):
    """A player took an open seat. `bot` is there if they are one.

    Attributes:
        type (Literal['joined']):
        version (int):
        round (int):
        at (datetime.datetime):
        seat (int):
        player_id (str):
        name (str):
        seed (None | str):
        bot (bool | Unset):
        room (Room | Unset): A room, as every viewer sees it. `unrated_reason` says why a matched one is not `rated`.
    """

    type: Literal["joined"]
    version: int
    round: int
    at: datetime.datetime
    seat: int
    player_id: str
    name: str
    seed: None | str
    bot: bool | Unset = UNSET
    room: Room | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        type = self.type

        version = self.version

        round = self.round

        at = self.at.isoformat()

        seat = self.seat

        player_id = self.player_id

        name = self.name

        seed: None | str
        seed = self.seed

        bot = self.bot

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
                "player_id": player_id,
                "name": name,
                "seed": seed,
            }
        )
        if bot is not UNSET:
            field_dict["bot"] = bot
        if room is not UNSET:
            field_dict["room"] = room

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.room import Room  # noqa: PLC0415

        d = dict(src_dict)
        type = cast(Literal["joined"], d.pop("type"))
        if type != "joined":
            raise ValueError(f"type must match const 'joined', got '{type}'")

        version = d.pop("version")

        round = d.pop("round")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        seat = d.pop("seat")

        player_id = d.pop("player_id")

        name = d.pop("name")

        def _parse_seed(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        seed = _parse_seed(d.pop("seed"))

        bot = d.pop("bot", UNSET)

        _room = d.pop("room", UNSET)
        room: Room | Unset
        if isinstance(_room, Unset):
            room = UNSET
        else:
            room = Room.from_dict(_room)

        joined_event = cls(
            type=type,
            version=version,
            round=round,
            at=at,
            seat=seat,
            player_id=player_id,
            name=name,
            seed=seed,
            bot=bot,
            room=room,
        )

        return joined_event
