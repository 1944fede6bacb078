from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..models.difficulty import Difficulty, check_difficulty
from ..models.seat_kind import SeatKind, check_seat_kind
from ..types import UNSET, Unset


@attrs.define(repr=False)
class Occupant(Model):
    """Who is in a seat. The last three fields are left out where they do not apply.

    Attributes:
        kind (SeatKind):
        player_id (None | str):
        name (None | str):
        difficulty (Difficulty | None):
        bot (bool | Unset):
        reserved_for (str | Unset):
        reserved_name (str | Unset):
    """

    kind: SeatKind
    player_id: None | str
    name: None | str
    difficulty: Difficulty | None
    bot: bool | Unset = UNSET
    reserved_for: str | Unset = UNSET
    reserved_name: str | Unset = UNSET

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
        fields["bot"] = self.bot
        fields["reserved_for"] = self.reserved_for
        fields["reserved_name"] = self.reserved_name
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

        bot = src_dict.get("bot", UNSET)
        reserved_for = src_dict.get("reserved_for", UNSET)
        reserved_name = src_dict.get("reserved_name", UNSET)
        return cls(
            kind=kind,
            player_id=player_id,
            name=name,
            difficulty=difficulty,
            bot=bot,
            reserved_for=reserved_for,
            reserved_name=reserved_name,
        )
