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

from ..models.difficulty import Difficulty, check_difficulty
from ..models.seat_kind import SeatKind, check_seat_kind
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.room import Room


T = TypeVar("T", bound="SeatChangedEvent")


@_attrs_define(repr=False)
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
        type = self.type

        version = self.version

        round = self.round

        at = self.at.isoformat()

        seat = self.seat

        name: None | str
        name = self.name

        difficulty: None | str
        if isinstance(self.difficulty, str):
            difficulty = self.difficulty
        else:
            difficulty = self.difficulty

        seed: None | str
        seed = self.seed

        host_player_id = self.host_player_id

        kind: str | Unset = UNSET
        if not isinstance(self.kind, Unset):
            kind = self.kind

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
                "name": name,
                "difficulty": difficulty,
                "seed": seed,
            }
        )
        if host_player_id is not UNSET:
            field_dict["host_player_id"] = host_player_id
        if kind is not UNSET:
            field_dict["kind"] = kind
        if room is not UNSET:
            field_dict["room"] = room

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.room import Room  # noqa: PLC0415

        d = dict(src_dict)
        type = cast(Literal["seat_changed"], d.pop("type"))
        if type != "seat_changed":
            raise ValueError(f"type must match const 'seat_changed', got '{type}'")

        version = d.pop("version")

        round = d.pop("round")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        seat = d.pop("seat")

        def _parse_name(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        name = _parse_name(d.pop("name"))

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

        difficulty = _parse_difficulty(d.pop("difficulty"))

        def _parse_seed(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        seed = _parse_seed(d.pop("seed"))

        host_player_id = d.pop("host_player_id", UNSET)

        _kind = d.pop("kind", UNSET)
        kind: SeatKind | Unset
        if isinstance(_kind, Unset):
            kind = UNSET
        else:
            kind = check_seat_kind(_kind)

        _room = d.pop("room", UNSET)
        room: Room | Unset
        if isinstance(_room, Unset):
            room = UNSET
        else:
            room = Room.from_dict(_room)

        seat_changed_event = cls(
            type=type,
            version=version,
            round=round,
            at=at,
            seat=seat,
            name=name,
            difficulty=difficulty,
            seed=seed,
            host_player_id=host_player_id,
            kind=kind,
            room=room,
        )

        return seat_changed_event
