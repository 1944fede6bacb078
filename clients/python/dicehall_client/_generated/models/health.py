from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, Self, cast

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
class Health(Model):
    """

    Attributes:
        status (Literal['ok']):
    """

    status: Literal["ok"]

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["status"] = self.status
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        status = cast(Literal["ok"], src_dict["status"])
        if status != "ok":
            raise ValueError(f"status must match const 'ok', got '{status}'")
        return cls(
            status=status,
        )
