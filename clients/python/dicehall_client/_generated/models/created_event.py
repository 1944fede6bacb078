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

from ..models.mode import Mode, check_mode
from ..models.pace import Pace, check_pace
from ..models.unrated_reason import UnratedReason, check_unrated_reason
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.occupant import Occupant
    from ..models.room import Room
    from ..models.tournament_round import TournamentRound
    from ..models.variant_ref import VariantRef


T = TypeVar("T", bound="CreatedEvent")


@_attrs_define(repr=False)
class CreatedEvent(Model):
    """The room was made, and the first round's secret committed to. `pace` is left out if it is live, `matched` if it is
    false, `unrated_reason` unless the seeks kept a match from being rated, `test_throws` unless the room has
    `test_dice`, and `tournament` unless it is in one. `closes_at` is there if that ends at a set time.

        Attributes:
            type (Literal['created']):
            version (int):
            round (int):
            at (datetime.datetime):
            room_id (str):
            host_player_id (str):
            mode (Mode):
            variant (VariantRef): The rules of a room, fixed when it is made.
            seats (list[Occupant]):
            auto_start (bool):
            hints (bool):
            turn_seconds (int | None):
            computer_delay_ms (int):
            scheme (int):
            commitment (str):
            pace (Pace | Unset):
            matched (bool | Unset):
            test_throws (list[list[int]] | Unset):
            unrated_reason (UnratedReason | Unset):
            tournament (TournamentRound | Unset): The tournament that a room or a game is part of, and which of its rounds.
            closes_at (datetime.datetime | Unset):
            room (Room | Unset): A room, as every viewer sees it. `unrated_reason` says why a matched one is not `rated`.
    """

    type: Literal["created"]
    version: int
    round: int
    at: datetime.datetime
    room_id: str
    host_player_id: str
    mode: Mode
    variant: VariantRef
    seats: list[Occupant]
    auto_start: bool
    hints: bool
    turn_seconds: int | None
    computer_delay_ms: int
    scheme: int
    commitment: str
    pace: Pace | Unset = UNSET
    matched: bool | Unset = UNSET
    test_throws: list[list[int]] | Unset = UNSET
    unrated_reason: UnratedReason | Unset = UNSET
    tournament: TournamentRound | Unset = UNSET
    closes_at: datetime.datetime | Unset = UNSET
    room: Room | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        type = self.type

        version = self.version

        round = self.round

        at = self.at.isoformat()

        room_id = self.room_id

        host_player_id = self.host_player_id

        mode: str = self.mode

        variant = self.variant.to_dict()

        seats = []
        for seats_item_data in self.seats:
            seats_item = seats_item_data.to_dict()
            seats.append(seats_item)

        auto_start = self.auto_start

        hints = self.hints

        turn_seconds: int | None
        turn_seconds = self.turn_seconds

        computer_delay_ms = self.computer_delay_ms

        scheme = self.scheme

        commitment = self.commitment

        pace: str | Unset = UNSET
        if not isinstance(self.pace, Unset):
            pace = self.pace

        matched = self.matched

        test_throws: list[list[int]] | Unset = UNSET
        if not isinstance(self.test_throws, Unset):
            test_throws = []
            for test_throws_item_data in self.test_throws:
                test_throws_item = test_throws_item_data

                test_throws.append(test_throws_item)

        unrated_reason: str | Unset = UNSET
        if not isinstance(self.unrated_reason, Unset):
            unrated_reason = self.unrated_reason

        tournament: dict[str, Any] | Unset = UNSET
        if not isinstance(self.tournament, Unset):
            tournament = self.tournament.to_dict()

        closes_at: str | Unset = UNSET
        if not isinstance(self.closes_at, Unset):
            closes_at = self.closes_at.isoformat()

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
                "room_id": room_id,
                "host_player_id": host_player_id,
                "mode": mode,
                "variant": variant,
                "seats": seats,
                "auto_start": auto_start,
                "hints": hints,
                "turn_seconds": turn_seconds,
                "computer_delay_ms": computer_delay_ms,
                "scheme": scheme,
                "commitment": commitment,
            }
        )
        if pace is not UNSET:
            field_dict["pace"] = pace
        if matched is not UNSET:
            field_dict["matched"] = matched
        if test_throws is not UNSET:
            field_dict["test_throws"] = test_throws
        if unrated_reason is not UNSET:
            field_dict["unrated_reason"] = unrated_reason
        if tournament is not UNSET:
            field_dict["tournament"] = tournament
        if closes_at is not UNSET:
            field_dict["closes_at"] = closes_at
        if room is not UNSET:
            field_dict["room"] = room

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.occupant import Occupant  # noqa: PLC0415
        from ..models.room import Room  # noqa: PLC0415
        from ..models.tournament_round import TournamentRound  # noqa: PLC0415
        from ..models.variant_ref import VariantRef  # noqa: PLC0415

        d = dict(src_dict)
        type = cast(Literal["created"], d.pop("type"))
        if type != "created":
            raise ValueError(f"type must match const 'created', got '{type}'")

        version = d.pop("version")

        round = d.pop("round")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        room_id = d.pop("room_id")

        host_player_id = d.pop("host_player_id")

        mode = check_mode(d.pop("mode"))

        variant = VariantRef.from_dict(d.pop("variant"))

        seats = []
        _seats = d.pop("seats")
        for seats_item_data in _seats:
            seats_item = Occupant.from_dict(seats_item_data)

            seats.append(seats_item)

        auto_start = d.pop("auto_start")

        hints = d.pop("hints")

        def _parse_turn_seconds(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        turn_seconds = _parse_turn_seconds(d.pop("turn_seconds"))

        computer_delay_ms = d.pop("computer_delay_ms")

        scheme = d.pop("scheme")

        commitment = d.pop("commitment")

        _pace = d.pop("pace", UNSET)
        pace: Pace | Unset
        if isinstance(_pace, Unset):
            pace = UNSET
        else:
            pace = check_pace(_pace)

        matched = d.pop("matched", UNSET)

        _test_throws = d.pop("test_throws", UNSET)
        test_throws: list[list[int]] | Unset = UNSET
        if _test_throws is not UNSET:
            test_throws = []
            for test_throws_item_data in _test_throws:
                test_throws_item = cast(list[int], test_throws_item_data)

                test_throws.append(test_throws_item)

        _unrated_reason = d.pop("unrated_reason", UNSET)
        unrated_reason: UnratedReason | Unset
        if isinstance(_unrated_reason, Unset):
            unrated_reason = UNSET
        else:
            unrated_reason = check_unrated_reason(_unrated_reason)

        _tournament = d.pop("tournament", UNSET)
        tournament: TournamentRound | Unset
        if isinstance(_tournament, Unset):
            tournament = UNSET
        else:
            tournament = TournamentRound.from_dict(_tournament)

        _closes_at = d.pop("closes_at", UNSET)
        closes_at: datetime.datetime | Unset
        if isinstance(_closes_at, Unset):
            closes_at = UNSET
        else:
            closes_at = datetime.datetime.fromisoformat(_closes_at)

        _room = d.pop("room", UNSET)
        room: Room | Unset
        if isinstance(_room, Unset):
            room = UNSET
        else:
            room = Room.from_dict(_room)

        created_event = cls(
            type=type,
            version=version,
            round=round,
            at=at,
            room_id=room_id,
            host_player_id=host_player_id,
            mode=mode,
            variant=variant,
            seats=seats,
            auto_start=auto_start,
            hints=hints,
            turn_seconds=turn_seconds,
            computer_delay_ms=computer_delay_ms,
            scheme=scheme,
            commitment=commitment,
            pace=pace,
            matched=matched,
            test_throws=test_throws,
            unrated_reason=unrated_reason,
            tournament=tournament,
            closes_at=closes_at,
            room=room,
        )

        return created_event
