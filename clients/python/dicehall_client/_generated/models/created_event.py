from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, Self, cast

import attrs

from dicehall_client._bases import Model

from ..models.mode import Mode, check_mode
from ..models.pace import Pace, check_pace
from ..models.unrated_reason import UnratedReason, check_unrated_reason
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.occupant import Occupant
    from ..models.room import Room
    from ..models.rules import Rules
    from ..models.tournament_round import TournamentRound
    from ..models.variant_ref import VariantRef


@attrs.define(repr=False)
class CreatedEvent(Model):
    """The room was made, and the first round's secret committed to. `pace` is left out if it is live, `matched` if it is
    false, `unrated_reason` unless the seeks kept a match from being rated, `test_throws` unless the room has
    `test_dice`, and `tournament` unless it is in one. `closes_at` is there if that ends at a set time, `join_by` if the
    reserved seats must be taken in time, and `rules` if the variant is not built in.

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
        join_by (datetime.datetime | Unset):
        rules (Rules | Unset): A game on a score sheet. It holds no text that was written from it.
        room (Room | Unset): A room, as every viewer sees it. `unrated_reason` says why a matched one is not `rated`.
            `join_by` is there while a match or a tournament waits for its players. `finished_at` is when the round of
            `result` ended.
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
    join_by: datetime.datetime | Unset = UNSET
    rules: Rules | Unset = UNSET
    room: Room | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["type"] = self.type
        fields["version"] = self.version
        fields["round"] = self.round
        at = self.at.isoformat()
        fields["at"] = at
        fields["room_id"] = self.room_id
        fields["host_player_id"] = self.host_player_id
        mode: str = self.mode
        fields["mode"] = mode
        variant = self.variant.to_dict()
        fields["variant"] = variant
        seats = []
        for seats_item_data in self.seats:
            seats_item = seats_item_data.to_dict()
            seats.append(seats_item)

        fields["seats"] = seats
        fields["auto_start"] = self.auto_start
        fields["hints"] = self.hints
        turn_seconds: int | None
        turn_seconds = self.turn_seconds
        fields["turn_seconds"] = turn_seconds
        fields["computer_delay_ms"] = self.computer_delay_ms
        fields["scheme"] = self.scheme
        fields["commitment"] = self.commitment
        pace: str | Unset = UNSET
        if not isinstance(self.pace, Unset):
            pace = self.pace

        fields["pace"] = pace
        fields["matched"] = self.matched
        test_throws: list[list[int]] | Unset = UNSET
        if not isinstance(self.test_throws, Unset):
            test_throws = []
            for test_throws_item_data in self.test_throws:
                test_throws_item = test_throws_item_data

                test_throws.append(test_throws_item)

        fields["test_throws"] = test_throws
        unrated_reason: str | Unset = UNSET
        if not isinstance(self.unrated_reason, Unset):
            unrated_reason = self.unrated_reason

        fields["unrated_reason"] = unrated_reason
        tournament: dict[str, Any] | Unset = UNSET
        if not isinstance(self.tournament, Unset):
            tournament = self.tournament.to_dict()
        fields["tournament"] = tournament
        closes_at: str | Unset = UNSET
        if not isinstance(self.closes_at, Unset):
            closes_at = self.closes_at.isoformat()
        fields["closes_at"] = closes_at
        join_by: str | Unset = UNSET
        if not isinstance(self.join_by, Unset):
            join_by = self.join_by.isoformat()
        fields["join_by"] = join_by
        rules: dict[str, Any] | Unset = UNSET
        if not isinstance(self.rules, Unset):
            rules = self.rules.to_dict()
        fields["rules"] = rules
        room: dict[str, Any] | Unset = UNSET
        if not isinstance(self.room, Unset):
            room = self.room.to_dict()
        fields["room"] = room
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.occupant import Occupant
        from ..models.room import Room
        from ..models.rules import Rules
        from ..models.tournament_round import TournamentRound
        from ..models.variant_ref import VariantRef

        type_ = cast(Literal["created"], src_dict["type"])
        if type_ != "created":
            raise ValueError(f"type must match const 'created', got '{type_}'")
        version = src_dict["version"]
        round_ = src_dict["round"]
        at = datetime.datetime.fromisoformat(src_dict["at"])

        room_id = src_dict["room_id"]
        host_player_id = src_dict["host_player_id"]
        mode = check_mode(src_dict["mode"])

        variant = VariantRef.from_dict(src_dict["variant"])

        seats = []
        _seats = src_dict["seats"]
        for seats_item_data in _seats:
            seats_item = Occupant.from_dict(seats_item_data)

            seats.append(seats_item)

        auto_start = src_dict["auto_start"]
        hints = src_dict["hints"]

        def _parse_turn_seconds(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        turn_seconds = _parse_turn_seconds(src_dict["turn_seconds"])

        computer_delay_ms = src_dict["computer_delay_ms"]
        scheme = src_dict["scheme"]
        commitment = src_dict["commitment"]
        _pace = src_dict.get("pace", UNSET)
        pace: Pace | Unset
        if isinstance(_pace, Unset):
            pace = UNSET
        else:
            pace = check_pace(_pace)

        matched = src_dict.get("matched", UNSET)
        _test_throws = src_dict.get("test_throws", UNSET)
        test_throws: list[list[int]] | Unset = UNSET
        if _test_throws is not UNSET:
            test_throws = []
            for test_throws_item_data in _test_throws:
                test_throws_item = cast(list[int], test_throws_item_data)

                test_throws.append(test_throws_item)

        _unrated_reason = src_dict.get("unrated_reason", UNSET)
        unrated_reason: UnratedReason | Unset
        if isinstance(_unrated_reason, Unset):
            unrated_reason = UNSET
        else:
            unrated_reason = check_unrated_reason(_unrated_reason)

        _tournament = src_dict.get("tournament", UNSET)
        tournament: TournamentRound | Unset
        if isinstance(_tournament, Unset):
            tournament = UNSET
        else:
            tournament = TournamentRound.from_dict(_tournament)

        _closes_at = src_dict.get("closes_at", UNSET)
        closes_at: datetime.datetime | Unset
        if isinstance(_closes_at, Unset):
            closes_at = UNSET
        else:
            closes_at = datetime.datetime.fromisoformat(_closes_at)

        _join_by = src_dict.get("join_by", UNSET)
        join_by: datetime.datetime | Unset
        if isinstance(_join_by, Unset):
            join_by = UNSET
        else:
            join_by = datetime.datetime.fromisoformat(_join_by)

        _rules = src_dict.get("rules", UNSET)
        rules: Rules | Unset
        if isinstance(_rules, Unset):
            rules = UNSET
        else:
            rules = Rules.from_dict(_rules)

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
            join_by=join_by,
            rules=rules,
            room=room,
        )
