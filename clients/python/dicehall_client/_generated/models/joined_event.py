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
            `join_by` is there while a match or a tournament waits for its players. `finished_at` is when the round of
            `result` ended.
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

        fields: dict[str, Any] = {}
        fields["type"] = self.type
        fields["version"] = self.version
        fields["round"] = self.round
        at = self.at.isoformat()
        fields["at"] = at
        fields["seat"] = self.seat
        fields["player_id"] = self.player_id
        fields["name"] = self.name
        seed: None | str
        seed = self.seed
        fields["seed"] = seed
        fields["bot"] = self.bot
        room: dict[str, Any] | Unset = UNSET
        if not isinstance(self.room, Unset):
            room = self.room.to_dict()
        fields["room"] = room
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.room import Room

        type_ = cast(Literal["joined"], src_dict["type"])
        if type_ != "joined":
            raise ValueError(f"type must match const 'joined', got '{type_}'")
        version = src_dict["version"]
        round_ = src_dict["round"]
        at = datetime.datetime.fromisoformat(src_dict["at"])

        seat = src_dict["seat"]
        player_id = src_dict["player_id"]
        name = src_dict["name"]

        def _parse_seed(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        seed = _parse_seed(src_dict["seed"])

        bot = src_dict.get("bot", UNSET)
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
            player_id=player_id,
            name=name,
            seed=seed,
            bot=bot,
            room=room,
        )
