from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

from ..models.opponents import Opponents, check_opponents
from ..models.pace import Pace, check_pace
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.seek_request_options_type_0 import SeekRequestOptionsType0


T = TypeVar("T", bound="SeekRequest")


@_attrs_define(repr=False)
class SeekRequest(Model):
    """By default a person seeks `people` and a bot `anyone`, at a `live` pace. It matches only seeks with the same
    `options`, `turn_seconds` and `pool`, which is any label and is private to the seeker's app. A match with any of the
    three is not rated.

        Attributes:
            variant (str): `yatzy`, `yahtzee` or `poker-dice`.
            players (int | None | Unset):
            pace (None | Pace | Unset):
            opponents (None | Opponents | Unset):
            computer_after_seconds (int | None | Unset):
            difficulty (None | str | Unset):
            options (None | SeekRequestOptionsType0 | Unset):
            turn_seconds (int | None | Unset):
            pool (None | str | Unset):
    """

    variant: str
    players: int | None | Unset = UNSET
    pace: None | Pace | Unset = UNSET
    opponents: None | Opponents | Unset = UNSET
    computer_after_seconds: int | None | Unset = UNSET
    difficulty: None | str | Unset = UNSET
    options: None | SeekRequestOptionsType0 | Unset = UNSET
    turn_seconds: int | None | Unset = UNSET
    pool: None | str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        from ..models.seek_request_options_type_0 import SeekRequestOptionsType0  # noqa: PLC0415

        variant = self.variant

        players: int | None | Unset
        if isinstance(self.players, Unset):
            players = UNSET
        else:
            players = self.players

        pace: None | str | Unset
        if isinstance(self.pace, Unset):
            pace = UNSET
        elif isinstance(self.pace, str):
            pace = self.pace
        else:
            pace = self.pace

        opponents: None | str | Unset
        if isinstance(self.opponents, Unset):
            opponents = UNSET
        elif isinstance(self.opponents, str):
            opponents = self.opponents
        else:
            opponents = self.opponents

        computer_after_seconds: int | None | Unset
        if isinstance(self.computer_after_seconds, Unset):
            computer_after_seconds = UNSET
        else:
            computer_after_seconds = self.computer_after_seconds

        difficulty: None | str | Unset
        if isinstance(self.difficulty, Unset):
            difficulty = UNSET
        else:
            difficulty = self.difficulty

        options: dict[str, Any] | None | Unset
        if isinstance(self.options, Unset):
            options = UNSET
        elif isinstance(self.options, SeekRequestOptionsType0):
            options = self.options.to_dict()
        else:
            options = self.options

        turn_seconds: int | None | Unset
        if isinstance(self.turn_seconds, Unset):
            turn_seconds = UNSET
        else:
            turn_seconds = self.turn_seconds

        pool: None | str | Unset
        if isinstance(self.pool, Unset):
            pool = UNSET
        else:
            pool = self.pool

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "variant": variant,
            }
        )
        if players is not UNSET:
            field_dict["players"] = players
        if pace is not UNSET:
            field_dict["pace"] = pace
        if opponents is not UNSET:
            field_dict["opponents"] = opponents
        if computer_after_seconds is not UNSET:
            field_dict["computer_after_seconds"] = computer_after_seconds
        if difficulty is not UNSET:
            field_dict["difficulty"] = difficulty
        if options is not UNSET:
            field_dict["options"] = options
        if turn_seconds is not UNSET:
            field_dict["turn_seconds"] = turn_seconds
        if pool is not UNSET:
            field_dict["pool"] = pool

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.seek_request_options_type_0 import SeekRequestOptionsType0  # noqa: PLC0415

        d = dict(src_dict)
        variant = d.pop("variant")

        def _parse_players(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        players = _parse_players(d.pop("players", UNSET))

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

        pace = _parse_pace(d.pop("pace", UNSET))

        def _parse_opponents(data: object) -> None | Opponents | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                opponents_type_0 = check_opponents(data)

                return opponents_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | Opponents | Unset, data)

        opponents = _parse_opponents(d.pop("opponents", UNSET))

        def _parse_computer_after_seconds(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        computer_after_seconds = _parse_computer_after_seconds(
            d.pop("computer_after_seconds", UNSET)
        )

        def _parse_difficulty(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        difficulty = _parse_difficulty(d.pop("difficulty", UNSET))

        def _parse_options(data: object) -> None | SeekRequestOptionsType0 | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                options_type_0 = SeekRequestOptionsType0.from_dict(data)

                return options_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | SeekRequestOptionsType0 | Unset, data)

        options = _parse_options(d.pop("options", UNSET))

        def _parse_turn_seconds(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        turn_seconds = _parse_turn_seconds(d.pop("turn_seconds", UNSET))

        def _parse_pool(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        pool = _parse_pool(d.pop("pool", UNSET))

        seek_request = cls(
            variant=variant,
            players=players,
            pace=pace,
            opponents=opponents,
            computer_after_seconds=computer_after_seconds,
            difficulty=difficulty,
            options=options,
            turn_seconds=turn_seconds,
            pool=pool,
        )

        return seek_request
