from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET, Unset


@attrs.define(repr=False)
class PlayerSeat(Model):
    """A seat for whoever makes the room. Several of them share one device.

    Attributes:
        kind (Literal['player']):
        name (None | str | Unset):
    """

    kind: Literal["player"]
    name: None | str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["kind"] = self.kind
        name: None | str | Unset
        if isinstance(self.name, Unset):
            name = UNSET
        else:
            name = self.name
        fields["name"] = name
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        kind = cast(Literal["player"], src_dict["kind"])
        if kind != "player":
            raise ValueError(f"kind must match const 'player', got '{kind}'")

        def _parse_name(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        name = _parse_name(src_dict.get("name", UNSET))

        return cls(
            kind=kind,
            name=name,
        )
