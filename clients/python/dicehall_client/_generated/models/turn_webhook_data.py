from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

T = TypeVar("T", bound="TurnWebhookData")


@_attrs_define(repr=False)
class TurnWebhookData(Model):
    """The player whose turn it is, their room, and when the turn's clock runs out.

    Attributes:
        player_id (str):
        external_id (None | str):
        room_id (str):
        round (int):
        version (int):
        deadline (datetime.datetime | None):
    """

    player_id: str
    external_id: None | str
    room_id: str
    round: int
    version: int
    deadline: datetime.datetime | None

    def to_dict(self) -> dict[str, Any]:
        player_id = self.player_id

        external_id: None | str
        external_id = self.external_id

        room_id = self.room_id

        round = self.round

        version = self.version

        deadline: None | str
        if isinstance(self.deadline, datetime.datetime):
            deadline = self.deadline.isoformat()
        else:
            deadline = self.deadline

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "player_id": player_id,
                "external_id": external_id,
                "room_id": room_id,
                "round": round,
                "version": version,
                "deadline": deadline,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        player_id = d.pop("player_id")

        def _parse_external_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        external_id = _parse_external_id(d.pop("external_id"))

        room_id = d.pop("room_id")

        round = d.pop("round")

        version = d.pop("version")

        def _parse_deadline(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                deadline_type_0 = datetime.datetime.fromisoformat(data)

                return deadline_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        deadline = _parse_deadline(d.pop("deadline"))

        turn_webhook_data = cls(
            player_id=player_id,
            external_id=external_id,
            room_id=room_id,
            round=round,
            version=version,
            deadline=deadline,
        )

        return turn_webhook_data
