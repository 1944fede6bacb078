from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..models.difficulty import Difficulty, check_difficulty
from ..models.seat_kind import SeatKind, check_seat_kind
from ..types import UNSET


@attrs.define(repr=False)
class Seat(Model):
    """One place at the table. `left` marks a player who walked out of the running round.

    Attributes:
        kind (SeatKind):
        player_id (None | str):
        name (None | str):
        difficulty (Difficulty | None):
        wins (int):
        resigned (bool):
        wants_rematch (bool | None):
        left (bool):
        bot (bool):
        reserved_for (None | str):
        reserved_name (None | str):
    """

    kind: SeatKind
    player_id: None | str
    name: None | str
    difficulty: Difficulty | None
    wins: int
    resigned: bool
    wants_rematch: bool | None
    left: bool
    bot: bool
    reserved_for: None | str
    reserved_name: None | str

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        kind: str = self.kind
        fields["kind"] = kind
        player_id: None | str
        player_id = self.player_id
        fields["player_id"] = player_id
        name: None | str
        name = self.name
        fields["name"] = name
        difficulty: None | str
        if isinstance(self.difficulty, str):
            difficulty = self.difficulty
        else:
            difficulty = self.difficulty
        fields["difficulty"] = difficulty
        fields["wins"] = self.wins
        fields["resigned"] = self.resigned
        wants_rematch: bool | None
        wants_rematch = self.wants_rematch
        fields["wants_rematch"] = wants_rematch
        fields["left"] = self.left
        fields["bot"] = self.bot
        reserved_for: None | str
        reserved_for = self.reserved_for
        fields["reserved_for"] = reserved_for
        reserved_name: None | str
        reserved_name = self.reserved_name
        fields["reserved_name"] = reserved_name
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        kind = check_seat_kind(src_dict["kind"])

        def _parse_player_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        player_id = _parse_player_id(src_dict["player_id"])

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

        wins = src_dict["wins"]
        resigned = src_dict["resigned"]

        def _parse_wants_rematch(data: object) -> bool | None:
            if data is None:
                return data
            return cast(bool | None, data)

        wants_rematch = _parse_wants_rematch(src_dict["wants_rematch"])

        left = src_dict["left"]
        bot = src_dict["bot"]

        def _parse_reserved_for(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        reserved_for = _parse_reserved_for(src_dict["reserved_for"])

        def _parse_reserved_name(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        reserved_name = _parse_reserved_name(src_dict["reserved_name"])

        return cls(
            kind=kind,
            player_id=player_id,
            name=name,
            difficulty=difficulty,
            wins=wins,
            resigned=resigned,
            wants_rematch=wants_rematch,
            left=left,
            bot=bot,
            reserved_for=reserved_for,
            reserved_name=reserved_name,
        )
