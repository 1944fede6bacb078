from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET, Unset


@attrs.define(repr=False)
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

        fields: dict[str, Any] = {}
        player_id: None | str
        player_id = self.player_id
        fields["player_id"] = player_id
        name: None | str
        name = self.name
        fields["name"] = name
        external_id: None | str | Unset
        if isinstance(self.external_id, Unset):
            external_id = UNSET
        else:
            external_id = self.external_id
        fields["external_id"] = external_id
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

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

        def _parse_external_id(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        external_id = _parse_external_id(src_dict.get("external_id", UNSET))

        return cls(
            player_id=player_id,
            name=name,
            external_id=external_id,
        )
