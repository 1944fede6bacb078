from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, Self, cast

import attrs

from dicehall_client._bases import Model

from ..models.difficulty import Difficulty, check_difficulty
from ..models.seat_kind import SeatKind, check_seat_kind
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.room import Room


@attrs.define(repr=False)
class SeatChangedEvent(Model):
    """A seat's name or difficulty changed, or it got a `seed` for the coming round. `host_player_id` is there when the
    seat's player has taken over from a host who had no seat, and `kind` when an open seat has gone to a computer.

    Attributes:
        type (Literal['seat_changed']):
        version (int):
        round (int):
        at (datetime.datetime):
        seat (int):
        name (None | str):
        difficulty (Difficulty | None):
        seed (None | str):
        host_player_id (str | Unset):
        kind (SeatKind | Unset):
        room (Room | Unset): A room, as every viewer sees it. `unrated_reason` says why a matched one is not `rated`.
            `join_by` is there while a match or a tournament waits for its players. `finished_at` is when the round of
            `result` ended.
    """

    type: Literal["seat_changed"]
    version: int
    round: int
    at: datetime.datetime
    seat: int
    name: None | str
    difficulty: Difficulty | None
    seed: None | str
    host_player_id: str | Unset = UNSET
    kind: SeatKind | Unset = UNSET
    room: Room | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["type"] = self.type
        fields["version"] = self.version
        fields["round"] = self.round
        at = self.at.isoformat()
        fields["at"] = at
        fields["seat"] = self.seat
        name: None | str
        name = self.name
        fields["name"] = name
        difficulty: None | str
        if isinstance(self.difficulty, str):
            difficulty = self.difficulty
        else:
            difficulty = self.difficulty
        fields["difficulty"] = difficulty
        seed: None | str
        seed = self.seed
        fields["seed"] = seed
        fields["host_player_id"] = self.host_player_id
        kind: str | Unset = UNSET
        if not isinstance(self.kind, Unset):
            kind = self.kind

        fields["kind"] = kind
        room: dict[str, Any] | Unset = UNSET
        if not isinstance(self.room, Unset):
            room = self.room.to_dict()
        fields["room"] = room
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.room import Room

        type_ = cast(Literal["seat_changed"], src_dict["type"])
        if type_ != "seat_changed":
            raise ValueError(f"type must match const 'seat_changed', got '{type_}'")
        version = src_dict["version"]
        round_ = src_dict["round"]
        at = datetime.datetime.fromisoformat(src_dict["at"])

        seat = src_dict["seat"]

        def _parse_name(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        name = _parse_name(src_dict["name"])

        def _parse_difficulty(data: object) -> Difficulty | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                difficulty_type_0 = check_difficulty(data)

                return difficulty_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(Difficulty | None, data)

        difficulty = _parse_difficulty(src_dict["difficulty"])

        def _parse_seed(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        seed = _parse_seed(src_dict["seed"])

        host_player_id = src_dict.get("host_player_id", UNSET)
        _kind = src_dict.get("kind", UNSET)
        kind: SeatKind | Unset
        if isinstance(_kind, Unset):
            kind = UNSET
        else:
            kind = check_seat_kind(_kind)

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
            name=name,
            difficulty=difficulty,
            seed=seed,
            host_player_id=host_player_id,
            kind=kind,
            room=room,
        )
