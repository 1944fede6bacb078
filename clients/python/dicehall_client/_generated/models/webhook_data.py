from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

T = TypeVar("T", bound="WebhookData")


@_attrs_define(repr=False)
class WebhookData(Model):
    """The player that a webhook is about, and their room.

    Attributes:
        player_id (str):
        external_id (None | str):
        room_id (str):
        round (int):
        version (int):
    """

    player_id: str
    external_id: None | str
    room_id: str
    round: int
    version: int

    def to_dict(self) -> dict[str, Any]:
        player_id = self.player_id

        external_id: None | str
        external_id = self.external_id

        room_id = self.room_id

        round = self.round

        version = self.version

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "player_id": player_id,
                "external_id": external_id,
                "room_id": room_id,
                "round": round,
                "version": version,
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

        webhook_data = cls(
            player_id=player_id,
            external_id=external_id,
            room_id=room_id,
            round=round,
            version=version,
        )

        return webhook_data
