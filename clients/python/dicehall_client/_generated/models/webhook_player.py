from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from dicehall_client._bases import Model

from ..types import UNSET, Unset

T = TypeVar("T", bound="WebhookPlayer")


@_attrs_define(repr=False)
class WebhookPlayer(Model):
    """Who has a seat, or is invited to it. `external_id` is there for the app's own players.

    Attributes:
        player_id (None | str):
        name (None | str):
        external_id (None | str | Unset):
    """

    player_id: None | str
    name: None | str
    external_id: None | str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        player_id: None | str
        player_id = self.player_id

        name: None | str
        name = self.name

        external_id: None | str | Unset
        if isinstance(self.external_id, Unset):
            external_id = UNSET
        else:
            external_id = self.external_id

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "player_id": player_id,
                "name": name,
            }
        )
        if external_id is not UNSET:
            field_dict["external_id"] = external_id

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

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

        def _parse_external_id(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        external_id = _parse_external_id(d.pop("external_id", UNSET))

        webhook_player = cls(
            player_id=player_id,
            name=name,
            external_id=external_id,
        )

        return webhook_player
