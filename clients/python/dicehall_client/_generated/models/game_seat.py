from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..models.difficulty import Difficulty, check_difficulty
from ..models.seat_kind import SeatKind, check_seat_kind
from ..types import UNSET


@attrs.define(repr=False)
class GameSeat(Model):
    """Who sat here as the round ended. An erased player has a null id and the default name. The ratings are null unless
    the game was rated.

    Attributes:
        kind (SeatKind):
        player_id (None | str):
        name (None | str):
        difficulty (Difficulty | None):
        bot (bool):
        rating_before (int | None):
        rating_after (int | None):
    """

    kind: SeatKind
    player_id: None | str
    name: None | str
    difficulty: Difficulty | None
    bot: bool
    rating_before: int | None
    rating_after: int | None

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
        rating_before: int | None
        rating_before = self.rating_before
        fields["rating_before"] = rating_before
        rating_after: int | None
        rating_after = self.rating_after
        fields["rating_after"] = rating_after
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

        bot = src_dict["bot"]

        def _parse_rating_before(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        rating_before = _parse_rating_before(src_dict["rating_before"])

        def _parse_rating_after(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        rating_after = _parse_rating_after(src_dict["rating_after"])

        return cls(
            kind=kind,
            player_id=player_id,
            name=name,
            difficulty=difficulty,
            bot=bot,
            rating_before=rating_before,
            rating_after=rating_after,
        )
