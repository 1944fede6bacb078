from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

from ..models.difficulty import Difficulty, check_difficulty
from ..models.seat_kind import SeatKind, check_seat_kind
from ..types import UNSET, Unset

T = TypeVar("T", bound="Occupant")


@_attrs_define(repr=False)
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
        kind: str = self.kind

        player_id: None | str
        player_id = self.player_id

        name: None | str
        name = self.name

        difficulty: None | str
        if isinstance(self.difficulty, str):
            difficulty = self.difficulty
        else:
            difficulty = self.difficulty

        bot = self.bot

        reserved_for = self.reserved_for

        reserved_name = self.reserved_name

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "kind": kind,
                "player_id": player_id,
                "name": name,
                "difficulty": difficulty,
            }
        )
        if bot is not UNSET:
            field_dict["bot"] = bot
        if reserved_for is not UNSET:
            field_dict["reserved_for"] = reserved_for
        if reserved_name is not UNSET:
            field_dict["reserved_name"] = reserved_name

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        kind = check_seat_kind(d.pop("kind"))

        def _parse_player_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        player_id = _parse_player_id(d.pop("player_id"))

        def _parse_name(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        name = _parse_name(d.pop("name"))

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

        difficulty = _parse_difficulty(d.pop("difficulty"))

        bot = d.pop("bot", UNSET)

        reserved_for = d.pop("reserved_for", UNSET)

        reserved_name = d.pop("reserved_name", UNSET)

        occupant = cls(
            kind=kind,
            player_id=player_id,
            name=name,
            difficulty=difficulty,
            bot=bot,
            reserved_for=reserved_for,
            reserved_name=reserved_name,
        )

        return occupant
