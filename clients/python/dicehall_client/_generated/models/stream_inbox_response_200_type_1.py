from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self

import attrs

from dicehall_client._bases import Model

from ..types import UNSET, Unset


@attrs.define(repr=False)
class StreamInboxResponse200Type1(Model):
    """

    Attributes:
        data (str):
        id (str | Unset):
        type (None | Unset):
    """

    data: str
    id: str | Unset = UNSET
    type: None | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["data"] = self.data
        fields["id"] = self.id
        fields["type"] = self.type
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        data = src_dict["data"]
        id = src_dict.get("id", UNSET)
        type_ = src_dict.get("type", UNSET)
        return cls(
            data=data,
            id=id,
            type=type_,
        )
