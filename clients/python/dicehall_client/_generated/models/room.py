from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..models.mode import Mode, check_mode
from ..models.pace import Pace, check_pace
from ..models.status import Status, check_status
from ..models.unrated_reason import UnratedReason, check_unrated_reason
from ..types import UNSET

if TYPE_CHECKING:
    from ..models.fairness import Fairness
    from ..models.hand import Hand
    from ..models.result import Result
    from ..models.room_metadata_type_0 import RoomMetadataType0
    from ..models.seat import Seat
    from ..models.sheet import Sheet
    from ..models.tournament_round import TournamentRound
    from ..models.turn import Turn
    from ..models.variant_ref import VariantRef


@attrs.define(repr=False)
class Room(Model):
    """A room, as every viewer sees it. `unrated_reason` says why a matched one is not `rated`. `join_by` is there while a
    match or a tournament waits for its players. `finished_at` is when the round of `result` ended.

    Attributes:
        id (str):
        version (int):
        status (Status):
        mode (Mode):
        round (int):
        draws (int):
        host_player_id (str):
        variant (VariantRef): The rules of a room, fixed when it is made.
        seats (list[Seat]):
        turn (None | Turn):
        sheets (list[Sheet] | None):
        hands (list[Hand | None] | None):
        result (None | Result):
        fairness (Fairness): What is needed to check a round's dice. `secret` is null until the round ends. In scheme 2
            it is a tournament's, and only the round's game shows it, once that has ended.
        auto_start (bool):
        hints (bool):
        turn_seconds (int | None):
        computer_delay_ms (int):
        updated_at (datetime.datetime):
        expires_at (datetime.datetime):
        pace (Pace):
        matched (bool):
        rated (bool):
        unrated_reason (None | UnratedReason):
        test_dice (bool):
        metadata (None | RoomMetadataType0):
        tournament (None | TournamentRound):
        join_by (datetime.datetime | None):
        finished_at (datetime.datetime | None):
    """

    id: str
    version: int
    status: Status
    mode: Mode
    round: int
    draws: int
    host_player_id: str
    variant: VariantRef
    seats: list[Seat]
    turn: None | Turn
    sheets: list[Sheet] | None
    hands: list[Hand | None] | None
    result: None | Result
    fairness: Fairness
    auto_start: bool
    hints: bool
    turn_seconds: int | None
    computer_delay_ms: int
    updated_at: datetime.datetime
    expires_at: datetime.datetime
    pace: Pace
    matched: bool
    rated: bool
    unrated_reason: None | UnratedReason
    test_dice: bool
    metadata: None | RoomMetadataType0
    tournament: None | TournamentRound
    join_by: datetime.datetime | None
    finished_at: datetime.datetime | None

    def to_dict(self) -> dict[str, Any]:
        from ..models.hand import Hand
        from ..models.result import Result
        from ..models.room_metadata_type_0 import RoomMetadataType0
        from ..models.tournament_round import TournamentRound
        from ..models.turn import Turn

        fields: dict[str, Any] = {}
        fields["id"] = self.id
        fields["version"] = self.version
        status: str = self.status
        fields["status"] = status
        mode: str = self.mode
        fields["mode"] = mode
        fields["round"] = self.round
        fields["draws"] = self.draws
        fields["host_player_id"] = self.host_player_id
        variant = self.variant.to_dict()
        fields["variant"] = variant
        seats = []
        for seats_item_data in self.seats:
            seats_item = seats_item_data.to_dict()
            seats.append(seats_item)

        fields["seats"] = seats
        turn: dict[str, Any] | None
        if isinstance(self.turn, Turn):
            turn = self.turn.to_dict()
        else:
            turn = self.turn
        fields["turn"] = turn
        sheets: list[dict[str, Any]] | None
        if isinstance(self.sheets, list):
            sheets = []
            for sheets_type_0_item_data in self.sheets:
                sheets_type_0_item = sheets_type_0_item_data.to_dict()
                sheets.append(sheets_type_0_item)

        else:
            sheets = self.sheets
        fields["sheets"] = sheets
        hands: list[dict[str, Any] | None] | None
        if isinstance(self.hands, list):
            hands = []
            for hands_type_0_item_data in self.hands:
                hands_type_0_item: dict[str, Any] | None
                if isinstance(hands_type_0_item_data, Hand):
                    hands_type_0_item = hands_type_0_item_data.to_dict()
                else:
                    hands_type_0_item = hands_type_0_item_data
                hands.append(hands_type_0_item)

        else:
            hands = self.hands
        fields["hands"] = hands
        result: dict[str, Any] | None
        if isinstance(self.result, Result):
            result = self.result.to_dict()
        else:
            result = self.result
        fields["result"] = result
        fairness = self.fairness.to_dict()
        fields["fairness"] = fairness
        fields["auto_start"] = self.auto_start
        fields["hints"] = self.hints
        turn_seconds: int | None
        turn_seconds = self.turn_seconds
        fields["turn_seconds"] = turn_seconds
        fields["computer_delay_ms"] = self.computer_delay_ms
        updated_at = self.updated_at.isoformat()
        fields["updated_at"] = updated_at
        expires_at = self.expires_at.isoformat()
        fields["expires_at"] = expires_at
        pace: str = self.pace
        fields["pace"] = pace
        fields["matched"] = self.matched
        fields["rated"] = self.rated
        unrated_reason: None | str
        if isinstance(self.unrated_reason, str):
            unrated_reason = self.unrated_reason
        else:
            unrated_reason = self.unrated_reason
        fields["unrated_reason"] = unrated_reason
        fields["test_dice"] = self.test_dice
        metadata: dict[str, Any] | None
        if isinstance(self.metadata, RoomMetadataType0):
            metadata = self.metadata.to_dict()
        else:
            metadata = self.metadata
        fields["metadata"] = metadata
        tournament: dict[str, Any] | None
        if isinstance(self.tournament, TournamentRound):
            tournament = self.tournament.to_dict()
        else:
            tournament = self.tournament
        fields["tournament"] = tournament
        join_by: None | str
        if isinstance(self.join_by, datetime.datetime):
            join_by = self.join_by.isoformat()
        else:
            join_by = self.join_by
        fields["join_by"] = join_by
        finished_at: None | str
        if isinstance(self.finished_at, datetime.datetime):
            finished_at = self.finished_at.isoformat()
        else:
            finished_at = self.finished_at
        fields["finished_at"] = finished_at
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.fairness import Fairness
        from ..models.hand import Hand
        from ..models.result import Result
        from ..models.room_metadata_type_0 import RoomMetadataType0
        from ..models.seat import Seat
        from ..models.sheet import Sheet
        from ..models.tournament_round import TournamentRound
        from ..models.turn import Turn
        from ..models.variant_ref import VariantRef

        id = src_dict["id"]
        version = src_dict["version"]
        status = check_status(src_dict["status"])

        mode = check_mode(src_dict["mode"])

        round_ = src_dict["round"]
        draws = src_dict["draws"]
        host_player_id = src_dict["host_player_id"]
        variant = VariantRef.from_dict(src_dict["variant"])

        seats = []
        _seats = src_dict["seats"]
        for seats_item_data in _seats:
            seats_item = Seat.from_dict(seats_item_data)

            seats.append(seats_item)

        def _parse_turn(data: object) -> None | Turn:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                turn_type_0 = Turn.from_dict(data)

                return turn_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | Turn, data)

        turn = _parse_turn(src_dict["turn"])

        def _parse_sheets(data: object) -> list[Sheet] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                sheets_type_0 = []
                _sheets_type_0 = data
                for sheets_type_0_item_data in _sheets_type_0:
                    sheets_type_0_item = Sheet.from_dict(sheets_type_0_item_data)

                    sheets_type_0.append(sheets_type_0_item)

                return sheets_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[Sheet] | None, data)

        sheets = _parse_sheets(src_dict["sheets"])

        def _parse_hands(data: object) -> list[Hand | None] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                hands_type_0 = []
                _hands_type_0 = data
                for hands_type_0_item_data in _hands_type_0:

                    def _parse_hands_type_0_item(data: object) -> Hand | None:
                        if data is None:
                            return data
                        try:
                            if not isinstance(data, dict):
                                raise TypeError()
                            hands_type_0_item_type_0 = Hand.from_dict(data)

                            return hands_type_0_item_type_0
                        except (TypeError, ValueError, AttributeError, KeyError):
                            pass
                        return cast(Hand | None, data)

                    hands_type_0_item = _parse_hands_type_0_item(hands_type_0_item_data)

                    hands_type_0.append(hands_type_0_item)

                return hands_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[Hand | None] | None, data)

        hands = _parse_hands(src_dict["hands"])

        def _parse_result(data: object) -> None | Result:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                result_type_0 = Result.from_dict(data)

                return result_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | Result, data)

        result = _parse_result(src_dict["result"])

        fairness = Fairness.from_dict(src_dict["fairness"])

        auto_start = src_dict["auto_start"]
        hints = src_dict["hints"]

        def _parse_turn_seconds(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        turn_seconds = _parse_turn_seconds(src_dict["turn_seconds"])

        computer_delay_ms = src_dict["computer_delay_ms"]
        updated_at = datetime.datetime.fromisoformat(src_dict["updated_at"])

        expires_at = datetime.datetime.fromisoformat(src_dict["expires_at"])

        pace = check_pace(src_dict["pace"])

        matched = src_dict["matched"]
        rated = src_dict["rated"]

        def _parse_unrated_reason(data: object) -> None | UnratedReason:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                unrated_reason_type_0 = check_unrated_reason(data)

                return unrated_reason_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | UnratedReason, data)

        unrated_reason = _parse_unrated_reason(src_dict["unrated_reason"])

        test_dice = src_dict["test_dice"]

        def _parse_metadata(data: object) -> None | RoomMetadataType0:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                metadata_type_0 = RoomMetadataType0.from_dict(data)

                return metadata_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | RoomMetadataType0, data)

        metadata = _parse_metadata(src_dict["metadata"])

        def _parse_tournament(data: object) -> None | TournamentRound:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                tournament_type_0 = TournamentRound.from_dict(data)

                return tournament_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | TournamentRound, data)

        tournament = _parse_tournament(src_dict["tournament"])

        def _parse_join_by(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                join_by_type_0 = datetime.datetime.fromisoformat(data)

                return join_by_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        join_by = _parse_join_by(src_dict["join_by"])

        def _parse_finished_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                finished_at_type_0 = datetime.datetime.fromisoformat(data)

                return finished_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        finished_at = _parse_finished_at(src_dict["finished_at"])

        return cls(
            id=id,
            version=version,
            status=status,
            mode=mode,
            round=round_,
            draws=draws,
            host_player_id=host_player_id,
            variant=variant,
            seats=seats,
            turn=turn,
            sheets=sheets,
            hands=hands,
            result=result,
            fairness=fairness,
            auto_start=auto_start,
            hints=hints,
            turn_seconds=turn_seconds,
            computer_delay_ms=computer_delay_ms,
            updated_at=updated_at,
            expires_at=expires_at,
            pace=pace,
            matched=matched,
            rated=rated,
            unrated_reason=unrated_reason,
            test_dice=test_dice,
            metadata=metadata,
            tournament=tournament,
            join_by=join_by,
            finished_at=finished_at,
        )
