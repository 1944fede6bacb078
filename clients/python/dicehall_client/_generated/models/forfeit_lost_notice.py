from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, Literal, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
class ForfeitLostNotice(Model):
    """The player has lost a tournament's round, because they did not play.

    Attributes:
        type (Literal['forfeit_lost']):
        reason (str): Why the loser did not play: `absent`, `withdrawn` or `removed`.
        id (str):
        created_at (datetime.datetime):
        happened_at (datetime.datetime):
        read (bool):
        text (str): The notice as plain English.
        room_id (None | str):
        tournament_id (None | str):
        round (int | None):
        tournament_name (None | str):
    """

    type: Literal["forfeit_lost"]
    reason: str
    id: str
    created_at: datetime.datetime
    happened_at: datetime.datetime
    read: bool
    text: str
    room_id: None | str
    tournament_id: None | str
    round: int | None
    tournament_name: None | str

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["type"] = self.type
        fields["reason"] = self.reason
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
        tournament_name: None | str
        tournament_name = self.tournament_name
        fields["tournament_name"] = tournament_name
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        type_ = cast(Literal["forfeit_lost"], src_dict["type"])
        if type_ != "forfeit_lost":
            raise ValueError(f"type must match const 'forfeit_lost', got '{type_}'")
        reason = src_dict["reason"]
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

        def _parse_tournament_name(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        tournament_name = _parse_tournament_name(src_dict["tournament_name"])

        return cls(
            type=type_,
            reason=reason,
            id=id,
            created_at=created_at,
            happened_at=happened_at,
            read=read,
            text=text,
            room_id=room_id,
            tournament_id=tournament_id,
            round=round_,
            tournament_name=tournament_name,
        )
