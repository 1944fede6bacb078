from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
class PresenceMessage(Model):
    """The seats whose person is connected. It has no id and leaves the version as it is.

    Attributes:
        type (Literal['presence']):
        connected (list[int]):
    """

    type: Literal["presence"]
    connected: list[int]

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["type"] = self.type
        connected = self.connected

        fields["connected"] = connected
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        type_ = cast(Literal["presence"], src_dict["type"])
        if type_ != "presence":
            raise ValueError(f"type must match const 'presence', got '{type_}'")
        connected = cast(list[int], src_dict["connected"])

        return cls(
            type=type_,
            connected=connected,
        )
