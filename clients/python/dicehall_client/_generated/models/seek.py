from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..models.difficulty import Difficulty, check_difficulty
from ..models.opponents import Opponents, check_opponents
from ..models.pace import Pace, check_pace
from ..models.seek_status import SeekStatus, check_seek_status
from ..types import UNSET

if TYPE_CHECKING:
    from ..models.seek_options_type_0 import SeekOptionsType0


@attrs.define(repr=False)
class Seek(Model):
    """A player's wish for a game with strangers. `room_id` is null until it is matched.

    Attributes:
        variant (str):
        players (int):
        pace (Pace):
        opponents (Opponents):
        computer_after_seconds (int | None):
        difficulty (Difficulty):
        options (None | SeekOptionsType0):
        turn_seconds (int | None):
        pool (None | str):
        status (SeekStatus):
        room_id (None | str):
    """

    variant: str
    players: int
    pace: Pace
    opponents: Opponents
    computer_after_seconds: int | None
    difficulty: Difficulty
    options: None | SeekOptionsType0
    turn_seconds: int | None
    pool: None | str
    status: SeekStatus
    room_id: None | str

    def to_dict(self) -> dict[str, Any]:
        from ..models.seek_options_type_0 import SeekOptionsType0

        fields: dict[str, Any] = {}
        fields["variant"] = self.variant
        fields["players"] = self.players
        pace: str = self.pace
        fields["pace"] = pace
        opponents: str = self.opponents
        fields["opponents"] = opponents
        computer_after_seconds: int | None
        computer_after_seconds = self.computer_after_seconds
        fields["computer_after_seconds"] = computer_after_seconds
        difficulty: str = self.difficulty
        fields["difficulty"] = difficulty
        options: dict[str, Any] | None
        if isinstance(self.options, SeekOptionsType0):
            options = self.options.to_dict()
        else:
            options = self.options
        fields["options"] = options
        turn_seconds: int | None
        turn_seconds = self.turn_seconds
        fields["turn_seconds"] = turn_seconds
        pool: None | str
        pool = self.pool
        fields["pool"] = pool
        status: str = self.status
        fields["status"] = status
        room_id: None | str
        room_id = self.room_id
        fields["room_id"] = room_id
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.seek_options_type_0 import SeekOptionsType0

        variant = src_dict["variant"]
        players = src_dict["players"]
        pace = check_pace(src_dict["pace"])

        opponents = check_opponents(src_dict["opponents"])

        def _parse_computer_after_seconds(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        computer_after_seconds = _parse_computer_after_seconds(
            src_dict["computer_after_seconds"]
        )

        difficulty = check_difficulty(src_dict["difficulty"])

        def _parse_options(data: object) -> None | SeekOptionsType0:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                options_type_0 = SeekOptionsType0.from_dict(data)

                return options_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | SeekOptionsType0, data)

        options = _parse_options(src_dict["options"])

        def _parse_turn_seconds(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        turn_seconds = _parse_turn_seconds(src_dict["turn_seconds"])

        def _parse_pool(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        pool = _parse_pool(src_dict["pool"])

        status = check_seek_status(src_dict["status"])

        def _parse_room_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        room_id = _parse_room_id(src_dict["room_id"])

        return cls(
            variant=variant,
            players=players,
            pace=pace,
            opponents=opponents,
            computer_after_seconds=computer_after_seconds,
            difficulty=difficulty,
            options=options,
            turn_seconds=turn_seconds,
            pool=pool,
            status=status,
            room_id=room_id,
        )
