from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
class Presence(Model):
    """The seats whose person is connected.

    Attributes:
        connected (list[int]):
    """

    connected: list[int]

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        connected = self.connected

        fields["connected"] = connected
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        connected = cast(list[int], src_dict["connected"])

        return cls(
            connected=connected,
        )
