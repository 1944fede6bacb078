from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..models.opponents import Opponents, check_opponents
from ..models.pace import Pace, check_pace
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.seek_request_options_type_0 import SeekRequestOptionsType0


@attrs.define(repr=False)
class SeekRequest(Model):
    """By default a person seeks `people` and a bot `anyone`, at a `live` pace. It matches only seeks with the same
    `options`, `turn_seconds` and `pool`, which is any label and is private to the seeker's app. A match with any of the
    three is not rated, nor is one of an unlisted variant.

    Attributes:
        variant (str): A variant's id, such as `yatzy` or `poker-dice`.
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
        from ..models.seek_request_options_type_0 import SeekRequestOptionsType0

        fields: dict[str, Any] = {}
        fields["variant"] = self.variant
        players: int | None | Unset
        if isinstance(self.players, Unset):
            players = UNSET
        else:
            players = self.players
        fields["players"] = players
        pace: None | str | Unset
        if isinstance(self.pace, Unset):
            pace = UNSET
        elif isinstance(self.pace, str):
            pace = self.pace
        else:
            pace = self.pace
        fields["pace"] = pace
        opponents: None | str | Unset
        if isinstance(self.opponents, Unset):
            opponents = UNSET
        elif isinstance(self.opponents, str):
            opponents = self.opponents
        else:
            opponents = self.opponents
        fields["opponents"] = opponents
        computer_after_seconds: int | None | Unset
        if isinstance(self.computer_after_seconds, Unset):
            computer_after_seconds = UNSET
        else:
            computer_after_seconds = self.computer_after_seconds
        fields["computer_after_seconds"] = computer_after_seconds
        difficulty: None | str | Unset
        if isinstance(self.difficulty, Unset):
            difficulty = UNSET
        else:
            difficulty = self.difficulty
        fields["difficulty"] = difficulty
        options: dict[str, Any] | None | Unset
        if isinstance(self.options, Unset):
            options = UNSET
        elif isinstance(self.options, SeekRequestOptionsType0):
            options = self.options.to_dict()
        else:
            options = self.options
        fields["options"] = options
        turn_seconds: int | None | Unset
        if isinstance(self.turn_seconds, Unset):
            turn_seconds = UNSET
        else:
            turn_seconds = self.turn_seconds
        fields["turn_seconds"] = turn_seconds
        pool: None | str | Unset
        if isinstance(self.pool, Unset):
            pool = UNSET
        else:
            pool = self.pool
        fields["pool"] = pool
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:
        from ..models.seek_request_options_type_0 import SeekRequestOptionsType0

        variant = src_dict["variant"]

        def _parse_players(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        players = _parse_players(src_dict.get("players", UNSET))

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

        opponents = _parse_opponents(src_dict.get("opponents", UNSET))

        def _parse_computer_after_seconds(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        computer_after_seconds = _parse_computer_after_seconds(
            src_dict.get("computer_after_seconds", UNSET)
        )

        def _parse_difficulty(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        difficulty = _parse_difficulty(src_dict.get("difficulty", UNSET))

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

        options = _parse_options(src_dict.get("options", UNSET))

        def _parse_turn_seconds(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        turn_seconds = _parse_turn_seconds(src_dict.get("turn_seconds", UNSET))

        def _parse_pool(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        pool = _parse_pool(src_dict.get("pool", UNSET))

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
        )
