from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, Literal, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
class MatchMissedNotice(Model):
    """The player did not join a match in time, so their seek has ended.

    Attributes:
        type (Literal['match_missed']):
        variant (str):
        id (str):
        created_at (datetime.datetime):
        happened_at (datetime.datetime):
        read (bool):
        text (str): The notice as plain English.
        room_id (None | str):
        tournament_id (None | str):
        round (int | None):
    """

    type: Literal["match_missed"]
    variant: str
    id: str
    created_at: datetime.datetime
    happened_at: datetime.datetime
    read: bool
    text: str
    room_id: None | str
    tournament_id: None | str
    round: int | None

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["type"] = self.type
        fields["variant"] = self.variant
        fields["id"] = self.id
        created_at = self.created_at.isoformat()
        fields["created_at"] = created_at
        happened_at = self.happened_at.isoformat()
        fields["happened_at"] = happened_at
        fields["read"] = self.read
        fields["text"] = self.text
        room_id: None | str
        room_id = self.room_id
        fields["room_id"] = room_id
        tournament_id: None | str
        tournament_id = self.tournament_id
        fields["tournament_id"] = tournament_id
        round_: int | None
        round_ = self.round
        fields["round"] = round_
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        type_ = cast(Literal["match_missed"], src_dict["type"])
        if type_ != "match_missed":
            raise ValueError(f"type must match const 'match_missed', got '{type_}'")
        variant = src_dict["variant"]
        id = src_dict["id"]
        created_at = datetime.datetime.fromisoformat(src_dict["created_at"])

        happened_at = datetime.datetime.fromisoformat(src_dict["happened_at"])

        read = src_dict["read"]
        text = src_dict["text"]

        def _parse_room_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        room_id = _parse_room_id(src_dict["room_id"])

        def _parse_tournament_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        tournament_id = _parse_tournament_id(src_dict["tournament_id"])

        def _parse_round_(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        round_ = _parse_round_(src_dict["round"])

        return cls(
            type=type_,
            variant=variant,
            id=id,
            created_at=created_at,
            happened_at=happened_at,
            read=read,
            text=text,
            room_id=room_id,
            tournament_id=tournament_id,
            round=round_,
        )
