from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..models.pace import Pace, check_pace
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.computer_seat import ComputerSeat
    from ..models.create_room_request_metadata_type_0 import (
        CreateRoomRequestMetadataType0,
    )
    from ..models.create_room_request_options_type_0 import (
        CreateRoomRequestOptionsType0,
    )
    from ..models.open_seat import OpenSeat
    from ..models.player_seat import PlayerSeat


@attrs.define(repr=False)
class CreateRoomRequest(Model):
    """A new room. The default is the caller and one open seat, at a `live` pace. A `correspondence` room starts with
    nobody connected, and by default allows three days a turn.

    Attributes:
        variant (str): A variant's id, such as `yatzy` or `poker-dice`.
        variant_version (int | None | Unset):
        options (CreateRoomRequestOptionsType0 | None | Unset):
        seats (list[ComputerSeat | OpenSeat | PlayerSeat] | None | Unset):
        auto_start (bool | None | Unset):
        hints (bool | None | Unset):
        turn_seconds (int | None | Unset):
        computer_delay_ms (int | None | Unset):
        pace (None | Pace | Unset):
        test_dice (list[list[int]] | None | Unset):
        metadata (CreateRoomRequestMetadataType0 | None | Unset):
    """

    variant: str
    variant_version: int | None | Unset = UNSET
    options: CreateRoomRequestOptionsType0 | None | Unset = UNSET
    seats: list[ComputerSeat | OpenSeat | PlayerSeat] | None | Unset = UNSET
    auto_start: bool | None | Unset = UNSET
    hints: bool | None | Unset = UNSET
    turn_seconds: int | None | Unset = UNSET
    computer_delay_ms: int | None | Unset = UNSET
    pace: None | Pace | Unset = UNSET
    test_dice: list[list[int]] | None | Unset = UNSET
    metadata: CreateRoomRequestMetadataType0 | None | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        from ..models.create_room_request_metadata_type_0 import (
            CreateRoomRequestMetadataType0,
        )
        from ..models.create_room_request_options_type_0 import (
            CreateRoomRequestOptionsType0,
        )
        from ..models.open_seat import OpenSeat
        from ..models.player_seat import PlayerSeat

        fields: dict[str, Any] = {}
        fields["variant"] = self.variant
        variant_version: int | None | Unset
        if isinstance(self.variant_version, Unset):
            variant_version = UNSET
        else:
            variant_version = self.variant_version
        fields["variant_version"] = variant_version
        options: dict[str, Any] | None | Unset
        if isinstance(self.options, Unset):
            options = UNSET
        elif isinstance(self.options, CreateRoomRequestOptionsType0):
            options = self.options.to_dict()
        else:
            options = self.options
        fields["options"] = options
        seats: list[dict[str, Any]] | None | Unset
        if isinstance(self.seats, Unset):
            seats = UNSET
        elif isinstance(self.seats, list):
            seats = []
            for seats_type_0_item_data in self.seats:
                seats_type_0_item: dict[str, Any]
                if isinstance(seats_type_0_item_data, PlayerSeat):
                    seats_type_0_item = seats_type_0_item_data.to_dict()
                elif isinstance(seats_type_0_item_data, OpenSeat):
                    seats_type_0_item = seats_type_0_item_data.to_dict()
                else:
                    seats_type_0_item = seats_type_0_item_data.to_dict()

                seats.append(seats_type_0_item)

        else:
            seats = self.seats
        fields["seats"] = seats
        auto_start: bool | None | Unset
        if isinstance(self.auto_start, Unset):
            auto_start = UNSET
        else:
            auto_start = self.auto_start
        fields["auto_start"] = auto_start
        hints: bool | None | Unset
        if isinstance(self.hints, Unset):
            hints = UNSET
        else:
            hints = self.hints
        fields["hints"] = hints
        turn_seconds: int | None | Unset
        if isinstance(self.turn_seconds, Unset):
            turn_seconds = UNSET
        else:
            turn_seconds = self.turn_seconds
        fields["turn_seconds"] = turn_seconds
        computer_delay_ms: int | None | Unset
        if isinstance(self.computer_delay_ms, Unset):
            computer_delay_ms = UNSET
        else:
            computer_delay_ms = self.computer_delay_ms
        fields["computer_delay_ms"] = computer_delay_ms
        pace: None | str | Unset
        if isinstance(self.pace, Unset):
            pace = UNSET
        elif isinstance(self.pace, str):
            pace = self.pace
        else:
            pace = self.pace
        fields["pace"] = pace
        test_dice: list[list[int]] | None | Unset
        if isinstance(self.test_dice, Unset):
            test_dice = UNSET
        elif isinstance(self.test_dice, list):
            test_dice = []
            for test_dice_type_0_item_data in self.test_dice:
                test_dice_type_0_item = test_dice_type_0_item_data

                test_dice.append(test_dice_type_0_item)

        else:
            test_dice = self.test_dice
        fields["test_dice"] = test_dice
        metadata: dict[str, Any] | None | Unset
        if isinstance(self.metadata, Unset):
            metadata = UNSET
        elif isinstance(self.metadata, CreateRoomRequestMetadataType0):
            metadata = self.metadata.to_dict()
        else:
            metadata = self.metadata
        fields["metadata"] = metadata
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.computer_seat import ComputerSeat
        from ..models.create_room_request_metadata_type_0 import (
            CreateRoomRequestMetadataType0,
        )
        from ..models.create_room_request_options_type_0 import (
            CreateRoomRequestOptionsType0,
        )
        from ..models.open_seat import OpenSeat
        from ..models.player_seat import PlayerSeat

        variant = src_dict["variant"]

        def _parse_variant_version(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        variant_version = _parse_variant_version(src_dict.get("variant_version", UNSET))

        def _parse_options(
            data: object,
        ) -> CreateRoomRequestOptionsType0 | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                options_type_0 = CreateRoomRequestOptionsType0.from_dict(data)

                return options_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(CreateRoomRequestOptionsType0 | None | Unset, data)

        options = _parse_options(src_dict.get("options", UNSET))

        def _parse_seats(
            data: object,
        ) -> list[ComputerSeat | OpenSeat | PlayerSeat] | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                seats_type_0 = []
                _seats_type_0 = data
                for seats_type_0_item_data in _seats_type_0:

                    def _parse_seats_type_0_item(
                        data: object,
                    ) -> ComputerSeat | OpenSeat | PlayerSeat:
                        try:
                            if not isinstance(data, dict):
                                raise TypeError()
                            componentsschemas_seat_plan_type_0 = PlayerSeat.from_dict(
                                data
                            )

                            return componentsschemas_seat_plan_type_0
                        except (TypeError, ValueError, AttributeError, KeyError):
                            pass
                        try:
                            if not isinstance(data, dict):
                                raise TypeError()
                            componentsschemas_seat_plan_type_1 = OpenSeat.from_dict(
                                data
                            )

                            return componentsschemas_seat_plan_type_1
                        except (TypeError, ValueError, AttributeError, KeyError):
                            pass
                        if not isinstance(data, dict):
                            raise TypeError()
                        componentsschemas_seat_plan_type_2 = ComputerSeat.from_dict(
                            data
                        )

                        return componentsschemas_seat_plan_type_2

                    seats_type_0_item = _parse_seats_type_0_item(seats_type_0_item_data)

                    seats_type_0.append(seats_type_0_item)

                return seats_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[ComputerSeat | OpenSeat | PlayerSeat] | None | Unset, data)

        seats = _parse_seats(src_dict.get("seats", UNSET))

        def _parse_auto_start(data: object) -> bool | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | None | Unset, data)

        auto_start = _parse_auto_start(src_dict.get("auto_start", UNSET))

        def _parse_hints(data: object) -> bool | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | None | Unset, data)

        hints = _parse_hints(src_dict.get("hints", UNSET))

        def _parse_turn_seconds(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        turn_seconds = _parse_turn_seconds(src_dict.get("turn_seconds", UNSET))

        def _parse_computer_delay_ms(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        computer_delay_ms = _parse_computer_delay_ms(
            src_dict.get("computer_delay_ms", UNSET)
        )

        def _parse_pace(data: object) -> None | Pace | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                pace_type_0 = check_pace(data)

                return pace_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | Pace | Unset, data)

        pace = _parse_pace(src_dict.get("pace", UNSET))

        def _parse_test_dice(data: object) -> list[list[int]] | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                test_dice_type_0 = []
                _test_dice_type_0 = data
                for test_dice_type_0_item_data in _test_dice_type_0:
                    test_dice_type_0_item = cast(list[int], test_dice_type_0_item_data)

                    test_dice_type_0.append(test_dice_type_0_item)

                return test_dice_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[list[int]] | None | Unset, data)

        test_dice = _parse_test_dice(src_dict.get("test_dice", UNSET))

        def _parse_metadata(
            data: object,
        ) -> CreateRoomRequestMetadataType0 | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                metadata_type_0 = CreateRoomRequestMetadataType0.from_dict(data)

                return metadata_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(CreateRoomRequestMetadataType0 | None | Unset, data)

        metadata = _parse_metadata(src_dict.get("metadata", UNSET))

        return cls(
            variant=variant,
            variant_version=variant_version,
            options=options,
            seats=seats,
            auto_start=auto_start,
            hints=hints,
            turn_seconds=turn_seconds,
            computer_delay_ms=computer_delay_ms,
            pace=pace,
            test_dice=test_dice,
            metadata=metadata,
        )
