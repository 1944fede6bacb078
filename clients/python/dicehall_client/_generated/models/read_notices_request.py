from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self

import attrs

from dicehall_client._bases import Model

from ..types import UNSET


@attrs.define(repr=False)
class ReadNoticesRequest(Model):
    """

    Attributes:
        through (str): The id of the latest notice that the player has seen.
    """

    through: str

    def to_dict(self) -> dict[str, Any]:

        fields: dict[str, Any] = {}
        fields["through"] = self.through
        return {name: value for name, value in fields.items() if value is not UNSET}

    @classmethod
    def from_dict(cls, src_dict: Mapping[str, Any]) -> Self:

        through = src_dict["through"]
        return cls(
            through=through,
        )
