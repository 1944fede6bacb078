from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

from ..models.difficulty import Difficulty, check_difficulty
from ..models.opponents import Opponents, check_opponents
from ..models.pace import Pace, check_pace
from ..models.seek_status import SeekStatus, check_seek_status

if TYPE_CHECKING:
    from ..models.seek_options_type_0 import SeekOptionsType0


T = TypeVar("T", bound="Seek")


@_attrs_define(repr=False)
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
        from ..models.seek_options_type_0 import SeekOptionsType0  # noqa: PLC0415

        variant = self.variant

        players = self.players

        pace: str = self.pace

        opponents: str = self.opponents

        computer_after_seconds: int | None
        computer_after_seconds = self.computer_after_seconds

        difficulty: str = self.difficulty

        options: dict[str, Any] | None
        if isinstance(self.options, SeekOptionsType0):
            options = self.options.to_dict()
        else:
            options = self.options

        turn_seconds: int | None
        turn_seconds = self.turn_seconds

        pool: None | str
        pool = self.pool

        status: str = self.status

        room_id: None | str
        room_id = self.room_id

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "variant": variant,
                "players": players,
                "pace": pace,
                "opponents": opponents,
                "computer_after_seconds": computer_after_seconds,
                "difficulty": difficulty,
                "options": options,
                "turn_seconds": turn_seconds,
                "pool": pool,
                "status": status,
                "room_id": room_id,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.seek_options_type_0 import SeekOptionsType0  # noqa: PLC0415

        d = dict(src_dict)
        variant = d.pop("variant")

        players = d.pop("players")

        pace = check_pace(d.pop("pace"))

        opponents = check_opponents(d.pop("opponents"))

        def _parse_computer_after_seconds(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        computer_after_seconds = _parse_computer_after_seconds(
            d.pop("computer_after_seconds")
        )

        difficulty = check_difficulty(d.pop("difficulty"))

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

        options = _parse_options(d.pop("options"))

        def _parse_turn_seconds(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        turn_seconds = _parse_turn_seconds(d.pop("turn_seconds"))

        def _parse_pool(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        pool = _parse_pool(d.pop("pool"))

        status = check_seek_status(d.pop("status"))

        def _parse_room_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        room_id = _parse_room_id(d.pop("room_id"))

        seek = cls(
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

        return seek
